/* Showing a saved game. */
#ifndef BENCH_REPLAY_H
#define BENCH_REPLAY_H

#include "game.h"

enum { REPLAY_VERSION = 1 };

/* Fails if replay_draw could not work, so that a run can find out before it starts. */
snk_status replay_check_picture(const bench_game *game, const char *path, snk_error *error);

/* Writes the final board of `row` as a PNG. */
snk_status replay_draw(const bench_game *game, const json_t *settings, const json_t *row,
                       const char *path, snk_error *error);

#endif
