/* Simultaneous perturbation: every step plays two nearby settings on one seed, and moves towards
 * the better. Parameters are scaled to 0..1, and differences by their own recent size, so no game
 * needs a learning rate of its own. */
#ifndef BENCH_SPSA_H
#define BENCH_SPSA_H

#include <snake/params.h>
#include <stdint.h>

/* A plain value. Its state depends only on the differences that it was given, in their order. */
typedef struct spsa {
    snk_params ranges; /* with the starting values */
    double spread;
    int steps, first_averaged;
    double mean_square; /* of recent differences */
    double centre[SNK_MAX_PARAMS];
    double total[SNK_MAX_PARAMS]; /* of the centres from `first_averaged` on */
} spsa;

/* `spread` is the first probes' distance from the centre, as a share of each range. */
spsa spsa_start(const snk_params *ranges, double spread, int planned_steps);

/* A setting drawn evenly from the ranges by `seed`. */
snk_params spsa_scout(const spsa *search, int64_t seed);

/* Puts the centre on `setting`. */
void spsa_move(spsa *search, const snk_params *setting);

/* The setting to play at `step`, on `side` +1 or -1 of the present centre; 0 is the centre. */
snk_params spsa_probe(const spsa *search, int step, int side);

/* Takes the result of the next step: that of side +1 less that of side -1. */
void spsa_learn(spsa *search, double difference);

/* The mean of the late centres, which is far less noisy than the last. Needs all planned steps. */
snk_params spsa_result(const spsa *search);

#endif
