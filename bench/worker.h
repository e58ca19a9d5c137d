/* A worker: this program again, as a process that plays one game at a time. A process of its own
 * gives each game its own CPU clock, and outlives a kill -9 just long enough to clean up.
 *
 * A job is one line of JSON: "settings", "seed", "core" and perhaps "saved_row" and "verbose". With
 * a "rival" too, the row holds each measure of the player less that of the rival. The reply holds
 * "row", or "status" and "error". */
#ifndef BENCH_WORKER_H
#define BENCH_WORKER_H

#include "support.h"

#include <sys/types.h>

/* The first argument that makes the program a worker. */
#define WORKER_SUBCOMMAND "worker"

/* Start from all zeros: the process starts with the first job. */
typedef struct worker {
    pid_t pid;
    FILE *socket;
    bool busy;
} worker;

snk_status worker_send(worker *hand, const json_t *job, snk_error *error);

/* Waits for the reply, which the caller releases. A worker that has died gives an error reply. */
json_t *worker_receive(worker *hand);

/* Ends the process, in mid-game if need be. */
void worker_stop(worker *hand);

/* A new reply for a failure. */
json_t *worker_failure(snk_status status, const snk_error *error);

/* The worker's own main. */
int worker_main(void);

#endif
