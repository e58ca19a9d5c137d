/* A long path through a region small enough that the judge will probably leave it alone.
 *
 * It starts as the shortest path to a far cell. Any step with two free cells beside it is then
 * pulled out over them, again and again, until the path fills every room that it passes. */
#ifndef SNAKE_SNAKES_HARVEST_H
#define SNAKE_SNAKES_HARVEST_H

#include "snakes/paths.h"
#include <snake/params.h>
#include <snake/random.h>

enum { SNK_LARGEST_HARVEST = 4096 }; /* cells */

typedef struct snk_harvest {
    snk_cell *next; /* by cell: the one after it on the path, -1 after the last, 0 off the path */
    snk_cell first;
    snk_random random;
    snk_cell region[SNK_LARGEST_HARVEST + 1], best[SNK_LARGEST_HARVEST + 1];
} snk_harvest;

/* Plans a path from `end`, whose reach must be 1..SNK_LARGEST_HARVEST, in place of the last. */
void snk_harvest_plan(snk_harvest *harvest, snk_paths *paths, const snk_board *board,
                      const snk_params *params, snk_cell end);

void snk_harvest_forget(snk_harvest *harvest);

#endif
