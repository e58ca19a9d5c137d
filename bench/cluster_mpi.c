/* MPI's default handler ends every rank when a call fails, so no result needs checking. */
#include "cluster.h"

#include <mpi.h>
#include <string.h>

enum { ONLY_TAG = 0 };

const bool cluster_has_mpi = true;

static int own_rank = 0, rank_count = 1;

snk_status cluster_join(snk_error *error) {
    if (!cluster_was_launched())
        return SNK_OK;
    if (MPI_Init(NULL, NULL) != MPI_SUCCESS)
        return snk_fail(error, SNK_IO_ERROR, "MPI did not start");
    MPI_Comm_rank(MPI_COMM_WORLD, &own_rank);
    MPI_Comm_size(MPI_COMM_WORLD, &rank_count);
    return SNK_OK;
}

void cluster_leave(void) {
    if (cluster_was_launched())
        MPI_Finalize();
}

int cluster_rank(void) {
    return own_rank;
}

int cluster_size(void) {
    return rank_count;
}

void cluster_send(int rank, const json_t *message) {
    char *text = must(json_dumps(message, JSON_LINE));
    MPI_Send(text, (int)strlen(text), MPI_CHAR, rank, ONLY_TAG, MPI_COMM_WORLD);
    free(text);
}

json_t *cluster_poll(int *sender) {
    int arrived = 0, length = 0;
    MPI_Status about;
    if (rank_count > 1)
        MPI_Iprobe(MPI_ANY_SOURCE, ONLY_TAG, MPI_COMM_WORLD, &arrived, &about);
    if (!arrived)
        return NULL;
    *sender = about.MPI_SOURCE;
    MPI_Get_count(&about, MPI_CHAR, &length);
    char *text = must(malloc((size_t)length));
    MPI_Recv(text, length, MPI_CHAR, *sender, ONLY_TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    json_t *message = json_loadb(text, (size_t)length, 0, NULL);
    free(text);
    return message;
}
