/* The solver at the root: which lines win, and by how much. It can be stopped and resumed. */
#ifndef SNAKE_BOXES_SOLVER_PRIVATE_H
#define SNAKE_BOXES_SOLVER_PRIVATE_H

#include "boxes/network.h"
#include "boxes/prover.h"

#include <snake/boxes_solver.h>

struct snk_boxes_solver {
    prover_team team;
    snk_boxes_network network; /* orders the root; deeper down it saves no work */
    int threads;
    snk_boxes_prover provers[]; /* one a thread */
};

typedef struct root_line {
    uint64_t key; /* of the position after it, shared by its mirror images */
    int line;
    int high;        /* proven upper bound on the final margin */
    double priority; /* the highest is tried first */
} root_line;

/* What is known of a position. */
typedef struct snk_boxes_root {
    snk_boxes_position position;
    int turns;     /* of its graph */
    int low, high; /* proven bounds on the mover's final margin */
    int best_line; /* reaches `low` */
    int count;
    root_line lines[MAX_MOVES];
} snk_boxes_root;

/* Lists the lines of an unfinished position, with the network's estimates as priorities. */
void snk_boxes_root_start(const snk_boxes_solver *solver, snk_boxes_root *root,
                          const snk_boxes_position *position);

/* Of the lines not yet proven to fall short of `target`, the one with the highest priority. */
root_line *snk_boxes_root_favourite(snk_boxes_root *root, int target);

/* Gives a priority to a line, or to the mirror image that the root lists for it, if any. */
void snk_boxes_root_prefer(snk_boxes_root *root, int line, double priority);

/* True once win, tie or loss is known. */
static inline bool is_decided(const snk_boxes_root *root) {
    return root->low > 0 || root->high < 0 || root->low == root->high;
}

/* Sizes the table for graphs of `turns`, and for at most `nodes` of work. */
snk_status snk_boxes_solver_prepare(snk_boxes_solver *solver, int turns, double nodes,
                                    snk_error *error);

/* Limits what follows to `nodes` more on each thread, and to a time on the wall clock. */
void snk_boxes_solver_limit(snk_boxes_solver *solver, double nodes, double deadline);

/* Narrows the root's bounds until they meet, or a limit is reached. Without `margin` it stops as
 * soon as win, tie or loss is known. Returns false at a limit. */
bool snk_boxes_root_narrow(snk_boxes_solver *solver, snk_boxes_root *root, bool margin);

/* As snk_boxes_prove, for the mover's final margin in any position. */
int snk_boxes_prove_margin(snk_boxes_prover *prover, const snk_boxes_position *position,
                           int target);

/* By all threads since the solver was created. */
int64_t snk_boxes_solver_nodes(const snk_boxes_solver *solver);

#endif
