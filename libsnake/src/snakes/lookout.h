/* The lookout: samples the judge's live snake against a line of our moves, on up to eight threads,
 * to see whether there is anything to search for. */
#ifndef SNAKE_SNAKES_LOOKOUT_H
#define SNAKE_SNAKES_LOOKOUT_H

#include "snakes/threat.h"

enum { SNK_MOST_LOOKOUTS = 8, SNK_SAMPLES_PER_LOOKOUT = 8 };

typedef struct snk_lookout {
    const snk_params *params;
    int threads;
    snk_board *boards[SNK_MOST_LOOKOUTS]; /* the real one, and a copy for each further thread */
    const snk_option *line;
    float alarms[2]; /* an end that is worth less has been shut in */
    uint64_t seed;
} snk_lookout;

/* Needs `lookout` zeroed, and borrows `params` and `board`. The caller calls snk_lookout_release,
 * after a failure too. */
snk_status snk_lookout_init(snk_lookout *lookout, const snk_params *params, snk_board *board,
                            int threads, snk_error *error);
void snk_lookout_release(snk_lookout *lookout);

/* Turns to `line`, from the real position. `seed` fixes the samples. */
void snk_lookout_watch(snk_lookout *lookout, const snk_option *line, uint64_t seed);

/* Plays sample `number` on `board`, and returns a bit for each end that it shuts in. The caller
 * rewinds the board. */
unsigned snk_lookout_play(const snk_lookout *lookout, snk_board *board, int64_t number);

/* Returns a bit for each of `count` samples, from number `first`, that shuts an end in. Needs
 * `count` to be at most SNK_SAMPLES_PER_LOOKOUT for each thread. */
uint64_t snk_lookout_scan(const snk_lookout *lookout, int64_t first, int count);

#endif
