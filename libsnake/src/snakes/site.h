/* A map of the board to sketch walls on, and the walk along the edge of what stands on it. */
#ifndef SNAKE_SNAKES_SITE_H
#define SNAKE_SNAKES_SITE_H

#include "snakes/regions.h"

/* What stands on a cell. A sketch marks its cells by age, from SNK_NEWEST. A corridor is reserved,
 * so walls keep off it. */
enum { SNK_OPEN, SNK_NEWEST, SNK_RESERVED = 254, SNK_FILLED = 255 };

typedef struct snk_site {
    uint8_t *ground;               /* by cell */
    int32_t steps[SNK_DIRECTIONS]; /* the offset of each direction */
    int32_t fills_seen;
} snk_site;

/* False when out of memory. Either way the caller frees site->ground. */
bool snk_site_init(snk_site *site, const snk_board *board);

/* Marks the cells that have been filled since the last call. */
void snk_site_follow(snk_site *site, const snk_board *board);

/* The offset of a direction, which may have been turned any number of times. */
static inline int32_t snk_site_step(const snk_site *site, int direction) {
    return site->steps[direction & (SNK_DIRECTIONS - 1)];
}

/* A walker on an open cell, with one hand on a wall. */
typedef struct snk_walker {
    snk_cell cell;
    int heading;
} snk_walker;

/* A walker with its hand on `wall`, from the cell in `direction` of it. */
static inline snk_walker snk_walker_beside(const snk_site *site, snk_cell wall, int direction,
                                           int hand) {
    return (snk_walker){wall + snk_site_step(site, direction), direction + hand};
}

/* Moves the hand on to the next side of a cell. The walker turns on the spot in a corner, and takes
 * two steps where the wall bends away. */
static inline snk_walker snk_walk(const snk_site *site, snk_walker walker, int hand) {
    snk_cell ahead = walker.cell + snk_site_step(site, walker.heading);
    if (site->ground[ahead])
        return (snk_walker){walker.cell, walker.heading - hand};
    snk_cell around = ahead + snk_site_step(site, walker.heading + hand);
    return site->ground[around] ? (snk_walker){ahead, walker.heading}
                                : (snk_walker){around, walker.heading + hand};
}

#endif
