/* The sweep policy's view of the whole game: which end works, and where each is heading. */
#ifndef SNAKE_SNAKES_STRATEGY_H
#define SNAKE_SNAKES_STRATEGY_H

#include "snakes/packing.h"

/* The worker's target. It runs to the rim first. Then it fills what is farthest from the spare,
 * whose surroundings stay open longest. Alone in its region, it works towards a far cell. */
typedef enum snk_aim { SNK_RIM, SNK_SPARE, SNK_FAR_CELL } snk_aim;

typedef struct snk_strategy {
    const snk_params *params;
    snk_surveyor surveyor;
    snk_shape_costs shapes;
    snk_course courses[2];
    int32_t surveyed[2]; /* the turn of each course's last survey */
    int32_t snake;       /* the number of the snake that the courses belong to */
    int worker;          /* the end that fills */
    bool keeps_spare;    /* the other end is worth protecting */
    snk_aim aim;
} snk_strategy;

/* The `create`, `observe` and `destroy` of the policy. */
void *snk_strategy_create(const snk_board *board, const snk_params *params);
void snk_strategy_observe(void *memory, snk_board *board);
void snk_strategy_destroy(void *memory);

/* Where to start a snake in the region of the cell `inside`. */
snk_cell snk_strategy_start(snk_strategy *strategy, const snk_board *board, snk_cell inside);

#endif
