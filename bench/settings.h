/* Settings: the game, the board and the players, as the header of a result file holds them. */
#ifndef BENCH_SETTINGS_H
#define BENCH_SETTINGS_H

#include "game.h"

/* Fails, saying what differs, unless the two are the same apart from the players' names and the
 * field called `ignored`, which may be NULL. */
snk_status settings_check_same(const json_t *first, const json_t *second, const char *ignored,
                               snk_error *error);

/* Whether the game needs an opponent that the settings do not name. */
bool settings_have_free_seat(const bench_game *game, const json_t *settings);

/* How many cores one game needs. */
int settings_cores(const json_t *settings);

/* The turn at which play takes over a saved game, on a board with `room` for so many turns. */
int64_t settings_start_turn(const json_t *settings, int64_t room);

/* Prints a line such as "snakes, type 1". */
void settings_print(const json_t *settings);

#endif
