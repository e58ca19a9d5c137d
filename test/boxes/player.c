#include "boxes/boards.h"
#include "boxes/planner.h"

#include <criterion/criterion.h>
#include <snake/search.h>

static snk_options fixed_work(int64_t simulations, const char *assignment) {
    snk_options options = snk_boxes_default_options();
    options.simulations = simulations;
    options.threads = 1;
    if (assignment)
        cr_assert_eq(snk_params_set(&options.params, assignment, NULL), SNK_OK);
    return options;
}

static snk_boxes_player *new_player(snk_options options, const snk_boxes_policy *policy) {
    snk_boxes_player *player;
    cr_assert_eq(snk_boxes_player_create(&player, &options, policy, NULL), SNK_OK);
    return player;
}

static snk_boxes_choice choose(snk_boxes_player *player, const snk_boxes_position *position) {
    snk_boxes_choice choice;
    cr_assert_eq(snk_boxes_player_choose(player, position, &choice, NULL), SNK_OK);
    cr_assert(snk_boxes_is_legal(position, choice.line));
    return choice;
}

static snk_boxes_position play_game(snk_boxes_position position, snk_options first,
                                    snk_options second) {
    snk_boxes_player *players[] = {new_player(first, NULL), new_player(second, NULL)};
    while (!snk_boxes_finished(&position))
        snk_boxes_apply(&position, choose(players[position.mover], &position).line);
    snk_boxes_player_destroy(players[0]);
    snk_boxes_player_destroy(players[1]);
    return position;
}

Test(player, both_games_pass_the_conformance_check) {
    snk_error error;
    snk_boxes_planner planner = {snk_boxes_default_options().params, snk_boxes_find_policy(NULL),
                                 NULL};
    cr_assert_eq(snk_params_set(&planner.params, "rollout_weight=0.5", NULL), SNK_OK);
    cr_assert_eq(snk_boxes_solver_create(&planner.solver, 0, 1, NULL), SNK_OK);
    cr_assert_eq(snk_boxes_solver_prepare(planner.solver, 10, 1e6, NULL), SNK_OK);
    snk_boxes_solver_limit(planner.solver, 1e18, 1e18);
    planner_state start = {empty_board(4, 5), &planner};
    snk_game plain = snk_boxes_game(), planned = snk_boxes_planner_game();
    cr_assert_eq(snk_game_check(&plain, &start.position, 10, 1, &error), SNK_OK, "%s",
                 error.message);
    cr_assert_eq(snk_game_check(&planned, &start, 10, 1, &error), SNK_OK, "%s", error.message);
    snk_boxes_solver_destroy(planner.solver);
}

Test(player, plays_small_positions_perfectly) {
    snk_boxes_player *player = new_player(fixed_work(10000, NULL), NULL);
    snk_random random = snk_random_stream(4, 0);
    for (int board = 0; board < 100; board++) {
        snk_boxes_position position =
            played_board(2 + board % 2, 3, 13, board % 3 ? "chains" : "random", &random);
        snk_boxes_choice choice = choose(player, &position);
        int margin = minimax_margin(&position);
        cr_assert_eq(minimax_margin_after(&position, choice.line), margin);
        if (choice.proven)
            cr_assert_eq(choice.value, margin > 0 ? 1 : margin < 0 ? 0 : 0.5);
    }
    snk_boxes_player_destroy(player);
}

Test(player, a_forced_capture_takes_no_work) {
    snk_boxes_position position = empty_board(5, 5);
    static const int cells[][2] = {{0, 1}, {1, 0}, {2, 1}};
    for (int side = 0; side < 3; side++)
        snk_boxes_apply(&position, snk_boxes_line_at(&position, cells[side][0], cells[side][1]));
    snk_boxes_player *player = new_player(snk_boxes_default_options(), NULL);
    snk_boxes_choice choice = choose(player, &position);
    cr_assert_eq(choice.line, snk_boxes_line_at(&position, 1, 2));
    cr_assert_eq(choice.simulations + choice.solver_nodes, 0);
    snk_boxes_player_destroy(player);
}

static void check_beats_the_policy(snk_options searching) {
    enum { GAMES = 12, WINS_NEEDED = 10 };
    snk_options alone = fixed_work(1, NULL);
    alone.search = false;
    int wins = 0;
    for (int game = 0; game < GAMES; game++) {
        int seat = game % 2;
        alone.seed = (uint64_t)game;
        snk_boxes_position end =
            play_game(empty_board(5, 5), seat ? alone : searching, seat ? searching : alone);
        wins += snk_boxes_score(&end, seat) > snk_boxes_score(&end, !seat);
    }
    cr_assert_geq(wins, WINS_NEEDED);
}

Test(player, the_tree_alone_beats_the_policy) {
    check_beats_the_policy(fixed_work(200, "horizon=0"));
}

Test(player, the_solver_alone_beats_the_policy) {
    check_beats_the_policy(fixed_work(1000, "tree_share=0"));
}

Test(player, fixed_work_repeats_a_game) {
    snk_options options = fixed_work(100, "rollout_weight=0.5");
    snk_boxes_position first = play_game(empty_board(4, 5), options, options);
    snk_boxes_position second = play_game(empty_board(4, 5), options, options);
    cr_assert_eq(first.owned[0], second.owned[0]);
}

Test(player, finishes_games_of_every_size_on_one_thread_or_two) {
    snk_options threaded = fixed_work(20, NULL);
    threaded.threads = 2;
    for (int rows = 1; rows <= SNK_BOXES_MAX_SIDE; rows++)
        for (int columns = 1 + rows % 2; columns <= SNK_BOXES_MAX_SIDE + 1; columns += 3) {
            snk_boxes_position start = empty_board(rows, smaller(columns, SNK_BOXES_MAX_SIDE));
            snk_boxes_position end =
                play_game(start, fixed_work(1, NULL), rows == 3 ? threaded : fixed_work(20, NULL));
            cr_assert_eq(end.owned[0] | end.owned[1], all_boxes(&start));
        }
}

static int count_and_draw_first(const snk_boxes_position *position, snk_random *random,
                                const snk_params *params, void *calls) {
    (void)random, (void)params;
    ++*(int *)calls;
    return first_line(position->undrawn);
}

Test(player, a_users_policy_plays_alone_or_in_the_rollouts) {
    int calls = 0;
    snk_boxes_policy policy = {"first", count_and_draw_first, &calls};
    snk_boxes_position position = empty_board(5, 5);
    snk_options options = fixed_work(50, NULL);
    options.policy = "First";
    for (int search = 0; search < 2; search++) {
        options.search = search;
        snk_boxes_player *player = new_player(options, &policy);
        snk_boxes_choice choice = choose(player, &position);
        cr_assert_eq(choice.overruled, choice.line != 0);
        cr_assert(search ? calls > 50 : calls == 1 && choice.line == 0);
        snk_boxes_player_destroy(player);
    }
}

static int draw_off_the_board(const snk_boxes_position *position, snk_random *random,
                              const snk_params *params, void *context) {
    (void)position, (void)random, (void)params, (void)context;
    return SNK_BOXES_LINE_LIMIT;
}

Test(player, reports_a_bad_policy_or_bad_options) {
    snk_boxes_policy broken = {"broken", draw_off_the_board, NULL};
    snk_boxes_position position = empty_board(2, 2);
    snk_boxes_choice choice;
    snk_boxes_player *player = new_player(fixed_work(10, NULL), &broken);
    cr_assert_eq(snk_boxes_player_choose(player, &position, &choice, NULL), SNK_ILLEGAL_MOVE);
    snk_boxes_player_destroy(player);
    snk_options options = fixed_work(10, NULL), zeroed = {0};
    options.policy = "clever";
    cr_assert_eq(snk_boxes_player_create(&player, &options, NULL, NULL), SNK_BAD_ARGUMENT);
    cr_assert_eq(snk_boxes_player_create(&player, &zeroed, NULL, NULL), SNK_BAD_ARGUMENT);
    cr_assert_null(player);
}

/* Fails if the features are changed and the weights are not trained again. */
Test(player, the_network_mostly_names_the_winner) {
    enum { BOARDS = 200 };
    snk_boxes_solver *solver;
    cr_assert_eq(snk_boxes_solver_create(&solver, 0, 1, NULL), SNK_OK);
    snk_random random = snk_random_stream(5, 0);
    int right = 0;
    for (int board = 0; board < BOARDS; board++) {
        snk_boxes_position position = played_board(5, 5, 32, "chains", &random);
        snk_boxes_solution solution;
        cr_assert_eq(snk_boxes_solve(solver, &position, &solution, NULL), SNK_OK);
        right += (snk_boxes_estimate(&solver->network, &position) > 0.5) == (solution.margin > 0);
    }
    cr_assert_geq(right, BOARDS * 3 / 4, "only %d", right);
    snk_boxes_solver_destroy(solver);
}
