/* The conformance check: random games, in which each callback is held to what game.h asks. */
#include "search/engine.h"
#include <math.h>
#include <snake/hash.h>
#include <stdlib.h>

enum {
    MAX_MOVES = 10000,                 /* a game may be endless */
    ACTION_ROOM = 2 * SNK_MAX_ACTIONS, /* so that a list that is too long does no harm */
    SEEN_KEYS = 4096,
    COSTLY_CHECKS = 4, /* evaluators are tried at move n with odds of this in n */
};

static const double rounding = 1e-9; /* of the range of values */

/* What the engine can see of a state. */
typedef struct view {
    int player, count;
    uint64_t rest; /* a hash of the actions, or of the result */
    uint64_t key;
} view;

typedef struct checker {
    const snk_game *game;
    const void *start;
    void *state, *twin;
    snk_sim sim;
    int number, move;
    snk_status status;
    snk_error *error;
    view seen[SEEN_KEYS];
    snk_action actions[ACTION_ROOM], sorted[SNK_MAX_ACTIONS];
    float priors[SNK_MAX_ACTIONS];
} checker;

/* Keeps the first complaint. Returns whether all is still well. */
static bool require(checker *check, bool holds, const char *complaint) {
    if (!holds && !check->status)
        check->status = snk_fail(check->error, SNK_BAD_ARGUMENT, "%s (game %d, after %d moves)",
                                 complaint, check->number + 1, check->move);
    return !check->status;
}

static bool are_in_range(const snk_game *game, const double *values) {
    double slack = (game->max_value - game->min_value) * rounding;
    for (int player = 0; player < game->players; player++)
        if (!isfinite(values[player]) || (slack > 0 && (values[player] < game->min_value - slack ||
                                                        values[player] > game->max_value + slack)))
            return false;
    return true;
}

/* Leaves the state's actions in check->actions. */
static view look(checker *check, const void *state) {
    const snk_game *game = check->game;
    view seen = {.player = game->player(state)};
    if (seen.player == SNK_GAME_OVER) {
        double values[SNK_MAX_PLAYERS] = {0};
        if (game->result)
            game->result(state, values);
        seen.rest = snk_hash(values, sizeof values, 0);
        return seen;
    }
    require(check, seen.player >= 0 && seen.player < game->players,
            "player: returned neither a player nor SNK_GAME_OVER");
    seen.count = game->actions(state, check->actions);
    require(check, seen.count > 0, "actions: listed none, though the game is not over");
    if (require(check, seen.count <= game->max_actions, "actions: listed more than max_actions"))
        seen.rest = snk_hash(check->actions, seen.count * sizeof(snk_action), 0);
    seen.key = game->key ? game->key(state) : 0;
    return seen;
}

static bool look_alike(view one, view other) {
    return one.player == other.player && one.count == other.count && one.rest == other.rest;
}

static int ascending(const void *left, const void *right) {
    snk_action first = *(const snk_action *)left;
    snk_action second = *(const snk_action *)right;
    return (first > second) - (first < second);
}

static void check_actions(checker *check, int count) {
    snk_action *sorted = memcpy(check->sorted, check->actions, count * sizeof(snk_action));
    qsort(sorted, count, sizeof *sorted, ascending);
    for (int index = 1; index < count; index++)
        require(check, sorted[index] != sorted[index - 1], "actions: listed one twice");
    require(check, sorted[0] != SNK_NO_ACTION, "actions: listed SNK_NO_ACTION");
    int limit = check->game->action_limit;
    require(check, !limit || (sorted[0] >= 0 && sorted[count - 1] < limit),
            "actions: listed one outside 0..action_limit-1");
}

static void check_stability(checker *check, view now) {
    view again = look(check, check->state);
    require(check, again.player == now.player, "player: gave two answers for one state");
    require(check, look_alike(again, now),
            now.count ? "actions: gave two lists for one state"
                      : "result: gave two answers for one state");
    require(check, again.key == now.key, "key: gave two keys for one state");
    snk_copy_state(check->game, check->twin, check->state);
    view copied = look(check, check->twin);
    require(check, look_alike(copied, now), "copy: the copy differs from the original");
    require(check, copied.key == now.key, "key: a copy has another key than the original");
}

static void check_key(checker *check, view now) {
    view *seen = &check->seen[snk_scramble(now.key) % SEEN_KEYS];
    require(check, !seen->count || seen->key != now.key || look_alike(*seen, now),
            "key: equal for states with different movers or lists of actions");
    *seen = now;
}

static bool are_weights(const float *priors, int count) {
    for (int index = 0; index < count; index++)
        if (!(priors[index] >= 0 && isfinite(priors[index])))
            return false;
    return true;
}

static void fill_priors(checker *check, int count, float value) {
    for (int index = 0; index < count; index++)
        check->priors[index] = value;
}

/* Gives the twin and a simulation of its own to an evaluator. */
static snk_sim lend_twin(checker *check, double *values) {
    snk_copy_state(check->game, check->twin, check->state);
    memset(values, 0, SNK_MAX_PLAYERS * sizeof *values);
    return (snk_sim){.random = {snk_random_bits(&check->sim.random)}, .user = check->game->user};
}

static bool is_valid_estimate(const snk_game *game, const snk_sim *sim, double *values) {
    for (int player = 0; player < game->players && game->step_rewards; player++)
        values[player] += sim->rewards[player];
    return are_in_range(game, values);
}

static void check_evaluators(checker *check, view now) {
    const snk_game *game = check->game;
    double values[SNK_MAX_PLAYERS];
    if (game->priors) {
        fill_priors(check, now.count, NAN);
        game->priors(check->state, check->actions, now.count, check->priors);
        require(check, are_weights(check->priors, now.count),
                "priors: a weight is missing, negative or not finite");
    }
    if (game->evaluate) {
        snk_sim sim = lend_twin(check, values);
        game->evaluate(check->twin, &sim, values);
        require(check, is_valid_estimate(game, &sim, values),
                "evaluate: a value is not finite, or is outside min_value..max_value");
    }
    if (game->evaluate_batch) {
        snk_sim sim = lend_twin(check, values);
        snk_leaf leaf = {check->twin, &sim, check->actions, now.count, check->priors, values};
        fill_priors(check, now.count, 1);
        game->evaluate_batch(game->user, &leaf, 1);
        require(check, is_valid_estimate(game, &sim, values) && are_weights(leaf.priors, now.count),
                "evaluate_batch: a value or a prior is not finite, or is out of range");
    }
}

/* No action can be worth more to the mover than the value under best play. */
static void check_solver(checker *check, view now, snk_action action) {
    const snk_game *game = check->game;
    double best[SNK_MAX_PLAYERS];
    snk_sim sim = lend_twin(check, best);
    if (!game->solve(check->twin, &sim, best)) {
        require(check, look_alike(look(check, check->twin), now),
                "solve: gave up, and left the position changed");
        return;
    }
    require(check, is_valid_estimate(game, &sim, best),
            "solve: a value is not finite, or is outside min_value..max_value");
    double after[SNK_MAX_PLAYERS];
    sim = lend_twin(check, after);
    game->apply(check->twin, action, &sim);
    if (game->player(check->twin) != SNK_GAME_OVER) {
        if (!game->solve(check->twin, &sim, after))
            return;
    } else if (game->result) {
        game->result(check->twin, after);
    }
    double gain = after[now.player] + sim.rewards[now.player] - best[now.player];
    require(check, gain <= rounding * (1 + fabs(best[now.player])),
            "solve: an action is worth more than the value that it gave");
}

static bool have_equal_rewards(const snk_sim *one, const snk_sim *other) {
    for (int player = 0; player < SNK_MAX_PLAYERS; player++)
        if (one->rewards[player] != other->rewards[player])
            return false;
    return true;
}

/* Plays the action on a copy first, and then on the state with the same random numbers. */
static void check_apply(checker *check, view now, snk_action action) {
    const snk_game *game = check->game;
    check->sim.outcome = 0;
    snk_sim before = check->sim;
    snk_sim trial = before;
    snk_copy_state(game, check->twin, check->state);
    game->apply(check->twin, action, &trial);
    view original = look(check, check->state);
    if (!require(check, look_alike(original, now) && original.key == now.key,
                 "copy: playing on a copy changed the original, so they share memory"))
        return;
    require(check,
            game->stochastic || (trial.random.state == before.random.state && !trial.outcome),
            "apply: used chance, but `stochastic` is not set");
    for (int player = 0; player < game->players; player++)
        require(check, isfinite(trial.rewards[player]), "apply: a reward is not finite");
    require(check, game->step_rewards || have_equal_rewards(&trial, &before),
            "apply: gave a reward, but `step_rewards` is not set");
    view expected = look(check, check->twin);
    game->apply(check->state, action, &check->sim);
    view reached = look(check, check->state);
    require(check,
            look_alike(reached, expected) && trial.outcome == check->sim.outcome &&
                have_equal_rewards(&trial, &check->sim),
            "apply: gave two results for one state and random stream; "
            "does it use chance of its own, or does `copy` leave something out?");
    require(check, reached.key == expected.key, "key: differs after the same action");
}

/* Shared memory may not show after one move, but it will by the end of a game. */
static void check_independence(checker *check) {
    const snk_game *game = check->game;
    view before = look(check, check->state);
    double values[SNK_MAX_PLAYERS];
    snk_sim sim = lend_twin(check, values);
    for (int move = 0; move < MAX_MOVES && !check->status; move++) {
        check->move = move;
        int count = look(check, check->twin).count;
        if (!count || check->status)
            break;
        game->apply(check->twin, check->actions[snk_random_below(&sim.random, count)], &sim);
    }
    require(check, look_alike(look(check, check->state), before),
            "copy: playing on a copy changed the original, so they share memory");
}

static void check_result(checker *check) {
    double values[SNK_MAX_PLAYERS] = {0};
    if (check->game->result)
        check->game->result(check->state, values);
    require(check, is_valid_estimate(check->game, &check->sim, values),
            "result: a value, with the step rewards, is not finite or is outside "
            "min_value..max_value");
}

static void check_moves(checker *check) {
    const snk_game *game = check->game;
    for (check->move = 0; check->move < MAX_MOVES && !check->status; check->move++) {
        view now = look(check, check->state);
        check_stability(check, now);
        if (check->status)
            return;
        if (now.player == SNK_GAME_OVER) {
            check_result(check);
            return;
        }
        check_actions(check, now.count);
        if (game->key)
            check_key(check, now);
        snk_action action = check->actions[snk_random_below(&check->sim.random, now.count)];
        if (snk_random_below(&check->sim.random, check->move + 1) < COSTLY_CHECKS) {
            check_evaluators(check, now);
            if (game->solve && !game->stochastic)
                check_solver(check, now, action);
        }
        check_apply(check, now, action);
    }
}

static void check_game(checker *check) {
    const snk_game *game = check->game;
    check->move = 0;
    view start = look(check, check->start);
    snk_copy_state(game, check->state, check->start);
    if (!require(check, look_alike(look(check, check->state), start),
                 "copy: the copy differs from the original"))
        return;
    check_stability(check, look(check, check->state));
    check_independence(check);
    check_moves(check);
    if (game->rewind && !check->status) {
        game->rewind(check->state, check->start);
        view rewound = look(check, check->state);
        require(check, look_alike(rewound, start) && rewound.key == start.key,
                "rewind: did not bring the root back");
    }
}

snk_status snk_game_check(const snk_game *game, const void *start, int games, uint64_t seed,
                          snk_error *error) {
    if (snk_validate_game(game, error))
        return SNK_BAD_ARGUMENT;
    if (games < 1)
        return snk_fail(error, SNK_BAD_ARGUMENT, "games: must be at least 1");
    checker *check = calloc(1, sizeof *check);
    if (!check)
        return snk_out_of_memory(error);
    check->game = game;
    check->start = start;
    check->error = error;
    check->state = snk_create_state(game);
    check->twin = snk_create_state(game);
    bool ready = check->state && check->twin;
    for (; ready && check->number < games && !check->status; check->number++) {
        check->sim =
            (snk_sim){.random = snk_random_stream(seed, check->number), .user = game->user};
        check_game(check);
    }
    snk_status status = ready ? check->status : snk_out_of_memory(error);
    snk_destroy_state(game, check->state);
    snk_destroy_state(game, check->twin);
    free(check);
    return status;
}
