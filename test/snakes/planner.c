#include "drawing.h"

/* The baseline heads away from the centre, deeper into the bay. The judge's snake comes down its
 * lane, and closes the bay's mouth a dozen turns from now. */
static const char bay[] = "..................#......J#\n"
                          "..................#.#######\n"
                          "..................#.#######\n"
                          "..................#.#######\n"
                          "..................#.#######\n"
                          "..................#.###...#\n"
                          "......................A...#\n"
                          "...................##.....#\n"
                          "..................###.....#\n"
                          "..................###.....#\n"
                          "..................########B\n";

static int escapes(int simulations, int threads) {
    enum { GAMES = 10, TURNS = 14, BAY_CELLS = 25 };
    int count = 0;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        snk_board *board = draw(bay);
        snk_judge judge = snk_judge_seeded(seed);
        snk_options options = fixed_work("baseline", simulations);
        options.threads = threads;
        play_out(board, &options, &judge, TURNS);
        count += board->state.snake_count == 1 &&
                 snk_reach(board, board->state.snakes[SNK_PLAYER].ends[0]) > BAY_CELLS;
        snk_board_destroy(board);
    }
    return count;
}

Test(planner, it_leaves_a_bay_that_the_policy_would_be_shut_in) {
    cr_expect_leq(escapes(0, 1), 3);
    cr_expect_geq(escapes(32, 1), 9);
    cr_expect_geq(escapes(32, 2), 9);
}

Test(planner, its_move_does_not_depend_on_the_judges_future) {
    snk_cell first = 0;
    for (uint64_t seed = 0; seed < 8; seed++) {
        snk_board *board = draw(bay);
        snk_judge judge = snk_judge_seeded(seed);
        snk_options options = fixed_work("baseline", 32);
        cr_expect_eq(play_out(board, &options, &judge, 1).searched_moves, 1);
        snk_cell end = board->state.snakes[SNK_PLAYER].ends[0];
        first = first ? first : end;
        cr_expect_eq(end, first);
        snk_board_destroy(board);
    }
}

Test(planner, fixed_work_gives_the_same_game_again) {
    enum { SIDE = 60 };
    uint64_t keys[2];
    for (int run = 0; run < 2; run++) {
        snk_board *board;
        cr_assert_eq(snk_judge_deal(SIDE, SIDE, 5, &board, NULL), SNK_OK);
        snk_judge judge = snk_judge_seeded(5);
        snk_options options = fixed_work(NULL, 32);
        cr_expect_gt(play_out(board, &options, &judge, INT32_MAX).searched_moves, 0);
        keys[run] = snk_board_key(board);
        snk_board_destroy(board);
    }
    cr_expect_eq(keys[0], keys[1]);
}
