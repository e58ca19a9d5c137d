/* A queue for cheapest-first walks over the board. Starting one costs nothing for its size. */
#ifndef SNAKE_SNAKES_PATHS_H
#define SNAKE_SNAKES_PATHS_H

#include <snake/snakes_board.h>

enum {
    SNK_PRIORITY_SPAN = 128, /* a priority further ahead of the front counts as this far */
    SNK_ROUTE_CELLS = 96
};

typedef struct snk_path_node {
    uint32_t walk; /* the last one to reach it */
    int32_t cost;
    snk_cell from, next_in_bucket;
} snk_path_node;

typedef struct snk_paths {
    snk_path_node *nodes; /* by cell */
    uint32_t walk;
    int32_t front, queued;
    snk_cell buckets[SNK_PRIORITY_SPAN];
} snk_paths;

/* The first cells of a path, without the one that it starts from. */
typedef struct snk_route {
    int length;
    snk_cell cells[SNK_ROUTE_CELLS];
} snk_route;

/* False when out of memory. Either way the caller frees paths->nodes. */
bool snk_paths_init(snk_paths *paths, const snk_board *board);

/* Forgets the last walk, and queues `start`, which may be filled. */
void snk_paths_start(snk_paths *paths, snk_cell start, int32_t priority);

/* Appends the path to `goal`, as far as it fits. */
void snk_paths_trace(const snk_paths *paths, snk_cell goal, snk_route *route);

static inline bool snk_paths_reached(const snk_paths *paths, snk_cell cell) {
    return paths->nodes[cell].walk == paths->walk;
}

/* Queues a cell not reached yet. Costs belong to cells, so the first way to one is the best. */
static inline void snk_paths_reach(snk_paths *paths, snk_cell cell, snk_cell from, int32_t cost,
                                   int32_t priority) {
    if (priority < paths->front)
        priority = paths->front;
    if (priority >= paths->front + SNK_PRIORITY_SPAN)
        priority = paths->front + SNK_PRIORITY_SPAN - 1;
    snk_cell *bucket = &paths->buckets[priority & (SNK_PRIORITY_SPAN - 1)];
    paths->nodes[cell] = (snk_path_node){paths->walk, cost, from, *bucket};
    *bucket = cell;
    paths->queued++;
}

/* Queues the neighbours of `cell` in `region`. NULL `step_costs` counts plain steps. */
static inline void snk_paths_spread(snk_paths *paths, const snk_board *board, snk_cell cell,
                                    int32_t region, const uint8_t *step_costs) {
    int32_t cost = paths->nodes[cell].cost;
#pragma GCC unroll 4
    for (int direction = 0; direction < SNK_DIRECTIONS; direction++) {
        snk_cell next = snk_neighbour(board, cell, direction);
        if (board->cells[next] == region && !snk_paths_reached(paths, next)) {
            int32_t total = cost + (step_costs ? step_costs[board->rings[next]] : 1);
            snk_paths_reach(paths, next, cell, total, total);
        }
    }
}

/* Takes the cell of the lowest priority, or 0 when none is left. */
static inline snk_cell snk_paths_next(snk_paths *paths) {
    if (!paths->queued)
        return 0;
    paths->queued--;
    snk_cell *bucket;
    while (!*(bucket = &paths->buckets[paths->front & (SNK_PRIORITY_SPAN - 1)]))
        paths->front++;
    snk_cell cell = *bucket;
    *bucket = paths->nodes[cell].next_in_bucket;
    return cell;
}

#endif
