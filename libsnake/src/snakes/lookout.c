#include "snakes/lookout.h"
#include "base/portable.h"
#include "snakes/tuning.h"

enum { SMALLEST_LOSS = 15 }; /* cells of reach; the judge takes as many without any trap */

void snk_lookout_init(snk_lookout *lookout, const snk_threat *threat, int threads) {
    threads = snk_settle_threads(threads);
    lookout->threat = threat;
    lookout->threads = threads < SNK_MOST_LOOKOUTS ? threads : SNK_MOST_LOOKOUTS;
}

unsigned snk_lookout_sample(const snk_lookout *lookout, int32_t number, snk_future *future) {
    const snk_threat *threat = lookout->threat;
    float kept[2];
    snk_threat_sample(threat, 0, snk_random_stream(lookout->seed, (uint64_t)number), future, kept);
    unsigned shut_in = 0;
    for (int end = 0; end < 2; end++) {
        float reach = (float)threat->outlooks[0].reaches[future->played][end];
        if (kept[end] < 1 &&
            snk_threat_worth(threat, reach * kept[end] + SMALLEST_LOSS) <
                snk_threat_worth(threat, reach) * (1 - snk_tuned(threat->params, PLAN_ALARM)))
            shut_in |= 1U << end;
    }
    return shut_in;
}

int32_t snk_lookout_next_trap(snk_lookout *lookout, int32_t first, int32_t limit) {
    int32_t trap = limit, stop = limit;
#pragma omp parallel reduction(min : trap) num_threads(lookout->threads) if (lookout->threads > 1)
    for (int32_t number = first + snk_thread_number(); number < snk_load_int(&stop);
         number += snk_team_size())
        if (snk_lookout_sample(lookout, number, &lookout->futures[snk_thread_number()])) {
            trap = number;
            snk_store_int(&stop, number);
            break;
        }
    return trap;
}
