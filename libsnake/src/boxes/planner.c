#include "boxes/planner.h"
#include "boxes/chains.h"
#include "boxes/game.h"
#include "boxes/params.h"

enum { LARGE_BOARD = 30 }; /* open boxes */

static double param(const planner_state *state, int index) {
    return state->planner->params.entries[index].value;
}

static int turns_left(const planner_state *state) {
    return snk_boxes_undrawn_count(&state->position) - boxes_left(&state->position);
}

/* In the opening, rollouts are too noisy to show that giving boxes away is bad. No proof reaches
 * back that far, so leaving those moves out makes none unsound. */
static int list_useful_lines(const void *opaque, snk_action *actions) {
    const planner_state *state = opaque;
    int count = snk_boxes_useful_lines(&state->position, actions), safe = 0;
    box_classes classes = classify_boxes(&state->position);
    if (turns_left(state) > TRAINED_TURNS && !classes.capturable)
        for (int index = 0; index < count; index++)
            if (!(boxes_beside(actions[index]) & classes.links))
                actions[safe++] = actions[index];
    return safe ? safe : count;
}

static void apply_with_captures(void *state, snk_action action, snk_sim *sim) {
    (void)sim;
    snk_boxes_apply(state, action);
    snk_boxes_take_forced(state);
}

static bool is_small(const planner_state *state) {
    return turns_left(state) <= param(state, PARAM_LEAF_TURNS);
}

static double exact_outcome(const planner_state *state, const snk_sim *sim) {
    snk_boxes_prover *prover = &state->planner->solver->provers[sim->thread];
    int bound = snk_boxes_prove_margin(prover, &state->position, 1);
    if (bound == 0 && snk_boxes_prove_margin(prover, &state->position, 0) < 0)
        return 0;
    return outcome_of(bound);
}

static bool solve_if_small(void *opaque, snk_sim *sim, double *values) {
    const planner_state *state = opaque;
    if (!is_small(state))
        return false;
    share_outcome(state->position.mover, exact_outcome(state, sim), values);
    return true;
}

/* A policy's illegal line ends the rollout as a tie; the player reports it if it is ever played. */
static double rollout(planner_state *state, snk_sim *sim) {
    const snk_boxes_planner *planner = state->planner;
    int mover = state->position.mover;
    /* A careless policy leaves boxes lying, and the solver would give them all to one side. */
    while (!is_small(state) || classify_boxes(&state->position).capturable) {
        int line = planner->policy->choose(&state->position, &sim->random, &planner->params,
                                           planner->policy->context);
        if (!snk_boxes_is_legal(&state->position, line))
            return outcome_of(0);
        snk_boxes_apply(&state->position, line);
    }
    double outcome = exact_outcome(state, sim);
    return state->position.mover == mover ? outcome : 1 - outcome;
}

/* The network saw few large boards, where an even blend with a rollout plays better. */
static double rollout_weight(const planner_state *state) {
    double weight = param(state, PARAM_ROLLOUT_WEIGHT);
    if (turns_left(state) > TRAINED_TURNS)
        return 1;
    return boxes_left(&state->position) > LARGE_BOARD ? (1 + weight) / 2 : weight;
}

static void evaluate(void *opaque, snk_sim *sim, double *values) {
    planner_state *state = opaque;
    int mover = state->position.mover;
    double weight = rollout_weight(state), outcome = 0;
    if (weight < 1)
        outcome +=
            (1 - weight) * snk_boxes_estimate(&state->planner->solver->network, &state->position);
    if (weight > 0)
        outcome += weight * rollout(state, sim);
    share_outcome(mover, outcome, values);
}

static void priors(const void *opaque, const snk_action *actions, int count, float *weights) {
    const planner_state *state = opaque;
    for (int index = 0; index < count; index++) {
        snk_boxes_position child = state->position;
        weights[index] = 1;
        if (!snk_boxes_apply(&child, actions[index]))
            for (int boxes = snk_boxes_offered(&child); boxes; boxes--)
                weights[index] *= (float)param(state, PARAM_OFFER_PRIOR);
    }
}

snk_game snk_boxes_planner_game(void) {
    snk_game game = snk_boxes_bare_game();
    game.state_size = sizeof(planner_state);
    game.actions = list_useful_lines;
    game.apply = apply_with_captures;
    game.solve = solve_if_small;
    game.evaluate = evaluate;
    game.priors = priors;
    return game;
}
