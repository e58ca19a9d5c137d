#include "boxes/chains.h"

/* Follows the chain of `*line` both ways, and takes its lines out of `unseen`. Returns the move
 * that opens it. A chain of two must be opened in the middle, or it could be declined, so `*line`
 * becomes an inner line if there is one. */
static graph_move follow_chain(const snk_boxes_position *position, box_classes classes,
                               uint64_t unseen[2], int *line) {
    uint64_t reached = 0, ends = 0;
    int boxes = -1;
    bool grounded = false;
    for (int next = *line; next != SNK_BOXES_NO_LINE; next = first_side(reached, unseen)) {
        uint64_t pair = boxes_beside(next) & (classes.links | classes.junctions);
        bool at_edge = !(pair & (pair - 1));
        if (!at_edge && !(pair & classes.junctions))
            *line = next;
        grounded |= at_edge;
        reached |= pair & classes.links;
        ends |= pair & classes.junctions;
        toggle_line(unseen, next);
        boxes++;
    }
    if (!grounded && !ends)
        return loop_move(boxes + 1);
    int first = junction_of(position, ends), second = junction_of(position, ends & (ends - 1));
    if (grounded)
        return chain_move(first, GROUND, boxes);
    return chain_move(second ? second : first, first, boxes);
}

void snk_boxes_find_openings(snk_boxes_openings *openings, const snk_boxes_position *position) {
    snk_boxes_graph_build(&openings->graph, position);
    openings->count = snk_boxes_graph_moves(&openings->graph, openings->moves);
    box_classes classes = classify_boxes(position);
    graph_move shortest = {0, 0, UINT8_MAX, 0};
    int shortest_line = SNK_BOXES_NO_LINE;
    for (uint64_t unseen[2] = {position->undrawn[0], position->undrawn[1]};
         unseen[0] | unseen[1];) {
        int line = first_line(unseen);
        graph_move move = follow_chain(position, classes, unseen, &line);
        for (int index = 0; index < openings->count; index++)
            if (!memcmp(&move, &openings->moves[index], sizeof move))
                openings->lines[index] = line;
        if (move.boxes < shortest.boxes) {
            shortest = move;
            shortest_line = line;
        }
    }
    /* Only pairs of short chains are left, which the graph drops. */
    if (!openings->count && shortest_line != SNK_BOXES_NO_LINE) {
        openings->moves[0] = shortest;
        openings->lines[openings->count++] = shortest_line;
    }
}

int snk_boxes_useful_lines(const snk_boxes_position *position, int *lines) {
    snk_boxes_offer offer = snk_boxes_find_offer(position);
    if (offer.boxes) {
        lines[0] = offer.capture_line;
        lines[1] = offer.decline_line;
        return is_forced(&offer) ? 1 : 2;
    }
    snk_boxes_openings openings;
    snk_boxes_find_openings(&openings, position);
    memcpy(lines, openings.lines, openings.count * sizeof *lines);
    return openings.count;
}

void snk_boxes_take_forced(snk_boxes_position *position) {
    while (classify_boxes(position).capturable) {
        snk_boxes_offer offer = snk_boxes_find_offer(position);
        if (!is_forced(&offer))
            return;
        if (offer.handout)
            snk_boxes_apply(position, offer.capture_line);
        else
            *position = offer.rest;
    }
}

graph_move snk_boxes_reduce(snk_boxes_graph *graph, const snk_boxes_position *position) {
    snk_boxes_offer offer = snk_boxes_find_offer(position);
    snk_boxes_graph_build(graph, &offer.rest);
    return (graph_move){GROUND, GROUND, (uint8_t)offer.boxes, (uint8_t)offer.handout};
}
