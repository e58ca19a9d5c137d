/* The other ranks of an mpirun. Without one there is a single rank, and MPI is never started. */
#ifndef BENCH_CLUSTER_H
#define BENCH_CLUSTER_H

#include "support.h"

#include <stdlib.h>

static inline bool cluster_was_launched(void) {
    return getenv("OMPI_COMM_WORLD_SIZE") || getenv("PMIX_RANK") || getenv("PMI_RANK");
}

extern const bool cluster_has_mpi;

snk_status cluster_join(snk_error *error);
void cluster_leave(void);

int cluster_rank(void);
int cluster_size(void);

void cluster_send(int rank, const json_t *message);

/* A message that has arrived, for the caller to release, and its sender; or NULL. */
json_t *cluster_poll(int *sender);

#endif
