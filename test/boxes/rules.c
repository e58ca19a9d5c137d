#include "boxes/boards.h"

#include <criterion/criterion.h>

Test(rules, every_size_has_its_lines_and_shares_out_its_boxes) {
    snk_random random = {0};
    for (int rows = 1; rows <= SNK_BOXES_MAX_SIDE; rows++)
        for (int columns = 1; columns <= SNK_BOXES_MAX_SIDE; columns++) {
            snk_boxes_position start = empty_board(rows, columns);
            int lines[SNK_BOXES_MAX_LINES], count = snk_boxes_legal_lines(&start, lines);
            cr_assert_eq(count, 2 * rows * columns + rows + columns);
            for (int index = 0; index < count; index++)
                cr_assert_eq(snk_boxes_line_at(&start, snk_boxes_line_row(lines[index]),
                                               snk_boxes_line_column(lines[index])),
                             lines[index]);
            snk_boxes_position end = played_board(rows, columns, 0, "random", &random);
            cr_assert(snk_boxes_finished(&end));
            cr_assert_eq(snk_boxes_score(&end, 0) + snk_boxes_score(&end, 1), rows * columns);
        }
}

Test(rules, refuses_sizes_and_lines_off_the_board) {
    snk_boxes_position position = empty_board(2, 2);
    cr_assert_eq(snk_boxes_empty(&position, 0, 3, NULL), SNK_BAD_ARGUMENT);
    cr_assert_eq(snk_boxes_empty(&position, 3, 8, NULL), SNK_BAD_ARGUMENT);
    cr_assert_not(snk_boxes_is_legal(&position, SNK_BOXES_NO_LINE));
    cr_assert_not(snk_boxes_is_legal(&position, 2));
    cr_assert_not(snk_boxes_is_legal(&position, SNK_BOXES_LINE_LIMIT));
    cr_assert_eq(snk_boxes_line_at(&position, 1, 1), SNK_BOXES_NO_LINE);
    cr_assert_eq(snk_boxes_line_at(&position, 0, 5), SNK_BOXES_NO_LINE);
}

Test(rules, a_capture_moves_again_and_any_other_line_passes_the_turn) {
    snk_boxes_position position = drawn_board("+-+-+ +\n"
                                              "|   |  \n"
                                              "+-+-+ +\n");
    cr_assert_eq(snk_boxes_apply(&position, snk_boxes_line_at(&position, 1, 2)), 2);
    cr_assert_eq(position.mover, 0);
    cr_assert_eq(snk_boxes_apply(&position, snk_boxes_line_at(&position, 1, 6)), 0);
    cr_assert_eq(position.mover, 1);
    cr_assert_eq(snk_boxes_lead(&position), -2);
}

static uint64_t key_after(int rows, int columns, int row, int column) {
    snk_boxes_position position = empty_board(rows, columns);
    snk_boxes_apply(&position, snk_boxes_line_at(&position, row, column));
    return snk_boxes_symmetric_key(&position);
}

static int distinct_first_lines(int rows, int columns) {
    uint64_t keys[SNK_BOXES_MAX_LINES + 1];
    int count = 0;
    for (int row = 0; row <= 2 * rows; row++)
        for (int column = 1 - row % 2; column <= 2 * columns; column += 2) {
            int twin = 0;
            keys[count] = key_after(rows, columns, row, column);
            while (keys[twin] != keys[count])
                twin++;
            count += twin == count;
        }
    return count;
}

Test(rules, mirror_images_share_a_key_and_nothing_else_does) {
    cr_assert_eq(key_after(5, 5, 0, 3), key_after(5, 5, 7, 10));
    cr_assert_eq(key_after(2, 3, 0, 1), key_after(3, 2, 1, 0));
    cr_assert_eq(distinct_first_lines(5, 5), 9);
    cr_assert_eq(distinct_first_lines(7, 7), 16);
    cr_assert_eq(distinct_first_lines(2, 3), 6);
}
