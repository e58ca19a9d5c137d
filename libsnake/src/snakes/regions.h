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

/* Fills an empty cell. */
void snk_regions_fill(snk_board *board, snk_cell cell);

/* The number of the wall that a filled cell is part of. */
static inline int32_t snk_wall_of(const snk_board *board, snk_cell cell) {
    const int32_t *links = board->logs->wall_links;
    int32_t wall = -board->cells[cell];
    while (links[wall] >= 0)
        wall = links[wall];
    return wall;
}

static inline bool snk_adjacent(const snk_board *board, snk_cell one, snk_cell other) {
    int distance = abs(one - other);
    return distance == 1 || distance == board->stride;
}

/* Whether `cell` is beside the region of the cell `inside`. False if `inside` is filled. */
static inline bool snk_touches(const snk_board *board, snk_cell cell, snk_cell inside) {
    const int32_t *here = board->cells + cell, region = board->cells[inside];
    return region > 0 && (here[-1] == region || here[1] == region ||
                          here[-board->stride] == region || here[board->stride] == region);
}

/* A neighbour of `cell` in the largest region beside it. Needs an empty neighbour. */
static inline snk_cell snk_roomiest_neighbour(const snk_board *board, snk_cell cell) {
    int32_t reach = snk_reach(board, cell);
    int direction = 0;
    while (snk_region_size(board, snk_neighbour(board, cell, direction)) < reach)
        direction++;
    return snk_neighbour(board, cell, direction);
}

/* Added to a direction, a hand turns it that way. */
enum { SNK_LEFT_HAND = -1, SNK_RIGHT_HAND = 1 };

enum { SNK_RING = 8, SNK_WHOLE_RING = 0xff, SNK_RING_CORNERS = 0xaa };

static inline unsigned snk_turn_ring(unsigned ring, int steps) {
    return (ring << steps | ring >> (SNK_RING - steps)) & SNK_WHOLE_RING;
}

/* The first cell of each stretch of wall in a ring. An empty corner between two filled sides
 * parts none. */
static inline unsigned snk_contact_starts(unsigned ring) {
    ring |= snk_turn_ring(ring, 1) & snk_turn_ring(ring, SNK_RING - 1) & SNK_RING_CORNERS;
    return ring == SNK_WHOLE_RING ? 1 : ring & ~snk_turn_ring(ring, 1);
}

/* Whether a cell with this ring lies between two stretches of wall. */
static inline bool snk_is_neck(unsigned ring) {
    unsigned starts = snk_contact_starts(ring);
    return starts & (starts - 1);
}

/* The bit that stands for a cell in the ring of its neighbour number `index`. */
static inline unsigned snk_bit_seen_from(int index) {
    return 1U << (index ^ SNK_RING / 2);
}

/* Tells the neighbours of `cell` that it has been filled, or emptied again. */
static inline void snk_toggle_rings(snk_board *board, snk_cell cell) {
    uint8_t *here = board->rings + cell, *above = here - board->stride;
    uint8_t *below = here + board->stride;
    uint8_t *const around[SNK_RING] = {above, above + 1, here + 1, below + 1,
                                       below, below - 1, here - 1, above - 1};
#pragma GCC unroll 8
    for (int index = 0; index < SNK_RING; index++)
        *around[index] ^= (uint8_t)snk_bit_seen_from(index);
}

/* Moves an end of the player's snake out of turn and without scoring: for trying things. */
static inline void snk_slip(snk_board *board, int end, snk_cell to) {
    board->state.snakes[SNK_PLAYER].ends[end] = to;
    snk_regions_fill(board, to);
}

#endif
