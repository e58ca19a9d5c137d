/* The baseline: run one end to the rim and fill inwards, with the other parked in the centre. */
#include "snakes/tuning.h"
#include <math.h>
#include <snake/snakes_policy.h>

static float distance_from_centre(const snk_board *board, snk_cell cell) {
    float down = (float)snk_cell_row(board, cell) - (float)(board->rows + 1) / 2;
    float across = (float)snk_cell_column(board, cell) - (float)(board->columns + 1) / 2;
    return sqrtf(down * down + across * across);
}

static snk_move start_in_centre(snk_policy_context *context, const snk_board *board) {
    snk_cell cell = snk_cell_at(board, (board->rows + 1) / 2, (board->columns + 1) / 2);
    int32_t large = snk_large_region(context, board)->size;
    for (; cell < snk_cell_limit(board); cell++)
        if (snk_region_size(board, cell) >= large)
            return snk_move_of(SNK_NEW, 0, cell);
    return snk_start_in_large_region(context, board);
}

/* The best cell to step to from `end`, or 0 if it is stuck. */
static snk_cell best_step(const snk_params *params, snk_board *board, snk_cell end) {
    float outward = snk_tuned(params, BASELINE_OUTWARD), best_score = -INFINITY;
    if ((float)board->state.turn < snk_tuned(params, BASELINE_OPENING_TURNS))
        outward *= snk_tuned(params, BASELINE_OPENING);
    int32_t reach = snk_reach(board, end);
    snk_cell best = 0;
    for (int direction = 0; direction < SNK_DIRECTIONS; direction++) {
        snk_cell to = snk_neighbour(board, end, direction);
        if (snk_region_size(board, to) < reach || !reach)
            continue;
        float score = outward * distance_from_centre(board, to) -
                      snk_tuned(params, BASELINE_EXITS) * (float)snk_exits(board, to);
        if (score <= best_score)
            continue;
        int32_t cut_off = snk_board_cut_off(board, to, INT32_MAX);
        if (cut_off)
            score -= snk_tuned(params, BASELINE_CUT) * log2f(1 + (float)cut_off);
        if (score > best_score) {
            best_score = score;
            best = to;
        }
    }
    return best;
}

static snk_move choose_baseline(snk_policy_context *context, snk_board *board) {
    const snk_snake *snake = &board->state.snakes[SNK_PLAYER];
    if (!snake->length)
        return start_in_centre(context, board);
    for (int end = 0; end < 2; end++) {
        snk_cell to = best_step(context->params, board, snake->ends[end]);
        if (to)
            return snk_move_of(SNK_EXTEND, snake->ends[end], to);
    }
    return snk_start_in_large_region(context, board);
}

const snk_snakes_policy snk_snakes_baseline = {.name = "baseline", .choose = choose_baseline};
