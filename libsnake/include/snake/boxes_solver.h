/* Exact values of Dots and Boxes positions. */
#ifndef SNAKE_BOXES_SOLVER_H
#define SNAKE_BOXES_SOLVER_H

#include <snake/boxes.h>

SNK_BEGIN_DECLS

/* A table of results that later calls reuse, on boards of any size. One call at a time. */
typedef struct snk_boxes_solver snk_boxes_solver;

typedef struct snk_boxes_solution {
    int line;      /* a best line */
    int margin;    /* the mover's final lead under best play, boxes already taken included */
    int64_t nodes; /* positions searched */
} snk_boxes_solution;

/* The table takes at most `bytes`; 0 is 256 MB. `threads` 0 is every core. The caller destroys
 * `*solver`, which is NULL after a failure. */
snk_status snk_boxes_solver_create(snk_boxes_solver **solver, size_t bytes, int threads,
                                   snk_error *error);

/* NULL is allowed. */
void snk_boxes_solver_destroy(snk_boxes_solver *solver);

/* Solves an unfinished position, however long that takes. The margin is the same at any thread
 * count; among equally good lines the choice may differ. */
snk_status snk_boxes_solve(snk_boxes_solver *solver, const snk_boxes_position *position,
                           snk_boxes_solution *solution, snk_error *error);

SNK_END_DECLS
#endif
