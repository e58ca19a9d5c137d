/* Reuse, the cap on memory, and failed allocations. */
#include "search/engine.h"
#include "support.h"

Test(reuse, keeps_the_subtree_of_the_moves_played) {
    snk_search *search = create(connect4_game(), small_options(), 0);
    connect4 board = {0};
    run(search, &board, 20000);
    size_t bytes = snk_search_get_stats(search).bytes;
    snk_action_stats line[3];
    cr_assert_eq(snk_search_line(search, line, 3), 3);
    for (int move = 0; move < 2; move++) {
        connect4_apply(&board, line[move].action, NULL);
        cr_assert(snk_search_advance(search, line[move].action, 0));
    }
    snk_action_stats kept = snk_search_action(search, line[2].action);
    cr_assert(kept.visits == line[2].visits && kept.value == line[2].value);
    int visits = root_visits(search);
    resume(search, &board, 10);
    cr_assert_eq(root_visits(search), visits + 10);
    cr_assert_lt(snk_search_get_stats(search).bytes, bytes / 2);
    run(search, &board, 10);
    cr_assert_eq(root_visits(search), 10);
    snk_search_destroy(search);
}

Test(reuse, follows_the_outcome_that_happened) {
    static const chart_place places[] = {{0, 1, {{1, 0, 2, 0.25}}},
                                         {0, 2, {{3}, {4}}},
                                         {0, 2, {{4}, {3}}},
                                         {.values = {1}},
                                         {.values = {0}}};
    snk_game game = chart_game(1);
    game.stochastic = true;
    for (int graph = 0; graph <= WITH_TRANSPOSITIONS; graph += WITH_TRANSPOSITIONS) {
        snk_search *search = create(game, small_options(), graph);
        for (int outcome = 1; outcome <= 2; outcome++) {
            run(search, &(chart){places}, 4000);
            cr_assert(snk_search_advance(search, 0, outcome));
            cr_assert_eq(resume(search, &(chart){places, outcome}, 1), outcome - 1);
            cr_assert_float_eq(root_visits(search), outcome == 1 ? 3000 : 1000, 120);
            cr_assert_eq(snk_search_get_stats(search).nodes, 1);
        }
        run(search, &(chart){places}, 100);
        cr_assert_not(snk_search_advance(search, 0, 77));
        cr_assert_eq(snk_search_best(search), SNK_NO_ACTION);
        snk_search_destroy(search);
    }
}

Test(reuse, drops_a_tree_that_does_not_fit_the_state) {
    snk_search *search = create(connect4_game(), small_options(), 0);
    run(search, &(connect4){0}, 1000);
    connect4 full_centre = connect4_after("444444");
    cr_assert_neq(resume(search, &full_centre, 10), 3);
    cr_assert_eq(root_visits(search), 10);
    cr_assert_not(snk_search_advance(search, 3, 0));
    snk_search_destroy(search);
}

Test(reuse, garbage_does_not_choke_runs_too_short_to_free_it) {
    snk_search_options options = small_options();
    options.memory = 64 << 10;
    snk_search *search = create(connect4_game(), options, 0);
    run(search, &(connect4){0}, 3000);
    cr_assert_gt(snk_search_get_stats(search).bytes, options.memory / 2);
    connect4 board = connect4_after("4");
    cr_assert(snk_search_advance(search, 3, 0));
    cr_assert_eq(snk_search_resume(search, &board, (snk_budget){.seconds = 1e-9}, NULL), SNK_OK);
    cr_assert_lt(snk_search_get_stats(search).bytes, options.memory / 2);
    snk_search_destroy(search);
}

Test(reuse, keeps_a_proof) {
    connect4 board = connect4_after("3344");
    snk_search *search = create(connect4_game(), small_options(), WITH_PROOFS);
    snk_action fork = run(search, &board, 100000);
    connect4_apply(&board, fork, NULL);
    connect4_apply(&board, 6, NULL);
    cr_assert(snk_search_advance(search, fork, 0) && snk_search_advance(search, 6, 0));
    connect4_apply(&board, resume(search, &board, 1000), NULL);
    cr_assert_eq(snk_search_get_stats(search).simulations, 0);
    cr_assert(has_four(board.waiter));
    snk_search_destroy(search);
}

Test(cap, the_search_goes_on_and_its_main_line_keeps_growing) {
    snk_search_options options = small_options();
    options.memory = 32 << 10;
    for (options.threads = 1; options.threads <= 2; options.threads++) {
        snk_search *search = create(connect4_game(), options, 0);
        cr_assert_eq(run(search, &(connect4){0}, 60000), 3);
        snk_search_stats stats = snk_search_get_stats(search);
        cr_assert(stats.prunings > 10 && stats.bytes <= options.memory);
        cr_assert(stats.simulations == 60000 && root_visits(search) == 60000);
        /* A tree that had stopped growing, with its first 200 nodes, would be about 4 deep. */
        snk_action_stats line[CELLS];
        cr_assert_geq(snk_search_line(search, line, CELLS), 5);
        cr_assert_gt(line[3].visits, 400);
        snk_search_destroy(search);
    }
}

Test(cap, whole_games_stay_legal_and_within_it_with_any_features) {
    for (int seed = 0; seed < 64; seed++) {
        int features = seed & ALL_FEATURES;
        maze state = {seed, 2, 12, 400, .rewards = seed & 16, .grades = 50};
        state.chance = seed & 32 && !(features & WITH_PROOFS);
        snk_game game = maze_game(&state);
        snk_search_options options = small_options();
        options.memory = 8 << 10;
        options.rule = seed % 3 ? &snk_uct : &snk_rave;
        options.threads = seed % 7 ? 1 : 2;
        snk_search *search = create(game, options, features);
        snk_sim real = {.random = snk_random_stream(seed, 1)};
        int prunings = 0;
        while (game.player(&state) != SNK_GAME_OVER) {
            snk_action best = resume(search, &state, 200);
            cr_assert_leq(snk_search_get_stats(search).bytes, options.memory);
            prunings += snk_search_get_stats(search).prunings;
            game.apply(&state, best, &real);
            snk_search_advance(search, best, real.outcome);
        }
        cr_assert_gt(prunings, 0);
        snk_search_destroy(search);
    }
}

Test(cap, visits_are_halved_before_they_can_overflow) {
    snk_search *search = create(connect4_game(), small_options(), 0);
    snk_action_stats before = snk_search_action(search, run(search, &(connect4){0}, 10000));
    search->age = SNK_AGE_LIMIT - 1;
    resume(search, &(connect4){0}, 3);
    snk_action_stats after = snk_search_action(search, before.action);
    cr_assert_eq(snk_search_get_stats(search).simulations, 3);
    cr_assert_float_eq(after.visits, before.visits / 2.0, 4);
    cr_assert_float_eq(after.value, before.value, 0.01);
    snk_search_destroy(search);
}

/* The linker sends this program's allocations here. The one that counts down to 0 fails. */
static int countdown = -1;

// NOLINTBEGIN(bugprone-reserved-identifier)
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);

void *__wrap_malloc(size_t size) {
    return countdown >= 0 && countdown-- == 0 ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
    return countdown >= 0 && countdown-- == 0 ? NULL : __real_calloc(count, size);
}
// NOLINTEND(bugprone-reserved-identifier)

Test(allocation, each_may_fail_in_turn) {
    maze start = {1, 2, 8, 20, .grades = 3};
    snk_game game = maze_game(&start);
    snk_search_options options = small_options();
    options.memory = 1 << 16;
    FILE *sink = tmpfile();
    cr_assert(sink);
    int failures = 0;
    for (snk_status status = SNK_NO_MEMORY; status; failures += status != SNK_OK) {
        snk_search *search = NULL;
        snk_error error = {""};
        countdown = failures;
        status = snk_game_check(&game, &start, 1, 0, &error);
        if (!status)
            status = create_with(&game, &options, ALL_FEATURES, &search, &error);
        if (search)
            cr_assert_neq(run(search, &start, 50), SNK_NO_ACTION, "it stays usable");
        if (!status)
            status = snk_search_write_dot(search, NULL, sink, &error);
        cr_assert_eq(status, countdown < 0 ? SNK_NO_MEMORY : SNK_OK);
        cr_assert(!status || strstr(error.message, "memory"));
        countdown = -1;
        snk_search_destroy(search);
    }
    cr_assert_gt(failures, 20);
    fclose(sink);
}

Test(allocation, a_run_makes_none) {
    snk_search *search = create(connect4_game(), small_options(), WITH_HALVING | WITH_PROOFS);
    countdown = 0;
    run(search, &(connect4){0}, 5000);
    cr_assert_eq(countdown, 0);
    countdown = -1;
    snk_search_destroy(search);
}
