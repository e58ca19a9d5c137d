/* What the network sees of a graph: a bag of small patterns, the same on any board. */
#ifndef SNAKE_BOXES_FEATURES_H
#define SNAKE_BOXES_FEATURES_H

#include "boxes/graph.h"

/* How many values each pattern tells apart; larger ones count as the last. */
enum {
    LENGTHS = LONG_CHAIN + 1,
    LINK_KINDS = 2 * LENGTHS, /* by length, to the ground or not */
    LINK_PAIRS = LINK_KINDS * (LINK_KINDS + 1) / 2,
    LINK_TRIPLES = LINK_PAIRS * (LINK_KINDS + 2) / 3,
    END_KINDS = 4, /* none, one or both ends with four links; or both ends at one junction */
    RING_SIZES = 5,
    REGION_SIZES = 6,
    REGION_CYCLES = 3,
    CHAIN_SIZES = 6,
    LOOP_SIZES = 3,
    SHORT_CHAIN_SETS = 4,
    SURPLUSES = 12,
    TARGETS = 24,
    TURN_COUNTS = 24
};

/* The first row of each kind of pattern. */
enum {
    TRIPLE_ROWS = 0,                              /* a junction of three links */
    PAIR_ROWS = TRIPLE_ROWS + LINK_TRIPLES,       /* any two links of a junction of four */
    INNER_ROWS = PAIR_ROWS + LINK_PAIRS,          /* a chain between junctions */
    RING_ROWS = INNER_ROWS + END_KINDS * LENGTHS, /* two such chains with the same ends */
    REGION_ROWS = RING_ROWS + RING_SIZES,         /* connected junctions */
    CHAIN_ROWS = REGION_ROWS + REGION_SIZES * REGION_CYCLES,
    LOOP_ROWS = CHAIN_ROWS + CHAIN_SIZES,
    SHORT_CHAIN_ROWS = LOOP_ROWS + LOOP_SIZES,
    SURPLUS_ROWS = SHORT_CHAIN_ROWS + SHORT_CHAIN_SETS, /* boxes past the second in all links */
    TARGET_ROWS = SURPLUS_ROWS + SURPLUSES,
    TURN_ROWS = TARGET_ROWS + TARGETS,
    FEATURE_ROWS = TURN_ROWS + TURN_COUNTS,
    MAX_FEATURES = 10 * MAX_BOXES
};

typedef struct graph_features {
    int parity; /* of the turns and the long chains: who would have control as things stand */
    int count;
    uint16_t rows[MAX_FEATURES];
} graph_features;

/* For the question whether the graph is worth `target` to its mover. */
void snk_boxes_find_features(graph_features *features, const snk_boxes_graph *graph, int target);

#endif
