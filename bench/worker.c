#include "worker.h"

#include "player.h"
#include "process.h"
#include "settings.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <snake/clock.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* Under another name, it survives "killall -9 snake-bench" to clean up. */
#define WORKER_NAME "bench-worker"

json_t *worker_failure(snk_status status, const snk_error *error) {
    return json_pack("{s:i, s:o}", "status", (int)status, "error", json_printable(error->message));
}

/* NULL at the end of the stream. */
static json_t *read_json_line(FILE *stream) {
    char *line = NULL;
    size_t room = 0;
    errno = 0;
    ssize_t length = getline(&line, &room, stream);
    if (length < 0 && errno == ENOMEM)
        must(NULL);
    json_t *value = length > 0 ? json_loadb(line, (size_t)length, 0, NULL) : NULL;
    free(line);
    return value;
}

/* The parent's side. */

static snk_status start(worker *hand, snk_error *error) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return fail_system(error, "open", "a socket to a worker");
    hand->socket = must(fdopen(ends[0], "r"));
    /* Valgrind can start only the real path, which is gone once the program has been rebuilt. */
    char path[PATH_MAX], *argv[] = {WORKER_NAME, WORKER_SUBCOMMAND, NULL};
    const char *program = realpath(OWN_EXECUTABLE, path) ? path : OWN_EXECUTABLE;
    snk_status status = process_start(program, argv, (int[]){ends[1], STDERR_FILENO, STDERR_FILENO},
                                      &hand->pid, error);
    close(ends[1]);
    return status;
}

snk_status worker_send(worker *hand, const json_t *job, snk_error *error) {
    if (!hand->socket)
        TRY(start(hand, error));
    /* If it has died, worker_receive will say how. */
    write_json_line(fileno(hand->socket), job);
    hand->busy = true;
    return SNK_OK;
}

static int reap(worker *hand) {
    int wait_status = 0;
    if (hand->socket)
        fclose(hand->socket);
    while (hand->pid && waitpid(hand->pid, &wait_status, 0) < 0 && errno == EINTR)
        continue;
    *hand = (worker){0};
    return wait_status;
}

json_t *worker_receive(worker *hand) {
    json_t *reply = read_json_line(hand->socket);
    hand->busy = false;
    if (reply)
        return reply;
    char ending[SNK_TOKEN_SIZE];
    process_describe_end(reap(hand), ending, sizeof ending);
    snk_error error;
    return worker_failure(snk_fail(&error, SNK_IO_ERROR, "its worker %s", ending), &error);
}

void worker_stop(worker *hand) {
    if (hand->busy)
        kill(hand->pid, SIGTERM);
    reap(hand);
}

/* The worker's side. */

static double cpu_seconds_with_children(void) {
    return snk_cpu_seconds() + process_reaped_cpu_seconds();
}

static snk_status play_game(const bench_game *game, const json_t *job, const json_t *settings,
                            json_t *row, snk_error *error) {
    static const char *const roles[] = {"player", "opponent"};
    bool has_command = false;
    for (int role = 0; role < COUNT_OF(roles); role++) {
        const json_t *player = json_object_get(settings, roles[role]);
        if (player)
            TRY(player_check_files(player, error));
        has_command |= player_is_command(player);
    }
    /* Pipes between two cores can cost twenty times what they cost on one. */
    process_pin(small_field(job, "core"),
                has_command ? settings_cores(settings) : process_core_count());

    game_request request = {settings, integer_field(job, "seed"), json_object_get(job, "saved_row"),
                            json_is_true(json_object_get(job, "verbose"))};
    double wall = snk_wall_seconds(), cpu = cpu_seconds_with_children();
    json_auto_t *outcome = json_object();
    TRY(game->play(&request, outcome, error));
    /* In the order that is easiest to read: the long record of moves goes last. */
    json_object_set_new(row, "seed", json_integer(request.seed));
    for (int index = 0; index < game->measure_count; index++)
        json_object_set_new(row, game->measures[index].name, json_null());
    json_object_set_new(row, "seconds", json_rounded(snk_wall_seconds() - wall));
    json_object_set_new(row, "cpu", json_rounded(cpu_seconds_with_children() - cpu));
    json_object_update(row, outcome);
    return SNK_OK;
}

/* The two meet if the game has a free seat; otherwise each plays the same seed. */
static snk_status play_duel(const bench_game *game, const json_t *job, json_t *row,
                            snk_error *error) {
    json_auto_t *settings = json_copy(json_object_get(job, "settings"));
    json_auto_t *ours = json_object(), *theirs = json_object();
    bool meet = settings_have_free_seat(game, settings);
    if (!meet)
        TRY(play_game(game, job, settings, ours, error));
    json_object_set(settings, meet ? "opponent" : "player", json_object_get(job, "rival"));
    TRY(play_game(game, job, settings, meet ? ours : theirs, error));

    json_object_set(row, "seed", json_object_get(job, "seed"));
    for (int index = 0; index < game->measure_count; index++) {
        const measure *gauge = &game->measures[index];
        double value = number_field(ours, gauge->name);
        double other = meet ? opponents_value(gauge, value) : number_field(theirs, gauge->name);
        json_object_set_new(row, gauge->name, json_rounded(value - other));
    }
    json_t *fault = json_object_get(json_object_get(ours, "fault") ? ours : theirs, "fault");
    if (fault)
        json_object_set(row, "fault", fault);
    return SNK_OK;
}

static json_t *do_job(const json_t *job) {
    const json_t *settings = json_object_get(job, "settings");
    const bench_game *game = NULL;
    json_auto_t *row = json_object();
    snk_error error;
    snk_status status = find_game(text_field(settings, "game"), &game, &error);
    if (status == SNK_OK)
        status = json_object_get(job, "rival") ? play_duel(game, job, row, &error)
                                               : play_game(game, job, settings, row, &error);
    return status ? worker_failure(status, &error) : json_pack("{s:O}", "row", row);
}

static void leave_nothing_behind(int signal_number) {
    (void)signal_number;
    process_kill_descendants(); /* NOLINT(bugprone-signal-handler): it is written to be safe */
    _exit(EXIT_FAILURE);
}

int worker_main(void) {
    process_adopt_orphans();
    signal(SIGTERM, leave_nothing_behind);
    signal(SIGHUP, leave_nothing_behind);
    signal(SIGINT, leave_nothing_behind);
    signal(SIGTTOU, SIG_IGN); /* it writes to the terminal from a background process group */
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    prctl(PR_SET_NAME, WORKER_NAME);
    struct pollfd parent = {STDIN_FILENO, 0, 0};
    if (poll(&parent, 1, 0) > 0)
        return EXIT_FAILURE; /* gone before the prctl */

    /* Blocked before any thread exists, so that only a referee hears of a child's end. */
    sigset_t endings;
    sigemptyset(&endings);
    sigaddset(&endings, SIGCHLD);
    sigprocmask(SIG_BLOCK, &endings, NULL);

    for (json_t *job; (job = read_json_line(stdin)); json_decref(job)) {
        json_auto_t *reply = do_job(job);
        write_json_line(STDIN_FILENO, reply);
    }
    return EXIT_SUCCESS;
}
