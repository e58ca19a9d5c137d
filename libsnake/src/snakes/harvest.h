/* Whole paths, for regions so small that the judge will probably leave them alone. */
#ifndef SNAKE_SNAKES_HARVEST_H
#define SNAKE_SNAKES_HARVEST_H

#include "snakes/trail.h"
#include <snake/options.h>

enum { SNK_MOST_TRIES = 32 };

typedef struct snk_harvest {
    const snk_params *params;
    snk_random random;
    int threads;
    snk_trail_finder *finders[SNK_MOST_TRIES]; /* one for each thread */
} snk_harvest;

/* Needs `harvest` zeroed, and borrows `options`. False when out of memory. Either way the caller
 * calls snk_harvest_release. */
bool snk_harvest_init(snk_harvest *harvest, const snk_options *options, const snk_board *board);
void snk_harvest_release(snk_harvest *harvest);

/* Whether the policy's `move` goes into a region that is better planned whole. */
bool snk_harvest_wants(const snk_harvest *harvest, const snk_board *board, snk_move move);

/* Writes the best path found through that region; a long one for NEW starts some way along. Takes
 * about as long as a few searches of `simulations`. False if even one try would not fit in
 * `seconds`; 0 is no limit. */
bool snk_harvest_plan(snk_harvest *harvest, const snk_board *board, int64_t simulations,
                      double seconds, snk_move move, snk_trail *best);

#endif
