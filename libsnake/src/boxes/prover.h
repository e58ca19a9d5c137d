/* The exact search: is a graph worth at least a target to its mover? */
#ifndef SNAKE_BOXES_PROVER_H
#define SNAKE_BOXES_PROVER_H

#include "boxes/table.h"

enum { HISTORY_SIZE = 2048, BUSY_SLOTS = 1024 };

/* What the threads of one search share. */
typedef struct prover_team {
    snk_boxes_table table;
    double deadline;          /* in wall seconds */
    bool cooperating;         /* all provers work on one graph */
    int32_t finished;         /* one of them has the answer */
    int32_t busy[BUSY_SLOTS]; /* graphs that some prover is inside */
} prover_team;

/* One thread's part. */
typedef struct snk_boxes_prover {
    prover_team *team;
    int64_t nodes;
    double node_limit;
    bool stopped;                  /* at a limit: the result means nothing. The caller clears it. */
    int16_t history[HISTORY_SIZE]; /* how often each move has worked lately */
} snk_boxes_prover;

/* A result of `target` or more is a lower bound on the value; any other is an upper bound. */
int snk_boxes_prove(snk_boxes_prover *prover, const snk_boxes_graph *graph, int target);

/* The same for the value of the move that led to `child`. */
int snk_boxes_prove_move(snk_boxes_prover *prover, graph_move move, const snk_boxes_graph *child,
                         int target);

#endif
