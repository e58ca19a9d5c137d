/* Hands jobs to the workers of this machine, or to the ranks of an mpirun. */
#ifndef BENCH_POOL_H
#define BENCH_POOL_H

#include "support.h"

/* Where jobs come from, and where their rows go. worker.h describes a job. */
typedef struct job_source {
    void *context;
    int total;          /* jobs expected, for the time left */
    int cores_per_game; /* at least 1 */
    const bool *enough; /* may be NULL; once it is true, the other jobs are abandoned */

    /* Leaves `*job` NULL if none is ready. The pool releases it. */
    snk_status (*next)(void *context, json_t **job, snk_error *error);

    /* Rows come in any order. */
    snk_status (*finish)(void *context, const json_t *job, json_t *row, snk_error *error);

    /* Writes a few words on the result so far. */
    void (*note)(void *context, char *text, size_t size);
} job_source;

/* Runs until nothing is ready or being played, or until Ctrl-C, which is no failure. `workers` 0
 * fills the cores. No process that it started is left when it returns. */
snk_status pool_run(const job_source *source, int workers, snk_error *error);

/* The signal that interrupted a run, or 0. */
int pool_interruption(void);

/* Every rank but the first plays its jobs in pool_serve, until the first calls pool_dismiss. */
void pool_serve(void);
void pool_dismiss(void);

#endif
