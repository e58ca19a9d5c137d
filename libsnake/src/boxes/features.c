#include "boxes/features.h"

enum { SMALLEST_LOOP = 4 };

static inline int capped(int value, int values) {
    return smaller(value, values - 1);
}

static inline void add_row(graph_features *features, int row) {
    features->rows[features->count++] = (uint16_t)row;
}

/* These number the unordered pairs and triples of link kinds. */
static inline int pair_number(int first, int second) {
    int high = larger(first, second);
    return high * (high + 1) / 2 + smaller(first, second);
}

static inline int triple_number(int first, int second, int third) {
    int high = larger(larger(first, second), third);
    return high * (high + 1) * (high + 2) / 6 +
           pair_number(smaller(first, second), smaller(larger(first, second), third));
}

typedef struct region {
    uint64_t junctions;
    int inner_chains;
    int surplus; /* of all regions so far */
} region;

/* Describes a junction, and the chains of which it is the higher end. */
static void add_junction(graph_features *features, const snk_boxes_graph *graph, int near,
                         region *current) {
    uint64_t links = graph->links[near];
    int count = 3 + has_four_links(links), kinds[4];
    for (int index = 0; index < count; index++) {
        uint64_t link = links >> index * LINK_BITS;
        int far = link_far(link), boxes = link_boxes(link);
        kinds[index] = capped(boxes, LENGTHS) * 2 + (far == GROUND);
        current->junctions |= bit_at(far);
        current->surplus += far <= near ? larger(boxes - 2, 0) : 0;
        if (far == GROUND || far > near)
            continue;
        int ends = far == near ? END_KINDS - 1 : count - 3 + has_four_links(graph->links[far]);
        add_row(features, INNER_ROWS + ends * LENGTHS + capped(boxes, LENGTHS));
        current->inner_chains++;
        for (uint64_t later = link >> LINK_BITS; later; later >>= LINK_BITS)
            if (link_far(later) == far)
                add_row(features,
                        RING_ROWS + capped((boxes + link_boxes(later)) / 2 - 1, RING_SIZES));
    }
    if (count == 3) {
        add_row(features, TRIPLE_ROWS + triple_number(kinds[0], kinds[1], kinds[2]));
        return;
    }
    for (int first = 1; first < 4; first++)
        for (int second = 0; second < first; second++)
            add_row(features, PAIR_ROWS + pair_number(kinds[first], kinds[second]));
}

void snk_boxes_find_features(graph_features *features, const snk_boxes_graph *graph, int target) {
    features->count = 0;
    features->parity = (graph->turns + graph->chains.count) % 2;
    region current = {0, 0, 0};
    for (uint64_t unseen = graph->junctions; unseen;) {
        int size = 0;
        current.junctions = unseen & -unseen;
        current.inner_chains = 0;
        for (; current.junctions & unseen; size++) {
            int junction = lowest_bit(current.junctions & unseen);
            unseen ^= bit_at(junction);
            add_junction(features, graph, junction, &current);
        }
        add_row(features, REGION_ROWS + capped(size - 1, REGION_SIZES) * REGION_CYCLES +
                              capped(current.inner_chains - size + 1, REGION_CYCLES));
    }
    for (int index = 0; index < graph->chains.count; index++)
        add_row(features,
                CHAIN_ROWS + capped(graph->chains.lengths[index] - LONG_CHAIN, CHAIN_SIZES));
    for (int index = 0; index < graph->loops.count; index++)
        add_row(features,
                LOOP_ROWS + capped((graph->loops.lengths[index] - SMALLEST_LOOP) / 2, LOOP_SIZES));
    target += (target ^ graph->boxes) & 1;
    add_row(features, SHORT_CHAIN_ROWS + graph->short_chains);
    add_row(features, SURPLUS_ROWS + capped(current.surplus, SURPLUSES));
    add_row(features, TARGET_ROWS + capped(larger(target - 1 + TARGETS / 2, 0), TARGETS));
    add_row(features, TURN_ROWS + capped(graph->turns, TURN_COUNTS));
}
