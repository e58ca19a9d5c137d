/* The shore of an end's region: the empty cells along the wall that the end is part of, numbered
 * from the end's left side, all the way round, to its right side.
 *
 * A snake that touches the shore at two places cuts the end off from all that lies between them. So
 * the first and last places that it touches say what it costs, with no flood. */
#ifndef SNAKE_SNAKES_SHORE_H
#define SNAKE_SNAKES_SHORE_H

#include "snakes/scene.h"

/* Places on each side of the end. The middle of a longer shore is left out: a bay that needs it is
 * too deep to run from. */
enum { SNK_SHORE_ARM = 2000 };

/* Places on the shore. None is {INT16_MAX, 0}. */
typedef struct snk_stretch {
    int16_t first, last;
} snk_stretch;

typedef struct snk_place {
    int16_t row, column;
    int32_t swept; /* twice the signed area between the shore so far and the board's left side */
} snk_place;

typedef struct snk_shore {
    int last_place; /* 0 if the end is not watched */
    snk_place places[2 * SNK_SHORE_ARM];
    snk_stretch by_spot[SNK_SPOTS];
} snk_shore;

/* Needs `end` to have a reach of 2 or more. */
void snk_shore_trace(snk_shore *shore, const snk_scene *scene, const snk_board *board,
                     snk_cell end);

/* Twice the area between a stretch of shore and the straight line across it, islands included. */
static inline int32_t snk_shore_area(const snk_shore *shore, int first, int last) {
    snk_place from = shore->places[first], to = shore->places[last];
    return to.swept - from.swept + (from.column + to.column) * (from.row - to.row);
}

#endif
