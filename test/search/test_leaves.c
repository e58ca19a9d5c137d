/* Evaluators, batches, and states with callbacks of their own. */
#include "support.h"
#include <stdlib.h>

/* Two long corridors that end alike: only an evaluator can tell them apart. */
static const chart_place corridors[] = {{0, 2, {{1}, {2}}}, {0, 2, {{1}, {1}}}, {0, 2, {{2}, {2}}}};

static void like_the_second(void *state, snk_sim *sim, double *values) {
    (void)sim;
    values[0] = ((chart *)state)->at == 2 ? 0.75 : 0.25;
}

Test(leaves, an_evaluator_replaces_rollouts) {
    snk_game game = chart_game(1);
    game.evaluate = like_the_second;
    snk_action_stats best = best_of(game, small_options(), 0, &(chart){corridors}, 200);
    cr_assert(best.action == 1 && best.value == 0.75);
}

Test(leaves, late_expansion_saves_nodes) {
    int64_t nodes[2];
    for (int late = 0; late < 2; late++) {
        snk_search_options options = small_options();
        options.expand_after = late ? 8 : 1;
        snk_search *search = create(connect4_game(), options, 0);
        run(search, &(connect4){0}, 10000);
        nodes[late] = snk_search_get_stats(search).nodes;
        snk_search_destroy(search);
    }
    cr_assert_lt(nodes[1] * 3, nodes[0]);
}

Test(leaves, the_connect_four_rollout_is_uniform) {
    snk_search_options options = small_options();
    options.max_depth = 1;
    options.exploration = 1000;
    connect4 board = connect4_after("444444333");
    snk_game game = connect4_game();
    snk_search *own = create(game, options, 0);
    game.evaluate = NULL;
    snk_search *listed = create(game, options, 0);
    run(own, &board, 30000);
    run(listed, &board, 30000);
    for (int column = 0; column < COLUMNS; column++)
        cr_assert_float_eq(snk_search_action(own, column).value,
                           snk_search_action(listed, column).value, 0.035);
    snk_search_destroy(own);
    snk_search_destroy(listed);
}

typedef struct network {
    int calls, leaves, largest;
} network;

static void infer(void *user, snk_leaf *leaves, int count) {
    network *net = user;
    net->calls++;
    net->leaves += count;
    net->largest = count > net->largest ? count : net->largest;
    for (snk_leaf *leaf = leaves; leaf < leaves + count; leaf++) {
        like_the_second(leaf->state, leaf->sim, leaf->values);
        for (int index = 0; index < leaf->action_count; index++)
            leaf->priors[index] = leaf->actions[index] ? 1 : 4;
    }
}

Test(batches, a_costly_evaluator_gets_many_leaves_and_gives_priors) {
    for (int graph = 0; graph <= WITH_TRANSPOSITIONS; graph += WITH_TRANSPOSITIONS) {
        network net = {0};
        snk_game game = chart_game(1);
        game.user = &net;
        game.evaluate_batch = infer;
        snk_search_options options = small_options();
        options.rule = &snk_puct;
        snk_search *search = create(game, options, graph);
        cr_assert_eq(snk_search_use_batches(search, 16, NULL), SNK_OK);
        cr_assert_eq(run(search, &(chart){corridors}, 1600), 1);
        cr_assert_eq(root_visits(search), 1600);
        cr_assert(net.calls == 101 && net.leaves == 1601 && net.largest == 16);
        snk_action_stats line[2];
        cr_assert_eq(snk_search_line(search, line, 2), 2);
        cr_assert_float_eq(line[0].prior, 0.2, 1e-6);
        cr_assert_float_eq(line[1].prior, 0.8, 1e-6);
        snk_search_destroy(search);
    }
}

Test(batches, halving_starts_with_the_evaluators_highest_prior) {
    network net = {0};
    snk_game game = chart_game(1);
    game.user = &net;
    game.evaluate_batch = infer;
    snk_search *search = create(game, small_options(), WITH_HALVING);
    for (int shuffle = 0; shuffle < 20; shuffle++)
        cr_assert_eq(run(search, &(chart){corridors}, 1), 0);
    snk_search_destroy(search);
}

Test(batches, virtual_loss_spreads_a_round_over_the_actions) {
    /* Below zero, a visit that added nothing would look like a win, and draw the whole round. */
    bandit arms = {4, 0, 0.01, 0.5, -1000, 1};
    snk_search_options options = small_options();
    options.exploration = 0;
    snk_search *search = create(bandit_game(&arms), options, WITH_BATCHES);
    snk_action favourite = run(search, &arms, TOY_BATCH);
    int before = snk_search_action(search, favourite).visits;
    resume(search, &arms, TOY_BATCH);
    cr_assert_lt(snk_search_action(search, favourite).visits - before, TOY_BATCH);
    cr_assert_float_eq(snk_search_action(search, favourite).value, -999.5, 0.3);
    snk_search_destroy(search);
}

typedef struct ledger {
    int alive, copies, rewinds;
} ledger;

typedef struct counted {
    connect4 board;
    ledger *book;
} counted;

static void *create_counted(void *user) {
    counted *state = calloc(1, sizeof *state);
    cr_assert(state);
    state->book = user;
    state->book->alive++;
    return state;
}

static void destroy_counted(void *state) {
    ((counted *)state)->book->alive--;
    free(state);
}

static void copy_counted(void *to, const void *from) {
    ((counted *)to)->board = ((const counted *)from)->board;
    ((counted *)to)->book->copies++;
}

static void rewind_counted(void *state, const void *root) {
    ((counted *)state)->board = ((const counted *)root)->board;
    ((counted *)state)->book->rewinds++;
}

Test(states, a_large_one_is_copied_once_a_run_and_then_rewound) {
    ledger book = {0};
    snk_game game = connect4_game();
    game.state_size = 0;
    game.user = &book;
    game.create = create_counted;
    game.destroy = destroy_counted;
    game.copy = copy_counted;
    game.rewind = rewind_counted;
    snk_search *search = create(game, small_options(), 0);
    cr_assert_eq(run(search, &(counted){connect4_after("121212")}, 500), 0);
    cr_assert_eq(run(search, &(counted){connect4_after("727272")}, 500), 6);
    cr_assert(book.alive == 1 && book.copies == 2 && book.rewinds == 1000);
    snk_search_destroy(search);
    cr_assert_eq(book.alive, 0);
}
