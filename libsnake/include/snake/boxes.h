/* Dots and Boxes: positions, the rules, and the matrix text of the problem statement. */
#ifndef SNAKE_BOXES_H
#define SNAKE_BOXES_H

#include <snake/reader.h>
#include <stdint.h>

SNK_BEGIN_DECLS

enum {
    SNK_BOXES_MAX_SIDE = 7,    /* boxes along one side */
    SNK_BOXES_MAX_LINES = 112, /* lines on the largest board */
    SNK_BOXES_STRIDE = 8,      /* bits between two rows of a bitboard */
    SNK_BOXES_VERTICAL = 64,   /* added to the number of a vertical line */
    SNK_BOXES_LINE_LIMIT = 128,
    SNK_BOXES_NO_LINE = -1,
    SNK_BOXES_TEXT_SIZE = 512 /* holds the text of any position */
};

/* A plain value: copy it freely. Read the fields, and change them only through the calls below.
 *
 * Box (r, c) is bit 8r + c of a bitboard. Line 8r + c is its top and line 64 + 8r + c its left
 * side. Players are 0 and 1 here, and 1 and 2 in the text. */
typedef struct snk_boxes_position {
    uint64_t undrawn[2];   /* horizontal lines, then vertical ones */
    uint64_t owned[2];     /* the boxes of each player */
    uint8_t rows, columns; /* in boxes */
    uint8_t mover;
} snk_boxes_position;

/* The empty board, with player 0 to move. Fails unless each side is 1..SNK_BOXES_MAX_SIDE. */
snk_status snk_boxes_empty(snk_boxes_position *position, int rows, int columns, snk_error *error);

static inline bool snk_boxes_finished(const snk_boxes_position *position) {
    return !(position->undrawn[0] | position->undrawn[1]);
}

/* True for an undrawn line of this board. Takes any number. */
bool snk_boxes_is_legal(const snk_boxes_position *position, int line);

/* Writes the undrawn lines in rising order and returns their count. `lines` has room for
 * SNK_BOXES_MAX_LINES. */
int snk_boxes_legal_lines(const snk_boxes_position *position, int *lines);

int snk_boxes_undrawn_count(const snk_boxes_position *position);

/* Draws a legal line and returns the boxes that it closes. The turn passes if it closes none. */
int snk_boxes_apply(snk_boxes_position *position, int line);

/* The boxes that `player` (0 or 1) owns. */
int snk_boxes_score(const snk_boxes_position *position, int player);

/* The mover's boxes less the opponent's. */
int snk_boxes_lead(const snk_boxes_position *position);

/* An xxHash key of the undrawn lines, the mover and the lead. Mirror images and rotations of a
 * position share it. */
uint64_t snk_boxes_symmetric_key(const snk_boxes_position *position);

/* The matrix has 2 * rows + 1 rows and 2 * columns + 1 columns. These give a line's cell. */
int snk_boxes_line_row(int line);
int snk_boxes_line_column(int line);

/* The line in a cell, drawn or not. SNK_BOXES_NO_LINE for a dot, a box or a cell off the board. */
int snk_boxes_line_at(const snk_boxes_position *position, int row, int column);

/* What the matrix holds in a cell on the board: 1 for a drawn line, 1 or 2 for an owned box. */
int snk_boxes_cell(const snk_boxes_position *position, int row, int column);

/* Reads the player to move and the matrix of an unfinished game, and never waits for more. The
 * first row gives the width. `rows` counts boxes; 0 means a square board. A failure leaves
 * `position` as it was. */
snk_status snk_boxes_read(snk_boxes_position *position, snk_reader *reader, int rows,
                          snk_error *error);

/* Writes what snk_boxes_read reads into `text`, which has room for SNK_BOXES_TEXT_SIZE bytes.
 * Returns the length without the terminator. */
size_t snk_boxes_format(const snk_boxes_position *position, char *text);

SNK_END_DECLS
#endif
