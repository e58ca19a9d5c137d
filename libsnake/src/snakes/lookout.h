/* The lookout: samples the judge's live snake against the policy's line, on up to eight threads, to
 * see whether there is anything to search for. */
#ifndef SNAKE_SNAKES_LOOKOUT_H
#define SNAKE_SNAKES_LOOKOUT_H

#include "snakes/threat.h"

enum { SNK_MOST_LOOKOUTS = 8 };

typedef struct snk_lookout {
    const snk_threat *threat;
    int threads;
    uint64_t seed; /* fixes the samples */
    snk_future futures[SNK_MOST_LOOKOUTS];
} snk_lookout;

/* Needs `lookout` zeroed, and borrows `threat`. */
void snk_lookout_init(snk_lookout *lookout, const snk_threat *threat, int threads);

/* Returns a bit for each end that sample `number` shuts in. */
unsigned snk_lookout_sample(const snk_lookout *lookout, int32_t number, snk_future *future);

/* The first sample from `first` that shuts an end in, or `limit` if there is none before that. */
int32_t snk_lookout_next_trap(snk_lookout *lookout, int32_t first, int32_t limit);

#endif
