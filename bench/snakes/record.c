#include "snakes/record.h"

#include <stdlib.h>
#include <string.h>

/* A step is 4 * end + direction. A digit holds two steps, or six bits of a coordinate. */
static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
static const char lone_steps[] = "!#$%()*+";
enum { STEPS = 2 * SNK_DIRECTIONS, BASE = STEPS * STEPS };
enum { NEW_MARK = '@', FREEZE_MARK = '~', OVERRULED_MARK = '^' };

/* The place of `letter` in `alphabet`, or -1. */
static int value_in(const char *alphabet, char letter) {
    const char *found = letter ? strchr(alphabet, letter) : NULL;
    return found ? (int)(found - alphabet) : -1;
}

static void put(record_writer *writer, char letter) {
    if (writer->length == writer->room) {
        writer->room = 2 * writer->room + BUFSIZ;
        writer->text = must(realloc(writer->text, writer->room));
    }
    writer->text[writer->length++] = letter;
}

static void put_coordinate(record_writer *writer, int coordinate) {
    put(writer, digits[(coordinate - 1) / BASE]);
    put(writer, digits[(coordinate - 1) % BASE]);
}

static void put_step(record_writer *writer, const snk_board *board, snk_move move) {
    int step = move.from == board->state.snakes[board->state.mover].ends[0] ? 0 : SNK_DIRECTIONS;
    while (snk_neighbour(board, move.from, step % SNK_DIRECTIONS) != move.to)
        step++;
    int earlier = writer->length ? value_in(lone_steps, writer->text[writer->length - 1]) : -1;
    if (earlier < 0)
        put(writer, lone_steps[step]);
    else
        writer->text[writer->length - 1] = digits[earlier * STEPS + step];
}

void record_write(record_writer *writer, const snk_board *board, snk_move move, bool overruled) {
    if (move.kind == SNK_EXIT)
        return;
    writer->moves++;
    if (overruled)
        put(writer, OVERRULED_MARK);
    if (move.kind == SNK_EXTEND) {
        put_step(writer, board, move);
    } else if (move.kind == SNK_FREEZE) {
        put(writer, FREEZE_MARK);
    } else {
        put(writer, NEW_MARK);
        put_coordinate(writer, snk_cell_row(board, move.to));
        put_coordinate(writer, snk_cell_column(board, move.to));
    }
}

json_t *record_finish(record_writer *writer) {
    json_t *text = json_stringn_nocheck(writer->text ? writer->text : "", writer->length);
    free(writer->text);
    *writer = (record_writer){0};
    return text;
}

/* Each of these gives a number that is off the board, or -1, for text that is no move. */

static int take_coordinate(record_reader *reader) {
    int high = value_in(digits, reader->text[0]);
    int low = high < 0 ? -1 : value_in(digits, reader->text[1]);
    if (low < 0)
        return 0;
    reader->text += 2;
    return high * BASE + low + 1;
}

static int take_step(record_reader *reader) {
    int pair = value_in(digits, *reader->text);
    if (pair < 0)
        return *reader->text ? value_in(lone_steps, *reader->text++) : -1;
    reader->text += reader->in_pair;
    reader->in_pair = !reader->in_pair;
    return reader->in_pair ? pair / STEPS : pair % STEPS;
}

snk_status record_read(record_reader *reader, const snk_board *board, snk_move *move,
                       bool *overruled, snk_error *error) {
    *move = snk_move_of(SNK_EXIT, 0, 0);
    *overruled = *reader->text == OVERRULED_MARK;
    if (!*reader->text)
        return SNK_OK;
    reader->text += *overruled;
    if (*reader->text == NEW_MARK) {
        reader->text++;
        int row = take_coordinate(reader);
        *move = snk_move_of(SNK_NEW, 0, snk_cell_at(board, row, take_coordinate(reader)));
    } else {
        int step = take_step(reader);
        if (step < 0)
            return snk_fail(error, SNK_BAD_INPUT, "saved move %d is unreadable",
                            board->state.turn + 1);
        snk_cell from = board->state.snakes[SNK_PLAYER].ends[step / SNK_DIRECTIONS];
        *move = snk_move_of(SNK_EXTEND, from, snk_neighbour(board, from, step % SNK_DIRECTIONS));
    }
    snk_legality legality = snk_board_check(board, *move);
    if (legality != SNK_LEGAL)
        return snk_fail(error, SNK_BAD_INPUT, "saved move %d is impossible: %s",
                        board->state.turn + 1, snk_legality_text(legality));
    return SNK_OK;
}
