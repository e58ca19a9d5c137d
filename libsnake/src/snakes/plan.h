/* A path that a search has planned for one end, and that is played in place of the policy. */
#ifndef SNAKE_SNAKES_PLAN_H
#define SNAKE_SNAKES_PLAN_H

#include "snakes/trail.h"

typedef struct snk_plan {
    snk_trail trail; /* of length 0 when there is no plan */
    int reached;     /* the index of the end that follows it */
    int32_t room;    /* it is dropped before a step into a smaller region than this */
} snk_plan;

/* Keeps up with a real position, and says whether there is a plan that still holds. */
bool snk_plan_follow(snk_plan *plan, const snk_board *board);

/* The plan's move after `ahead` more of its moves, or EXIT if it has none. */
snk_move snk_plan_move(const snk_plan *plan, int ahead);

#endif
