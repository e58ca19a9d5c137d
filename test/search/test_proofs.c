/* Proofs and transpositions, against plain minimax. */
#include "support.h"

/* Returns how often the tree was pruned. */
static int expect_solved(const maze *start, snk_search_options options, int features) {
    snk_search *search = create(maze_game(start), options, WITH_PROOFS | features);
    snk_action best = run(search, start, 1000000);
    snk_search_stats stats = snk_search_get_stats(search);
    cr_assert(stats.solved && stats.simulations < 100000, "maze %d", (int)start->seed);
    double values[TOY_PLAYERS];
    maze_values(start, values);
    double value = values[maze_game(start).player(start)];
    cr_assert_float_eq(maze_action_value(start, best), value, 1e-9, "maze %d", (int)start->seed);
    snk_action_stats actions[MAZE_ACTIONS];
    for (int index = snk_search_actions(search, actions, MAZE_ACTIONS) - 1; index >= 0; index--) {
        cr_assert(actions[index].proven || actions[index].action != best);
        if (actions[index].proven)
            cr_assert_float_eq(actions[index].value,
                               maze_action_value(start, actions[index].action), 1e-9);
    }
    snk_search_destroy(search);
    return stats.prunings;
}

Test(proofs, agree_with_minimax_whatever_else_is_on) {
    const snk_rule *rules[] = {&snk_uct, &snk_puct, &snk_rave};
    int prunings = 0;
    for (int seed = 0; seed < 300; seed++) {
        snk_random random = snk_random_stream(seed, 0);
        maze start = {seed, 1 + seed % TOY_PLAYERS, 6, 12, .rewards = snk_random_below(&random, 2)};
        /* Three players have one answer only if there are no ties. */
        start.grades = start.players == 3 ? 1 << 30 : 2 + (int)snk_random_below(&random, 3);
        snk_search_options options = small_options();
        options.rule = rules[snk_random_below(&random, 3)];
        options.threads = snk_random_below(&random, 8) ? 1 : 2;
        options.memory = snk_random_below(&random, 2) ? 1 << 20 : 1 << 14;
        options.expand_after = 1 + (int)snk_random_below(&random, 3);
        prunings +=
            expect_solved(&start, options, (int)snk_random_below(&random, ALL_FEATURES + 1));
    }
    cr_assert_gt(prunings, 100);
}

Test(proofs, cross_from_one_threads_subtrees_to_the_common_top) {
    snk_search_options options = small_options();
    options.threads = 3;
    for (int seed = 0; seed < 9; seed++) {
        maze start = {seed, 1 + seed % TOY_PLAYERS, 8, 5000, .grades = 1 << 30};
        expect_solved(&start, options, 0);
    }
}

Test(proofs, see_through_a_trap_that_averages_hide) {
    /* Seven replies in eight lose for the opponent, and one wins. */
    static const chart_place places[] = {{0, 2, {{1}, {4}}},
                                         {1, 8, {{2}, {2}, {2}, {2}, {2}, {2}, {2}, {3}}},
                                         {.values = {1, 0}},
                                         {.values = {0, 1}},
                                         {.values = {0.5, 0.5}}};
    snk_game game = chart_game(2);
    game.max_value = 1;
    snk_search_options options = small_options();
    options.shuffle = false;
    cr_assert_eq(best_of(game, options, 0, &(chart){places}, 12).action, 0);
    snk_action_stats best = best_of(game, options, WITH_PROOFS, &(chart){places}, 12);
    cr_assert(best.action == 1 && best.proven && best.value == 0.5);
}

Test(proofs, a_proven_loss_is_never_preferred) {
    connect4 board = connect4_after("12131");
    snk_search *search = create(connect4_game(), small_options(), WITH_PROOFS);
    cr_assert_eq(run(search, &board, 300), 0);
    for (int column = 1; column < COLUMNS; column++) {
        snk_action_stats stats = snk_search_action(search, column);
        cr_assert(stats.proven && stats.value == 0);
    }
    cr_assert_not(snk_search_get_stats(search).solved);
    snk_search_destroy(search);
}

static bool solve_late(void *state, snk_sim *sim, double *values) {
    (void)sim;
    const maze *game = state;
    values[0] = 99; /* what a solver leaves behind when it gives up must not count */
    if (game->level < 2)
        return false;
    maze_values(game, values);
    return true;
}

Test(proofs, a_solver_proves_leaves_and_may_give_up) {
    maze start = {7, 2, 8, 1000, .grades = 100};
    snk_game game = maze_game(&start);
    snk_search *unaided = create(game, small_options(), WITH_PROOFS);
    game.solve = solve_late;
    snk_search *aided = create(game, small_options(), WITH_PROOFS);
    run(unaided, &start, 30);
    snk_action best = run(aided, &start, 30);
    cr_assert(snk_search_get_stats(aided).solved && !snk_search_get_stats(unaided).solved);
    cr_assert_float_eq(snk_search_action(aided, best).value, maze_action_value(&start, best), 1e-9);
    run(aided, &start, 1);
    cr_assert_leq(snk_search_action(aided, snk_search_best(aided)).value, 1);
    snk_search_destroy(unaided);
    snk_search_destroy(aided);
}

Test(transpositions, shrink_the_tree_to_the_positions) {
    maze start = {3, 2, 30, 5, .grades = 1000};
    snk_search *search =
        create(maze_game(&start), small_options(), WITH_PROOFS | WITH_TRANSPOSITIONS);
    run(search, &start, 5000);
    snk_search_stats stats = snk_search_get_stats(search);
    cr_assert(stats.solved && stats.nodes <= 30 * 5);
    snk_search_destroy(search);
    cr_assert_not(best_of(maze_game(&start), small_options(), WITH_PROOFS, &start, 5000).proven);
}

static double total_error(int features, bool rewards) {
    double total = 0;
    for (int seed = 0; seed < 12; seed++) {
        maze start = {seed, 2, 8, 6, .rewards = rewards, .grades = 1000};
        snk_search_options options = small_options();
        options.exploration = 0.5;
        snk_action_stats best = best_of(maze_game(&start), options, features, &start, 3000);
        total += fabs(best.value - maze_action_value(&start, best.action));
    }
    return total;
}

Test(transpositions, bring_values_nearer_to_minimax) {
    for (int rewards = 0; rewards < 2; rewards++) {
        double tree = total_error(0, rewards);
        double graph = total_error(WITH_TRANSPOSITIONS, rewards);
        cr_assert_lt(graph, tree * 0.8, "%f against %f", graph, tree);
    }
}

Test(transpositions, a_rare_way_in_shares_the_value_but_keeps_its_own_reward) {
    /* Both actions reach place 1, worth 10 with the right reply. The second costs 6 more. */
    static const chart_place places[] = {
        {0, 2, {{1, 0}, {1, -6}}}, {0, 8, {{2}, {2}, {2}, {2, 10}, {2}, {2}, {2}, {2}}}, {0}};
    snk_game game = chart_game(1);
    game.step_rewards = true;
    snk_search *search = create(game, small_options(), WITH_TRANSPOSITIONS);
    cr_assert_eq(run(search, &(chart){places}, 10000), 0);
    cr_assert_lt(snk_search_action(search, 1).visits, 200);
    cr_assert_float_eq(snk_search_action(search, 1).value, 4, 0.3);
    snk_search_destroy(search);
}

Test(transpositions, a_cycle_does_not_hang) {
    /* Every step costs 1, and only one way leads out. */
    static const chart_place places[] = {{0, 2, {{0, -1}, {1, -1}}},
                                         {0, 3, {{0, -1}, {1, -1}, {2, -1}}},
                                         {0, 2, {{0, -1}, {3, -1}}},
                                         {0}};
    snk_game game = chart_game(1);
    game.step_rewards = true;
    snk_search_options options = small_options();
    options.exploration = 0.1;
    for (int features = WITH_TRANSPOSITIONS; features <= 3; features++) {
        snk_search *search = create(game, options, features);
        cr_assert_eq(run(search, &(chart){places}, 5000), 1);
        cr_assert_eq(snk_search_get_stats(search).nodes, 3);
        snk_action_stats line[10];
        cr_assert_eq(snk_search_line(search, line, 10), 3);
        snk_search_destroy(search);
    }
}

static uint64_t one_key(const void *state) {
    (void)state;
    return 42;
}

Test(transpositions, colliding_keys_never_give_an_illegal_action) {
    for (int seed = 0; seed < 32; seed++) {
        maze state = {seed, 2, 12, 50, .chance = seed % 4 == 3, .grades = 3};
        snk_game game = maze_game(&state);
        game.key = one_key;
        int features = WITH_TRANSPOSITIONS | (seed % 4 == 1 ? WITH_PROOFS : 0);
        snk_search *search = create(game, small_options(), features);
        snk_sim real = {.random = snk_random_stream(seed, 1)};
        while (game.player(&state) != SNK_GAME_OVER) {
            snk_action best = resume(search, &state, 200);
            game.apply(&state, best, &real);
            snk_search_advance(search, best, real.outcome);
        }
        cr_assert_eq(state.level, state.levels);
        snk_search_destroy(search);
    }
}
