#include "boxes/bitboard.h"

snk_status snk_boxes_empty(snk_boxes_position *position, int rows, int columns, snk_error *error) {
    if (rows < 1 || rows > SNK_BOXES_MAX_SIDE || columns < 1 || columns > SNK_BOXES_MAX_SIDE)
        return snk_fail(error, SNK_BAD_ARGUMENT, "a board has 1 to %d boxes a side, not %dx%d",
                        SNK_BOXES_MAX_SIDE, rows, columns);
    *position = (snk_boxes_position){
        .undrawn = {rectangle(rows + 1, columns), rectangle(rows, columns + 1)},
        .rows = (uint8_t)rows,
        .columns = (uint8_t)columns};
    return SNK_OK;
}

bool snk_boxes_is_legal(const snk_boxes_position *position, int line) {
    return line >= 0 && line < SNK_BOXES_LINE_LIMIT &&
           position->undrawn[line / VERTICAL] & bit_at(line % VERTICAL);
}

int snk_boxes_legal_lines(const snk_boxes_position *position, int *lines) {
    int *next = lines;
    for (int word = 0; word < 2; word++)
        for (uint64_t rest = position->undrawn[word]; rest; rest &= rest - 1)
            *next++ = word * VERTICAL + lowest_bit(rest);
    return (int)(next - lines);
}

int snk_boxes_undrawn_count(const snk_boxes_position *position) {
    return count_bits(position->undrawn[0]) + count_bits(position->undrawn[1]);
}

int snk_boxes_apply(snk_boxes_position *position, int line) {
    toggle_line(position->undrawn, line);
    uint64_t closed = boxes_beside(line) & all_boxes(position) & ~open_boxes(position->undrawn);
    position->owned[position->mover] |= closed;
    position->mover ^= !closed;
    return !!closed + !!(closed & (closed - 1));
}

int snk_boxes_score(const snk_boxes_position *position, int player) {
    return count_bits(position->owned[player]);
}

int snk_boxes_lead(const snk_boxes_position *position) {
    return snk_boxes_score(position, position->mover) - snk_boxes_score(position, !position->mover);
}

int snk_boxes_line_row(int line) {
    return line % VERTICAL / STRIDE * 2 + line / VERTICAL;
}

int snk_boxes_line_column(int line) {
    return line % STRIDE * 2 + 1 - line / VERTICAL;
}

int snk_boxes_line_at(const snk_boxes_position *position, int row, int column) {
    if (row < 0 || row > 2 * position->rows || column < 0 || column > 2 * position->columns ||
        row % 2 == column % 2)
        return SNK_BOXES_NO_LINE;
    return row % 2 * VERTICAL + row / 2 * STRIDE + column / 2;
}

int snk_boxes_cell(const snk_boxes_position *position, int row, int column) {
    int line = snk_boxes_line_at(position, row, column);
    if (line != SNK_BOXES_NO_LINE)
        return !snk_boxes_is_legal(position, line);
    uint64_t box = row % 2 ? bit_at(row / 2 * STRIDE + column / 2) : 0;
    return position->owned[0] & box ? 1 : position->owned[1] & box ? 2 : 0;
}
