/* Boards drawn in ASCII, and whole games, for the SNAKGAME tests. */
#ifndef TEST_SNAKES_DRAWING_H
#define TEST_SNAKES_DRAWING_H

#include <criterion/criterion.h>
#include <snake/snakes.h>

/* Rows end with '\n'. '#' is filled and '.' empty. 'A' and 'B' are the player's ends, and 'J' is a
 * judge's snake of one cell. The player is to move. */
snk_board *draw(const char *picture);

/* Plays until the game ends or `turns` are over. `judge` may be NULL, for one that stays frozen. */
snk_snakes_report play_out(snk_board *board, const snk_options *options, snk_judge *judge,
                           int turns);

/* The longest snake of a whole game on a drawn board, with the judge out of the way. */
int longest_alone(const char *picture, const snk_options *options);

/* Options for fixed work on one thread; 0 simulations turns search off. */
snk_options fixed_work(const char *policy, int simulations);

#endif
