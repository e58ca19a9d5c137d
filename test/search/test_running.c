/* Budgets, seeds and threads. */
#include "base/portable.h"
#include "support.h"
#include <pthread.h>
#include <snake/clock.h>

static const connect4 empty;

Test(budget, simulations_are_exact_on_any_number_of_threads) {
    snk_search_options options = small_options();
    for (options.threads = 0; options.threads <= 3; options.threads++) {
        for (int features = 0; features <= WITH_PROOFS; features++) {
            snk_search *search = create(connect4_game(), options, features);
            for (int simulations = 1; simulations < 30000; simulations = simulations * 7 + 1) {
                run(search, &empty, simulations);
                cr_assert_eq(snk_search_get_stats(search).simulations, simulations);
                cr_assert_eq(root_visits(search), simulations);
            }
            cr_assert_float_eq(snk_search_action(search, 3).value, 0.6, 0.06);
            snk_search_destroy(search);
        }
    }
}

Test(budget, time_ends_a_run) {
    snk_search *search = create(connect4_game(), small_options(), 0);
    double start = snk_wall_seconds();
    cr_assert_eq(snk_search_run(search, &empty, (snk_budget){.seconds = 0.02}, NULL), SNK_OK);
    cr_assert_geq(snk_wall_seconds() - start, 0.02);
    cr_assert_eq(snk_search_run(search, &empty, (snk_budget){.seconds = 1e-12}, NULL), SNK_OK);
    cr_assert_eq(snk_search_get_stats(search).simulations, 1);
    snk_search_destroy(search);
}

static void dawdle(void *state, snk_sim *sim, double *values) {
    while (!snk_sim_expired(sim))
        continue;
    connect4_rollout(state, sim, values);
}

Test(budget, a_slow_callback_learns_that_time_is_up) {
    snk_game game = connect4_game();
    game.evaluate = dawdle;
    snk_search *search = create(game, small_options(), 0);
    cr_assert_eq(snk_search_run(search, &empty, (snk_budget){.seconds = 0.01}, NULL), SNK_OK);
    cr_assert_eq(snk_search_get_stats(search).simulations, 1);
    cr_assert_not(snk_sim_expired(&(snk_sim){0}));
    snk_search_destroy(search);
}

static bool stop_at_the_third(const snk_search *search, void *user) {
    cr_assert_eq(root_visits(search), snk_search_get_stats(search).simulations);
    return ++*(int *)user < 3;
}

Test(budget, progress_sees_a_still_tree_and_may_end_the_run) {
    snk_search_options options = small_options();
    options.threads = 2;
    snk_search *search = create(connect4_game(), options, 0);
    int calls = 0;
    snk_budget budget = {.progress = stop_at_the_third, .user = &calls, .progress_seconds = 1e-3};
    cr_assert_eq(snk_search_run(search, &empty, budget, NULL), SNK_OK);
    cr_assert_eq(calls, 3);
    snk_search_destroy(search);
}

static void *request_stop(void *stop) {
    snk_stop_request(stop);
    return NULL;
}

Test(budget, rapid_starts_and_stops_always_leave_a_move) {
    snk_search_options options = small_options();
    options.threads = 2;
    for (int features = 0; features <= WITH_BATCHES; features += WITH_BATCHES) {
        snk_search *search = create(connect4_game(), options, features);
        for (int round = 0; round < 50; round++) {
            snk_stop stop = {0};
            pthread_t stopper;
            cr_assert_eq(pthread_create(&stopper, NULL, request_stop, &stop), 0);
            cr_assert_eq(snk_search_resume(search, &empty, (snk_budget){.stop = &stop}, NULL),
                         SNK_OK);
            pthread_join(stopper, NULL);
            cr_assert_gt(snk_search_action(search, snk_search_best(search)).visits, 0);
        }
        snk_search_destroy(search);
    }
}

static bool go_on(const snk_search *search, void *user) {
    (void)search, (void)user;
    return true;
}

/* A hash of every search in a whole game with chance, reuse and pruning. */
static uint64_t play_game(uint64_t seed, int threads, int features, bool interrupted) {
    maze state = {5, 2, 8, 300, .rewards = true, .chance = !(features & WITH_PROOFS), .grades = 9};
    snk_game game = maze_game(&state);
    snk_search_options options = small_options();
    options.memory = 16 << 10;
    options.seed = seed;
    options.threads = threads;
    snk_search *search;
    snk_budget budget = {300, .progress = interrupted ? go_on : NULL, .progress_seconds = 1e-5};
    snk_sim real = {0};
    uint64_t hash = 0;
    snk_status status = create_with(&game, &options, features, &search, NULL);
    while (!status && game.player(&state) != SNK_GAME_OVER) {
        status = snk_search_resume(search, &state, budget, NULL);
        hash = snk_scramble(hash) + signature(search);
        snk_action best = snk_search_best(search);
        game.apply(&state, best, &real);
        snk_search_advance(search, best, real.outcome);
    }
    snk_search_destroy(search);
    return status ? 0 : hash;
}

Test(seeds, one_seed_gives_one_game_whatever_the_clock_does) {
    for (int features = 0; features <= ALL_FEATURES; features++) {
        uint64_t game = play_game(1, 1, features, false);
        cr_assert_eq(play_game(1, 1, features, true), game, "features %d", features);
        cr_assert_neq(play_game(2, 1, features, false), game);
    }
}

Test(seeds, runs_differ_until_the_seed_is_set_again) {
    snk_search *search = create(connect4_game(), small_options(), 0);
    run(search, &empty, 500);
    uint64_t first = signature(search);
    run(search, &empty, 500);
    cr_assert_neq(signature(search), first);
    snk_search_seed(search, 0);
    run(search, &empty, 500);
    cr_assert_eq(signature(search), first);
    snk_search_destroy(search);
}

Test(threads, batches_give_one_result_at_any_count) {
    for (int features = WITH_BATCHES; features <= ALL_FEATURES; features++) {
        uint64_t game = play_game(1, 1, features, false);
        cr_assert_neq(game, 0);
        cr_assert_eq(play_game(1, 3 + features % 2, features, false), game, "features %d",
                     features);
    }
}

/* Slow enough for the other threads to be called in. */
static void slow_rollout(void *state, snk_sim *sim, double *values) {
    for (double start = snk_wall_seconds(); snk_wall_seconds() - start < 1e-4;)
        continue;
    connect4_rollout(state, sim, values);
}

Test(threads, costly_leaves_give_one_result_in_batches_and_exact_counts_without) {
    snk_game game = connect4_game();
    game.evaluate = slow_rollout;
    snk_search_options options = small_options();
    uint64_t first = 0;
    for (options.threads = 1; options.threads <= 3; options.threads++) {
        snk_search *search = create(game, options, 0);
        run(search, &empty, 200);
        cr_assert_eq(root_visits(search), 200);
        cr_assert_eq(snk_search_use_batches(search, 32, NULL), SNK_OK);
        snk_search_seed(search, 0);
        run(search, &empty, 200);
        first = first ? first : signature(search);
        cr_assert_eq(signature(search), first);
        snk_search_destroy(search);
    }
}

static void *play_on_thread(void *seed_then_hash) {
    uint64_t *number = seed_then_hash;
    *number = play_game(*number, 1, WITH_TRANSPOSITIONS, false);
    return NULL;
}

Test(threads, searches_on_different_threads_do_not_disturb_each_other) {
    enum { SEARCHES = 4 };
    pthread_t threads[SEARCHES];
    uint64_t numbers[SEARCHES];
    for (int index = 0; index < SEARCHES; index++) {
        numbers[index] = index;
        cr_assert_eq(pthread_create(&threads[index], NULL, play_on_thread, &numbers[index]), 0);
    }
    for (int index = 0; index < SEARCHES; index++) {
        pthread_join(threads[index], NULL);
        cr_assert_eq(numbers[index], play_game(index, 1, WITH_TRANSPOSITIONS, false));
    }
}

static void copy_chart(void *to, const void *from) {
    *(chart *)to = *(const chart *)from;
}

Test(threads, no_value_is_lost_or_counted_twice) {
    /* Every simulation is worth the same, so any slip shows in a mean. */
    static const chart_place places[] = {{0, 3, {{1, 1}, {1, 1}, {1, 1}}},
                                         {1, 3, {{2, 2}, {2, 2}, {2, 2}}},
                                         {0, 3, {{3, 4}, {3, 4}, {3, 4}}},
                                         {.values = {-9, 7}}};
    static const double expected[2][3] = {{-9, 7, -9}, {-4, 9, -5}};
    enum { BOUNDED = 1, REWARDS = 2, OWN_COPY = 4, ALL_SHARED = 8, KINDS = 16 };
    snk_search_options options = small_options();
    options.threads = 4;
    for (int kind = 0; kind < KINDS; kind++) {
        snk_game game = chart_game(2);
        game.min_value = kind & BOUNDED ? -10 : 0;
        game.max_value = -game.min_value;
        game.step_rewards = kind & REWARDS;
        game.copy = kind & OWN_COPY ? copy_chart : NULL;
        game.stochastic = kind & ALL_SHARED;
        snk_search *search = create(game, options, 0);
        run(search, &(chart){places}, 20000);
        snk_action_stats line[3];
        cr_assert_eq(snk_search_line(search, line, 3), 3);
        for (int depth = 0; depth < 3; depth++)
            cr_assert_eq(line[depth].value, expected[game.step_rewards][depth], "kind %d", kind);
        snk_search_destroy(search);
    }
}

#ifdef _OPENMP
Test(threads, every_core_of_a_vast_machine_is_within_the_limit) {
    omp_set_num_threads(SNK_MAX_THREADS + 1);
    cr_assert_eq(snk_available_threads(), SNK_MAX_THREADS);
}
#endif

static void note_thread(void *state, snk_sim *sim, double *values) {
    ((int *)sim->user)[sim->thread]++;
    connect4_rollout(state, sim, values);
}

static bool until_all_have_worked(const snk_search *search, void *user) {
    int working = 0;
    for (int thread = 0; thread < snk_search_get_stats(search).threads; thread++)
        working += ((int *)user)[thread] > 1000;
    return working < snk_search_get_stats(search).threads;
}

Test(threads, each_gets_a_share_of_the_work) {
    for (int all_shared = 0; all_shared < 2; all_shared++) {
        int leaves[2] = {0};
        snk_game game = connect4_game();
        game.evaluate = note_thread;
        game.user = leaves;
        game.stochastic = all_shared;
        snk_search_options options = snk_search_default_options();
        options.threads = 2;
        snk_search *search = create(game, options, 0);
        snk_budget budget = {.progress = until_all_have_worked, leaves, .progress_seconds = 0.02};
        cr_assert_eq(snk_search_run(search, &empty, budget, NULL), SNK_OK);
        cr_assert_gt(leaves[snk_search_get_stats(search).threads - 1], 1000);
        snk_search_destroy(search);
    }
}
