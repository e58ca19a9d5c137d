#include "boxes/boards.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

static snk_status read_text(snk_boxes_position *position, const char *text, int rows,
                            snk_error *error) {
    snk_reader reader;
    snk_reader_from_text(&reader, text, strlen(text));
    return snk_boxes_read(position, &reader, rows, error);
}

static void check_reads_as(const char *text, int rows, const char *clean) {
    snk_boxes_position position;
    snk_error error;
    cr_assert_eq(read_text(&position, text, rows, &error), SNK_OK, "%s", error.message);
    char written[SNK_BOXES_TEXT_SIZE];
    cr_assert_eq(snk_boxes_format(&position, written), strlen(clean));
    cr_assert_str_eq(written, clean);
}

/* The four inputs of the statement's sample game differ in three rows and the player. */
Test(text, the_sample_game_follows_our_rules) {
    static const struct {
        int player, top, right, left, box, bottom, row, column;
    } turns[] = {{2, 0, 1, 0, 0, 0, 0, 9},
                 {1, 1, 1, 0, 0, 0, 2, 9},
                 {2, 1, 1, 0, 0, 1, 1, 8},
                 {2, 1, 1, 1, 2, 1, 4, 5}};
    snk_boxes_position position;
    for (int turn = 0; turn < 4; turn++) {
        char text[SNK_BOXES_TEXT_SIZE], played[SNK_BOXES_TEXT_SIZE];
        snprintf(text, sizeof text,
                 "%d\n"
                 "0 1 0 1 0 0 0 0 0 %d 0\n"
                 "1 2 1 2 1 0 0 0 %d %d %d\n"
                 "0 1 0 1 0 0 0 0 0 %d 0\n"
                 "0 0 1 1 1 0 0 0 0 0 1\n"
                 "0 0 0 1 0 0 0 0 0 1 0\n"
                 "0 0 0 0 0 0 0 0 0 0 0\n"
                 "0 0 0 0 0 0 0 0 0 0 0\n"
                 "0 0 0 0 0 0 0 0 0 0 0\n"
                 "0 0 0 0 0 0 0 0 0 1 0\n"
                 "0 0 0 0 0 0 0 0 1 1 1\n"
                 "0 0 0 0 0 0 0 0 0 1 0\n",
                 turns[turn].player, turns[turn].top, turns[turn].left, turns[turn].box,
                 turns[turn].right, turns[turn].bottom);
        check_reads_as(text, 0, text);
        if (!turn)
            read_text(&position, text, 0, NULL);
        snk_boxes_format(&position, played);
        cr_assert_str_eq(played, text);
        snk_boxes_apply(&position,
                        snk_boxes_line_at(&position, turns[turn].row, turns[turn].column));
    }
}

Test(text, any_position_reads_back) {
    snk_random random = {0};
    for (int rows = 1; rows <= SNK_BOXES_MAX_SIDE; rows++)
        for (int columns = 1; columns <= SNK_BOXES_MAX_SIDE; columns++) {
            snk_boxes_position position = played_board(rows, columns, 2 * rows, "random", &random);
            char text[SNK_BOXES_TEXT_SIZE];
            snk_boxes_format(&position, text);
            check_reads_as(text, rows, text);
        }
}

Test(text, untidy_input_reads_as_clean) {
    const char *clean = "2\n0 1 0\n1 0 0\n0 0 0\n";
    check_reads_as("\xef\xbb\xbf"
                   "2\r\n0,1,0\r\n\r\n1\t0\t0  \r\n0 0 0",
                   0, clean);
    check_reads_as("\n2,,\n0;1;0\n 1 0 0\n0 0 0\n\n\n", 1, clean);
}

Test(text, bad_input_names_the_cause_and_the_line) {
    static const char *const cases[][2] = {
        {"", "line 1: the input ends before the player"},
        {"3\n", "line 1: the player must be"},
        {"0 0 0\n0 0 0\n0 0 0\n", "line 1: the player must be"},
        {"1\n", "line 1: the input ends before the matrix"},
        {"1\n0 0 0\n0 0 0\n", "line 3: the matrix ends after 2 of its 3 rows"},
        {"1\n0 0 0\n0 0\n0 0 0\n", "line 3: the row has 2 numbers, not 3"},
        {"1\n0 0 0\n0 0 0 0\n0 0 0\n", "line 3: the row has over 3 numbers"},
        {"1\n0 0 0 0\n", "line 2: a row needs an odd count"},
        {"1\n0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\n", "line 2: the row has over 15 numbers"},
        {"1\n0 0 0\n0 0 0\n0 0 0\n0 0 0\n0 0 0\n", "line 5: more than the 3 rows"},
        {"1\n0 2 0\n0 0 0\n0 0 0\n", "line 2: a line must be"},
        {"1\n0 0 0\n0 3 0\n0 0 0\n", "line 3: a box must be"},
        {"1\n0 0 0\n0 0 0\n1 0 0\n", "line 4: a dot must be"},
        {"1\n0 0 0\n0 0 x\n0 0 0\n", "line 3: a line must be"},
        {"1\n0 1 0\n1 1 1\n0 0 0\n", "line 3: the box at 1 1 has an owner but an open side"},
        {"1\n0 1 0\n1 0 1\n0 1 0\n", "line 3: the box at 1 1 is closed but has no owner"},
        {"1\n0 1 0\n1 2 1\n0 1 0\n", "line 4: the game is finished"}};
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        snk_boxes_position position = empty_board(4, 4);
        snk_error error;
        cr_assert_eq(read_text(&position, cases[index][0], 0, &error), SNK_BAD_INPUT);
        cr_assert_eq(strstr(error.message, cases[index][1]), error.message, "%s", error.message);
        cr_assert_eq(position.rows, 4);
    }
}
