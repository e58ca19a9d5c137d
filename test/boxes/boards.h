/* Positions for tests, and plain minimax as the second opinion. */
#ifndef TEST_BOXES_BOARDS_H
#define TEST_BOXES_BOARDS_H

#include <snake/boxes_player.h>

enum { MINIMAX_LINES = 20 };

snk_boxes_position empty_board(int rows, int columns);

/* Reads a drawing such as "+-+ +\n|1|  \n+-+ +\n", with player 0 to move. */
snk_boxes_position drawn_board(const char *drawing);

/* Plays the named policy until `undrawn` lines are left. */
snk_boxes_position played_board(int rows, int columns, int undrawn, const char *policy,
                                snk_random *random);

/* The mover's final margin, by the rules alone. Needs at most MINIMAX_LINES undrawn lines. */
int minimax_margin(const snk_boxes_position *position);

/* The same, if the mover starts with `line`. */
int minimax_margin_after(const snk_boxes_position *position, int line);

#endif
