/* Where an end is heading: a target, and how remote from it every cell is.
 *
 * An end that fills the most remote cells first, and never loses touch with its target, leaves
 * little behind and always has open space in front. */
#ifndef SNAKE_SNAKES_COURSE_H
#define SNAKE_SNAKES_COURSE_H

#include "snakes/paths.h"
#include "snakes/regions.h"
#include <snake/params.h>

/* The tools that both ends share. */
typedef struct snk_surveyor {
    snk_paths paths;
    uint8_t step_costs[SNK_WHOLE_RING + 1]; /* by ring: narrow places cost more */
} snk_surveyor;

typedef struct snk_course {
    snk_cell target;     /* 0 if there is none */
    int32_t *remoteness; /* by cell: the cost from the target, as of the last survey */
} snk_course;

/* False when out of memory. Either way the caller frees surveyor->paths.nodes. */
bool snk_surveyor_init(snk_surveyor *surveyor, const snk_board *board, const snk_params *params);

/* Walks the largest region beside `from`, nearest cells first, and returns the first open spot past
 * `share` of it, or else the farthest cell. Needs an empty cell beside `from`. */
snk_cell snk_far_cell(snk_surveyor *surveyor, const snk_board *board, snk_cell from, float share);

/* Measures the remoteness of every cell in the target's region. */
void snk_course_survey(snk_course *course, snk_surveyor *surveyor, const snk_board *board);

/* The remoteness of an end. Needs it to touch the target's region. */
int32_t snk_course_level(const snk_course *course, const snk_board *board, snk_cell end);

/* Finds the way from `end` towards the target on the board as it is now, until the remoteness has
 * dropped by `descent`, keeping clear of `other`. Needs `end` to touch the target's region. */
void snk_course_way_out(const snk_course *course, snk_surveyor *surveyor, const snk_board *board,
                        snk_cell end, snk_cell other, int32_t descent, snk_route *route);

#endif
