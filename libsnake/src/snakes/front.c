#include "snakes/front.h"

/* A pass ends in a corner: where it is far across the board, and also far along it. */
static const float depth_weight = 0.7F;

enum {
    SHORTEST_PASS = 8, /* cells nearer to its corner */
    /* A wall, a corridor and its roof on each side would close a mouth this wide. */
    WIDEST_MOUTH = 7,
    BAY_SHORE_PER_WIDTH = 4, /* a shorter shore is a dent, and no bay */
    FIRST_STEPS = 3,         /* which may pass a neck, since the end may stand in one */
    MOST_BRIDGES = 1024,
    LONGEST_WALK = SNK_LARGEST_TRAIL / 2 - 1 /* of moves that add two cells at most */
};

typedef struct tracing {
    snk_front *front;
    snk_site *site;
    const snk_board *board;
    snk_pass pass;
    int bridge_count;
    snk_cell bridges[MOST_BRIDGES]; /* necks that count as filled for now */
} tracing;

float snk_depth(const snk_board *board, snk_cell cell) {
    return board->columns > board->rows
               ? (float)snk_cell_column(board, cell) / (float)board->columns
               : (float)snk_cell_row(board, cell) / (float)board->rows;
}

static float nearness_to_corner(const snk_board *board, snk_cell cell, int hand) {
    int row = snk_cell_row(board, cell), column = snk_cell_column(board, cell);
    return board->columns > board->rows ? depth_weight * (float)column - (float)(hand * row)
                                        : depth_weight * (float)row + (float)(hand * column);
}

/* The index of `cell` in the path, or else the path's length. */
static int place_of(const snk_front *front, snk_cell cell) {
    int place = front->places[cell];
    return place < front->path.length && front->path.cells[place] == cell ? place
                                                                          : front->path.length;
}

/* Adds a cell to the path, and drops any loop that it closes. */
static void visit(snk_front *front, snk_cell cell) {
    int place = place_of(front, cell);
    front->places[cell] = (uint16_t)place;
    front->path.cells[place] = cell;
    front->path.length = place + 1;
}

/* If the path faces itself across the mouth of a bay, it leaves the bay out. */
static void cross_mouth(const tracing *trace, snk_walker walker) {
    int32_t outward = snk_site_step(trace->site, walker.heading - trace->pass.hand);
    snk_cell cell = walker.cell + outward;
    for (int width = 2; width <= WIDEST_MOUTH && !trace->site->ground[cell]; width++) {
        if (place_of(trace->front, cell) <
            trace->front->path.length - width * BAY_SHORE_PER_WIDTH) {
            for (; width--; cell -= outward)
                visit(trace->front, cell);
            return;
        }
        cell += outward;
    }
}

/* A wall through a neck would join something ragged to the front, so it goes around that too.
 * Returns whether the cell is still open. */
static bool bridge_if_neck(tracing *trace, snk_cell cell) {
    uint8_t *ground = &trace->site->ground[cell];
    if (!*ground && snk_is_neck(trace->board->rings[cell]) && trace->bridge_count < MOST_BRIDGES) {
        *ground = SNK_FILLED;
        trace->bridges[trace->bridge_count++] = cell;
    }
    return !*ground;
}

/* Returns whether the walk has found the front. */
static bool walk_front(tracing *trace, snk_walker walker) {
    int hand = trace->pass.hand;
    for (int moves = 0; moves < LONGEST_WALK; moves++) {
        visit(trace->front, walker.cell);
        if (snk_is_shallow(trace->board, walker.cell))
            return true;
        snk_cell ahead = walker.cell + snk_site_step(trace->site, walker.heading);
        snk_cell around = ahead + snk_site_step(trace->site, walker.heading + hand);
        if (trace->pass.smoothes && trace->front->path.length > FIRST_STEPS) {
            cross_mouth(trace, walker);
            if (bridge_if_neck(trace, ahead))
                bridge_if_neck(trace, around);
        }
        walker = snk_walk(trace->site, walker, hand);
        if (walker.cell == around)
            visit(trace->front, ahead);
    }
    /* A vast board has a longer front than this. A walk in circles leaves only a short path. */
    return trace->front->path.length > LONGEST_WALK / 4;
}

static bool end_in_corner(snk_trail *path, const snk_board *board, int hand) {
    int corner = 0;
    float best = nearness_to_corner(board, path->cells[0], hand) + SHORTEST_PASS;
    for (int index = 1; index < path->length; index++) {
        float nearness = nearness_to_corner(board, path->cells[index], hand);
        if (nearness > best && !snk_is_neck(board->rings[path->cells[index]])) {
            best = nearness;
            corner = index;
        }
    }
    path->length = corner + 1;
    return corner;
}

bool snk_front_trace(snk_front *front, snk_site *site, const snk_board *board, snk_cell end,
                     snk_pass pass) {
    tracing trace = {.front = front, .site = site, .board = board, .pass = pass};
    for (int direction = 0; direction < SNK_DIRECTIONS; direction++) {
        snk_walker walker = snk_walker_beside(site, end, direction, pass.hand);
        if (site->ground[walker.cell] ||
            snk_region_size(board, walker.cell) < snk_reach(board, end))
            continue;
        front->path.length = 0;
        visit(front, end);
        bool found = walk_front(&trace, walker);
        while (trace.bridge_count)
            site->ground[trace.bridges[--trace.bridge_count]] = SNK_OPEN;
        if (found)
            return end_in_corner(&front->path, board, pass.hand);
    }
    return false;
}
