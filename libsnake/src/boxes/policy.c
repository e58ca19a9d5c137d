/* The built-in policies. */
#include "boxes/chains.h"

#include <snake/boxes_player.h>
#include <strings.h>

/* Needs at least one line. */
static int random_line_of(const uint64_t lines[2], snk_random *random) {
    int horizontal = count_bits(lines[0]);
    int skip = (int)snk_random_below(random, (uint32_t)(horizontal + count_bits(lines[1])));
    int word = skip >= horizontal;
    uint64_t rest = lines[word];
    for (skip -= word * horizontal; skip; skip--)
        rest &= rest - 1;
    return word * VERTICAL + lowest_bit(rest);
}

static int choose_at_random(const snk_boxes_position *position, snk_random *random,
                            const snk_params *params, void *context) {
    (void)params, (void)context;
    return random_line_of(position->undrawn, random);
}

/* The move that costs least at once. A loop counts as shorter: declining it is dearer. */
static int cheapest_move(const graph_move *moves, int count) {
    int best = 0;
    for (int index = 1; index < count; index++)
        if (!moves[index].handout != !moves[best].handout
                ? !moves[index].handout
                : moves[index].boxes - moves[index].handout <
                      moves[best].boxes - moves[best].handout)
            best = index;
    return best;
}

/* The value of a graph if both sides always play the cheapest move, and decline when it pays. */
static int greedy_value(const snk_boxes_graph *graph) {
    if (!graph->junctions)
        return snk_boxes_endgame_value(graph);
    graph_move moves[MAX_MOVES];
    graph_move move = moves[cheapest_move(moves, snk_boxes_graph_moves(graph, moves))];
    snk_boxes_graph child;
    snk_boxes_graph_play(&child, graph, move);
    return move_value(move, greedy_value(&child));
}

static int take_or_decline(const snk_boxes_offer *offer) {
    if (is_forced(offer))
        return offer->capture_line;
    snk_boxes_graph graph;
    snk_boxes_graph_build(&graph, &offer->rest);
    return greedy_value(&graph) < -offer->handout ? offer->decline_line : offer->capture_line;
}

static int choose_by_chains(const snk_boxes_position *position, snk_random *random,
                            const snk_params *params, void *context) {
    (void)params, (void)context;
    box_classes classes = classify_boxes(position);
    if (classes.capturable) {
        snk_boxes_offer offer = snk_boxes_find_offer(position);
        return take_or_decline(&offer);
    }
    uint64_t unsafe[2];
    sides_of(classes.links, position->undrawn, unsafe);
    const uint64_t safe[2] = {position->undrawn[0] ^ unsafe[0], position->undrawn[1] ^ unsafe[1]};
    if (safe[0] | safe[1])
        return random_line_of(safe, random);
    snk_boxes_openings openings;
    snk_boxes_find_openings(&openings, position);
    return openings.lines[cheapest_move(openings.moves, openings.count)];
}

const snk_boxes_policy *snk_boxes_find_policy(const char *name) {
    static const snk_boxes_policy policies[] = {{"chains", choose_by_chains, NULL},
                                                {"random", choose_at_random, NULL}};
    for (size_t index = 0; index < sizeof policies / sizeof *policies; index++)
        if (!name || !strcasecmp(name, policies[index].name))
            return &policies[index];
    return NULL;
}
