/* The beam search for a stretch of wall that leaves the front smooth. Walls compete only with those
 * that have come as far along a guide, so none gains by putting off a hard place. */
#ifndef SNAKE_SNAKES_WALL_H
#define SNAKE_SNAKES_WALL_H

#include "snakes/site.h"
#include "snakes/trail.h"
#include <snake/params.h>

enum { SNK_LONGEST_GUIDE = 128 };

typedef struct snk_mason snk_mason;

/* Borrows `site` and `params`. NULL when out of memory. */
snk_mason *snk_mason_create(const snk_board *board, snk_site *site, const snk_params *params);

/* NULL is safe. */
void snk_mason_destroy(snk_mason *mason);

typedef struct snk_guide {
    const snk_cell *cells; /* a path along the front, from the end that lays the wall */
    int length;            /* 2..SNK_LONGEST_GUIDE */
    int margin;            /* the last cells that a wall gets to are only looked ahead to */
    int hand;              /* that is on the front */
} snk_guide;

/* Writes the best wall found. It begins with the guide's first cell, and may have no other.
 * Rarely, it runs into itself. The site is left as it was. */
void snk_mason_lay(snk_mason *mason, snk_guide guide, snk_trail *wall);

#endif
