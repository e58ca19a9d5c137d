/* Starting processes, and making sure that they end. Linux only. */
#ifndef BENCH_PROCESS_H
#define BENCH_PROCESS_H

#include "support.h"

#include <sys/types.h>

enum { STANDARD_STREAMS = 3 };

/* Starts `program` in a process group of its own, with `streams` as its stdin, stdout and stderr
 * and no other descriptor. */
snk_status process_start(const char *program, char *const *argv,
                         const int streams[STANDARD_STREAMS], pid_t *pid, snk_error *error);

/* Makes orphaned descendants our children, so that not even a daemon gets out of sight. */
void process_adopt_orphans(void);

/* Kills and reaps every descendant. Safe in a signal handler. It does nothing if there were
 * children before process_adopt_orphans, such as a shell leaves us in "> >(tee log)". */
void process_kill_descendants(void);

/* Writes a wait status as a phrase such as "exited with status 2". */
void process_describe_end(int wait_status, char *text, size_t size);

/* Clocks: how long a live process has waited for a busy core, its CPU time (both 0 if there is no
 * such process), and the CPU time of all the descendants reaped so far. */
double process_queued_seconds(pid_t pid);
double process_cpu_seconds(pid_t pid);
double process_reaped_cpu_seconds(void);

/* The cores that this process could use when it first asked, and which of them it is on now. */
int process_core_count(void);
int process_current_core(void);

/* Confines this thread, and what it starts, to `count` of those cores from number `first` on,
 * wrapping round. */
void process_pin(int first, int count);

#endif
