#include "snakes/exposure.h"
#include "snakes/regions.h"
#include <string.h>

static const int ring_steps[SNK_RING] = {
    -SNK_SCENE_SIDE, 1 - SNK_SCENE_SIDE, 1,  SNK_SCENE_SIDE + 1,
    SNK_SCENE_SIDE,  SNK_SCENE_SIDE - 1, -1, -1 - SNK_SCENE_SIDE};

/* An island that the run touches becomes part of that flank. */
static void annex(snk_exposure *exposure, const snk_scene *scene, snk_spot island, int flank,
                  int step) {
    snk_spot pending[SNK_SPOTS];
    int count = 0;
    for (pending[count++] = island; count;) {
        snk_spot spot = pending[--count];
        if (scene->open[spot] || !snk_in_scene(spot / SNK_SCENE_SIDE, spot % SNK_SCENE_SIDE))
            continue;
        for (int index = 0; index < SNK_RING; index++) {
            snk_spot next = (snk_spot)(spot + ring_steps[index]);
            if (exposure->flanks[next][flank] > step) {
                exposure->flanks[next][flank] = (uint8_t)step;
                pending[count++] = next;
            }
        }
    }
}

/* A run that meets the shore at `place` goes on in the larger part. */
static snk_stretch meet_place(const snk_shore *shore, snk_stretch ahead, int16_t place) {
    if (place < ahead.first || place > ahead.last || ahead.first == ahead.last)
        return ahead;
    if (snk_shore_area(shore, ahead.first, place) < snk_shore_area(shore, place, ahead.last))
        ahead.first = (int16_t)(place + (place < ahead.last));
    else
        ahead.last = (int16_t)(place - (place > ahead.first));
    return ahead;
}

static snk_stretch meet_spot(const snk_shore *shore, snk_stretch ahead, int spot) {
    snk_stretch places = shore->by_spot[spot];
    if (places.first > places.last)
        return ahead;
    return meet_place(shore, meet_place(shore, ahead, places.first), places.last);
}

static int ring_index(const snk_board *board, snk_cell centre, snk_cell cell) {
    int index = 0;
    while (centre + board->ring[index] != cell)
        index++;
    return index;
}

/* Marks the flanks of the middle one of three `cells` of the run, which becomes wall at `step`. */
static void mark_flanks(snk_exposure *exposure, const snk_scene *scene, const snk_board *board,
                        const snk_cell cells[3], int step) {
    snk_spot spot = snk_spot_of(scene, board, cells[1]);
    int32_t our_wall = snk_wall_of(board, board->state.snakes[SNK_PLAYER].ends[0]);
    int ahead = ring_index(board, cells[1], cells[2]), flank = SNK_RIGHT_FLANK;
    for (int turn = 1; turn < SNK_RING; turn++) {
        int index = (ahead + turn) % SNK_RING;
        snk_cell cell = cells[1] + board->ring[index];
        snk_spot beside = (snk_spot)(spot + ring_steps[index]);
        if (cell == cells[0]) {
            flank = SNK_LEFT_FLANK;
        } else if (exposure->flanks[beside][flank] > step) {
            exposure->flanks[beside][flank] = (uint8_t)step;
            if (!snk_is_empty(board, cell) && snk_wall_of(board, cell) != our_wall)
                annex(exposure, scene, beside, flank, step);
        }
    }
}

/* Moves the end on from the middle one of three `cells`. Returns the shore then ahead of it. */
static snk_stretch leave_cell(snk_exposure *exposure, const snk_shore *shore,
                              const snk_scene *scene, const snk_board *board,
                              const snk_cell cells[3], int step) {
    snk_stretch ahead = exposure->ahead[step - 1];
    snk_spot spot = snk_spot_of(scene, board, cells[1]);
    if (spot == SNK_OFFSTAGE)
        return ahead;
    if (cells[0]) {
        mark_flanks(exposure, scene, board, cells, step);
        return meet_spot(shore, ahead, spot);
    }
    /* The places around the end may lie on either side of its first step. */
    for (int index = 0; index < SNK_RING; index++)
        ahead = meet_spot(shore, ahead, spot + ring_steps[index]);
    return ahead;
}

void snk_exposure_trace(snk_exposure *exposure, const snk_shore *shore, const snk_scene *scene,
                        const snk_board *board, const snk_option *run, int end) {
    memset(exposure->flanks, UINT8_MAX, sizeof exposure->flanks);
    snk_stretch ahead = exposure->ahead[0] = (snk_stretch){0, (int16_t)shore->last_place};
    snk_cell behind = 0, tip = board->state.snakes[SNK_PLAYER].ends[end];
    for (int step = 0; step < run->route.length; step++) {
        if (run->ends[step] == end) {
            snk_cell cells[3] = {behind, tip, run->route.cells[step]};
            ahead = leave_cell(exposure, shore, scene, board, cells, step + 1);
            behind = tip;
            tip = cells[2];
        }
        exposure->ahead[step + 1] = ahead;
    }
}

static inline unsigned least(unsigned one, unsigned other) {
    return one < other ? one : other;
}

float snk_exposure_kept(const snk_exposure *exposure, const snk_shore *shore,
                        const snk_future *future) {
    snk_stretch ahead = exposure->ahead[future->played];
    /* How near the judge comes to each end of that stretch. Places beyond it wrap round to far. */
    unsigned left = INT16_MAX, right = INT16_MAX, left_flank = UINT8_MAX, right_flank = UINT8_MAX;
    for (int index = 0; index < future->length; index++) {
        snk_spot spot = future->spots[index];
        left = least(left, (unsigned)(shore->by_spot[spot].first - ahead.first));
        right = least(right, (unsigned)(ahead.last - shore->by_spot[spot].last));
        left_flank = least(left_flank, exposure->flanks[spot][SNK_LEFT_FLANK]);
        right_flank = least(right_flank, exposure->flanks[spot][SNK_RIGHT_FLANK]);
    }
    int first = ahead.first + ((int)left_flank <= future->played ? 0 : (int)left);
    int last = ahead.last - ((int)right_flank <= future->played ? 0 : (int)right);
    if (first >= last) /* as it is if either end is far */
        return 1;
    int32_t lost = snk_shore_area(shore, first, last);
    int32_t whole = snk_shore_area(shore, ahead.first, ahead.last);
    return lost <= 0 ? 1 : lost >= whole ? 0 : 1 - (float)lost / (float)whole;
}
