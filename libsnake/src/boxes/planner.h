/* The game as the tree search plays it: one line for each chain, and exact leaves. */
#ifndef SNAKE_BOXES_PLANNER_H
#define SNAKE_BOXES_PLANNER_H

#include "boxes/solver.h"

#include <snake/boxes_player.h>

typedef struct snk_boxes_planner {
    snk_params params;
    const snk_boxes_policy *policy;
    snk_boxes_solver *solver;
} snk_boxes_planner;

/* Starts with the position, so that it also suits the callbacks of snk_boxes_bare_game. */
typedef struct planner_state {
    snk_boxes_position position;
    const snk_boxes_planner *planner;
} planner_state;

/* Its states are planner_states. */
snk_game snk_boxes_planner_game(void);

#endif
