/* The statement's matrix, in and out. */
#include "boxes/bitboard.h"

enum { MAX_CELLS = 2 * SNK_BOXES_MAX_SIDE + 1 };

typedef struct matrix {
    int height, width;
    uint8_t cells[MAX_CELLS][MAX_CELLS];
    long text_lines[MAX_CELLS];
} matrix;

static snk_status read_cell(matrix *grid, snk_reader *reader, int row, int column,
                            snk_error *error) {
    static const char *const kinds[] = {"a dot", "a line", "a box"};
    int kind = row % 2 + column % 2; /* also the largest value allowed */
    long value = 0;
    snk_status status = snk_read_integer(reader, kinds[kind], 0, kind, &value, error);
    grid->cells[row][column] = (uint8_t)value;
    grid->text_lines[row] = reader->line;
    return status;
}

/* The first row sets the width. */
static snk_status read_row(matrix *grid, snk_reader *reader, int row, snk_error *error) {
    int count = 0, limit = row ? grid->width : MAX_CELLS;
    do {
        if (count == limit)
            return snk_reader_fail(reader, error, "the row has over %d numbers", limit);
        snk_status status = read_cell(grid, reader, row, count++, error);
        if (status == SNK_BAD_INPUT && !reader->token[0] && !snk_reader_token_waiting(reader))
            return snk_reader_fail(reader, error,
                                   row ? "the matrix ends after %d of its %d rows; see --rows"
                                       : "the input ends before the matrix",
                                   row, grid->height);
        if (status != SNK_OK)
            return status;
    } while (!snk_reader_at_line_end(reader));
    if (row && count != limit)
        return snk_reader_fail(reader, error, "the row has %d numbers, not %d", count, limit);
    if (count < 3 || count % 2 == 0)
        return snk_reader_fail(reader, error, "a row needs an odd count from 3 to %d, not %d",
                               MAX_CELLS, count);
    grid->width = count;
    return SNK_OK;
}

static snk_status copy_cells(snk_boxes_position *position, const matrix *grid, snk_error *error) {
    for (int row = 0; row < grid->height; row++)
        for (int column = 0; column < grid->width; column++) {
            int line = snk_boxes_line_at(position, row, column);
            if (line != SNK_BOXES_NO_LINE && grid->cells[row][column])
                toggle_line(position->undrawn, line);
        }
    for (int row = 1; row < grid->height; row += 2)
        for (int column = 1; column < grid->width; column += 2) {
            uint64_t box = bit_at(row / 2 * STRIDE + column / 2);
            int owner = grid->cells[row][column];
            if (!owner == !(open_boxes(position->undrawn) & box))
                return snk_fail(error, SNK_BAD_INPUT, "line %ld: the box at %d %d %s",
                                grid->text_lines[row], row, column,
                                owner ? "has an owner but an open side"
                                      : "is closed but has no owner");
            if (owner)
                position->owned[owner - 1] |= box;
        }
    return SNK_OK;
}

snk_status snk_boxes_read(snk_boxes_position *position, snk_reader *reader, int rows,
                          snk_error *error) {
    snk_boxes_position result;
    matrix grid = {.height = 1};
    long player = 0;
    snk_status status = rows ? snk_boxes_empty(&result, rows, 1, error) : SNK_OK;
    if (status == SNK_OK)
        status = snk_read_integer(reader, "the player", 1, 2, &player, error);
    if (status == SNK_OK)
        status = snk_read_line_end(reader, error);
    for (int row = 0; row < grid.height && status == SNK_OK; row++) {
        status = read_row(&grid, reader, row, error);
        grid.height = rows ? 2 * rows + 1 : grid.width;
    }
    if (status == SNK_OK)
        status = snk_boxes_empty(&result, grid.height / 2, grid.width / 2, error);
    if (status == SNK_OK)
        status = copy_cells(&result, &grid, error);
    if (status != SNK_OK)
        return status;
    if (snk_reader_token_waiting(reader)) {
        status = snk_read_token(reader, error);
        return status ? status
                      : snk_reader_fail(reader, error,
                                        "more than the %d rows of a %dx%d board; see --rows",
                                        grid.height, result.rows, result.columns);
    }
    if (snk_boxes_finished(&result))
        return snk_reader_fail(reader, error, "the game is finished: every line is drawn");
    result.mover = (uint8_t)(player - 1);
    *position = result;
    return SNK_OK;
}

size_t snk_boxes_format(const snk_boxes_position *position, char *text) {
    size_t length = 0;
    text[length++] = (char)('1' + position->mover);
    for (int row = 0; row <= 2 * position->rows; row++)
        for (int column = 0; column <= 2 * position->columns; column++) {
            text[length++] = column ? ' ' : '\n';
            text[length++] = (char)('0' + snk_boxes_cell(position, row, column));
        }
    text[length++] = '\n';
    text[length] = '\0';
    return length;
}
