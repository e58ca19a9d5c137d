#include "games.h"
#include <stdlib.h>
#include <string.h>

static const chart_place *place_of(const void *state) {
    return &((const chart *)state)->places[((const chart *)state)->at];
}

static int chart_player(const void *state) {
    return place_of(state)->count ? place_of(state)->player : SNK_GAME_OVER;
}

static int chart_actions(const void *state, snk_action *actions) {
    for (int index = 0; index < place_of(state)->count; index++)
        actions[index] = place_of(state)->first_action + index;
    return place_of(state)->count;
}

static void chart_apply(void *state, snk_action action, snk_sim *sim) {
    chart *game = state;
    const chart_place *place = place_of(state);
    int index = action - place->first_action;
    if (index < 0 || index >= place->count)
        abort();
    const chart_move *move = &place->moves[index];
    sim->rewards[place->player] += move->reward;
    game->at =
        move->odds > 0 && snk_random_unit(&sim->random) < move->odds ? move->or_to : move->to;
    if (move->odds > 0 && !game->hides_outcomes)
        sim->outcome = game->at;
}

static void chart_result(const void *state, double *values) {
    memcpy(values, place_of(state)->values, 2 * sizeof(double));
    if (place_of(state)->values[2] != 0)
        values[2] = place_of(state)->values[2];
}

static uint64_t chart_key(const void *state) {
    return ((const chart *)state)->at;
}

snk_game chart_game(int players) {
    return (snk_game){.players = players,
                      .max_actions = CHART_ACTIONS,
                      .state_size = sizeof(chart),
                      .player = chart_player,
                      .actions = chart_actions,
                      .apply = chart_apply,
                      .result = chart_result,
                      .key = chart_key};
}

static uint64_t maze_key(const void *state) {
    const maze *game = state;
    return snk_random_stream(game->seed + game->level, game->spot).state;
}

/* Arbitrary, but the same for one position and topic. */
static int maze_number(const maze *game, int topic, int limit) {
    snk_random random = snk_random_stream(maze_key(game), topic);
    return (int)snk_random_below(&random, limit);
}

enum { MOVER = MAZE_ACTION_LIMIT * 8, COUNT, FIRST, RESULT, REWARD = 1000 };

static int maze_player(const void *state) {
    const maze *game = state;
    return game->level == game->levels ? SNK_GAME_OVER : maze_number(game, MOVER, game->players);
}

static int maze_actions(const void *state, snk_action *actions) {
    int count = 2 + maze_number(state, COUNT, MAZE_ACTIONS - 1);
    int first = maze_number(state, FIRST, MAZE_ACTION_LIMIT - MAZE_ACTIONS);
    for (int index = 0; index < count; index++)
        actions[index] = first + index;
    return count;
}

/* Two players share a fixed sum, so that equally good actions are equal for both. */
static void pay(const maze *game, int topic, int grades, double *values) {
    for (int player = 0; player < game->players; player++)
        values[player] += game->players == 2 && player
                              ? 1 - maze_number(game, topic, grades) / (grades - 1.0)
                              : maze_number(game, topic + player, grades) / (grades - 1.0);
}

static void maze_apply(void *state, snk_action action, snk_sim *sim) {
    maze *game = state;
    snk_action legal[MAZE_ACTIONS] = {0};
    int count = maze_actions(game, legal);
    if (game->level == game->levels || action < legal[0] || action > legal[count - 1])
        abort();
    if (game->rewards)
        pay(game, REWARD + action * TOY_PLAYERS, game->grades, sim->rewards);
    int outcome = game->chance ? (int)snk_random_below(&sim->random, 3) : 0;
    sim->outcome = outcome;
    game->spot = maze_number(game, action + outcome * MAZE_ACTION_LIMIT, game->width);
    game->level++;
}

static void maze_result(const void *state, double *values) {
    pay(state, RESULT, ((const maze *)state)->grades, values);
}

static void maze_priors(const void *state, const snk_action *actions, int count, float *priors) {
    for (int index = 0; index < count; index++)
        priors[index] = (float)(1 + maze_number(state, actions[index], 3));
}

snk_game maze_game(const maze *start) {
    return (snk_game){.players = start->players,
                      .max_actions = MAZE_ACTIONS,
                      .state_size = sizeof(maze),
                      .player = maze_player,
                      .actions = maze_actions,
                      .apply = maze_apply,
                      .result = maze_result,
                      .max_value = start->rewards ? 0 : 1,
                      .step_rewards = start->rewards,
                      .stochastic = start->chance,
                      .priors = maze_priors,
                      .key = maze_key,
                      .action_limit = MAZE_ACTION_LIMIT};
}

static void values_after(const maze *state, snk_action action, double *values) {
    maze next = *state;
    snk_sim sim = {0};
    maze_apply(&next, action, &sim);
    maze_values(&next, values);
    for (int player = 0; player < state->players; player++)
        values[player] += sim.rewards[player];
}

void maze_values(const maze *state, double *values) {
    int mover = maze_player(state);
    memset(values, 0, state->players * sizeof *values);
    if (mover == SNK_GAME_OVER) {
        maze_result(state, values);
        return;
    }
    snk_action actions[MAZE_ACTIONS];
    int count = maze_actions(state, actions);
    for (int index = 0; index < count; index++) {
        double after[TOY_PLAYERS];
        values_after(state, actions[index], after);
        if (!index || after[mover] > values[mover])
            memcpy(values, after, state->players * sizeof *values);
    }
}

double maze_action_value(const maze *state, snk_action action) {
    double values[TOY_PLAYERS];
    values_after(state, action, values);
    return values[maze_player(state)];
}

static int bandit_player(const void *state) {
    return ((const bandit *)state)->pulled ? SNK_GAME_OVER : 0;
}

static int bandit_actions(const void *state, snk_action *actions) {
    int count = ((const bandit *)state)->count;
    for (int arm = 0; arm < count; arm++)
        actions[arm] = arm;
    return count;
}

static void bandit_apply(void *state, snk_action arm, snk_sim *sim) {
    bandit *game = state;
    double noise = game->noise > 0 ? game->noise * (snk_random_unit(&sim->random) - 0.5) : 0;
    double mean = arm == game->best ? 0.5 + game->lead : 0.5;
    game->payout = game->offset + game->scale * (mean + noise);
    game->pulled = true;
}

static void bandit_result(const void *state, double *values) {
    values[0] = ((const bandit *)state)->payout;
}

snk_game bandit_game(const bandit *start) {
    return (snk_game){.players = 1,
                      .max_actions = start->count,
                      .state_size = sizeof(bandit),
                      .player = bandit_player,
                      .actions = bandit_actions,
                      .apply = bandit_apply,
                      .result = bandit_result,
                      .stochastic = start->noise > 0};
}

snk_status create_with(const snk_game *game, const snk_search_options *options, int features,
                       snk_search **search, snk_error *error) {
    snk_status status = snk_search_create(game, options, search, error);
    if (!status && features & WITH_PROOFS)
        status = snk_search_use_proofs(*search, error);
    if (!status && features & WITH_TRANSPOSITIONS)
        status = snk_search_use_transpositions(*search, error);
    if (!status && features & WITH_HALVING)
        status = snk_search_use_halving(*search, error);
    if (!status && features & WITH_BATCHES)
        status = snk_search_use_batches(*search, TOY_BATCH, error);
    return status;
}
