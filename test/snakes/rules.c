#include "drawing.h"
#include <string.h>

/* Plays a transcript, checks the score after each of the player's moves, and writes it back. */
static void replay(const char *transcript, const int *scores) {
    snk_reader reader;
    snk_error error;
    snk_board *board;
    snk_reader_from_text(&reader, transcript, strlen(transcript));
    cr_assert_eq(snk_board_read(&reader, &board, &error), SNK_OK, "%s", error.message);
    char *written = NULL, line[SNK_MOVE_TEXT_SIZE];
    size_t size = 0;
    FILE *file = open_memstream(&written, &size);
    snk_board_write(board, file);
    while (!board->state.over) {
        snk_move move;
        cr_assert_eq(snk_move_read(&reader, board, &move, &error), SNK_OK, "%s", error.message);
        cr_assert_eq(snk_board_play(board, move), SNK_LEGAL);
        if (board->state.mover == SNK_JUDGE)
            cr_expect_eq(snk_board_score(board), *scores++, "at line %ld", reader.line);
        snk_move_format(board, move, line);
        fputs(line, file);
    }
    fclose(file);
    cr_expect_str_eq(written, transcript);
    cr_expect_eq(board->state.empty, 0);
    free(written);
    snk_board_destroy(board);
}

Test(rules, example_1) {
    replay("2 2 0\nNEW 1 1\nNEW 1 2\nMOVE 1 1 2 1\nMOVE 1 2 2 2\nEXIT\n", (int[]){0, 1, 1});
}

Test(rules, example_2) {
    replay("3 3 0\nNEW 2 2\nFREEZE 2\nMOVE 2 2 3 2\nFREEZE 1\nMOVE 3 2 3 3\nNEW 2 3\n"
           "MOVE 2 2 1 2\nFREEZE 1\nMOVE 1 2 1 1\nMOVE 2 3 1 3\nMOVE 1 1 2 1\nNEW 3 1\nEXIT\n",
           (int[]){0, 1, 2, 6, 8, 10, 10});
}

Test(rules, example_3) {
    replay("3 4 2\n1 1\n3 4\nNEW 1 2\nNEW 2 4\nMOVE 1 2 1 3\nMOVE 2 4 2 3\nMOVE 1 3 1 4\n"
           "MOVE 2 3 3 3\nNEW 3 2\nNEW 2 1\nMOVE 3 2 2 2\nMOVE 2 1 3 1\nEXIT\n",
           (int[]){0, 1, 2, 2, 3, 3});
}

Test(rules, scores_are_exact_around_every_square) {
    for (int64_t root = 2; root <= SNK_MAX_SIDE; root++) {
        int32_t square = (int32_t)(root * root);
        if (snk_snake_score(square) != (square - 1) * root ||
            snk_snake_score(square - 1) != (square - 2) * (root - 1))
            cr_assert_fail("at %d", square);
    }
}

Test(rules, an_illegal_move_says_why_and_changes_nothing) {
    snk_board *board = draw("AB.\n"
                            ".#.\n");
    snk_cell end = snk_cell_at(board, 1, 1), wall = snk_cell_at(board, 2, 2);
    snk_cell far = snk_cell_at(board, 2, 3);
    uint64_t key = snk_board_key(board);
    cr_expect_eq(snk_board_play(board, snk_move_of(SNK_NEW, 0, -5)), SNK_OFF_BOARD);
    cr_expect_eq(snk_board_play(board, snk_move_of(SNK_NEW, 0, INT32_MAX)), SNK_OFF_BOARD);
    cr_expect_eq(snk_board_play(board, snk_move_of(SNK_EXTEND, end, end - 1)), SNK_OFF_BOARD);
    cr_expect_eq(snk_board_play(board, snk_move_of(SNK_NEW, 0, wall)), SNK_CELL_FILLED);
    cr_expect_eq(snk_board_play(board, snk_move_of(SNK_EXTEND, wall, far)), SNK_NOT_AN_END);
    cr_expect_eq(snk_board_play(board, snk_move_of(SNK_EXTEND, end, far)), SNK_NOT_ADJACENT);
    snk_move freeze = {.kind = SNK_FREEZE, .turns = 3};
    cr_expect_eq(snk_board_play(board, freeze), SNK_BAD_FREEZE);
    cr_expect_eq(snk_board_key(board), key);

    cr_assert_eq(snk_board_play(board, snk_move_of(SNK_NEW, 0, far)), SNK_LEGAL);
    cr_assert_eq(snk_board_play(board, freeze), SNK_LEGAL);
    cr_assert_eq(snk_board_play(board, snk_move_of(SNK_NEW, 0, wall - 1)), SNK_LEGAL);
    cr_expect_eq(snk_board_play(board, freeze), SNK_BAD_FREEZE);
    cr_expect_eq(snk_board_play(board, snk_move_of(SNK_NEW, 0, end + 2)), SNK_STILL_FROZEN);
    cr_assert_eq(snk_board_play(board, snk_move_of(SNK_EXIT, 0, 0)), SNK_LEGAL);
    cr_expect_eq(snk_board_play(board, snk_move_of(SNK_EXIT, 0, 0)), SNK_ALREADY_OVER);
    snk_board_destroy(board);
}

Test(rules, a_cell_beside_both_ends_is_listed_once) {
    snk_board *board = draw("...\n"
                            "A.B\n"
                            "###\n");
    snk_move moves[SNK_MAX_EXTENSIONS];
    cr_expect_eq(snk_board_extensions(board, moves), 3);
    snk_board_destroy(board);
}

Test(rules, sizes_past_the_limit_are_refused) {
    snk_board *board;
    cr_expect_eq(snk_board_create(0, 5, &board, NULL), SNK_BAD_ARGUMENT);
    cr_expect_eq(snk_board_create(5, SNK_MAX_SIDE + 1, &board, NULL), SNK_BAD_ARGUMENT);
    cr_expect_null(board);
}
