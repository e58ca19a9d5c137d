/* The kinds of game that the engine plays. */
#include "support.h"

Test(games, an_extra_turn_does_not_flip_the_value) {
    /* Moving again wins. An engine that alternates sides expects the losing reply, and draws. */
    static const chart_place places[] = {{0, 2, {{1}, {4}}},
                                         {0, 2, {{2}, {3}}},
                                         {.values = {1, 0}},
                                         {.values = {0, 1}},
                                         {.values = {0.5, 0.5}}};
    snk_game game = chart_game(2);
    for (game.max_value = 0; game.max_value <= 1; game.max_value++) { // NOLINT(cert-flp30-c)
        snk_action_stats best = best_of(game, small_options(), 0, &(chart){places}, 2000);
        cr_assert_eq(best.action, 0);
        cr_assert_gt(best.value, 0.95);
    }
}

Test(games, the_second_player_is_served_as_well_as_the_first) {
    /* The same game with the seats swapped: the tempting move is refuted, the other draws. */
    static const chart_place seats[2][5] = {{{0, 2, {{1}, {4}}},
                                             {1, 4, {{2}, {2}, {2}, {3}}},
                                             {.values = {1, 0}},
                                             {.values = {0, 1}},
                                             {.values = {0.5, 0.5}}},
                                            {{1, 2, {{1}, {4}}},
                                             {0, 4, {{2}, {2}, {2}, {3}}},
                                             {.values = {0, 1}},
                                             {.values = {1, 0}},
                                             {.values = {0.5, 0.5}}}};
    uint64_t signatures[2];
    for (int seat = 0; seat < 2; seat++) {
        snk_search *search = create(chart_game(2), small_options(), 0);
        cr_assert_eq(run(search, &(chart){seats[seat]}, 2000), 1);
        signatures[seat] = signature(search);
        snk_search_destroy(search);
    }
    cr_assert_eq(signatures[0], signatures[1]);
}

Test(games, each_of_three_players_serves_themselves) {
    /* Left to the others, the game ends well for player 0, though they could ruin it. */
    static const chart_place places[] = {{0, 2, {{1}, {6}}},          {1, 2, {{2}, {3}}},
                                         {2, 2, {{4}, {5}}},          {.values = {0, 0.3, 1}},
                                         {.values = {0.9, 0.8, 0.7}}, {.values = {0, 1, 0.1}},
                                         {.values = {0.5, 0, 0}}};
    snk_action_stats best = best_of(chart_game(3), small_options(), 0, &(chart){places}, 5000);
    cr_assert_eq(best.action, 0);
    cr_assert_float_eq(best.value, 0.9, 0.05);
}

Test(games, rewards_along_the_way_count) {
    /* Taking 5 at once forgoes 1 + 2 + 7. No end pays anything. */
    static const chart_place places[] = {
        {0, 2, {{3, 5}, {1, 1}}}, {0, 2, {{3, 0}, {2, 2}}}, {0, 2, {{3, 7}, {3, -4}}}, {0}};
    snk_game game = chart_game(1);
    game.step_rewards = true;
    game.result = NULL;
    for (int features = 0; features <= ALL_FEATURES; features++) {
        snk_action_stats best = best_of(game, small_options(), features, &(chart){places}, 3000);
        cr_assert_eq(best.action, 1, "features %d", features);
        cr_assert_float_eq(best.value, 10, 0.5, "features %d: %f", features, best.value);
    }
}

Test(games, the_size_of_the_values_does_not_matter) {
    static const double units[][2] = {{0, 1}, {1e9, 10}, {-5000, 1000}, {0, 1e-9}};
    for (int threads = 1; threads <= 2; threads++) {
        for (size_t index = 0; index < sizeof units / sizeof *units; index++) {
            bandit arms = {8, 5, 0.2, 1, units[index][0], units[index][1]};
            snk_search_options options = small_options();
            options.threads = threads;
            snk_action_stats best = best_of(bandit_game(&arms), options, 0, &arms, 5000);
            cr_assert_eq(best.action, 5);
            cr_assert(best.visits > 2500 && best.visits < 4700, "%d visits", best.visits);
            cr_assert_float_eq((best.value - arms.offset) / arms.scale, 0.7, 0.03);
        }
    }
}

/* A gamble leads to one of two places, which want opposite replies. Seeing which, it is worth 1. */
static const chart_place gamble[] = {{0, 2, {{1, 0, 2, 0.5}, {5}}},
                                     {0, 2, {{3}, {4}}},
                                     {0, 2, {{4}, {3}}},
                                     {.values = {1}},
                                     {.values = {0}},
                                     {.values = {0.7}}};

Test(chance, named_outcomes_get_their_own_replies) {
    snk_game game = chart_game(1);
    game.stochastic = true;
    cr_assert_eq(best_of(game, small_options(), 0, &(chart){gamble}, 5000).action, 0);
    cr_assert_eq(best_of(game, small_options(), WITH_TRANSPOSITIONS, &(chart){gamble}, 5000).action,
                 0);
    chart blind = {gamble, .hides_outcomes = true};
    cr_assert_eq(best_of(game, small_options(), 0, &blind, 5000).action, 1);
}

Test(chance, outcomes_are_weighed_by_their_odds) {
    static const chart_place places[] = {
        {0, 1, {{1, 0, 2, 0.2}}}, {0, 1, {{3, 10}}}, {0, 1, {{3, 60}}}, {0}};
    snk_game game = chart_game(1);
    game.stochastic = game.step_rewards = true;
    cr_assert_float_eq(best_of(game, small_options(), 0, &(chart){places}, 20000).value, 20, 0.5);
}

Test(chance, no_action_is_illegal_after_the_sampled_outcome) {
    /* The outcomes have no ids, and no action in common. An illegal one would abort. */
    static const chart_place places[] = {{0, 1, {{1, 0, 2, 0.5}}},
                                         {0, 2, {{3}, {4}}, .first_action = 10},
                                         {0, 3, {{4}, {4}, {3}}, .first_action = 20},
                                         {.values = {1}},
                                         {.values = {0}}};
    snk_game game = chart_game(1);
    game.stochastic = true;
    chart blind = {places, .hides_outcomes = true};
    cr_assert_gt(best_of(game, small_options(), 0, &blind, 5000).value, 0.95);
}

/* Chance draws one of a billion ids, and then the mover takes 1 or 0. */
static void draw_ticket(void *state, snk_action action, snk_sim *sim) {
    chart_game(1).apply(state, action, sim);
    sim->outcome = snk_random_bits(&sim->random);
}

Test(widening, lets_the_tree_grow_below_endless_outcomes) {
    static const chart_place places[] = {
        {0, 1, {{1}}}, {0, 2, {{2}, {3}}}, {.values = {1}}, {.values = {0}}};
    snk_game game = chart_game(1);
    game.apply = draw_ticket;
    game.stochastic = true;
    snk_search_options options = small_options();
    cr_assert_float_eq(best_of(game, options, 0, &(chart){places}, 10000).value, 0.5, 0.03);
    options.widen_outcomes = (snk_widening){1, 0.25};
    cr_assert_gt(best_of(game, options, 0, &(chart){places}, 10000).value, 0.95);
}

static void favour_high_arms(const void *state, const snk_action *arms, int count, float *priors) {
    (void)state;
    for (int index = 0; index < count; index++)
        priors[index] = (float)arms[index];
}

Test(widening, opens_the_likeliest_actions_first) {
    bandit arms = {5000, 4995, 0.3, 0.5, 0, 1};
    snk_game game = bandit_game(&arms);
    game.priors = favour_high_arms;
    snk_search_options options = small_options();
    options.widen_actions = (snk_widening){1, 0.5};
    snk_search *search = create(game, options, 0);
    cr_assert_eq(run(search, &arms, 900), 4995);
    cr_assert_gt(snk_search_action(search, 4970).visits, 0, "the 30th opens after 841 visits");
    cr_assert_eq(snk_search_action(search, 4969).visits, 0);
    snk_search_destroy(search);
}

Test(widening, does_not_keep_a_root_from_being_solved) {
    bandit arms = {50, 49, 0.3, 0, 0, 1};
    snk_search_options options = small_options();
    options.widen_actions = (snk_widening){1, 0};
    options.shuffle = false;
    snk_action_stats best = best_of(bandit_game(&arms), options, WITH_PROOFS, &arms, 50);
    cr_assert(best.proven && best.action == 49);
}

Test(games, a_cap_on_depth_makes_a_bandit) {
    snk_search_options options = small_options();
    options.max_depth = 1;
    for (options.threads = 1; options.threads <= 2; options.threads++) {
        for (int features = 0; features <= WITH_PROOFS; features++) {
            snk_search *search = create(connect4_game(), options, features);
            run(search, &(connect4){0}, 2000);
            cr_assert_eq(snk_search_get_stats(search).nodes, 1);
            snk_search_destroy(search);
        }
    }
}

Test(games, an_endless_rollout_is_cut_short) {
    static const chart_place places[] = {{0, 2, {{1}, {2}}}, {0, 1, {{1}}}, {.values = {0.25}}};
    snk_game game = chart_game(1);
    game.max_value = 1;
    snk_search_options options = small_options();
    options.max_rollout = options.max_depth = 20;
    snk_action_stats best = best_of(game, options, 0, &(chart){places}, 500);
    cr_assert(best.action == 0 && best.value == 0.5);
}

Test(games, connect_four_wins_and_blocks) {
    connect4 can_win = connect4_after("121212");
    connect4 must_block = connect4_after("12131");
    connect4 can_fork = connect4_after("3344");
    for (int features = 0; features <= ALL_FEATURES; features++) {
        snk_game game = connect4_game();
        if (features & WITH_TRANSPOSITIONS)
            continue;
        cr_assert_eq(best_of(game, small_options(), features, &can_win, 500).action, 0);
        cr_assert_eq(best_of(game, small_options(), features, &must_block, 2000).action, 0);
        snk_action fork = best_of(game, small_options(), features, &can_fork, 5000).action;
        cr_assert(fork == 1 || fork == 4);
    }
}
