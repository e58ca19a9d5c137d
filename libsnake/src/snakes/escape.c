#include "snakes/escape.h"
#include "snakes/regions.h"
#include "snakes/tuning.h"

enum {
    NEAR_ANYWAY = 4,     /* turns, and steps squared: it keeps a step's cost finite */
    SMALLEST_GAIN = 24,  /* cells by which a refuge is larger than the trap */
    FARTHEST_OVERRUN = 3 /* times the usual one, when no open spot turns up */
};

/* Notes when each cell filled since `mark` closed to a runner who left `line` after `shared`
 * steps. The rest of the line is never played, so it stays open. */
static void note_closings(snk_escapes *escapes, const snk_board *board, const snk_board_state *mark,
                          const snk_option *line, int shared) {
    int on_line = 0, turn = mark->frozen > 1 ? mark->frozen - 1 : 0;
    for (int32_t index = mark->fill_count; index < board->state.fill_count; index++) {
        snk_cell cell = board->logs->fills[index].cell;
        bool ours = on_line < line->route.length && cell == line->route.cells[on_line];
        escapes->closes[cell] = !ours ? ++turn : on_line++ < shared ? 0 : INT32_MAX;
    }
}

/* The cost of a step, which rises with the chance that the judge gets there first. */
static int32_t step_cost(const snk_board *board, const snk_params *params, snk_cell cell,
                         int32_t turns) {
    const snk_cell *judge = board->state.snakes[SNK_JUDGE].ends;
    int one = snk_steps_apart(board, cell, judge[0]),
        other = snk_steps_apart(board, cell, judge[1]);
    int nearest = one < other ? one : other;
    return 2 + snk_tuned_count(params, PLAN_SHYNESS) * (turns + NEAR_ANYWAY) /
                   (nearest * nearest + NEAR_ANYWAY);
}

/* The nearest open spot well inside a region larger than `trap`, or 0. */
static snk_cell find_refuge(snk_escapes *escapes, const snk_board *board, const snk_params *params,
                            snk_cell start, int delay, int32_t trap) {
    snk_paths *paths = &escapes->paths;
    int overrun = snk_tuned_count(params, PLAN_OVERRUN),
        haste = snk_tuned_count(params, PLAN_HASTE);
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
        if (delay + steps >= SNK_ROUTE_CELLS ||
            (entered >= 0 && steps > entered + FARTHEST_OVERRUN * overrun))
            break;
        for (int direction = 0; direction < SNK_DIRECTIONS; direction++) {
            snk_cell next = snk_neighbour(board, cell, direction);
            if (!snk_paths_reached(paths, next) &&
                (snk_is_empty(board, next) || escapes->closes[next] > delay + steps + haste))
                snk_paths_reach(paths, next, cell, steps + 1,
                                paths->front + step_cost(board, params, next, delay + steps));
        }
    }
    return refuge;
}

bool snk_escape_find(snk_escapes *escapes, const snk_board *board, const snk_board_state *mark,
                     const snk_params *params, const snk_option *line, int shared, int end,
                     snk_option *escape) {
    *escape = *line;
    escape->route.length = escape->shared = shared;
    snk_cell start = mark->snakes[SNK_PLAYER].ends[end];
    for (int step = 0; step < shared; step++)
        if (line->ends[step] == end)
            start = line->route.cells[step];

    note_closings(escapes, board, mark, line, shared);
    int32_t trap = snk_reach(board, board->state.snakes[SNK_PLAYER].ends[end]);
    snk_cell refuge = find_refuge(escapes, board, params, start, shared, trap + SMALLEST_GAIN);
    for (int32_t index = mark->fill_count; index < board->state.fill_count; index++)
        escapes->closes[board->logs->fills[index].cell] = 0;

    if (refuge)
        snk_paths_trace(&escapes->paths, refuge, &escape->route);
    for (int step = shared; step < escape->route.length; step++)
        escape->ends[step] = (uint8_t)end;
    return refuge;
}
