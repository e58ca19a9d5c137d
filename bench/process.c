#include "process.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sched.h>
#include <signal.h>
#include <snake/reader.h>
#include <spawn.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* Prepared beforehand, since a signal handler may not format text. */
static char children_path[SNK_TOKEN_SIZE];
static bool has_inherited_children;

enum { MOST_LISTED = 256 };

snk_status process_start(const char *program, char *const *argv,
                         const int streams[STANDARD_STREAMS], pid_t *pid, snk_error *error) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    int failure = 0;
    for (int stream = 0; stream < STANDARD_STREAMS && !failure; stream++)
        failure = posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
    if (!failure)
        failure = posix_spawn_file_actions_addclosefrom_np(&actions, STANDARD_STREAMS);

    sigset_t none, all;
    sigemptyset(&none);
    sigfillset(&all);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
                                              POSIX_SPAWN_SETSIGDEF);
    if (!failure)
        failure = posix_spawnp(pid, program, &actions, &attributes, argv, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    errno = failure;
    return failure ? fail_system(error, "start", program) : SNK_OK;
}

/* Lists up to MOST_LISTED children, and returns how many. */
static int list_children(pid_t *children) {
    int descriptor = open(children_path, O_RDONLY | O_CLOEXEC), count = 0;
    if (descriptor < 0)
        return 0;
    snk_reader reader;
    snk_reader_from_descriptor(&reader, descriptor);
    for (long pid; count < MOST_LISTED && !snk_reader_at_line_end(&reader) &&
                   snk_read_integer(&reader, "", 1, INT32_MAX, &pid, NULL) == SNK_OK;)
        children[count++] = (pid_t)pid;
    close(descriptor);
    return count;
}

void process_adopt_orphans(void) {
    snprintf(children_path, sizeof children_path, "/proc/self/task/%d/children", (int)getpid());
    pid_t children[MOST_LISTED];
    has_inherited_children = list_children(children) > 0;
    prctl(PR_SET_CHILD_SUBREAPER, !has_inherited_children);
}

/* Returns whether there was any. Their own children become ours as they die. */
static bool kill_children(void) {
    pid_t children[MOST_LISTED];
    bool found = false;
    for (int index = list_children(children) - 1; index >= 0; index--) {
        if (getpgid(children[index]) == children[index])
            kill(-children[index], SIGKILL);
        if (kill(children[index], SIGKILL) == 0) {
            waitpid(children[index], NULL, __WALL);
            found = true;
        }
    }
    return found;
}

void process_kill_descendants(void) {
    while (!has_inherited_children && kill_children())
        continue;
}

void process_describe_end(int wait_status, char *text, size_t size) {
    if (WIFSIGNALED(wait_status))
        snprintf(text, size, "died of signal %d (%s)", WTERMSIG(wait_status),
                 strsignal(WTERMSIG(wait_status)));
    else
        snprintf(text, size, "exited with status %d", WEXITSTATUS(wait_status));
}

static const double microsecond = 1e-6, nanosecond = 1e-9;

double process_queued_seconds(pid_t pid) {
    char path[SNK_TOKEN_SIZE];
    snprintf(path, sizeof path, "/proc/%d/schedstat", (int)pid);
    long running = 0, waiting = 0;
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        snk_reader reader;
        snk_reader_from_descriptor(&reader, descriptor);
        snk_read_integer(&reader, "", 0, LONG_MAX, &running, NULL);
        snk_read_integer(&reader, "", 0, LONG_MAX, &waiting, NULL);
        close(descriptor);
    }
    return (double)waiting * nanosecond;
}

double process_cpu_seconds(pid_t pid) {
    clockid_t clock;
    struct timespec used = {0, 0};
    if (clock_getcpuclockid(pid, &clock) == 0)
        clock_gettime(clock, &used);
    return (double)used.tv_sec + (double)used.tv_nsec * nanosecond;
}

double process_reaped_cpu_seconds(void) {
    struct rusage used;
    getrusage(RUSAGE_CHILDREN, &used);
    return (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
           (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) * microsecond;
}

/* The numbers of the cores, as they were before any pinning. */
static int allowed_cores[CPU_SETSIZE], allowed_count;

int process_core_count(void) {
    cpu_set_t allowed;
    if (allowed_count == 0 && sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        for (int core = 0; core < CPU_SETSIZE; core++)
            if (CPU_ISSET(core, &allowed))
                allowed_cores[allowed_count++] = core;
    return allowed_count ? allowed_count : 1;
}

int process_current_core(void) {
    int index = process_core_count() - 1, core = sched_getcpu();
    while (index > 0 && allowed_cores[index] != core)
        index--;
    return index;
}

void process_pin(int first, int count) {
    int total = process_core_count();
    cpu_set_t chosen;
    CPU_ZERO(&chosen);
    for (int index = first; index < first + count; index++)
        CPU_SET(allowed_cores[index % total], &chosen);
    sched_setaffinity(0, sizeof chosen, &chosen);
}
