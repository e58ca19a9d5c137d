/* Hindsight: how an end could have got out of a trap that a sampled judge has closed. */
#ifndef SNAKE_SNAKES_ESCAPE_H
#define SNAKE_SNAKES_ESCAPE_H

#include "snakes/threat.h"

/* Scratch for finding escapes. */
typedef struct snk_escapes {
    snk_paths paths;
    int32_t *closes; /* by cell: the turn at which the judge took it; 0 between calls */
} snk_escapes;

/* With a future on the board in which `end` was shut in since `mark`, finds how it could have got
 * out after `shared` steps of `line`. Returns false if it could not. */
bool snk_escape_find(snk_escapes *escapes, const snk_board *board, const snk_board_state *mark,
                     const snk_params *params, const snk_option *line, int shared, int end,
                     snk_option *escape);

#endif
