/* The one table of SNAKGAME's tunable numbers: X(constant, name, default, lowest, highest). */
#ifndef SNAKE_SNAKES_TUNING_H
#define SNAKE_SNAKES_TUNING_H

#include <snake/params.h>

#define SNK_SNAKES_TUNING(X)                                                                       \
    X(BASELINE_CUT, "baseline.cut", 1.5, 0, 6)                                                     \
    X(BASELINE_EXITS, "baseline.exits", 1, -2, 4)                                                  \
    X(BASELINE_OUTWARD, "baseline.outward", 2, -4, 8)                                              \
    X(BASELINE_OPENING, "baseline.opening", 4, 0, 8)                                               \
    X(BASELINE_OPENING_TURNS, "baseline.opening_turns", 600, 0, 2000)

#define SNK_TUNING_INDEX(constant, name, value, low, high) constant,
typedef enum snk_tuning { SNK_SNAKES_TUNING(SNK_TUNING_INDEX) SNK_TUNING_COUNT } snk_tuning;

static inline float snk_tuned(const snk_params *params, snk_tuning which) {
    return (float)params->entries[which].value;
}

#endif
