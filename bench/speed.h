/* Rows of the speed table. A signature is a hash of what fixed work found: a change that only
 * makes the code faster must leave it as it is. */
#ifndef BENCH_SPEED_H
#define BENCH_SPEED_H

#include "support.h"

struct snk_game;
struct snk_search_options;

typedef struct timing {
    const char *game, *work, *unit;
    int threads;
    int64_t count; /* of units */
    double seconds;
    uint64_t signature;
} timing;

/* Adds a number to the signature. */
void timing_sign(timing *row, int64_t number);

/* Work on several threads is not repeatable, and gets no signature. */
void timing_print(const timing *row);

/* `amount` times `scale`, and at least 1. */
int64_t scaled(int64_t amount, double scale);

/* Prints rows for plain UCT from `state`, on one thread and on `threads`. */
snk_status time_plain_search(const char *name, const struct snk_game *game,
                             const struct snk_search_options *options, const void *state,
                             double scale, int threads, snk_error *error);

#endif
