#include "snakes/timer.h"
#include <math.h>
#include <snake/clock.h>

/* The contest allows 4 s, and does not say of which clock. The rest is the judge's. */
static const double default_seconds = 3.3;

snk_timer snk_timer_start(const snk_options *options, bool counts_cpu) {
    snk_timer timer = {options->seconds > 0 ? options->seconds : default_seconds,
                       INFINITY,
                       snk_wall_seconds(),
                       snk_cpu_seconds(),
                       0,
                       0,
                       0};
    if (options->simulations > 0 && !(options->seconds > 0))
        timer.wall_limit = INFINITY;
    else if (counts_cpu && !(options->seconds > 0) && !options->threads)
        timer.cpu_limit = default_seconds;
    return timer;
}

double snk_timer_read(snk_timer *timer) {
    timer->used = (snk_wall_seconds() - timer->wall_start - timer->waited) / timer->wall_limit;
    if (timer->cpu_limit < INFINITY)
        timer->used = fmax(timer->used, (snk_cpu_seconds() - timer->cpu_start) / timer->cpu_limit);
    return timer->used;
}
