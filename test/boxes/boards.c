#include "boxes/boards.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

snk_boxes_position empty_board(int rows, int columns) {
    snk_boxes_position position;
    cr_assert_eq(snk_boxes_empty(&position, rows, columns, NULL), SNK_OK);
    return position;
}

snk_boxes_position drawn_board(const char *drawing) {
    char text[SNK_BOXES_TEXT_SIZE] = "1\n";
    size_t length = strlen(text);
    int matrix_rows = 0;
    for (; *drawing; drawing++) {
        bool is_line = *drawing == '-' || *drawing == '|';
        text[length++] = ' ';
        text[length++] = is_line ? '1' : strchr("+ ", *drawing) ? '0' : *drawing;
        matrix_rows += *drawing == '\n';
    }
    snk_reader reader;
    snk_reader_from_text(&reader, text, length);
    snk_boxes_position position;
    snk_error error;
    cr_assert_eq(snk_boxes_read(&position, &reader, matrix_rows / 2, &error), SNK_OK, "%s",
                 error.message);
    return position;
}

snk_boxes_position played_board(int rows, int columns, int undrawn, const char *policy,
                                snk_random *random) {
    snk_boxes_position position = empty_board(rows, columns);
    const snk_boxes_policy *player = snk_boxes_find_policy(policy);
    while (snk_boxes_undrawn_count(&position) > undrawn) {
        int line = player->choose(&position, random, NULL, player->context);
        cr_assert(snk_boxes_is_legal(&position, line));
        snk_boxes_apply(&position, line);
    }
    return position;
}

/* For each line, the other undrawn sides of the boxes beside it; ~0 where there is no box. */
static void find_other_sides(const snk_boxes_position *position, const int *lines, int count,
                             uint32_t others[][2]) {
    for (int index = 0; index < count; index++)
        for (int side = 0; side < 2; side++) {
            int row = snk_boxes_line_row(lines[index]);
            int column = snk_boxes_line_column(lines[index]);
            *(row % 2 ? &column : &row) += 2 * side - 1;
            bool inside =
                row > 0 && row < 2 * position->rows && column > 0 && column < 2 * position->columns;
            others[index][side] = inside ? 0 : UINT32_MAX;
            for (int other = 0; other < count; other++)
                if (other != index && abs(snk_boxes_line_row(lines[other]) - row) +
                                              abs(snk_boxes_line_column(lines[other]) - column) ==
                                          1)
                    others[index][side] |= 1U << other;
        }
}

int minimax_margin(const snk_boxes_position *position) {
    int lines[SNK_BOXES_MAX_LINES], count = snk_boxes_legal_lines(position, lines);
    cr_assert_leq(count, MINIMAX_LINES);
    uint32_t others[MINIMAX_LINES][2], all = (1U << count) - 1;
    find_other_sides(position, lines, count, others);
    int16_t *gains = calloc(all + 1, sizeof *gains); /* for each set of undrawn lines */
    cr_assert_not_null(gains);
    for (uint32_t undrawn = 1; undrawn <= all; undrawn++) {
        int best = INT16_MIN;
        for (uint32_t untried = undrawn; untried; untried &= untried - 1) {
            int index = __builtin_ctz(untried), later = gains[undrawn ^ 1U << index];
            int closed = !(undrawn & others[index][0]) + !(undrawn & others[index][1]);
            int gain = closed ? closed + later : -later;
            best = gain > best ? gain : best;
        }
        gains[undrawn] = (int16_t)best;
    }
    int margin = snk_boxes_lead(position) + gains[all];
    free(gains);
    return margin;
}

int minimax_margin_after(const snk_boxes_position *position, int line) {
    snk_boxes_position child = *position;
    cr_assert(snk_boxes_is_legal(position, line));
    return snk_boxes_apply(&child, line) ? minimax_margin(&child) : -minimax_margin(&child);
}
