/* Plays the games of a tuning. Each is a duel between two settings on one seed, and its difference
 * goes into a journal, from which all else follows: that is how a tuning resumes. */
#ifndef BENCH_TUNER_H
#define BENCH_TUNER_H

#include "experiment.h"
#include "spsa.h"

/* The steps' seeds lie below this. Scouts take those just above it, and the confirmation of N steps
 * those above N + 1 times it, so that a longer run gets fresh ones again. */
#define TUNER_SEED_BLOCK INT64_C(1000000000)

/* The holder fills in and frees the first group of fields. */
typedef struct tuner {
    experiment setup;
    json_t *settings;
    results journal;
    spsa search;
    long window;

    const seed_list *seeds;      /* of the present phase */
    const snk_params *contender; /* who plays the start in it; NULL for a new scout each seed */
    const char *phase;
    int next_index, faults_in_a_row;
} tuner;

/* SPSA only climbs the nearest hill. So `count` random settings each play the start once, and the
 * best of them becomes the centre if it clearly wins a rematch; `*moved` says whether it did. */
snk_status tuner_scout(tuner *run, long count, bool *moved, snk_error *error);

/* Takes one step of SPSA for each of the experiment's seeds. */
snk_status tuner_climb(tuner *run, snk_error *error);

/* Plays `contender` against the start on `seeds`. */
snk_status tuner_test(tuner *run, const snk_params *contender, const seed_list *seeds,
                      snk_error *error);

/* A new copy of the player, with `params` changed. */
json_t *tuner_player(const tuner *run, const snk_params *params);

#endif
