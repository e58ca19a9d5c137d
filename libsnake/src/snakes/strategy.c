#include "snakes/strategy.h"
#include "snakes/tuning.h"

enum {
    AT_RIM = 6,           /* steps */
    SMALLEST_OPENING = 40 /* a narrower board has no room for two sides */
};

void snk_strategy_destroy(void *memory) {
    snk_strategy *strategy = memory;
    free(strategy->surveyor.paths.nodes);
    free(strategy->courses[0].remoteness);
    free(strategy->courses[1].remoteness);
    free(strategy->harvest.next);
    free(strategy);
}

static bool has_opening(const snk_board *board) {
    return board->rows >= SMALLEST_OPENING && board->columns >= SMALLEST_OPENING;
}

void *snk_strategy_create(const snk_board *board, const snk_params *params) {
    snk_strategy *strategy = calloc(1, sizeof *strategy);
    if (!strategy)
        return NULL;
    strategy->params = params;
    strategy->stage = !has_opening(board) ? SNK_OPEN_PLAY
                      : board->state.turn ? SNK_OWN_SIDE
                                          : SNK_TO_RIM;
    snk_shape_costs_init(&strategy->shapes, params);
    strategy->harvest.next = calloc((size_t)snk_cell_limit(board), sizeof(snk_cell));
    bool complete = snk_surveyor_init(&strategy->surveyor, board, params) && strategy->harvest.next;
    for (int end = 0; end < 2; end++) {
        int32_t **remoteness = &strategy->courses[end].remoteness;
        *remoteness = calloc((size_t)snk_cell_limit(board), sizeof **remoteness);
        complete = complete && *remoteness;
    }
    if (complete)
        return strategy;
    snk_strategy_destroy(strategy);
    return NULL;
}

/* The cell of `region` nearest to a place given as shares of the height and width. */
static snk_cell nearest_cell(const snk_board *board, int32_t region, float down, float across) {
    int row = 1 + (int)(down * (float)(board->rows - 1));
    int column = 1 + (int)(across * (float)(board->columns - 1));
    for (int steps = 0;; steps++)
        for (int rows = -steps; rows <= steps; rows++)
            for (int side = -1; side <= 1; side += 2) {
                snk_cell cell = snk_cell_at(board, row + rows, column + side * (steps - abs(rows)));
                if (board->cells[cell] == region)
                    return cell;
            }
}

snk_cell snk_strategy_start(snk_strategy *strategy, const snk_board *board, snk_cell inside) {
    const snk_params *params = strategy->params;
    if (!board->state.snake_count && has_opening(board))
        return nearest_cell(board, board->cells[inside], snk_tuned(params, START_DOWN),
                            snk_tuned(params, START_ACROSS));
    /* A later snake is too short to need a second life, and starts at a tip of its region. */
    return snk_farthest_cell(&strategy->surveyor, board, inside, 0, 0, NULL);
}

static snk_cell choose_target(snk_strategy *strategy, const snk_board *board, int end) {
    const snk_params *params = strategy->params;
    const snk_cell *ends = board->state.snakes[SNK_PLAYER].ends;
    if (strategy->stage == SNK_OPEN_PLAY || end != strategy->worker)
        return snk_farthest_cell(
            &strategy->surveyor, board, ends[end], strategy->keeps_spare ? ends[!end] : 0,
            snk_tuned(params, end == strategy->worker ? COURSE_APART : COURSE_SPARE_APART),
            strategy->courses[end].remoteness);
    int32_t region = board->cells[snk_roomiest_neighbour(board, ends[end])];
    if (strategy->stage == SNK_TO_RIM)
        return nearest_cell(board, region, snk_tuned(params, RIM_DOWN), 1);
    return nearest_cell(board, region, snk_tuned(params, SIDE_DOWN),
                        snk_tuned(params, SIDE_ACROSS));
}

/* Moves on to the next stage when its time has come, and says whether it has. */
static bool advance_stage(snk_strategy *strategy, const snk_board *board) {
    const snk_board_state *state = &board->state;
    snk_cell target = strategy->courses[0].target;
    if (strategy->stage == SNK_OPEN_PLAY)
        return false;
    if (state->snake_count > 1 || strategy->worker ||
        (float)state->turn > snk_tuned(strategy->params, SIDE_UNTIL) * (float)board->playable)
        strategy->stage = SNK_OPEN_PLAY;
    else if (strategy->stage != SNK_OWN_SIDE && target &&
             snk_steps_apart(board, target, state->snakes[SNK_PLAYER].ends[0]) <= AT_RIM)
        strategy->stage++;
    else
        return false;
    return true;
}

static void update_course(snk_strategy *strategy, const snk_board *board, int end) {
    const snk_params *params = strategy->params;
    snk_course *course = &strategy->courses[end];
    snk_cell cell = board->state.snakes[SNK_PLAYER].ends[end];
    int32_t reach = snk_reach(board, cell);
    if (!reach) {
        course->target = 0;
        return;
    }
    if (!snk_touches(board, cell, course->target) ||
        snk_region_size(board, course->target) < reach) {
        course->target = choose_target(strategy, board, end);
    } else {
        /* A survey costs as much as the region is large, so large ones wait longer. */
        float pause =
            snk_tuned(params, end == strategy->worker ? COURSE_PAUSE : COURSE_SPARE_PAUSE);
        if ((float)(board->state.turn - strategy->surveyed[end]) <
            pause * (float)reach + SNK_LONGEST_RUN)
            return;
    }
    snk_course_survey(course, &strategy->surveyor, board);
    if (end == strategy->worker && strategy->keeps_spare && strategy->stage >= SNK_OWN_SIDE)
        snk_course_spare(course, &strategy->surveyor, board,
                         board->state.snakes[SNK_PLAYER].ends[!end],
                         snk_tuned_count(params, COURSE_BASIN));
    strategy->surveyed[end] = board->state.turn;
}

/* Keeps a path planned while the worker has a small region to itself, and says whether it has. */
static bool update_harvest(snk_strategy *strategy, const snk_board *board) {
    snk_harvest *harvest = &strategy->harvest;
    const snk_cell *ends = board->state.snakes[SNK_PLAYER].ends;
    const snk_cell *judge = board->state.snakes[SNK_JUDGE].ends;
    snk_cell end = ends[strategy->worker];
    int32_t reach = snk_reach(board, end);
    if (!reach || reach > snk_tuned_count(strategy->params, HARVEST_ROOM) ||
        (strategy->keeps_spare &&
         snk_touches(board, ends[!strategy->worker], snk_roomiest_neighbour(board, end)))) {
        snk_harvest_forget(harvest);
        return false;
    }
    if (harvest->next[end] <= 0 || !snk_is_empty(board, harvest->next[end]) ||
        harvest->next[judge[0]] || harvest->next[judge[1]])
        snk_harvest_plan(harvest, &strategy->surveyor.paths, board, strategy->params, end);
    return true;
}

void snk_strategy_observe(void *memory, snk_board *board) {
    snk_strategy *strategy = memory;
    const snk_snake *snake = &board->state.snakes[SNK_PLAYER];
    if (!snake->length)
        return;
    if (strategy->snake != board->state.snake_count) {
        strategy->snake = board->state.snake_count;
        strategy->worker = 0;
        strategy->courses[0].target = strategy->courses[1].target = 0;
        strategy->keeps_spare = strategy->snake == 1 && has_opening(board);
    }
    if (!snk_exits(board, snake->ends[strategy->worker])) {
        strategy->worker = !strategy->worker;
        strategy->courses[strategy->worker].target = 0;
    }
    int spare = !strategy->worker;
    if (!snk_exits(board, snake->ends[spare]))
        strategy->keeps_spare = false;
    if (advance_stage(strategy, board)) {
        strategy->courses[strategy->worker].target = 0;
        if (strategy->stage >= SNK_OWN_SIDE)
            strategy->courses[spare].target = 0;
    }
    if (update_harvest(strategy, board))
        strategy->courses[strategy->worker].target = 0;
    else
        update_course(strategy, board, strategy->worker);
    if (strategy->keeps_spare)
        update_course(strategy, board, spare);
}
