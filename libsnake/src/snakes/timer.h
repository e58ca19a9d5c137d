/* The player's clock: what is left for search, and when to leave the game. */
#ifndef SNAKE_SNAKES_TIMER_H
#define SNAKE_SNAKES_TIMER_H

#include <snake/options.h>

typedef struct snk_timer {
    double wall_limit, cpu_limit; /* seconds; infinite where there is none */
    double wall_start, cpu_start;
    double waited;   /* for the judge */
    double searched; /* of the time used */
    double used;     /* at the last reading, as a share of the tighter limit */
} snk_timer;

/* `counts_cpu` says that the process does nothing else, so that its CPU time is the player's. */
snk_timer snk_timer_start(const snk_options *options, bool counts_cpu);

/* Reads the clocks, and returns the share of the time that is used. */
double snk_timer_read(snk_timer *timer);

#endif
