#include "snakes/paths.h"
#include <string.h>

bool snk_paths_init(snk_paths *paths, const snk_board *board) {
    paths->nodes = calloc((size_t)snk_cell_limit(board), sizeof *paths->nodes);
    paths->walk = 0;
    return paths->nodes;
}

void snk_paths_start(snk_paths *paths, snk_cell start, int32_t priority) {
    memset(paths->buckets, 0, sizeof paths->buckets);
    paths->walk++;
    paths->front = priority;
    paths->queued = 0;
    snk_paths_reach(paths, start, 0, 0, priority);
}

void snk_paths_trace(const snk_paths *paths, snk_cell goal, snk_route *route) {
    int steps = 0;
    for (snk_cell cell = goal; paths->nodes[cell].from; cell = paths->nodes[cell].from)
        steps++;
    int end = route->length + steps;
    for (int index = end; index-- > route->length; goal = paths->nodes[goal].from)
        if (index < SNK_ROUTE_CELLS)
            route->cells[index] = goal;
    route->length = end < SNK_ROUTE_CELLS ? end : SNK_ROUTE_CELLS;
}
