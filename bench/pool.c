#include "pool.h"

#include "cluster.h"
#include "process.h"
#include "progress.h"
#include "worker.h"

#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <snake/reader.h>
#include <unistd.h>

/* MPI has no descriptor to wait on, and its own waits spin on a core that a game needs. */
enum { CLUSTER_NAP_MICROSECONDS = 200, CLUSTER_WAIT_MILLISECONDS = 1, WAIT_MILLISECONDS = 100 };

/* Slots 0..local-1 are this process's workers. In a cluster `local` is 1, and slot N is rank N. */
typedef struct pool {
    const job_source *source;
    int local, slots, busy, first_core;
    worker *workers;
    struct pollfd *sockets;
    json_t **jobs; /* by slot; NULL when idle */
    progress state;
} pool;

static volatile sig_atomic_t interruption;

static void interrupt(int signal_number) {
    interruption = signal_number;
}

int pool_interruption(void) {
    return interruption;
}

/* A signal that was ignored, as under nohup, stays ignored. */
static void catch_interruptions(void (*handler)(int)) {
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (int index = 0; index < COUNT_OF(signals); index++)
        if (signal(signals[index], handler) == SIG_IGN)
            signal(signals[index], SIG_IGN);
}

static snk_status hand_out(pool *team, snk_error *error) {
    for (int slot = 0; slot < team->slots; slot++) {
        if (team->jobs[slot])
            continue;
        TRY(team->source->next(team->source->context, &team->jobs[slot], error));
        json_t *job = team->jobs[slot];
        if (!job)
            break;
        team->busy++;
        json_object_set_new(job, "core",
                            json_integer(team->first_core + slot * team->source->cores_per_game));
        if (slot < team->local)
            TRY(worker_send(&team->workers[slot], job, error));
        else
            cluster_send(slot, job);
    }
    return SNK_OK;
}

static json_t *vacate(pool *team, int slot) {
    json_t *job = team->jobs[slot];
    team->jobs[slot] = NULL;
    team->busy--;
    return job;
}

/* Releases `reply`. */
static snk_status take_reply(pool *team, int slot, json_t *reply, snk_error *error) {
    json_auto_t *job = vacate(team, slot), *owned = reply;
    json_t *row = json_object_get(owned, "row");
    if (!row)
        return snk_fail(error, (snk_status)integer_field(owned, "status"), "seed %" PRId64 ": %s",
                        integer_field(job, "seed"), text_field(owned, "error"));
    team->state.done++;
    return team->source->finish(team->source->context, job, row, error);
}

static snk_status collect(pool *team, int milliseconds, snk_error *error) {
    for (int slot = 0; slot < team->local; slot++) {
        const worker *hand = &team->workers[slot];
        team->sockets[slot] = (struct pollfd){hand->busy ? fileno(hand->socket) : -1, POLLIN, 0};
    }
    poll(team->sockets, (nfds_t)team->local, milliseconds);
    for (int slot = 0; slot < team->local; slot++)
        if (team->sockets[slot].revents)
            TRY(take_reply(team, slot, worker_receive(&team->workers[slot]), error));
    int rank = 0;
    for (json_t *reply; (reply = cluster_poll(&rank));)
        TRY(take_reply(team, rank, reply, error));
    return SNK_OK;
}

static snk_status keep_busy(pool *team, snk_error *error) {
    const bool *enough = team->source->enough;
    while (!(enough && *enough) && !interruption) {
        TRY(hand_out(team, error));
        if (team->busy == 0)
            break;
        TRY(collect(team, cluster_size() > 1 ? CLUSTER_WAIT_MILLISECONDS : WAIT_MILLISECONDS,
                    error));
        if (progress_is_due(&team->state)) {
            char note[SNK_TOKEN_SIZE];
            team->source->note(team->source->context, note, sizeof note);
            progress_show(&team->state, note);
        }
    }
    return collect(team, 0, error);
}

static json_t *await_message(int *sender) {
    json_t *message;
    while (!(message = cluster_poll(sender)) && !interruption)
        usleep(CLUSTER_NAP_MICROSECONDS);
    return message;
}

/* A rank cannot be called off, so its last reply is waited for and dropped. */
static void abandon_jobs(pool *team) {
    for (int slot = 0; slot < team->local; slot++) {
        worker_stop(&team->workers[slot]);
        if (team->jobs[slot])
            json_decref(vacate(team, slot));
    }
    process_kill_descendants();
    int rank = 0;
    for (json_t *reply; team->busy > 0 && (reply = await_message(&rank)); json_decref(reply))
        json_decref(vacate(team, rank));
    for (int slot = 0; slot < team->slots; slot++)
        json_decref(team->jobs[slot]);
}

snk_status pool_run(const job_source *source, int workers, snk_error *error) {
    int fitting = process_core_count() / source->cores_per_game;
    pool team = {.source = source, .local = workers ? workers : fitting ? fitting : 1};
    team.local = cluster_size() > 1 ? 1 : team.local;
    team.slots = team.local + cluster_size() - 1;
    /* Starting where the kernel put us keeps two small runs off each other's cores. */
    team.first_core = process_current_core();
    team.workers = must(calloc((size_t)team.local, sizeof *team.workers));
    team.sockets = must(calloc((size_t)team.local, sizeof *team.sockets));
    team.jobs = must(calloc((size_t)team.slots, sizeof(json_t *)));
    team.state = progress_start(source->total);

    process_adopt_orphans();
    catch_interruptions(interrupt);
    snk_status status = keep_busy(&team, error);
    progress_end(&team.state);
    abandon_jobs(&team);
    catch_interruptions(SIG_DFL);
    free(team.workers);
    free(team.sockets);
    free(team.jobs);
    /* A signal sent to every process takes the workers too. */
    return interruption ? SNK_OK : status;
}

void pool_serve(void) {
    worker hand = {0};
    int leader = 0;
    json_t *job;
    for (; json_object_size(job = await_message(&leader)) > 0; json_decref(job)) {
        snk_error error;
        snk_status status = worker_send(&hand, job, &error);
        json_auto_t *reply = status ? worker_failure(status, &error) : worker_receive(&hand);
        cluster_send(leader, reply);
    }
    json_decref(job);
    worker_stop(&hand);
}

void pool_dismiss(void) {
    json_auto_t *no_job = json_object();
    for (int rank = 1; rank < cluster_size(); rank++)
        cluster_send(rank, no_job);
}
