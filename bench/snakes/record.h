/* One side's moves as text, at three bits a step. docs/formats.md has the alphabet. */
#ifndef BENCH_SNAKES_RECORD_H
#define BENCH_SNAKES_RECORD_H

#include "support.h"

#include <snake/snakes_board.h>

/* Start from all zeros. Holds memory until record_finish. */
typedef struct record_writer {
    char *text;
    size_t length, room;
    int moves;
} record_writer;

/* Adds the move of the side to move, before it is played. EXIT adds nothing. */
void record_write(record_writer *writer, const snk_board *board, snk_move move, bool overruled);

/* Returns the text as a new JSON string, and empties the writer. */
json_t *record_finish(record_writer *writer);

/* Start with `text` set, and the rest zero. */
typedef struct record_reader {
    const char *text;
    bool in_pair; /* the first step of the next character has been read */
} record_reader;

/* Reads the player's next move, which is legal on `board`; EXIT at the end of the text. */
snk_status record_read(record_reader *reader, const snk_board *board, snk_move *move,
                       bool *overruled, snk_error *error);

#endif
