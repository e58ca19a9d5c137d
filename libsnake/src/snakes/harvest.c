#include "snakes/harvest.h"
#include "base/portable.h"
#include "snakes/regions.h"
#include "snakes/tuning.h"
#include <math.h>
#include <snake/clock.h>
#include <string.h>

enum {
    SMALLEST_REGION = 6,
    CELLS_PER_TRY = 16,   /* a small region has few paths to choose from */
    SPARE_TIME_PARTS = 8, /* of which further tries get one: the judge spoils many plans */
    SHORTEST_TWO_ENDED = 100,
    THREADED_CELLS = 200
};

static const float start_along = 0.3F;
static const double slow_seconds_per_effort = 5e-8;

bool snk_harvest_init(snk_harvest *harvest, const snk_options *options, const snk_board *board) {
    int threads = snk_settle_threads(options->threads);
    harvest->params = &options->params;
    harvest->random = snk_random_stream(options->seed, 2);
    harvest->threads = threads < SNK_MOST_TRIES ? threads : SNK_MOST_TRIES;
    for (int thread = 0; thread < harvest->threads; thread++)
        if (!(harvest->finders[thread] = snk_trail_finder_create(board)))
            return false;
    return true;
}

void snk_harvest_release(snk_harvest *harvest) {
    for (int thread = 0; thread < harvest->threads; thread++)
        snk_trail_finder_destroy(harvest->finders[thread]);
}

static bool judge_is_in(const snk_board *board, snk_cell inside) {
    const snk_cell *judge = board->state.snakes[SNK_JUDGE].ends;
    return judge[0] &&
           (snk_touches(board, judge[0], inside) || snk_touches(board, judge[1], inside));
}

static snk_cell cell_inside(const snk_board *board, snk_move move) {
    return move.kind == SNK_NEW ? move.to : snk_roomiest_neighbour(board, move.from);
}

bool snk_harvest_wants(const snk_harvest *harvest, const snk_board *board, snk_move move) {
    if (move.kind == SNK_EXIT)
        return false;

    snk_cell inside = cell_inside(board, move);
    int32_t size = snk_region_size(board, inside);
    /* The judge's visits to a region, while we fill it, go with its size squared over F. */
    float largest = snk_tuned(harvest->params, HARVEST_ROOM) * sqrtf((float)board->playable);
    /* While the judge's snake is in the region, a plan would not last. */
    return size >= SMALLEST_REGION && size <= SNK_LARGEST_TRAIL && (float)size <= largest &&
           !judge_is_in(board, inside);
}

static void keep_if_longer(snk_trail *best, const snk_trail *trail) {
    if (trail->length <= best->length)
        return;
    best->length = trail->length;
    memcpy(best->cells, trail->cells, (size_t)trail->length * sizeof *trail->cells);
}

/* A new snake starts some way along its path, so that one cut cannot take all the rest. Its other
 * end gets a plan of its own later. */
static void start_inside(snk_trail *trail) {
    int first = trail->length < SHORTEST_TWO_ENDED ? 0 : (int)(start_along * (float)trail->length);
    trail->length -= first;
    memmove(trail->cells, trail->cells + first, (size_t)trail->length * sizeof *trail->cells);
}

bool snk_harvest_plan(snk_harvest *harvest, const snk_board *board, int64_t simulations,
                      double seconds, snk_move move, snk_trail *best) {
    const snk_params *params = harvest->params;
    snk_trail_quest quest = {move.kind == SNK_NEW ? move.to : move.from,
                             snk_tuned_count(params, HARVEST_EFFORT),
                             snk_random_bits(&harvest->random)};
    int32_t size = snk_region_size(board, cell_inside(board, move));
    double spare = seconds > 0 ? seconds - slow_seconds_per_effort * quest.effort * size : INFINITY;
    if (spare < 0)
        return false;
    double last_start = snk_wall_seconds() + spare / SPARE_TIME_PARTS;
    double wanted = fmin(sqrt((double)simulations) * snk_tuned(params, HARVEST_TRIES),
                         (double)size / CELLS_PER_TRY);
    int tries = (int)fmin(1 + wanted, SNK_MOST_TRIES);
    best->length = 0;
#pragma omp parallel for ordered schedule(dynamic)                                                 \
    num_threads(harvest->threads) if (tries > 1 && size >= THREADED_CELLS)
    for (int try = 0; try < tries; try++) {
        if (try && snk_wall_seconds() > last_start)
            continue;
        const snk_trail *trail =
            snk_trail_try(harvest->finders[snk_thread_number()], board, quest, try);
        /* In order, so that threads do not change which of equal paths wins. */
#pragma omp ordered
        keep_if_longer(best, trail);
    }
    if (move.kind == SNK_NEW)
        start_inside(best);
    return true;
}
