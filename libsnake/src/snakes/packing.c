#include "snakes/packing.h"
#include "snakes/tuning.h"
#include <math.h>
#include <string.h>

/* A run that strands the end costs so much that it is played only if every run does. */
static const float stranding_cost = 1e6F;

enum { LARGE_PIECE = 1500 }; /* cells */

/* An exit is wide if it is a side of an empty square of four cells, and thin otherwise. */
static float shape_cost(unsigned ring, const snk_params *params) {
    unsigned empty = ~ring & SNK_WHOLE_RING, sides = empty & ~(unsigned)SNK_RING_CORNERS;
    unsigned squares = empty & snk_turn_ring(sides, 1) & snk_turn_ring(sides, SNK_RING - 1);
    int wide = __builtin_popcount(snk_turn_ring(squares, 1) | snk_turn_ring(squares, SNK_RING - 1));
    int thin = __builtin_popcount(sides) - wide;
    float cost = (float)thin * snk_tuned(params, wide ? SHAPE_MOUTH : SHAPE_THIN);
    if (!wide && thin != 2)
        cost += snk_tuned(params, !thin ? SHAPE_HOLE : thin == 1 ? SHAPE_DEAD_END : SHAPE_FORK);
    if (wide == 2 && !thin)
        cost += snk_tuned(params, SHAPE_CORNER);
    return wide == 3 ? cost + snk_tuned(params, SHAPE_EDGE) : cost;
}

void snk_shape_costs_init(snk_shape_costs *costs, const snk_params *params) {
    for (unsigned ring = 0; ring <= SNK_WHOLE_RING; ring++)
        costs->by_ring[ring] = shape_cost(ring, params);
}

typedef struct lookahead {
    const snk_packing *packing;
    snk_board *board;
    int32_t region, room, spare_room; /* the target's region, its size, and the spare's reach */
    int depth;
    float pull, slack, best_worth;
    float leaders[SNK_LONGEST_RUN]; /* the best worth seen after each number of steps */
    snk_cell run[SNK_LONGEST_RUN], *best_run;
} lookahead;

typedef struct step {
    snk_cell cell;
    float worth; /* of the run up to here */
} step;

static inline float shape_gain(const lookahead *look, snk_cell cell) {
    const snk_board *board = look->board;
    const float *costs = look->packing->shapes->by_ring;
    float gain = costs[board->rings[cell]];
#pragma GCC unroll 8
    for (int index = 0; index < SNK_RING; index++) {
        snk_cell beside = cell + board->ring[index];
        unsigned ring = board->rings[beside];
        gain += (float)snk_is_empty(board, beside) *
                (costs[ring] - costs[ring | snk_bit_seen_from(index)]);
    }
    return gain;
}

/* The steps from `from`, best first. */
static int list_steps(const lookahead *look, snk_cell from, int32_t level, float worth,
                      step steps[SNK_DIRECTIONS]) {
    const snk_packing *packing = look->packing;
    int count = 0;
    for (int direction = 0; direction < SNK_DIRECTIONS; direction++) {
        snk_cell cell = snk_neighbour(look->board, from, direction);
        if (look->board->cells[cell] != look->region)
            continue;
        /* Remoteness jumps at necks, but one step is one step. */
        int32_t rise = packing->course->remoteness[cell] - level;
        rise = rise > 2 ? 2 : rise < -2 ? -2 : rise;
        step next = {cell, worth + shape_gain(look, cell) + look->pull * (float)rise};
        int place = count++;
        for (; place && steps[place - 1].worth < next.worth; place--)
            steps[place] = steps[place - 1];
        steps[place] = next;
    }
    return count;
}

/* What the run, now on the board, has cut off from the end and from the spare. */
static float cost_of_cuts(const lookahead *look) {
    const snk_packing *packing = look->packing;
    const snk_params *params = packing->params;
    const snk_board *board = look->board;
    snk_cell last = look->run[look->depth - 1], target = packing->course->target;
    int32_t left = look->room - look->depth, lost = left - snk_reach(board, last);
    float cost = 0;
    if (look->room >= snk_tuned_count(params, PACK_SMALL_ROOM)) {
        int32_t away_from_target = left - snk_region_size(board, target);
        if (snk_touches(board, last, target) && away_from_target <= left / 2)
            lost = away_from_target;
        else
            cost = lost > left / 4 ? stranding_cost : snk_tuned(params, PACK_LEAVE_TARGET);
    }
    if (packing->spare) {
        float enough = fminf((float)look->spare_room,
                             snk_tuned(params, PACK_SPARE_ROOM) * (float)board->playable);
        float kept = (float)(snk_reach(board, packing->spare) + look->depth) / enough;
        cost += snk_tuned(params, PACK_SPARE) * fmaxf(0, 1 - kept);
    }
    return cost + snk_tuned(params, PACK_CUT) * sqrtf((float)lost);
}

static void toggle(snk_board *board, snk_cell cell) {
    board->cells[cell] = -board->cells[cell];
    snk_toggle_rings(board, cell);
}

/* Plays the run, unless it would part two large pieces: those cost too much to flood, and such a
 * run is hardly ever the best. When it is, the look ahead gets shorter until it is a single step.
 */
static bool play_run(const lookahead *look) {
    for (int index = 0; index < look->depth; index++) {
        if (look->depth > 1 &&
            snk_board_cut_off(look->board, look->run[index], LARGE_PIECE) >= LARGE_PIECE)
            return false;
        snk_regions_fill(look->board, look->run[index]);
    }
    return true;
}

/* Runs are only sketched on the board. The few that lead on shape alone are played in full. */
static void judge_run(lookahead *look, float worth, bool passes_neck) {
    snk_board *board = look->board;
    if (passes_neck) {
        snk_board_state mark = board->state;
        for (int index = 0; index < look->depth; index++)
            toggle(board, look->run[index]);
        worth -= play_run(look) ? cost_of_cuts(look) : stranding_cost;
        snk_board_rewind(board, &mark);
        for (int index = 0; index < look->depth; index++)
            toggle(board, look->run[index]);
    }
    if (worth > look->best_worth) {
        look->best_worth = worth;
        memcpy(look->best_run, look->run, sizeof look->run);
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): at most SNK_LONGEST_RUN deep */
static void extend_run(lookahead *look, snk_cell from, int32_t level, int length, float worth,
                       bool passes_neck) {
    const snk_packing *packing = look->packing;
    snk_board *board = look->board;
    step steps[SNK_DIRECTIONS];
    int count = list_steps(look, from, level, worth, steps);
    for (int index = 0; index < count; index++) {
        step next = steps[index];
        if (next.worth > look->leaders[length])
            look->leaders[length] = next.worth;
        bool found = look->best_worth > -stranding_cost / 2, last = length + 1 == look->depth;
        if (next.worth < look->leaders[length] - look->slack * (found ? 1.0F : 2.0F) ||
            (last && next.worth <= look->best_worth))
            return;
        bool risky = passes_neck || snk_is_neck(board->rings[next.cell]) ||
                     next.cell == packing->course->target ||
                     snk_adjacent(board, next.cell, packing->spare);
        look->run[length] = next.cell;
        toggle(board, next.cell);
        if (last)
            judge_run(look, next.worth, risky);
        else
            extend_run(look, next.cell, packing->course->remoteness[next.cell], length + 1,
                       next.worth, risky);
        toggle(board, next.cell);
    }
}

int snk_pack(const snk_packing *packing, snk_board *board, snk_cell run[SNK_LONGEST_RUN]) {
    snk_cell target = packing->course->target;
    lookahead look = {.packing = packing,
                      .board = board,
                      .region = board->cells[target],
                      .room = snk_region_size(board, target),
                      .spare_room = packing->spare ? snk_reach(board, packing->spare) : 0,
                      .depth = snk_tuned_count(packing->params, PACK_DEPTH),
                      .pull = snk_tuned(packing->params, PACK_PULL),
                      .slack = snk_tuned(packing->params, PACK_SLACK)};
    look.best_run = run;
    int32_t level = snk_course_level(packing->course, board, packing->end);
    for (;; look.depth /= 2) {
        if (look.depth == 1)
            look.slack = INFINITY;
        look.best_worth = -INFINITY;
        for (int index = 0; index < look.depth; index++)
            look.leaders[index] = -INFINITY;
        extend_run(&look, packing->end, level, 0, 0, false);
        if (look.depth == 1 || look.best_worth > -stranding_cost / 2)
            return look.depth;
    }
}
