/* Whole games in process, in which every move of the player must be legal. */
#ifndef TEST_END_TO_END_GAMES_H
#define TEST_END_TO_END_GAMES_H

#include <snake/options.h>

/* Each returns the player's first failure, or SNK_ILLEGAL_MOVE for a move against the rules. */
snk_status play_snakes(const snk_options *options, int rows, int columns, snk_error *error);
snk_status play_boxes(const snk_options *options, int rows, int columns, snk_error *error);

#endif
