/* Tight filling: a short look ahead for the run of steps that leaves the empty space in the best
 * shape. Waste costs twice, since the judge's snakes die young in scraps and start again sooner. */
#ifndef SNAKE_SNAKES_PACKING_H
#define SNAKE_SNAKES_PACKING_H

#include "snakes/course.h"

enum { SNK_LONGEST_RUN = 14 };

/* By ring: what an empty cell with those neighbours takes from the worth of the empty space. */
typedef struct snk_shape_costs {
    float by_ring[SNK_WHOLE_RING + 1];
} snk_shape_costs;

void snk_shape_costs_init(snk_shape_costs *costs, const snk_params *params);

/* What the look ahead is asked. */
typedef struct snk_packing {
    const snk_params *params;
    const snk_shape_costs *shapes;
    const snk_course *course;
    snk_cell end;
    snk_cell spare; /* the other end, if it must keep its room; otherwise 0 */
} snk_packing;

/* Writes the best run and returns its length, which is at least 1. Needs the end to touch the
 * target's region. The board is left as it was. */
int snk_pack(const snk_packing *packing, snk_board *board, snk_cell run[SNK_LONGEST_RUN]);

#endif
