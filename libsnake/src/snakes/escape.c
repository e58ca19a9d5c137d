#include "snakes/escape.h"
#include "snakes/regions.h"
#include "snakes/tuning.h"

enum {
    SMALLEST_GAIN = 24,   /* cells by which a refuge is larger than the trap */
    FARTHEST_OVERRUN = 3, /* times the usual one, when no open spot turns up */
    PLAIN_STEP = 2,       /* the cost of a step far from the judge */
    SOFTENING = 4         /* added to turns and to squared distances, which may be 0 */
};

/* Notes when each cell of the trap closed to a runner who left the line after `shared` steps. The
 * rest of the line is never played, so it stays open. */
static void note_closings(snk_escapes *escapes, const snk_board *board, const snk_trap *trap,
                          int shared) {
    int on_line = 0, turn = trap->mark.frozen > 1 ? trap->mark.frozen - 1 : 0;
    for (int32_t index = trap->mark.fill_count; index < board->state.fill_count; index++) {
        snk_cell cell = board->logs->fills[index].cell;
        bool ours = on_line < trap->played && cell == trap->line->route.cells[on_line];
        escapes->closes[cell] = !ours ? ++turn : on_line++ < shared ? 0 : INT32_MAX;
    }
}

/* What a runner keeps away from. */
typedef struct hazard {
    int rows[2], columns[2]; /* of the judge's ends */
    int shyness;
} hazard;

static hazard hazard_of(const snk_board *board, const snk_params *params) {
    const snk_cell *judge = board->state.snakes[SNK_JUDGE].ends;
    return (hazard){{snk_cell_row(board, judge[0]), snk_cell_row(board, judge[1])},
                    {snk_cell_column(board, judge[0]), snk_cell_column(board, judge[1])},
                    snk_tuned_count(params, PLAN_SHYNESS)};
}

/* The cost of being on `cell` after `turns`. A random walk strays by the root of its time. */
static int32_t step_cost(const hazard *judge, const snk_board *board, snk_cell cell, int turns) {
    int row = snk_cell_row(board, cell), column = snk_cell_column(board, cell);
    int one = abs(row - judge->rows[0]) + abs(column - judge->columns[0]);
    int other = abs(row - judge->rows[1]) + abs(column - judge->columns[1]);
    int nearest = one < other ? one : other;
    return PLAIN_STEP + judge->shyness * (turns + SOFTENING) / (nearest * nearest + SOFTENING);
}

/* The cheapest open spot well inside a region larger than `trap`, or 0. */
static snk_cell find_refuge(snk_escapes *escapes, const snk_board *board, const snk_params *params,
                            snk_cell start, int delay, int32_t trap) {
    snk_paths *paths = &escapes->paths;
    int overrun = snk_tuned_count(params, PLAN_OVERRUN),
        haste = snk_tuned_count(params, PLAN_HASTE);
    hazard judge = hazard_of(board, params);
    int32_t entered = -1;
    snk_cell refuge = 0;
    snk_paths_start(paths, start, 0);
    for (snk_cell cell; (cell = snk_paths_next(paths));) {
        int32_t steps = paths->nodes[cell].cost;
        if (snk_region_size(board, cell) > trap) {
            if (entered < 0)
                entered = steps;
            refuge = cell;
            if (steps >= entered + overrun && !board->rings[cell])
                break;
        }
        if (entered >= 0 && steps > entered + FARTHEST_OVERRUN * overrun)
            break;
        if (delay + steps >= SNK_ROUTE_CELLS)
            continue;
        int32_t priority = paths->front + step_cost(&judge, board, cell, delay + steps);
#pragma GCC unroll 4
        for (int direction = 0; direction < SNK_DIRECTIONS; direction++) {
            snk_cell next = snk_neighbour(board, cell, direction);
            if (!snk_paths_reached(paths, next) &&
                (snk_is_empty(board, next) || escapes->closes[next] > delay + steps + haste))
                snk_paths_reach(paths, next, cell, steps + 1, priority);
        }
    }
    return refuge;
}

bool snk_escape_find(snk_escapes *escapes, const snk_board *board, const snk_params *params,
                     const snk_trap *trap, int shared, snk_option *escape) {
    int end = trap->end;
    *escape = *trap->line;
    escape->route.length = escape->shared = shared;
    snk_cell start = trap->mark.snakes[SNK_PLAYER].ends[end];
    for (int step = 0; step < shared; step++)
        if (escape->ends[step] == end)
            start = escape->route.cells[step];

    note_closings(escapes, board, trap, shared);
    int32_t reach = snk_reach(board, board->state.snakes[SNK_PLAYER].ends[end]);
    snk_cell refuge = find_refuge(escapes, board, params, start, shared, reach + SMALLEST_GAIN);
    for (int32_t index = trap->mark.fill_count; index < board->state.fill_count; index++)
        escapes->closes[board->logs->fills[index].cell] = 0;

    if (refuge)
        snk_paths_trace(&escapes->paths, refuge, &escape->route);
    for (int step = shared; step < escape->route.length; step++)
        escape->ends[step] = (uint8_t)end;
    return refuge;
}
