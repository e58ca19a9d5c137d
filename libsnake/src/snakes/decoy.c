#include "snakes/decoy.h"
#include "snakes/tuning.h"
#include <math.h>
#include <string.h>

static const float usual_cells = 60000; /* on a small board of the contest */

enum {
    PAUSE = 10,       /* turns for the policy to get out of a tight spot, for each failure */
    TURNING_ROOM = 6, /* cells before a corridor starts */
    LOOK_AHEAD = 16   /* cells of the front past the end of a stretch */
};

bool snk_decoys_init(snk_decoys *decoys, const snk_params *params, snk_trail_finder *finder,
                     const snk_board *board) {
    /* Corridors take up room, which a small board misses more when it breaks up. */
    float cells = (float)board->playable;
    decoys->last_turn = snk_tuned(params, DECOY_UNTIL) * cbrtf(cells / usual_cells) * cells;
    decoys->finder = finder;
    decoys->params = params;
    decoys->pass = (snk_pass){SNK_RIGHT_HAND, true};
    decoys->front.places = calloc((size_t)snk_cell_limit(board), sizeof *decoys->front.places);
    decoys->mason = snk_mason_create(board, &decoys->site, params);
    return decoys->front.places && decoys->mason && snk_site_init(&decoys->site, board);
}

void snk_decoys_release(snk_decoys *decoys) {
    snk_mason_destroy(decoys->mason);
    free(decoys->front.places);
    free(decoys->site.ground);
}

bool snk_decoys_want(const snk_decoys *decoys, const snk_board *board, snk_move move) {
    const snk_board_state *state = &board->state;
    const snk_cell *ends = state->snakes[SNK_PLAYER].ends;
    return move.kind == SNK_EXTEND && state->snake_count == 1 && state->turn >= decoys->next_turn &&
           (float)state->turn < decoys->last_turn && snk_depth(board, move.from) > 0.5F &&
           snk_is_shallow(board, ends[ends[0] == move.from]) &&
           snk_reach(board, move.from) > state->empty / 2;
}

static bool trace_front(snk_decoys *decoys, const snk_board *board, snk_cell end) {
    return snk_front_trace(&decoys->front, &decoys->site, board, end, decoys->pass);
}

/* Starts the next pass, and traces its front. */
static bool turn_back(snk_decoys *decoys, const snk_board *board, snk_cell end) {
    decoys->pass = (snk_pass){-decoys->pass.hand, !decoys->pass.smoothes};
    bool found = trace_front(decoys, board, end);
    if (!found || decoys->pass.smoothes)
        return found;
    for (int index = TURNING_ROOM; index < decoys->front.path.length; index++)
        decoys->site.ground[decoys->front.path.cells[index]] = SNK_RESERVED;
    return trace_front(decoys, board, end);
}

static void lay_stretch(snk_decoys *decoys, snk_trail *wall) {
    const snk_trail *path = &decoys->front.path;
    bool last = path->length <= SNK_LONGEST_GUIDE;
    snk_guide guide = {path->cells, last ? path->length : SNK_LONGEST_GUIDE, last ? 0 : LOOK_AHEAD,
                       decoys->pass.hand};
    if (decoys->pass.smoothes) {
        snk_mason_lay(decoys->mason, guide, wall);
    } else { /* a roof needs no search: with the corridor reserved, it is the front itself */
        wall->length = guide.length - guide.margin;
        memcpy(wall->cells, guide.cells, (size_t)wall->length * sizeof *wall->cells);
    }
}

/* Fills the wall's cells, and ends it before a step into itself, or one that would leave less
 * than `room` in reach. */
static void build(snk_board *board, snk_trail *wall, int32_t room) {
    for (int index = 1; index < wall->length; index++) {
        snk_board_state mark = board->state;
        snk_cell cell = wall->cells[index];
        bool empty = snk_is_empty(board, cell);
        if (empty)
            snk_regions_fill(board, cell);
        if (!empty || snk_reach(board, cell) < room) {
            snk_board_rewind(board, &mark);
            wall->length = index;
        }
    }
}

bool snk_decoys_plan(snk_decoys *decoys, snk_board *board, snk_cell end, snk_plan *plan) {
    snk_site_follow(&decoys->site, board);
    plan->trail.length = 0;
    plan->room = snk_reach(board, end) / 2 + 1;
    if (trace_front(decoys, board, end) || turn_back(decoys, board, end)) {
        snk_board_state mark = board->state;
        lay_stretch(decoys, &plan->trail);
        build(board, &plan->trail, plan->room);
        /* The judge's snakes would die young in what the wall has shut in. */
        float largest = fminf(snk_tuned(decoys->params, DECOY_POCKET), (float)plan->room - 1);
        snk_trail_fill_pockets(decoys->finder, board,
                               (snk_pockets){(int32_t)largest, decoys->site.ground}, &plan->trail);
        snk_board_rewind(board, &mark);
    }
    decoys->failures = plan->trail.length > 1 ? 0 : decoys->failures + 1;
    if (!decoys->failures)
        return true;
    plan->trail.length = 0;
    decoys->next_turn = board->state.turn + PAUSE * decoys->failures;
    return false;
}
