/* The build without MPI. */
#include "cluster.h"

const bool cluster_has_mpi = false;

snk_status cluster_join(snk_error *error) {
    if (getenv("OMPI_COMM_WORLD_SIZE"))
        return snk_fail(error, SNK_BAD_ARGUMENT,
                        "this build has no MPI: configure it with -Dmpi=enabled, or drop mpirun");
    return SNK_OK;
}

void cluster_leave(void) {}

int cluster_rank(void) {
    return 0;
}

int cluster_size(void) {
    return 1;
}

void cluster_send(int rank, const json_t *message) {
    (void)rank;
    (void)message;
}

json_t *cluster_poll(int *sender) {
    *sender = 0;
    return NULL;
}
