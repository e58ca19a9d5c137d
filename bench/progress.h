/* How far a run has come, on stderr: one line that changes on a terminal, else a line now and then.
 */
#ifndef BENCH_PROGRESS_H
#define BENCH_PROGRESS_H

#include <stdbool.h>

typedef struct progress {
    int done, total;
    double started, shown; /* wall clock */
    bool on_terminal;
} progress;

progress progress_start(int total);

/* Whether it is time for progress_show. */
bool progress_is_due(const progress *state);

/* Shows the count, the time left and `note`. */
void progress_show(progress *state, const char *note);

/* Clears the line. */
void progress_end(const progress *state);

#endif
