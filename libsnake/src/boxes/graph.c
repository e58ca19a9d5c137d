#include "boxes/graph.h"

static const uint64_t EACH_LINK = 0x0001000100010001ULL, TOP_BITS = 0x8000800080008000ULL;

enum { LOOP = ONE_LINE - 1 }; /* both ends of a loop, for its hash */

/* The sum and the product name the two ends in either order. */
static inline uint64_t chain_hash(int near, int far, int boxes) {
    uint32_t chain = (uint32_t)((near * far * 2 * ONE_LINE + near + far) * ONE_LINE + boxes);
    return snk_hash_inline(&chain, sizeof chain, 0);
}

static inline uint64_t make_link(int far, int boxes) {
    return (uint64_t)(boxes + 1) * ONE_LINE + far;
}

/* The shift of the first equal link. GROUND keeps no links, but may be edited to save a branch. */
static inline int find_link(uint64_t links, uint64_t link) {
    uint64_t differences = links ^ link * EACH_LINK;
    uint64_t zeros = (differences - EACH_LINK) & ~differences & TOP_BITS;
    return lowest_bit(zeros | bit_at(4 * LINK_BITS - 1)) & -LINK_BITS;
}

static inline void remove_link(uint64_t *links, uint64_t link) {
    uint64_t below = bit_at(find_link(*links, link)) - 1;
    *links = (*links & below) | (*links >> LINK_BITS & ~below);
}

static inline void replace_link(uint64_t *links, uint64_t link, uint64_t replacement) {
    *links ^= (link ^ replacement) << find_link(*links, link);
}

static void insert_length(length_list *list, int length) {
    int at = list->count++;
    for (; at && list->lengths[at - 1] < length; at--)
        list->lengths[at] = list->lengths[at - 1];
    list->lengths[at] = (uint8_t)length;
}

static inline void add_independent_chain(snk_boxes_graph *graph, int boxes) {
    if (boxes >= LONG_CHAIN) {
        insert_length(&graph->chains, boxes);
        return;
    }
    if (graph->short_chains & boxes) {
        graph->key -= 2 * chain_hash(GROUND, GROUND, boxes);
        graph->boxes -= (uint8_t)(2 * boxes);
        graph->turns -= 2;
    }
    graph->short_chains ^= (uint8_t)boxes;
}

/* A junction that is down to two links becomes part of a longer chain, or closes a loop. */
static inline __attribute__((always_inline)) void dissolve_if_spent(snk_boxes_graph *graph,
                                                                    int junction) {
    uint64_t links = graph->links[junction];
    if (junction == GROUND || links >> 2 * LINK_BITS)
        return;
    int near = link_far(links), far = link_far(links >> LINK_BITS);
    int near_boxes = link_boxes(links), far_boxes = link_boxes(links >> LINK_BITS);
    graph->junctions ^= bit_at(junction);
    graph->key -= chain_hash(junction, near, near_boxes);
    if (near == junction) {
        graph->key += chain_hash(LOOP, LOOP, near_boxes + 1);
        insert_length(&graph->loops, near_boxes + 1);
        return;
    }
    int boxes = near_boxes + 1 + far_boxes;
    graph->key += chain_hash(near, far, boxes) - chain_hash(junction, far, far_boxes);
    replace_link(&graph->links[near], make_link(junction, near_boxes), make_link(far, boxes));
    replace_link(&graph->links[far], make_link(junction, far_boxes), make_link(near, boxes));
    if (near == GROUND && far == GROUND)
        add_independent_chain(graph, boxes);
}

void snk_boxes_graph_play(snk_boxes_graph *child, const snk_boxes_graph *graph, graph_move move) {
    memcpy(child, graph, graph->size);
    child->boxes -= move.boxes;
    if (move.handout == LOOP_HANDOUT) {
        child->key -= chain_hash(LOOP, LOOP, move.boxes);
        child->loops.count--;
        return;
    }
    child->key -= chain_hash(move.near, move.far, move.boxes);
    child->turns--;
    if (move.near != GROUND) {
        remove_link(&child->links[move.near], make_link(move.far, move.boxes));
        remove_link(&child->links[move.far], make_link(move.near, move.boxes));
        dissolve_if_spent(child, move.near);
        if (move.far != move.near)
            dissolve_if_spent(child, move.far);
    } else if (move.handout) {
        child->chains.count--;
    } else {
        child->short_chains ^= move.boxes;
    }
}

/* Compares four pairs of links at once. The answer is the top bit of each. */
static inline uint64_t at_least(uint64_t links, uint64_t others) {
    return ((links | TOP_BITS) - others) & TOP_BITS;
}

/* The top bit of each link that is worth opening from this end. */
static inline uint64_t useful_links(uint64_t links, int near) {
    const uint64_t six_bits = (ONE_LINE - 1) * EACH_LINK;
    uint64_t ends = links & six_bits, lines = links / ONE_LINE & six_bits;
    /* Each chain belongs to its higher end. A loop on a single stem is never opened, since opening
     * the stem is as good. */
    uint64_t useful =
        at_least(links, EACH_LINK) & at_least((near - !has_four_links(links)) * EACH_LINK, ends);
    /* One box more in a long chain changes a value by one at most. So of two chains with the same
     * ends the shorter is the better to open, if the chain that this leaves behind is long. */
    uint64_t kept_lines = (lines * EACH_LINK >> 3 * LINK_BITS) * EACH_LINK - lines;
    uint64_t leaves_long =
        has_four_links(links) ? 0 : at_least(kept_lines, (LONG_CHAIN + 1) * EACH_LINK);
    for (int shift = LINK_BITS; shift < 4 * LINK_BITS; shift += LINK_BITS) {
        uint64_t others = links << shift | links >> (4 * LINK_BITS - shift);
        uint64_t parallel = at_least(others, EACH_LINK) & at_least(0, (others & six_bits) ^ ends);
        uint64_t earlier_twin = at_least(0, links ^ others) & TOP_BITS << shift;
        useful &= ~(earlier_twin | (parallel & leaves_long & ~at_least(others, links)));
    }
    return useful;
}

int snk_boxes_graph_moves(const snk_boxes_graph *graph, graph_move *moves) {
    int count = 0;
    for (uint64_t rest = graph->junctions; rest; rest &= rest - 1) {
        int near = lowest_bit(rest);
        uint64_t links = graph->links[near], useful = useful_links(links, near);
        for (int shift = 0; shift < 4 * LINK_BITS; shift += LINK_BITS) {
            moves[count] = chain_move(near, link_far(links >> shift), link_boxes(links >> shift));
            count += (int)(useful >> (shift + LINK_BITS - 1) & 1);
        }
    }
    /* Of each independent kind, only the shortest is worth opening. */
    if (graph->short_chains)
        moves[count++] = chain_move(GROUND, GROUND, graph->short_chains & -graph->short_chains);
    if (graph->chains.count)
        moves[count++] = chain_move(GROUND, GROUND, graph->chains.lengths[graph->chains.count - 1]);
    if (graph->loops.count)
        moves[count++] = loop_move(graph->loops.lengths[graph->loops.count - 1]);
    return count;
}

int snk_boxes_endgame_value(const snk_boxes_graph *graph) {
    /* values[n]: with the longest n loops left, and the longest `chains` chains. */
    int values[MAX_LONG_CHAINS + 1] = {0};
    for (int chains = 0; chains <= graph->chains.count; chains++)
        for (int loops = !chains; loops <= graph->loops.count; loops++) {
            int by_chain = -MAX_BOXES, by_loop = -MAX_BOXES;
            if (chains)
                by_chain = move_value(chain_move(GROUND, GROUND, graph->chains.lengths[chains - 1]),
                                      values[loops]);
            if (loops)
                by_loop = move_value(loop_move(graph->loops.lengths[loops - 1]), values[loops - 1]);
            values[loops] = by_chain > by_loop ? by_chain : by_loop;
        }
    /* The short chains go first, the shorter before the longer. */
    int value = values[graph->loops.count];
    for (int boxes = 2; boxes; boxes--)
        if (graph->short_chains & boxes)
            value = -boxes - value;
    return value;
}

void snk_boxes_graph_build(snk_boxes_graph *graph, const snk_boxes_position *position) {
    size_t size = offsetof(snk_boxes_graph, links) +
                  (position->rows * position->columns + 1) * sizeof *graph->links;
    memset(graph, 0, size);
    graph->size = (uint16_t)size;
    /* Every open box starts as a junction, and every line as a chain of no boxes. */
    int lines[SNK_BOXES_MAX_LINES], count = snk_boxes_legal_lines(position, lines);
    for (int index = 0; index < count; index++) {
        uint64_t pair = boxes_beside(lines[index]) & all_boxes(position);
        int near = junction_of(position, pair), far = junction_of(position, pair & (pair - 1));
        graph->links[near] = graph->links[near] << LINK_BITS | make_link(far, 0);
        graph->links[far] = graph->links[far] << LINK_BITS | make_link(near, 0);
        graph->junctions |= (bit_at(near) | bit_at(far)) & ~bit_at(GROUND);
        graph->key += chain_hash(near, far, 0);
    }
    graph->boxes = (uint8_t)count_bits(graph->junctions);
    graph->turns = (uint8_t)(count - graph->boxes);
    for (uint64_t rest = graph->junctions; rest; rest &= rest - 1)
        dissolve_if_spent(graph, lowest_bit(rest));
}
