/* Exact region sizes, kept up as cells fill and as fills are taken back.
 *
 * Filled cells that touch, even at a corner, form a wall. A fill splits its region exactly when it
 * touches one wall on two separate sides, so a union-find over the walls spares almost every flood.
 * A filled cell holds its wall's number, negated. */
#ifndef SNAKE_SNAKES_REGIONS_H
#define SNAKE_SNAKES_REGIONS_H

#include <snake/snakes_board.h>

typedef struct snk_fill {
    snk_cell cell;
    int32_t region; /* that it was in */
} snk_fill;

typedef struct snk_wall_merge {
    int32_t wall, link; /* the root that was merged away, and its link until then */
} snk_wall_merge;

typedef struct snk_board_logs {
    int32_t *wall_links; /* a wall's parent, or minus its size at a root */
    snk_wall_merge *merges;
    snk_fill *fills;
    snk_cell *queue; /* scratch for floods */
} snk_board_logs;

/* What a region would fall into without one of its cells. */
typedef struct snk_pieces {
    int count;
    snk_cell cells[SNK_DIRECTIONS]; /* one in each piece, beside that cell */
    int32_t sizes[SNK_DIRECTIONS];
} snk_pieces;

/* Fills an empty cell. */
void snk_regions_fill(snk_board *board, snk_cell cell);

/* The pieces around an empty cell, largest last. One that has over `limit` cells and is not last
 * counts as `limit`, and the last has all the rest. */
void snk_regions_pieces(snk_board *board, snk_cell cell, int32_t limit, snk_pieces *pieces);

/* Bit i is set if neighbour i of board->ring is filled. */
static inline unsigned snk_filled_ring(const snk_board *board, snk_cell cell) {
    const int32_t *here = board->cells + cell;
    const int32_t *above = here - board->stride, *below = here + board->stride;
    return (unsigned)((above[0] <= 0) | (above[1] <= 0) << 1 | (here[1] <= 0) << 2 |
                      (below[1] <= 0) << 3 | (below[0] <= 0) << 4 | (below[-1] <= 0) << 5 |
                      (here[-1] <= 0) << 6 | (above[-1] <= 0) << 7);
}

#endif
