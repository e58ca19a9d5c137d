#include "snakes/shore.h"
#include "snakes/regions.h"

static void add_place(snk_stretch *places, int number) {
    if (number < places->first)
        places->first = (int16_t)number;
    if (number > places->last)
        places->last = (int16_t)number;
}

/* The most open exit of the end into its largest region. */
static int best_exit(const snk_board *board, snk_cell end) {
    int32_t reach = snk_reach(board, end);
    int best = 0, fewest = SNK_RING + 1;
    for (int direction = 0; direction < SNK_DIRECTIONS; direction++) {
        snk_cell exit = snk_neighbour(board, end, direction);
        int walls = __builtin_popcount(board->rings[exit]);
        if (snk_region_size(board, exit) == reach && walls < fewest) {
            best = direction;
            fewest = walls;
        }
    }
    return best;
}

/* Walks from the end with one hand on the wall. The left hand numbers the places from the first,
 * and the right from the last. Returns the last number if it gets back, or else 0. */
static int walk_arm(snk_shore *shore, const snk_scene *scene, const snk_board *board, snk_cell end,
                    int hand) {
    static const int rises[SNK_DIRECTIONS] = {-1, 0, 1, 0};
    int number = hand == SNK_LEFT_HAND ? 0 : shore->last_place;
    /* The right arm ends where a whole walk would, having swept the region. */
    int32_t swept = hand == SNK_LEFT_HAND ? 0 : 2 * snk_reach(board, end);
    int heading = best_exit(board, end), first_heading = 0;
    snk_cell start = snk_neighbour(board, end, heading), cell = start;
    int row = snk_cell_row(board, cell), column = snk_cell_column(board, cell);
    for (int steps = 0; steps < SNK_SHORE_ARM; steps++, number -= hand) {
        shore->places[number] = (snk_place){(int16_t)row, (int16_t)column, swept};
        heading = (heading + hand) & (SNK_DIRECTIONS - 1);
        while (board->rings[cell] >> 2 * heading & 1)
            heading = (heading - hand) & (SNK_DIRECTIONS - 1);
        if (!steps)
            first_heading = heading;
        else if (cell == start && heading == first_heading)
            return number;
        /* The end has other ways on, unless more than a cell beside it is taken. */
        snk_spot spot = snk_spot_at(scene, row, column);
        if (spot != SNK_OFFSTAGE && !snk_adjacent(board, cell, end))
            add_place(&shore->by_spot[spot], number);
        /* By Pick's theorem, each step adds half a cell to what the path encloses. */
        swept += 2 * column * rises[heading] - hand;
        cell = snk_neighbour(board, cell, heading);
        row += rises[heading];
        column += rises[(heading + 1) & (SNK_DIRECTIONS - 1)];
    }
    return 0;
}

void snk_shore_trace(snk_shore *shore, const snk_scene *scene, const snk_board *board,
                     snk_cell end) {
    for (int spot = 0; spot < SNK_SPOTS; spot++)
        shore->by_spot[spot] = (snk_stretch){INT16_MAX, 0};
    shore->last_place = walk_arm(shore, scene, board, end, SNK_LEFT_HAND);
    if (!shore->last_place) {
        shore->last_place = 2 * SNK_SHORE_ARM - 1;
        walk_arm(shore, scene, board, end, SNK_RIGHT_HAND);
    }
    /* Around an island the area is negative, so the open board counts as opposite the end. */
    int32_t reach = snk_reach(board, end);
    int32_t missing = 2 * reach - snk_shore_area(shore, 0, shore->last_place);
    if (missing > reach)
        for (int place = shore->last_place / 2 + 1; place <= shore->last_place; place++)
            shore->places[place].swept += missing;
}
