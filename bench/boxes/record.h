/* One game of Dots and Boxes as a list of lines, and as text such as "01 ^3a 45": each line is its
 * row and column in the matrix, in hexadecimal, after a '^' if search overruled the policy. */
#ifndef BENCH_BOXES_RECORD_H
#define BENCH_BOXES_RECORD_H

#include "support.h"

#include <snake/boxes.h>

/* A plain value. */
typedef struct boxes_record {
    snk_boxes_position position; /* after the lines */
    int count;
    int lines[SNK_BOXES_MAX_LINES];
    bool overruled[SNK_BOXES_MAX_LINES];
} boxes_record;

/* Starts on the empty board that the JSON `board` describes. */
snk_status boxes_record_start(boxes_record *record, const json_t *board, snk_error *error);

/* Draws a legal line. */
void boxes_record_add(boxes_record *record, int line, bool overruled);

/* Draws the lines of `text`, until there are `most` or they run out. */
snk_status boxes_record_read(boxes_record *record, const char *text, int64_t most,
                             snk_error *error);

/* A new JSON string. */
json_t *boxes_record_text(const boxes_record *record);

/* Adds up to `count` random lines that give no box away. */
void boxes_record_add_opening(boxes_record *record, int64_t seed, int count);

/* Reads "row column", alone on its line, as an undrawn line. */
snk_status boxes_read_line(snk_reader *reader, const snk_boxes_position *position, int *line,
                           snk_error *error);

#endif
