/* How a run of our moves exposes one end to the judge's snake. The run adds to the shore: on the
 * end's left, and on its right. A snake that touches both of those has closed in front of it. */
#ifndef SNAKE_SNAKES_EXPOSURE_H
#define SNAKE_SNAKES_EXPOSURE_H

#include "snakes/paths.h"
#include "snakes/shore.h"

/* A run of our moves. The first `shared` are the policy's own. */
typedef struct snk_option {
    snk_route route;
    uint8_t ends[SNK_ROUTE_CELLS]; /* the end that takes each step */
    int shared;
} snk_option;

enum { SNK_LEFT_FLANK, SNK_RIGHT_FLANK };

typedef struct snk_exposure {
    /* By the steps played: the shore that the run has not yet cut off. */
    snk_stretch ahead[SNK_ROUTE_CELLS + 1];
    /* By spot: the steps after which it touches each flank of the run, or UINT8_MAX. */
    uint8_t flanks[SNK_SPOTS][2];
} snk_exposure;

/* For the end whose `shore` is given, from the position on the board. */
void snk_exposure_trace(snk_exposure *exposure, const snk_shore *shore, const snk_scene *scene,
                        const snk_board *board, const snk_option *run, int end);

/* The share of its reach that the end keeps in `future`. */
float snk_exposure_kept(const snk_exposure *exposure, const snk_shore *shore,
                        const snk_future *future);

#endif
