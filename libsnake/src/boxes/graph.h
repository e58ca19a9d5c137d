/* A position with nothing to capture, as a graph: the junctions, joined by whole chains.
 *
 * A move opens one chain, which the opponent takes or partly declines, so every move leads to
 * another such graph. Boards that differ only in how their chains run share a graph and a key. */
#ifndef SNAKE_BOXES_GRAPH_H
#define SNAKE_BOXES_GRAPH_H

#include "base/portable.h"
#include "boxes/offer.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_BOXES = SNK_BOXES_MAX_SIDE * SNK_BOXES_MAX_SIDE,
    GROUND = 0, /* the edge of the board; box number n is junction n + 1 */
    LONG_CHAIN = 3,
    MAX_LONG_CHAINS = MAX_BOXES / LONG_CHAIN,
    MAX_MOVES = SNK_BOXES_MAX_LINES + 1 /* one spare, so that listing needs no branch */
};

/* A link is a chain as one of its ends sees it: its lines * ONE_LINE + the far junction. Each
 * junction packs its three or four links into a word, from the low end. */
enum { LINK_BITS = 16, LINK_MASK = 0xffff, ONE_LINE = 64 };

/* Lengths of independent chains or loops, longest first. */
typedef struct length_list {
    uint8_t count, lengths[MAX_LONG_CHAINS];
} length_list;

typedef struct snk_boxes_graph {
    uint64_t key;       /* the sum of a hash for each chain and loop */
    uint64_t junctions; /* a bit for each */
    length_list chains, loops;
    /* Bit 0: an independent chain of one box. Bit 1: one of two. Equal pairs are dropped, since
     * whoever is offered one can take it and offer the other. */
    uint8_t short_chains;
    uint8_t boxes; /* without the dropped pairs */
    uint8_t turns; /* lines less boxes: the moves left but for loops, and so the size of a search */
    uint16_t size; /* bytes in use */
    uint64_t links[MAX_BOXES + 1];
} snk_boxes_graph;

typedef struct graph_move {
    uint8_t near, far; /* junctions; `near` is GROUND only for an independent chain or loop */
    uint8_t boxes;     /* offered to the opponent */
    uint8_t handout;   /* of those, what the opponent can hand back */
} graph_move;

/* Needs a position with nothing to capture. */
void snk_boxes_graph_build(snk_boxes_graph *graph, const snk_boxes_position *position);

/* Lists the moves worth trying, at most MAX_MOVES, and returns their number. */
int snk_boxes_graph_moves(const snk_boxes_graph *graph, graph_move *moves);

/* Writes the graph after a move. */
void snk_boxes_graph_play(snk_boxes_graph *child, const snk_boxes_graph *graph, graph_move move);

/* The exact value of a graph without junctions: the mover's net gain from here on. */
int snk_boxes_endgame_value(const snk_boxes_graph *graph);

/* The junction of the first box of a bitboard, or GROUND if it is empty. */
static inline int junction_of(const snk_boxes_position *position, uint64_t boxes) {
    if (!boxes)
        return GROUND;
    return lowest_bit(boxes) / STRIDE * position->columns + lowest_bit(boxes) % STRIDE + 1;
}

static inline graph_move chain_move(int near, int far, int boxes) {
    return (graph_move){(uint8_t)near, (uint8_t)far, (uint8_t)boxes,
                        boxes >= LONG_CHAIN ? CHAIN_HANDOUT : 0};
}

static inline graph_move loop_move(int boxes) {
    return (graph_move){GROUND, GROUND, (uint8_t)boxes, LOOP_HANDOUT};
}

static inline int link_far(uint64_t links) {
    return (int)(links % ONE_LINE);
}

static inline int link_boxes(uint64_t links) {
    return (int)((links & LINK_MASK) / ONE_LINE) - 1;
}

static inline bool has_four_links(uint64_t links) {
    return links >> 3 * LINK_BITS;
}

/* What a move is worth to its player, if the graph after it is worth `reply` to its mover. The
 * opponent takes all and moves, or pays the handout to make the player move again. */
static inline int move_value(graph_move move, int reply) {
    return move.handout ? move.handout - move.boxes - abs(reply + move.handout)
                        : -move.boxes - reply;
}

#endif
