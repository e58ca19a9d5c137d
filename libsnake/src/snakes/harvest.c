#include "snakes/harvest.h"
#include "snakes/regions.h"
#include "snakes/tuning.h"

enum { PATH_END = -1, CELLS_PER_TRY = 16 };

void snk_harvest_forget(snk_harvest *harvest) {
    for (snk_cell cell = harvest->first, next; cell > 0; cell = next) {
        next = harvest->next[cell];
        harvest->next[cell] = 0;
    }
    harvest->first = 0;
}

static bool is_free(const snk_harvest *harvest, const snk_board *board, snk_cell cell) {
    return snk_is_empty(board, cell) && !harvest->next[cell];
}

/* Lists the largest region beside `end`, nearest cells first, and returns its size. */
static int list_region(snk_harvest *harvest, snk_paths *paths, const snk_board *board,
                       snk_cell end) {
    int32_t region = board->cells[snk_roomiest_neighbour(board, end)];
    int count = 0;
    snk_paths_start(paths, end, 0);
    for (snk_cell cell; (cell = snk_paths_next(paths));) {
        if (cell != end)
            harvest->region[count++] = cell;
        snk_paths_spread(paths, board, cell, region, NULL);
    }
    return count;
}

/* Pulls out the step after `cell`, or lengthens the path at its end. */
static bool pull(snk_harvest *harvest, const snk_board *board, snk_cell cell) {
    snk_cell *next = harvest->next, after = next[cell];
    for (int direction = 0; direction < SNK_DIRECTIONS; direction++) {
        snk_cell beside = snk_neighbour(board, cell, direction), opposite = after + beside - cell;
        if (!is_free(harvest, board, beside) ||
            (after != PATH_END && !is_free(harvest, board, opposite)))
            continue;
        next[cell] = beside;
        next[beside] = after == PATH_END ? PATH_END : opposite;
        if (after != PATH_END)
            next[opposite] = after;
        return true;
    }
    return false;
}

/* Moves the corner after `cell` to the other side of its square, which may make room for a pull. */
static void flip(snk_harvest *harvest, const snk_board *board, snk_cell cell) {
    snk_cell *next = harvest->next, corner = next[cell];
    if (corner == PATH_END || next[corner] == PATH_END)
        return;
    snk_cell across = cell + next[corner] - corner;
    if (is_free(harvest, board, across) && snk_random_below(&harvest->random, 2)) {
        next[cell] = across;
        next[across] = next[corner];
        next[corner] = 0;
    }
}

/* Returns the cells on the path. */
static int inflate(snk_harvest *harvest, const snk_board *board, int rounds) {
    int length = 0;
    while (rounds--) {
        length = 0;
        for (snk_cell cell = harvest->first; cell != PATH_END; cell = harvest->next[cell]) {
            while (pull(harvest, board, cell)) {
            }
            if (rounds)
                flip(harvest, board, cell);
            length++;
        }
    }
    return length;
}

void snk_harvest_plan(snk_harvest *harvest, snk_paths *paths, const snk_board *board,
                      const snk_params *params, snk_cell end) {
    snk_cell *next = harvest->next;
    int size = list_region(harvest, paths, board, end), longest = 0;
    snk_harvest_forget(harvest);
    for (int tries = 0;
         tries < snk_tuned_count(params, HARVEST_TRIES) && tries <= size / CELLS_PER_TRY; tries++) {
        /* The farthest cell first, and then far ones more often than near ones. */
        double back = tries ? snk_random_unit(&harvest->random) : 0;
        snk_cell cell = harvest->region[size - 1 - (int)(back * back * size)];
        for (next[cell] = PATH_END; cell != end; cell = paths->nodes[cell].from)
            next[paths->nodes[cell].from] = cell;
        harvest->first = end;
        if (inflate(harvest, board, snk_tuned_count(params, HARVEST_ROUNDS)) > longest)
            for (longest = 0; cell != PATH_END; cell = next[cell])
                harvest->best[longest++] = cell;
        snk_harvest_forget(harvest);
    }
    harvest->first = end;
    for (int index = 0; index < longest; index++)
        next[harvest->best[index]] = index + 1 < longest ? harvest->best[index + 1] : PATH_END;
}
