/* The front: the edge of the filled far end of the board, which faces the spare. */
#ifndef SNAKE_SNAKES_FRONT_H
#define SNAKE_SNAKES_FRONT_H

#include "snakes/site.h"
#include "snakes/trail.h"

/* One crossing of the board along the front. */
typedef struct snk_pass {
    int hand;      /* that is on the front */
    bool smoothes; /* it keeps out of necks and of bays with narrow mouths */
} snk_pass;

typedef struct snk_front {
    snk_trail path;
    uint16_t *places; /* by cell: its index in the path, if it is on it */
} snk_front;

/* How far along the board's long axis `cell` lies, from 0 to 1. */
float snk_depth(const snk_board *board, snk_cell cell);

/* Whether `cell` lies in the part of the board that is left to the spare. */
static inline bool snk_is_shallow(const snk_board *board, snk_cell cell) {
    return snk_depth(board, cell) < 0.25F;
}

/* Finds the path from `end` along the front to the far side of the board, or returns false. The
 * site is left as it was. */
bool snk_front_trace(snk_front *front, snk_site *site, const snk_board *board, snk_cell end,
                     snk_pass pass);

#endif
