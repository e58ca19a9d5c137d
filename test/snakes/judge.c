#include "drawing.h"
#include <math.h>

static void expect_rate(double count, double trials, double chance, const char *what) {
    double error = sqrt(trials * chance * (1 - chance));
    cr_expect_lt(fabs(count - trials * chance), 4 * error, "%s: %g of %g", what, count, trials);
}

Test(judge, its_frequencies_are_the_statements) {
    enum { TRIALS = 1000000, EMPTY_CELLS = 8 };
    /* The cell between the judge's ends must not get two chances. */
    snk_board *board = draw("...#.\n"
                            "J.##.\n"
                            "####.\n"
                            "####.\n");
    board->state.snakes[SNK_JUDGE] =
        (snk_snake){{snk_cell_at(board, 2, 1), snk_cell_at(board, 2, 3)}, 5};
    board->state.mover = SNK_JUDGE;
    snk_cell between = snk_cell_at(board, 2, 2), corner = snk_cell_at(board, 4, 5);
    snk_judge judge = snk_judge_seeded(1);
    double kinds[SNK_FREEZE + 1] = {0}, to_between = 0, in_corner = 0, short_freezes = 0;
    int longest = 0, shortest = SNK_MAX_FREEZE;
    for (int trial = 0; trial < TRIALS; trial++) {
        snk_move move = snk_judge_move(&judge, board);
        if (snk_board_check(board, move) != SNK_LEGAL)
            cr_assert_fail("an illegal move");
        kinds[move.kind]++;
        to_between += move.kind == SNK_EXTEND && move.to == between;
        in_corner += move.kind == SNK_NEW && move.to == corner;
        if (move.kind == SNK_FREEZE) {
            short_freezes += move.turns <= SNK_MAX_FREEZE / 2;
            longest = move.turns > longest ? move.turns : longest;
            shortest = move.turns < shortest ? move.turns : shortest;
        }
    }
    expect_rate(kinds[SNK_FREEZE], TRIALS, 1.0 / 500, "freezes");
    expect_rate(short_freezes, kinds[SNK_FREEZE], 0.5, "short freezes");
    cr_expect(shortest == 1 && longest == SNK_MAX_FREEZE);
    expect_rate(kinds[SNK_NEW], TRIALS - kinds[SNK_FREEZE], 0.01, "new snakes");
    expect_rate(in_corner, kinds[SNK_NEW], 1.0 / EMPTY_CELLS, "one starting cell");
    expect_rate(to_between, kinds[SNK_EXTEND], 1.0 / 3, "one extension");
    snk_board_destroy(board);
}

Test(judge, it_counts_down_restarts_when_stuck_and_exits_on_a_full_board) {
    snk_board *board = draw("J#.\n");
    snk_judge judge = snk_judge_seeded(1);
    board->state.mover = SNK_JUDGE;
    board->state.frozen = 5;
    cr_expect_eq(snk_judge_move(&judge, board).turns, 4);
    board->state.frozen = 1;
    snk_move move = snk_judge_move(&judge, board);
    cr_expect(move.kind == SNK_NEW && move.to == snk_cell_at(board, 1, 3));
    snk_board_block(board, move.to);
    cr_expect_eq(snk_judge_move(&judge, board).kind, SNK_EXIT);
    snk_board_destroy(board);
}

Test(judge, boards_have_the_statements_sizes_and_blocked_cells) {
    for (int type = 1; type <= 2; type++) {
        int low = SNK_MAX_SIDE, high = 0, rows, columns;
        for (uint64_t seed = 0; seed < 2000; seed++) {
            snk_judge_board_size(type, seed, &rows, &columns);
            low = rows < low ? rows : low;
            high = columns > high ? columns : high;
        }
        cr_expect_eq(low, type == 1 ? 200 : 500);
        cr_expect_eq(high, low + 100);
    }
    snk_board *board;
    cr_assert_eq(snk_judge_deal(500, 500, 3, &board, NULL), SNK_OK);
    expect_rate(500 * 500 - board->playable, 500 * 500, 1.0 / 25, "blocked cells");
    snk_board_destroy(board);
}
