#include "boxes/network.h"
#include "boxes/chains.h"

#include <math.h>

void snk_boxes_network_load(snk_boxes_network *network) {
    for (int row = 0; row < NETWORK_ROWS; row++) {
        const char *codes = snk_boxes_weights[row];
        float unit = exp2f((float)(codes[0] - CODE_ZERO) / SCALE_STEPS) / CODE_RANGE;
        for (int column = 0; column < WIDTH; column++)
            network->rows[row][column] = (float)(codes[1 + column] - CODE_ZERO) * unit;
    }
}

/* Vector types keep a whole layer in registers; plain loops compile to four times the work. */
enum { LANES = 4, VECTORS = WIDTH / LANES };
typedef float vector __attribute__((vector_size(LANES * sizeof(float)), aligned(4), may_alias));

static inline void add_row(vector *sums, const float *row, float factor) {
    const vector factors = {factor, factor, factor, factor};
    for (int index = 0; index < VECTORS; index++)
        sums[index] += factors * ((const vector *)row)[index];
}

/* Stores the positive sums, and clears them all. */
static inline void rectify(float *layer, vector *sums) {
    for (int index = 0; index < VECTORS; index++) {
        ((vector *)layer)[index] = sums[index];
        sums[index] = (vector){0};
    }
    for (int unit = 0; unit < WIDTH; unit++)
        layer[unit] = layer[unit] > 0 ? layer[unit] : 0;
}

float snk_boxes_network_run(const snk_boxes_network *network, const graph_features *features,
                            network_layers *layers) {
    const float(*head)[WIDTH] = network->rows + FEATURE_ROWS + features->parity * HEAD_ROWS;
    vector sums[VECTORS] = {{0}};
    for (int index = 0; index < features->count; index++)
        add_row(sums, network->rows[features->rows[index]], 1);
    rectify(layers->first, sums);
    add_row(sums, head[BIAS_ROW], 1);
    for (int input = 0; input < WIDTH; input++)
        add_row(sums, head[input], layers->first[input]);
    rectify(layers->second, sums);
    float output = 0;
    for (int unit = 0; unit < WIDTH; unit++)
        output += layers->second[unit] * head[OUTPUT_ROW][unit];
    return 1 / (1 + expf(-output));
}

float snk_boxes_chance(const snk_boxes_network *network, const snk_boxes_graph *graph, int target) {
    if (!graph->junctions)
        return (float)(snk_boxes_endgame_value(graph) >= target);
    if (target > graph->boxes || target <= -graph->boxes)
        return (float)(target <= 0);
    graph_features features;
    network_layers layers;
    snk_boxes_find_features(&features, graph, target);
    return snk_boxes_network_run(network, &features, &layers);
}

float snk_boxes_move_chance(const snk_boxes_network *network, graph_move move,
                            const snk_boxes_graph *child, int target) {
    /* The reply must be too poor for taking all to pay, and too good for declining to. */
    int too_good = 1 - target - move.boxes, good_enough = target + move.boxes - 2 * move.handout;
    if (!move.handout)
        return 1 - snk_boxes_chance(network, child, too_good);
    if (good_enough >= too_good)
        return 0;
    return fmaxf(0, snk_boxes_chance(network, child, good_enough) -
                        snk_boxes_chance(network, child, too_good));
}

float snk_boxes_estimate(const snk_boxes_network *network, const snk_boxes_position *position) {
    snk_boxes_graph graph;
    graph_move opening = snk_boxes_reduce(&graph, position);
    int lead = snk_boxes_lead(position);
    float no_win = snk_boxes_move_chance(network, opening, &graph, lead);
    if (position->rows * position->columns % 2)
        return 1 - no_win;
    return 1 - (no_win + snk_boxes_move_chance(network, opening, &graph, lead + 1)) / 2;
}
