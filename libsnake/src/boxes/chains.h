/* Between positions and their graphs, and from moves back to lines. */
#ifndef SNAKE_BOXES_CHAINS_H
#define SNAKE_BOXES_CHAINS_H

#include "boxes/graph.h"

/* The moves worth trying in a position with nothing to capture. */
typedef struct snk_boxes_openings {
    snk_boxes_graph graph;
    int count;
    graph_move moves[MAX_MOVES];
    int lines[MAX_MOVES]; /* the line that plays each move */
} snk_boxes_openings;

void snk_boxes_find_openings(snk_boxes_openings *openings, const snk_boxes_position *position);

/* Writes lines of an unfinished position, among them a best one, and returns their number. */
int snk_boxes_useful_lines(const snk_boxes_position *position, int *lines);

/* Makes the captures that give up no option. */
void snk_boxes_take_forced(snk_boxes_position *position);

/* Any position as a graph, and the move that would have offered its capturable boxes. */
graph_move snk_boxes_reduce(snk_boxes_graph *graph, const snk_boxes_position *position);

#endif
