/* Clocks, in seconds. Only differences between two readings mean anything. */
#ifndef SNAKE_CLOCK_H
#define SNAKE_CLOCK_H

#include <snake/status.h>

SNK_BEGIN_DECLS

/* Monotonic wall time. Costs tens of nanoseconds. */
double snk_wall_seconds(void);

/* CPU time of all the threads of this process. Costs a system call. */
double snk_cpu_seconds(void);

SNK_END_DECLS
#endif
