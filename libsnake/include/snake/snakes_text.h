/* The lines of SNAKGAME's protocol, for both sides of it. */
#ifndef SNAKE_SNAKES_TEXT_H
#define SNAKE_SNAKES_TEXT_H

#include <snake/reader.h>
#include <snake/snakes_board.h>
#include <stdio.h>

SNK_BEGIN_DECLS

enum { SNK_MOVE_TEXT_SIZE = 32 };

/* Reads "n m K" and the blocked cells into a new board, for snk_board_destroy. */
snk_status snk_board_read(snk_reader *reader, snk_board **board, snk_error *error);

/* Writes the same, with every filled cell as blocked. The caller flushes and checks `file`. */
void snk_board_write(const snk_board *board, FILE *file);

/* Reads a move of the side to move, and does not play it. Text that is no move is SNK_BAD_INPUT,
 * a move against the rules is SNK_ILLEGAL_MOVE, and both messages name the line. */
snk_status snk_move_read(snk_reader *reader, const snk_board *board, snk_move *move,
                         snk_error *error);

/* Writes a move's line, with its newline and a terminator, and returns its length. */
int snk_move_format(const snk_board *board, snk_move move, char text[SNK_MOVE_TEXT_SIZE]);

SNK_END_DECLS
#endif
