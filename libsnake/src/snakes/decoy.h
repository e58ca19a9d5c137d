/* Decoys: corridors one cell wide, left between the worker's walls. The judge's snakes cannot trap
 * themselves in one, so they spend more turns there, and fewer of them land in the open.
 *
 * The worker crosses the far end of the board again and again. One way it lays a wall that makes
 * the front smooth. On the way back it keeps one cell away, and so roofs a corridor. */
#ifndef SNAKE_SNAKES_DECOY_H
#define SNAKE_SNAKES_DECOY_H

#include "snakes/front.h"
#include "snakes/plan.h"
#include "snakes/wall.h"

typedef struct snk_decoys {
    const snk_params *params;
    snk_site site;
    snk_front front;
    snk_mason *mason;
    snk_trail_finder *finder;
    snk_pass pass;
    float last_turn;
    int32_t next_turn; /* to try again, after no wall was found */
    int32_t failures;  /* in a row */
} snk_decoys;

/* Needs `decoys` zeroed, and borrows `params` and `finder`. False when out of memory. Either way
 * the caller calls snk_decoys_release. */
bool snk_decoys_init(snk_decoys *decoys, const snk_params *params, snk_trail_finder *finder,
                     const snk_board *board);
void snk_decoys_release(snk_decoys *decoys);

/* Whether the end that makes the policy's `move` should lay decoys: early in the game, at the far
 * end of the open board, with the other end out of their way. */
bool snk_decoys_want(const snk_decoys *decoys, const snk_board *board, snk_move move);

/* Plans the next stretch of wall from `end`. False if it finds none. The board is left as it
 * was. */
bool snk_decoys_plan(snk_decoys *decoys, snk_board *board, snk_cell end, snk_plan *plan);

#endif
