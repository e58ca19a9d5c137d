#include "progress.h"

#include <math.h>
#include <snake/clock.h>
#include <stdio.h>
#include <unistd.h>

static const char clear_line[] = "\r\033[K";

progress progress_start(int total) {
    double now = snk_wall_seconds();
    return (progress){0, total, now, now, isatty(STDERR_FILENO)};
}

bool progress_is_due(const progress *state) {
    const double terminal_period = 0.1, log_period = 5;
    return snk_wall_seconds() - state->shown >= (state->on_terminal ? terminal_period : log_period);
}

void progress_show(progress *state, const char *note) {
    enum { MINUTE = 60, HOUR = 60 * MINUTE };
    state->shown = snk_wall_seconds();
    fprintf(stderr, "%s%d of %d", state->on_terminal ? clear_line : "", state->done, state->total);
    if (state->done > 0) {
        long left =
            lround((state->shown - state->started) / state->done * (state->total - state->done));
        fprintf(stderr, ", %ld:%02ld:%02ld left%s%s", left / HOUR, left % HOUR / MINUTE,
                left % MINUTE, *note ? ", " : "", note);
    }
    if (!state->on_terminal)
        fputc('\n', stderr);
}

void progress_end(const progress *state) {
    if (state->on_terminal)
        fputs(clear_line, stderr);
}
