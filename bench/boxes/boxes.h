/* The callback of boxes_game that has a file of its own. game.h describes it. */
#ifndef BENCH_BOXES_BOXES_H
#define BENCH_BOXES_BOXES_H

#include "game.h"

snk_status boxes_time_work(double scale, int threads, snk_error *error);

#endif
