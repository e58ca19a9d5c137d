#include "snakes/scene.h"
#include <snake/snakes_judge.h>
#include <string.h>

enum { ALL_EXITS = 2 * SNK_DIRECTIONS, HALF_WORD = 32 };

static const int exit_steps[ALL_EXITS] = {-SNK_SCENE_SIDE, 1, SNK_SCENE_SIDE, -1,
                                          -SNK_SCENE_SIDE, 1, SNK_SCENE_SIDE, -1};

void snk_scene_init(snk_scene *scene) {
    for (unsigned exits = 1; exits < SNK_EXIT_SETS; exits++) {
        unsigned left = 0;
        for (int draw = 0; draw < SNK_DRAWS; draw++, left &= left - 1) {
            left = left ? left : exits;
            scene->drawn_exits[exits][draw] = (uint8_t)__builtin_ctz(left);
        }
    }
}

/* The first and last of a board's `count` rows or columns that a scene from `start` shows. */
static int first_shown(int start) {
    return start + SNK_SCENE_FRAME > 1 ? start + SNK_SCENE_FRAME : 1;
}

static int last_shown(int start, int count) {
    int last = start + SNK_SCENE_SIDE - SNK_SCENE_FRAME - 1;
    return last < count ? last : count;
}

void snk_scene_set(snk_scene *scene, const snk_board *board) {
    const snk_cell *judge = board->state.snakes[SNK_JUDGE].ends;
    scene->number++;
    scene->top =
        (snk_cell_row(board, judge[0]) + snk_cell_row(board, judge[1]) - SNK_SCENE_SIDE) / 2;
    scene->left =
        (snk_cell_column(board, judge[0]) + snk_cell_column(board, judge[1]) - SNK_SCENE_SIDE) / 2;
    for (int end = 0; end < 2; end++)
        scene->judge[end] = snk_spot_of(scene, board, judge[end]);
    scene->frozen = board->state.frozen > 1 ? board->state.frozen : 1;

    memset(scene->open, 0, sizeof scene->open);
    int first = first_shown(scene->left), last = last_shown(scene->left, board->columns);
    for (int row = first_shown(scene->top); row <= last_shown(scene->top, board->rows); row++) {
        uint8_t *restrict open = scene->open + snk_spot_at(scene, row, first);
        const int32_t *restrict cells = board->cells + snk_cell_at(board, row, first);
        for (int index = 0; index <= last - first; index++)
            open[index] = cells[index] > 0;
    }
}

static inline unsigned exits_of(const uint8_t *spot) {
    return spot[-SNK_SCENE_SIDE] + 2U * spot[1] + 4 * (spot[SNK_SCENE_SIDE] + 2U * spot[-1]);
}

/* Unlike the real judge, it starts no new freeze, and counts a cell beside both ends twice. */
void snk_future_sample(snk_future *future, const snk_scene *scene, const snk_spot *run, int steps,
                       snk_random random) {
    uint8_t *open = future->open;
    if (future->scene_number != scene->number)
        memcpy(open, scene->open, sizeof scene->open);
    future->scene_number = scene->number;

    int played = 0, length = 0;
    for (; played < scene->frozen - 1 && played < steps; played++)
        open[run[played]] = 0;
    for (int first = scene->judge[0], second = scene->judge[1]; length < SNK_LONGEST_FUTURE;) {
        if (played < steps && (open[run[played]] || run[played] == SNK_OFFSTAGE))
            open[run[played++]] = 0;
        unsigned exits = exits_of(open + first) | exits_of(open + second) << SNK_DIRECTIONS;
        uint64_t bits = snk_random_bits(&random);
        if (!exits || (uint32_t)bits < UINT32_MAX / SNK_RESTART_ODDS)
            break;
        int exit = scene->drawn_exits[exits][(bits >> HALF_WORD) * SNK_DRAWS >> HALF_WORD];
        /* Without a branch, which the processor would guess wrong half the time. */
        int end = exit / SNK_DIRECTIONS, step = exit_steps[exit];
        first += step & (end - 1);
        second += step & -end;
        int spot = first ^ ((first ^ second) & -end);
        open[spot] = 0;
        future->spots[length++] = (snk_spot)spot;
    }
    future->played = played;
    future->length = length;
    /* The scratch shows the scene again, for the next sample. */
    while (length)
        open[future->spots[--length]] = 1;
    while (played)
        open[run[--played]] = 1;
    open[SNK_OFFSTAGE] = 0;
}
