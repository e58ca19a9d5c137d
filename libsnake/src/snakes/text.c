#include <snake/snakes_text.h>
#include <string.h>
#include <strings.h>

/* By snk_move_kind. */
static const char *const words[] = {"EXIT", "NEW", "MOVE", "FREEZE"};

/* A number that belongs on the current line: a short line is refused at once, not waited on. */
static snk_status read_field(snk_reader *reader, const char *what, long low, long high, long *value,
                             snk_error *error) {
    if (snk_reader_at_line_end(reader))
        return snk_reader_fail(reader, error, "the line ends before %s", what);
    return snk_read_integer(reader, what, low, high, value, error);
}

static snk_status read_cell(snk_reader *reader, const snk_board *board, bool starts_line,
                            snk_cell *cell, snk_error *error) {
    long row = 0, column = 0;
    snk_status status = (starts_line ? snk_read_integer : read_field)(reader, "a cell's row", 1,
                                                                      board->rows, &row, error);
    if (status == SNK_OK)
        status = read_field(reader, "a cell's column", 1, board->columns, &column, error);
    *cell = snk_cell_at(board, row, column);
    return status;
}

snk_status snk_board_read(snk_reader *reader, snk_board **board, snk_error *error) {
    long rows = 0, columns = 0, blocked = 0;
    *board = NULL;
    snk_status status = snk_read_integer(reader, "the height", 1, SNK_MAX_SIDE, &rows, error);
    if (status == SNK_OK)
        status = read_field(reader, "the width", 1, SNK_MAX_SIDE, &columns, error);
    if (status == SNK_OK)
        status =
            read_field(reader, "the count of blocked cells", 0, rows * columns, &blocked, error);
    if (status == SNK_OK)
        status = snk_read_line_end(reader, error);
    if (status == SNK_OK)
        status = snk_board_create((int)rows, (int)columns, board, error);
    while (status == SNK_OK && blocked--) {
        snk_cell cell;
        status = read_cell(reader, *board, true, &cell, error);
        if (status == SNK_OK)
            status = snk_read_line_end(reader, error);
        if (status == SNK_OK)
            snk_board_block(*board, cell);
    }
    if (status != SNK_OK) {
        snk_board_destroy(*board);
        *board = NULL;
    }
    return status;
}

void snk_board_write(const snk_board *board, FILE *file) {
    fprintf(file, "%d %d %d\n", board->rows, board->columns,
            board->rows * board->columns - board->state.empty);
    for (int row = 1; row <= board->rows; row++)
        for (int column = 1; column <= board->columns; column++)
            if (!snk_is_empty(board, snk_cell_at(board, row, column)))
                fprintf(file, "%d %d\n", row, column);
}

static snk_status read_kind(snk_reader *reader, snk_move_kind *kind, snk_error *error) {
    snk_status status = snk_read_token(reader, error);
    if (status != SNK_OK)
        return status;
    if (!reader->token[0])
        return snk_reader_fail(reader, error, "the input ends before the game does");
    for (*kind = SNK_EXIT; *kind <= SNK_FREEZE; ++*kind)
        if (strcasecmp(reader->token, words[*kind]) == 0)
            return SNK_OK;
    return snk_reader_fail(reader, error, "unknown word '%s'", reader->token);
}

snk_status snk_move_read(snk_reader *reader, const snk_board *board, snk_move *move,
                         snk_error *error) {
    long turns = 0;
    *move = snk_move_of(SNK_EXIT, 0, 0);
    snk_status status = read_kind(reader, &move->kind, error);
    if (status == SNK_OK && move->kind == SNK_EXTEND)
        status = read_cell(reader, board, false, &move->from, error);
    if (status == SNK_OK && move->kind == SNK_FREEZE)
        status = read_field(reader, "a freeze's length", 1, SNK_MAX_FREEZE, &turns, error);
    else if (status == SNK_OK && move->kind != SNK_EXIT)
        status = read_cell(reader, board, false, &move->to, error);
    if (status == SNK_OK)
        status = snk_read_line_end(reader, error);
    if (status != SNK_OK)
        return status;
    move->turns = (int32_t)turns;
    snk_legality legality = snk_board_check(board, *move);
    if (legality == SNK_LEGAL)
        return SNK_OK;
    snk_reader_fail(reader, error, "impossible %s: %s", words[move->kind],
                    snk_legality_text(legality));
    return SNK_ILLEGAL_MOVE;
}

int snk_move_format(const snk_board *board, snk_move move, char text[SNK_MOVE_TEXT_SIZE]) {
    int row = snk_cell_row(board, move.to), column = snk_cell_column(board, move.to);
    if (move.kind == SNK_EXTEND)
        return snprintf(text, SNK_MOVE_TEXT_SIZE, "MOVE %d %d %d %d\n",
                        snk_cell_row(board, move.from), snk_cell_column(board, move.from), row,
                        column);
    if (move.kind == SNK_NEW)
        return snprintf(text, SNK_MOVE_TEXT_SIZE, "NEW %d %d\n", row, column);
    if (move.kind == SNK_FREEZE)
        return snprintf(text, SNK_MOVE_TEXT_SIZE, "FREEZE %d\n", move.turns);
    return snprintf(text, SNK_MOVE_TEXT_SIZE, "EXIT\n");
}
