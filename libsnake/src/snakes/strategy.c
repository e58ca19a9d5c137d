#include "snakes/strategy.h"
#include "snakes/tuning.h"

enum {
    NARROWEST_FOR_SPARE = 40, /* a narrower board is gone before a second life is needed */
    SMALLEST_SWAP = 10,       /* cells of reach; for less, the ends would keep changing places */
    HOME_RADIUS = 10          /* steps that the spare may move before the target follows */
};

void snk_strategy_destroy(void *memory) {
    snk_strategy *strategy = memory;
    free(strategy->surveyor.paths.nodes);
    free(strategy->courses[0].remoteness);
    free(strategy->courses[1].remoteness);
    free(strategy);
}

void *snk_strategy_create(const snk_board *board, const snk_params *params) {
    snk_strategy *strategy = calloc(1, sizeof *strategy);
    if (!strategy)
        return NULL;
    strategy->params = params;
    snk_shape_costs_init(&strategy->shapes, params);
    bool complete = snk_surveyor_init(&strategy->surveyor, board, params);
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

static bool has_room_for_spare(const snk_board *board) {
    return board->rows >= NARROWEST_FOR_SPARE && board->columns >= NARROWEST_FOR_SPARE;
}

/* The cell of `region` nearest to the board's long axis, at a share `along` of its length. */
static snk_cell cell_on_axis(const snk_board *board, int32_t region, float along) {
    bool wide = board->columns > board->rows;
    int row = 1 + (int)((wide ? 0.5F : along) * (float)(board->rows - 1));
    int column = 1 + (int)((wide ? along : 0.5F) * (float)(board->columns - 1));
    for (int steps = 0;; steps++)
        for (int rows = -steps; rows <= steps; rows++)
            for (int side = -1; side <= 1; side += 2) {
                snk_cell cell = snk_cell_at(board, row + rows, column + side * (steps - abs(rows)));
                if (board->cells[cell] == region)
                    return cell;
            }
}

snk_cell snk_strategy_start(snk_strategy *strategy, const snk_board *board, snk_cell inside) {
    /* The worker's first run is a wall through open space, so it is kept near the rim. */
    if (!board->state.snake_count && has_room_for_spare(board)) {
        snk_cell home =
            cell_on_axis(board, board->cells[inside], snk_tuned(strategy->params, START_INLAND));
        return snk_far_cell(&strategy->surveyor, board, home, 0); /* the nearest open spot */
    }
    /* A later snake is too short to need a second life, and starts at a tip of its region. */
    return snk_far_cell(&strategy->surveyor, board, inside, 1);
}

static snk_aim choose_aim(const snk_strategy *strategy, const snk_board *board) {
    const snk_snake *snake = &board->state.snakes[SNK_PLAYER];
    snk_cell worker = snake->ends[strategy->worker], spare = snake->ends[!strategy->worker];
    if (!strategy->keeps_spare ||
        !snk_touches(board, worker, snk_roomiest_neighbour(board, spare)) ||
        snk_reach(board, worker) != snk_reach(board, spare))
        return SNK_FAR_CELL;
    snk_cell target = strategy->courses[strategy->worker].target;
    bool on_the_way = strategy->aim == SNK_RIM && snake->length < board->rows + board->columns &&
                      !snk_adjacent(board, worker, target);
    return on_the_way ? SNK_RIM : SNK_SPARE;
}

static snk_cell choose_target(snk_strategy *strategy, const snk_board *board, int end) {
    const snk_cell *ends = board->state.snakes[SNK_PLAYER].ends;
    bool works = end == strategy->worker;
    if (!works || strategy->aim == SNK_FAR_CELL)
        return snk_far_cell(&strategy->surveyor, board, ends[end],
                            works ? 1 : snk_tuned(strategy->params, COURSE_SPARE_FAR));
    snk_cell home = snk_roomiest_neighbour(board, ends[!end]);
    return strategy->aim == SNK_SPARE ? home : cell_on_axis(board, board->cells[home], 0);
}

static void update_course(snk_strategy *strategy, const snk_board *board, int end) {
    const snk_cell *ends = board->state.snakes[SNK_PLAYER].ends;
    snk_course *course = &strategy->courses[end];
    bool works = end == strategy->worker;
    int32_t reach = snk_reach(board, ends[end]);
    if (!reach) {
        course->target = 0;
        return;
    }
    if (!snk_touches(board, ends[end], course->target) ||
        snk_region_size(board, course->target) < reach ||
        (works && strategy->aim == SNK_SPARE &&
         snk_steps_apart(board, course->target, ends[!end]) > HOME_RADIUS)) {
        course->target = choose_target(strategy, board, end);
    } else {
        /* A survey costs as much as the region is large, so large ones wait longer. */
        float pause = snk_tuned(strategy->params, works ? COURSE_PAUSE : COURSE_SPARE_PAUSE);
        if ((float)(board->state.turn - strategy->surveyed[end]) <
            pause * (float)reach + SNK_LONGEST_RUN)
            return;
    }
    snk_course_survey(course, &strategy->surveyor, board);
    strategy->surveyed[end] = board->state.turn;
}

/* A small region keeps, since the judge seldom lands in it, and a large one does not. So late in
 * the game a worker that is shut in leaves its cells for last. */
static bool should_change_ends(const snk_strategy *strategy, const snk_board *board) {
    const snk_cell *ends = board->state.snakes[SNK_PLAYER].ends;
    int32_t reach = snk_reach(board, ends[strategy->worker]);
    float cells = (float)board->playable;
    return !reach || (strategy->keeps_spare &&
                      (float)board->state.turn > snk_tuned(strategy->params, SAVE_FROM) * cells &&
                      (float)reach < snk_tuned(strategy->params, SAVE_ROOM) * cells &&
                      snk_reach(board, ends[!strategy->worker]) > 2 * reach + SMALLEST_SWAP);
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
        strategy->keeps_spare = strategy->snake == 1 && has_room_for_spare(board);
    }
    if (should_change_ends(strategy, board)) {
        strategy->worker = !strategy->worker;
        strategy->courses[strategy->worker].target = 0;
    }
    int spare = !strategy->worker;
    if (!snk_exits(board, snake->ends[spare]))
        strategy->keeps_spare = false;
    snk_aim aim = choose_aim(strategy, board);
    if (strategy->aim != aim) {
        strategy->aim = aim;
        strategy->courses[strategy->worker].target = 0;
    }
    update_course(strategy, board, strategy->worker);
    if (strategy->keeps_spare)
        update_course(strategy, board, spare);
}
