#include "drawing.h"

/* The baseline heads away from the centre, deeper into the bay. The judge's snake comes down its
 * lane, and closes the bay's mouth a dozen turns from now. */
static const char bay[] = "..................#......J#\n"
                          "..................#.#######\n"
                          "..................#.#######\n"
                          "..................#.#######\n"
                          "..................#.#######\n"
                          "..................#.#.....#\n"
                          "......................A...#\n"
                          "...................##.....#\n"
                          "..................###.....#\n"
                          "..................#########\n"
                          "..................########B\n";

static int escapes(int simulations, int threads) {
    enum { GAMES = 10, TURNS = 14, BAY_CELLS = 20 };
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
    cr_expect_geq(escapes(200, 1), 9);
    cr_expect_geq(escapes(200, 2), 9);
}

Test(planner, its_moves_do_not_depend_on_the_judges_future) {
    enum { SIDE = 60, TURNS = 700 };
    uint64_t keys[2];
    for (int run = 0; run < 2; run++) {
        snk_board *board;
        cr_assert_eq(snk_judge_deal(SIDE, SIDE, 5, &board, NULL), SNK_OK);
        snk_judge judge = snk_judge_seeded(5);
        snk_options options = fixed_work(NULL, 32);
        cr_expect_gt(play_out(board, &options, &judge, TURNS).searched_moves, 0);
        /* The judge differs from here on, but only replies after our next move. */
        judge = snk_judge_seeded(100 + (uint64_t)run);
        snk_board_state mark = board->state;
        play_out(board, &options, &judge, 1);
        snk_snake ours = board->state.snakes[SNK_PLAYER];
        cr_expect_eq(ours.length, mark.snakes[SNK_PLAYER].length + 1);
        keys[run] =
            mark.cells_key ^ snk_scramble((uint64_t)ours.ends[0] << 32 | (uint64_t)ours.ends[1]);
        snk_board_destroy(board);
    }
    cr_expect_eq(keys[0], keys[1]);
}
