/* The sweep policy's view of the whole game: which end works, and where each is heading. */
#ifndef SNAKE_SNAKES_STRATEGY_H
#define SNAKE_SNAKES_STRATEGY_H

#include "snakes/harvest.h"
#include "snakes/packing.h"

/* The first snake's working end runs from the middle to the rim, turns along it, and sweeps that
 * side of its own trail. Once the board is crowded it heads for whatever is farthest. */
typedef enum snk_stage { SNK_TO_RIM, SNK_OWN_SIDE, SNK_OPEN_PLAY } snk_stage;

typedef struct snk_strategy {
    const snk_params *params;
    snk_surveyor surveyor;
    snk_shape_costs shapes;
    snk_course courses[2];
    snk_harvest harvest; /* the worker's whole path, once its region is small */
    int32_t surveyed[2]; /* the turn of each course's last survey */
    int32_t snake;       /* the number of the snake that the courses belong to */
    snk_stage stage;
    int worker;       /* the end that fills */
    bool keeps_spare; /* the other end is worth protecting */
} snk_strategy;

/* The `create`, `observe` and `destroy` of the policy. */
void *snk_strategy_create(const snk_board *board, const snk_params *params);
void snk_strategy_observe(void *memory, snk_board *board);
void snk_strategy_destroy(void *memory);

/* Where to start a snake in the region of the cell `inside`. */
snk_cell snk_strategy_start(snk_strategy *strategy, const snk_board *board, snk_cell inside);

#endif
