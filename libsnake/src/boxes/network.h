/* A small neural network's guess at what the prover would answer. libsnake/tools trains it. */
#ifndef SNAKE_BOXES_NETWORK_H
#define SNAKE_BOXES_NETWORK_H

#include "boxes/features.h"

/* The features' rows are summed into a first layer. Control of the endgame turns on a parity,
 * which is hard to learn, so each parity has its own head: a second layer and an output. */
enum {
    WIDTH = 32,
    BIAS_ROW = WIDTH, /* of a head, after one row for each unit of the first layer */
    OUTPUT_ROW,
    HEAD_ROWS,
    NETWORK_ROWS = FEATURE_ROWS + 2 * HEAD_ROWS
};

enum { TRAINED_TURNS = 27 }; /* beyond these its answers are wild */

typedef struct snk_boxes_network {
    float rows[NETWORK_ROWS][WIDTH];
} snk_boxes_network;

/* A stored row is a scale and WIDTH weights, each a printable character counted from CODE_ZERO.
 * The scale is in steps of 2^(1 / SCALE_STEPS), and a weight in units of scale / CODE_RANGE. */
enum { CODE_ZERO = 'P', CODE_RANGE = 45, SCALE_STEPS = 8 };

extern const char snk_boxes_weights[NETWORK_ROWS][1 + WIDTH + 1];

typedef struct network_layers {
    float first[WIDTH], second[WIDTH];
} network_layers;

void snk_boxes_network_load(snk_boxes_network *network);

/* Returns the output, a probability. */
float snk_boxes_network_run(const snk_boxes_network *network, const graph_features *features,
                            network_layers *layers);

/* The chance that a graph is worth at least `target` to its mover. */
float snk_boxes_chance(const snk_boxes_network *network, const snk_boxes_graph *graph, int target);

/* The same for the value of the move that led to `child`. */
float snk_boxes_move_chance(const snk_boxes_network *network, graph_move move,
                            const snk_boxes_graph *child, int target);

/* The mover's expected result in any position, from 0 for a loss to 1 for a win. */
float snk_boxes_estimate(const snk_boxes_network *network, const snk_boxes_position *position);

#endif
