/* The search for a long path through a region.
 *
 * A try starts as the shortest path to a far cell. Any step with two free cells beside it is pulled
 * out over them, until the path fills the rooms on its way. Then, again and again, a stretch is
 * taken out and laid anew at random, and the change is kept unless the path got shorter. */
#ifndef SNAKE_SNAKES_TRAIL_H
#define SNAKE_SNAKES_TRAIL_H

#include "snakes/paths.h"
#include <snake/random.h>

enum { SNK_LARGEST_TRAIL = 8192 }; /* cells in the region */

typedef struct snk_trail {
    int length;
    snk_cell cells[SNK_LARGEST_TRAIL + 1];
} snk_trail;

typedef struct snk_trail_finder snk_trail_finder;

/* Scratch for one thread. NULL when out of memory. */
snk_trail_finder *snk_trail_finder_create(const snk_board *board);

/* NULL is safe. */
void snk_trail_finder_destroy(snk_trail_finder *finder);

typedef struct snk_trail_quest {
    /* An end, whose trail begins with it and goes through the largest region beside it; or an empty
     * cell, for a trail anywhere in its region. The region has 1..SNK_LARGEST_TRAIL cells. */
    snk_cell from;
    int effort; /* about the cells looked at, for each cell of the region */
    uint64_t seed;
} snk_trail_quest;

/* Makes try number `try`; the first heads for the farthest cell. The result lasts until the next
 * call. */
const snk_trail *snk_trail_try(snk_trail_finder *finder, const snk_board *board,
                               snk_trail_quest quest, int try);

/* The cells that a path may take in. */
typedef struct snk_pockets {
    int32_t largest;       /* region that counts as a pocket */
    const uint8_t *closed; /* by cell: not 0 if it must stay empty */
} snk_pockets;

/* Pulls `draft` out over the pockets beside it. Needs its cells to be filled on `board`. */
void snk_trail_fill_pockets(snk_trail_finder *finder, const snk_board *board, snk_pockets pockets,
                            snk_trail *draft);

#endif
