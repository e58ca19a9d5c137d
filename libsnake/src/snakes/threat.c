#include "snakes/threat.h"
#include "snakes/regions.h"
#include "snakes/tuning.h"
#include <string.h>

void snk_threat_init(snk_threat *threat, const snk_params *params, snk_board *board) {
    threat->params = params;
    threat->board = board;
    threat->roomy = snk_tuned(params, PLAN_ROOM) * (float)board->playable;
    snk_scene_init(&threat->scene);
}

void snk_threat_set(snk_threat *threat, unsigned watched) {
    const snk_board *board = threat->board;
    threat->count = 0;
    snk_scene_set(&threat->scene, board);
    for (int end = 0; end < 2; end++) {
        threat->shores[end].last_place = 0;
        if (watched >> end & 1)
            snk_shore_trace(&threat->shores[end], &threat->scene, board,
                            board->state.snakes[SNK_PLAYER].ends[end]);
    }
}

/* Also ends the run before a cell that is taken already. */
static void measure_reaches(snk_board *board, snk_option *option, int32_t reaches[][2]) {
    snk_board_state mark = board->state;
    const snk_cell *ends = board->state.snakes[SNK_PLAYER].ends;
    int32_t taken[2] = {0, 0};
    for (int step = 0;; step++) {
        for (int end = 0; end < 2; end++)
            reaches[step][end] = snk_reach(board, ends[end]) + taken[end];
        if (step == option->route.length || !snk_is_empty(board, option->route.cells[step])) {
            option->route.length = step;
            break;
        }
        snk_cell cell = option->route.cells[step];
        for (int end = 0; end < 2; end++)
            taken[end] += end == option->ends[step] ||
                          (snk_touches(board, ends[end], cell) &&
                           snk_region_size(board, cell) + taken[end] == reaches[step][end]);
        snk_slip(board, option->ends[step], cell);
    }
    snk_board_rewind(board, &mark);
}

static bool same_route(const snk_route *one, const snk_route *other) {
    return one->length == other->length &&
           !memcmp(one->cells, other->cells, (size_t)one->length * sizeof *one->cells);
}

void snk_threat_keep(snk_threat *threat) {
    snk_option *option = &threat->options[threat->count];
    for (int known = 0; known < threat->count; known++)
        if (same_route(&threat->options[known].route, &option->route))
            return;
    snk_outlook *outlook = &threat->outlooks[threat->count++];
    for (int step = 0; step < option->route.length; step++)
        outlook->spots[step] =
            snk_spot_of(&threat->scene, threat->board, option->route.cells[step]);
    measure_reaches(threat->board, option, outlook->reaches);
    for (int end = 0; end < 2; end++)
        if (threat->shores[end].last_place)
            snk_exposure_trace(&outlook->exposures[end], &threat->shores[end], &threat->scene,
                               threat->board, option, end);
}

void snk_threat_sample(const snk_threat *threat, int option, snk_random random, snk_future *future,
                       float kept[2]) {
    const snk_outlook *outlook = &threat->outlooks[option];
    snk_future_sample(future, &threat->scene, outlook->spots, threat->options[option].route.length,
                      random);
    for (int end = 0; end < 2; end++)
        kept[end] = threat->shores[end].last_place
                        ? snk_exposure_kept(&outlook->exposures[end], &threat->shores[end], future)
                        : 1;
}

void snk_threat_replay(const snk_threat *threat, int option, const snk_future *future) {
    const snk_option *run = &threat->options[option];
    int played = 0;
    for (int index = 0; index <= future->length; index++) {
        for (; played < future->played && played < index + threat->scene.frozen; played++)
            snk_slip(threat->board, run->ends[played], run->route.cells[played]);
        if (index < future->length)
            snk_regions_fill(threat->board,
                             snk_cell_of(&threat->scene, threat->board, future->spots[index]));
    }
}
