/* Hindsight: how an end could have got out of a trap that a sampled judge has closed. */
#ifndef SNAKE_SNAKES_ESCAPE_H
#define SNAKE_SNAKES_ESCAPE_H

#include "snakes/threat.h"

/* Scratch for finding escapes. */
typedef struct snk_escapes {
    snk_paths paths;
    int32_t *closes; /* by cell: the turn at which the judge took it; 0 between calls */
} snk_escapes;

/* A future that stands on the board, and has shut an end in. */
typedef struct snk_trap {
    snk_board_state mark; /* from before it */
    const snk_option *line;
    int played; /* steps of the line */
    int end;
} snk_trap;

/* Finds how the end could have got out after `shared` steps of the line, which must be at most
 * those played. Returns false if it could not. */
bool snk_escape_find(snk_escapes *escapes, const snk_board *board, const snk_params *params,
                     const snk_trap *trap, int shared, snk_option *escape);

#endif
