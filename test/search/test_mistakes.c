/* Bad options and broken games. */
#include "support.h"
#include <stdlib.h>

static void expect_blame(snk_status status, const snk_error *error, const char *name) {
    cr_assert_eq(status, SNK_BAD_ARGUMENT, "%s was accepted", name);
    cr_assert(!strncmp(error->message, name, strlen(name)) && error->message[strlen(name)] == ':',
              "%s: got \"%s\"", name, error->message);
}

static void expect_refusal(snk_game game, snk_search_options options, const char *name) {
    snk_search *search;
    snk_error error;
    expect_blame(snk_search_create(&game, &options, &search, &error), &error, name);
    cr_assert_null(search);
}

#define EXPECT_REFUSAL(change, name)                                                               \
    do {                                                                                           \
        snk_game game = connect4_game();                                                           \
        snk_search_options options = small_options();                                              \
        change;                                                                                    \
        expect_refusal(game, options, name);                                                       \
    } while (0)

Test(mistakes, a_bad_game_or_option_is_named) {
    EXPECT_REFUSAL(game.players = 17, "players");
    EXPECT_REFUSAL(game.max_actions = 0, "max_actions");
    EXPECT_REFUSAL(game.player = NULL, "player");
    EXPECT_REFUSAL(game.actions = NULL, "actions");
    EXPECT_REFUSAL(game.apply = NULL, "apply");
    EXPECT_REFUSAL(game.result = NULL, "result");
    EXPECT_REFUSAL(game.state_size = 0, "state_size");
    EXPECT_REFUSAL(game.destroy = free, "create");
    EXPECT_REFUSAL(game.max_value = -1, "max_value");
    EXPECT_REFUSAL(options.rule = NULL, "rule");
    EXPECT_REFUSAL(options.rule = &snk_rave, "action_limit");
    EXPECT_REFUSAL(options.exploration = NAN, "exploration");
    EXPECT_REFUSAL(options.threads = -1, "threads");
    EXPECT_REFUSAL(options.memory = 100, "memory");
    EXPECT_REFUSAL(options.expand_after = 0, "expand_after");
    EXPECT_REFUSAL(options.max_depth = 0, "max_depth");
    EXPECT_REFUSAL(options.max_rollout = -1, "max_rollout");
    EXPECT_REFUSAL(options.widen_actions.exponent = 2, "widening");
}

Test(mistakes, a_refused_call_leaves_the_search_usable) {
    snk_search *search = create(connect4_game(), small_options(), WITH_HALVING);
    connect4 board = connect4_after("121212");
    connect4 finished = connect4_after("1212121");
    snk_error error;
    expect_blame(snk_search_run(search, &board, (snk_budget){0}, &error), &error, "budget");
    expect_blame(snk_search_run(search, &board, (snk_budget){-1}, &error), &error, "budget");
    expect_blame(snk_search_run(search, &board, (snk_budget){0, 1}, &error), &error, "budget");
    expect_blame(snk_search_run(search, &finished, (snk_budget){9}, &error), &error, "state");
    expect_blame(snk_search_use_transpositions(search, &error), &error, "key");
    expect_blame(snk_search_use_batches(search, 0, &error), &error, "size");
    cr_assert_eq(snk_search_best(search), SNK_NO_ACTION);
    cr_assert_eq(run(search, &board, 500), 0);
    snk_search_destroy(search);
    snk_search_destroy(NULL);
}

static const maze start = {1, 2, 10, 1000, .grades = 3};

static int late_stranger(const void *state) {
    return ((const maze *)state)->level == 2 ? 5 : maze_game(state).player(state);
}

static int late_silence(const void *state, snk_action *actions) {
    return ((const maze *)state)->level == 2 ? 0 : maze_game(state).actions(state, actions);
}

static void not_a_number(const void *state, double *values) {
    (void)state;
    values[0] = values[1] = NAN;
}

static void expect_failed_run(snk_game game, const char *name) {
    for (int features = 0; features <= ALL_FEATURES; features++) {
        snk_search *search = create(game, small_options(), features);
        snk_error error;
        expect_blame(snk_search_run(search, &start, (snk_budget){100}, &error), &error, name);
        snk_search_destroy(search);
    }
}

static void expect_failed_check(snk_game game, const void *state, const char *name) {
    snk_error error;
    expect_blame(snk_game_check(&game, state, 50, 0, &error), &error, name);
}

#define EXPECT_FAILED(what, change, ...)                                                           \
    do {                                                                                           \
        snk_game game = maze_game(&start);                                                         \
        change;                                                                                    \
        expect_failed_##what(game, __VA_ARGS__);                                                   \
    } while (0)

Test(mistakes, a_run_reports_nonsense_from_the_game) {
    EXPECT_FAILED(run, game.player = late_stranger, "player");
    EXPECT_FAILED(run, game.actions = late_silence, "actions");
    EXPECT_FAILED(run, game.result = not_a_number, "result");
}

static int repeat_an_action(const void *state, snk_action *actions) {
    int count = maze_game(state).actions(state, actions);
    actions[count - 1] = actions[0];
    return count;
}

static uint64_t address_key(const void *state) {
    return (uintptr_t)state;
}

static uint64_t level_key(const void *state) {
    return ((const maze *)state)->level;
}

static void forget_the_spot(void *to, const void *from) {
    *(maze *)to = *(const maze *)from;
    ((maze *)to)->spot = 0;
}

static void do_not_rewind(void *state, const void *root) {
    (void)state, (void)root;
}

static void roll_own_dice(void *state, snk_action action, snk_sim *sim) {
    static int dice;
    maze_game(state).apply(state, action, sim);
    ((maze *)state)->spot = dice++;
}

static void overrate(void *state, snk_sim *sim, double *values) {
    (void)state, (void)sim;
    values[0] = 2;
}

static void overrate_batch(void *user, snk_leaf *leaves, int count) {
    (void)user, (void)count;
    leaves->values[0] = 2;
}

static bool always_lost(void *state, snk_sim *sim, double *values) {
    (void)state, (void)sim;
    values[0] = values[1] = 0;
    return true;
}

static void negative_prior(const void *state, const snk_action *actions, int count, float *priors) {
    maze_game(state).priors(state, actions, count, priors);
    priors[0] = -1;
}

Test(check, names_the_broken_callback) {
    EXPECT_FAILED(check, game.player = late_stranger, &start, "player");
    EXPECT_FAILED(check, game.actions = late_silence, &start, "actions");
    EXPECT_FAILED(check, game.actions = repeat_an_action, &start, "actions");
    EXPECT_FAILED(check, game.max_actions = 2, &start, "actions");
    EXPECT_FAILED(check, game.action_limit = 3, &start, "actions");
    EXPECT_FAILED(check, game.result = not_a_number, &start, "result");
    EXPECT_FAILED(check, game.max_value = 0.5, &start, "result");
    EXPECT_FAILED(check, game.key = address_key, &start, "key");
    EXPECT_FAILED(check, game.key = level_key, &start, "key");
    EXPECT_FAILED(check, game.copy = forget_the_spot, &start, "copy");
    EXPECT_FAILED(check, game.rewind = do_not_rewind, &start, "rewind");
    EXPECT_FAILED(check, game.apply = roll_own_dice, &start, "apply");
    EXPECT_FAILED(check, game.evaluate = overrate, &start, "evaluate");
    EXPECT_FAILED(check, game.evaluate_batch = overrate_batch, &start, "evaluate_batch");
    EXPECT_FAILED(check, game.solve = always_lost, &start, "solve");
    EXPECT_FAILED(check, game.priors = negative_prior, &start, "priors");
}

Test(check, notices_undeclared_chance_and_rewards) {
    maze other = start;
    other.chance = true;
    expect_failed_check(maze_game(&start), &other, "apply");
    other = start;
    other.rewards = true;
    expect_failed_check(maze_game(&start), &other, "apply");
}

/* A state that is a pointer to a board, which memcpy does not copy. */
static int boxed_player(const void *state) {
    return connect4_player(*(connect4 *const *)state);
}

static int boxed_actions(const void *state, snk_action *actions) {
    return connect4_actions(*(connect4 *const *)state, actions);
}

static void boxed_apply(void *state, snk_action action, snk_sim *sim) {
    connect4_apply(*(connect4 **)state, action, sim);
}

static void boxed_result(const void *state, double *values) {
    connect4_result(*(connect4 *const *)state, values);
}

Test(check, notices_a_copy_that_shares_memory) {
    connect4 board = {0};
    connect4 *boxed = &board;
    snk_game game = {2,           COLUMNS,     sizeof(void *), boxed_player, boxed_actions,
                     boxed_apply, boxed_result};
    expect_failed_check(game, &boxed, "copy");
}

Test(check, passes_sound_games) {
    snk_game game = connect4_game();
    snk_error error = {""};
    cr_assert_eq(snk_game_check(&game, &(connect4){0}, 100, 0, &error), SNK_OK, "%s",
                 error.message);
    for (int kind = 0; kind < 4; kind++) {
        maze other = {kind, 3, 10, 5, .rewards = kind & 1, .chance = kind & 2, .grades = 7};
        game = maze_game(&other);
        cr_assert_eq(snk_game_check(&game, &other, 50, 0, &error), SNK_OK, "%s", error.message);
    }
}
