/* The sweep policy: each turn, flee if an end is in danger, and otherwise fill. */
#include "snakes/strategy.h"
#include "snakes/tuning.h"
#include <math.h>
#include <snake/snakes_policy.h>

/* The context's notes: the rest of the last look ahead, and what it was made for. */
enum { RUN_FROM, RUN_LEFT, RUN_REGIONS, RUN_CELLS };

enum { AT_TARGET = 3 }; /* steps; from so near there is nowhere to flee */

typedef struct turn {
    snk_policy_context *context;
    snk_strategy *strategy;
    snk_board *board;
    const snk_cell *ends;
} turn;

static bool on_course(const turn *now, int end) {
    return (end == now->strategy->worker || now->strategy->keeps_spare) &&
           snk_touches(now->board, now->ends[end], now->strategy->courses[end].target);
}

static void way_out(const turn *now, int end, snk_route *route) {
    snk_strategy *strategy = now->strategy;
    snk_course_way_out(&strategy->courses[end], &strategy->surveyor, now->board, now->ends[end],
                       strategy->keeps_spare ? now->ends[!end] : 0,
                       snk_tuned_count(strategy->params, DODGE_DESCENT), route);
}

static snk_move flee(const turn *now, int end) {
    snk_route route;
    way_out(now, end, &route);
    return snk_move_of(SNK_EXTEND, now->ends[end], route.cells[0]);
}

/* Whether the judge's live snake is near the end's way out. */
static bool threatened(const turn *now, int end) {
    const snk_params *params = now->context->params;
    const snk_board *board = now->board;
    float range = snk_tuned(params, DODGE_RANGE);
    float widening = snk_tuned(params, DODGE_WIDENING);
    snk_route route;
    route.length = 0;
    for (int side = 0; side < 2; side++) {
        snk_cell judge = board->state.snakes[SNK_JUDGE].ends[side];
        if (!judge || !snk_touches(board, judge, now->strategy->courses[end].target) ||
            (float)snk_steps_apart(board, judge, now->ends[end]) >
                range + snk_tuned(params, DODGE_DESCENT))
            continue;
        if (!route.length)
            way_out(now, end, &route);
        for (int step = 0; step < route.length; step++)
            if ((float)snk_steps_apart(board, route.cells[step], judge) <=
                range + widening * (float)step)
                return true;
    }
    return false;
}

/* The end that should run for its target, or -1. */
static int running_end(const turn *now) {
    const snk_strategy *strategy = now->strategy;
    for (int end = 0; end < 2 && !now->context->watched; end++)
        if (on_course(now, end) &&
            snk_steps_apart(now->board, now->ends[end], strategy->courses[end].target) >
                AT_TARGET &&
            threatened(now, end))
            return end;
    return strategy->aim == SNK_RIM ? strategy->worker : -1;
}

/* Plays the first steps of each look ahead, while nothing around them has changed. */
static snk_move fill(const turn *now) {
    const snk_strategy *strategy = now->strategy;
    const snk_params *params = strategy->params;
    snk_board *board = now->board;
    int32_t *notes = now->context->notes;
    snk_cell end = now->ends[strategy->worker];
    snk_cell next = notes[RUN_LEFT] ? notes[RUN_CELLS + notes[RUN_LEFT] - 1] : 0;
    if (notes[RUN_FROM] != end || notes[RUN_REGIONS] != board->state.region_count ||
        !snk_is_empty(board, next) || snk_board_cut_off(board, next, 1)) {
        snk_packing packing = {params, &strategy->shapes, &strategy->courses[strategy->worker], end,
                               strategy->keeps_spare ? now->ends[!strategy->worker] : 0};
        snk_cell run[SNK_LONGEST_RUN];
        int length = snk_pack(&packing, board, run), kept = snk_tuned_count(params, PACK_KEPT);
        notes[RUN_LEFT] = length < kept ? length : kept;
        for (int index = 0; index < notes[RUN_LEFT]; index++)
            notes[RUN_CELLS + notes[RUN_LEFT] - 1 - index] = run[index];
        notes[RUN_REGIONS] = board->state.region_count;
    }
    notes[RUN_FROM] = notes[RUN_CELLS + --notes[RUN_LEFT]];
    return snk_move_of(SNK_EXTEND, end, notes[RUN_FROM]);
}

/* The reach of both ends after `move`, with the smaller counting for more. */
static float reach_after(const turn *now, snk_move move) {
    snk_board *board = now->board;
    snk_board_state mark = board->state;
    snk_slip(board, move.from != now->ends[0], move.to);
    float reach =
        sqrtf((float)snk_reach(board, now->ends[0])) + sqrtf((float)snk_reach(board, now->ends[1]));
    snk_board_rewind(board, &mark);
    return reach;
}

/* Lets the other end go first if `move` would shut it in. */
static snk_move give_way(const turn *now, snk_move move) {
    int other = move.from == now->ends[0];
    if (!now->strategy->keeps_spare || !on_course(now, other) ||
        (!snk_is_neck(now->board->rings[move.to]) &&
         snk_steps_apart(now->board, move.to, now->ends[other]) > 1))
        return move;
    float reach = reach_after(now, move), margin = snk_tuned(now->context->params, GIVE_WAY);
    if (reach * margin > sqrtf((float)snk_reach(now->board, now->ends[0])) +
                             sqrtf((float)snk_reach(now->board, now->ends[1])))
        return move;
    snk_move instead = flee(now, other);
    return reach_after(now, instead) > reach * margin ? instead : move;
}

static snk_move choose_sweep(snk_policy_context *context, snk_board *board) {
    turn now = {context, context->memory, board, board->state.snakes[SNK_PLAYER].ends};
    snk_move moves[SNK_MAX_EXTENSIONS];
    if (!snk_board_extensions(board, moves)) {
        snk_move start = snk_start_in_large_region(context, board);
        if (start.kind == SNK_NEW)
            start.to = snk_strategy_start(now.strategy, board, start.to);
        return start;
    }
    /* Only in an imagined position, where `observe` has had no chance to find a new target. */
    if (!on_course(&now, now.strategy->worker))
        return snk_snakes_fewest_exits.choose(context, board);
    int end = running_end(&now);
    return give_way(&now, end < 0 ? fill(&now) : flee(&now, end));
}

const snk_snakes_policy snk_snakes_sweep = {"sweep", choose_sweep, snk_strategy_create,
                                            snk_strategy_observe, snk_strategy_destroy};
