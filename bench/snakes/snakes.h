/* The callbacks of snakes_game that have files of their own. game.h describes them. */
#ifndef BENCH_SNAKES_SNAKES_H
#define BENCH_SNAKES_SNAKES_H

#include "game.h"
#include "snakes/table.h"

snk_status snakes_draw(const json_t *settings, const json_t *row, FILE *file, snk_error *error);
snk_status snakes_time_work(double scale, int threads, snk_error *error);

/* Lets one of our own players finish the game, and gives its report. */
snk_status snakes_play_in_process(table *game, const snk_options *options,
                                  snk_snakes_report *report, snk_error *error);

#endif
