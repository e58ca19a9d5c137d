/* The planner's question, and the sampled futures that answer it: the judge's live snake is near,
 * so should an end run, and where to? */
#ifndef SNAKE_SNAKES_THREAT_H
#define SNAKE_SNAKES_THREAT_H

#include "snakes/paths.h"
#include <snake/params.h>
#include <snake/random.h>

/* A run of our moves. The first `shared` are the policy's own. */
typedef struct snk_option {
    snk_route route;
    uint8_t ends[SNK_ROUTE_CELLS]; /* the end that takes each step */
    int shared;
} snk_option;

/* Plays `option` against one sampled judge until its live snake dies. Returns the steps played. */
int snk_threat_play(snk_board *board, const snk_option *option, snk_random *random);

/* The turns that an end can expect to last with `lost` cells fewer in reach, as a share of the
 * playable cells. A large region is worth far less than its size: the judge breaks it up first. */
float snk_threat_worth(const snk_board *board, const snk_params *params, int end, int32_t lost);

/* The same after `played` steps of `option`. The cells that those took from the end's reach are no
 * loss, or a short run would beat a long one. */
float snk_threat_worth_after(const snk_board *board, const snk_params *params, int end,
                             const snk_option *option, int played);

/* Scratch for finding escapes. */
typedef struct snk_escapes {
    snk_paths paths;
    int32_t *closes; /* by cell: the turn at which the judge took it; 0 between calls */
} snk_escapes;

/* With a future on the board in which `end` was shut in since `mark`, finds with hindsight how it
 * could have got out after `shared` steps of `line`. Returns false if it could not. */
bool snk_threat_escape(snk_escapes *escapes, const snk_board *board, const snk_board_state *mark,
                       const snk_params *params, const snk_option *line, int shared, int end,
                       snk_option *escape);

#endif
