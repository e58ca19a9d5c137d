#include "snakes/lookout.h"
#include "base/portable.h"
#include "snakes/tuning.h"

enum { USUAL_LOSS = 15 }; /* cells of reach that the judge takes without any trap */

snk_status snk_lookout_init(snk_lookout *lookout, const snk_params *params, snk_board *board,
                            int threads, snk_error *error) {
    threads = snk_settle_threads(threads);
    lookout->params = params;
    lookout->threads = threads < SNK_MOST_LOOKOUTS ? threads : SNK_MOST_LOOKOUTS;
    lookout->boards[0] = board;
    snk_status status = SNK_OK;
    for (int thread = 1; thread < lookout->threads && status == SNK_OK; thread++)
        status = snk_board_clone(board, &lookout->boards[thread], error);
    return status;
}

void snk_lookout_release(snk_lookout *lookout) {
    for (int thread = 1; thread < lookout->threads; thread++)
        snk_board_destroy(lookout->boards[thread]);
}

void snk_lookout_watch(snk_lookout *lookout, const snk_option *line, uint64_t seed) {
    const snk_params *params = lookout->params;
    const snk_board *board = lookout->boards[0];
    lookout->line = line;
    lookout->seed = seed;
    for (int end = 0; end < 2; end++)
        lookout->alarms[end] =
            snk_threat_worth(board, params, end, USUAL_LOSS) * (1 - snk_tuned(params, PLAN_ALARM));
    for (int thread = 1; thread < lookout->threads; thread++)
        snk_board_follow(lookout->boards[thread], board);
}

unsigned snk_lookout_play(const snk_lookout *lookout, snk_board *board, int64_t number) {
    snk_random random = snk_random_stream(lookout->seed, (uint64_t)number);
    int played = snk_threat_play(board, lookout->line, &random);
    unsigned shut_in = 0;
    for (int end = 0; end < 2; end++)
        if (snk_threat_worth_after(board, lookout->params, end, lookout->line, played) <
            lookout->alarms[end])
            shut_in |= 1U << end;
    return shut_in;
}

uint64_t snk_lookout_scan(const snk_lookout *lookout, int64_t first, int count) {
    uint64_t traps = 0;
#pragma omp parallel for schedule(dynamic) reduction(|                                             \
                                                     : traps)                                      \
    num_threads(lookout->threads) if (lookout->threads > 1)
    for (int index = 0; index < count; index++) {
        snk_board *board = lookout->boards[snk_thread_number()];
        snk_board_state mark = board->state;
        if (snk_lookout_play(lookout, board, first + index))
            traps |= 1ULL << index;
        snk_board_rewind(board, &mark);
    }
    return traps;
}
