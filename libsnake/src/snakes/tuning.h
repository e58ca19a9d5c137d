/* The one table of SNAKGAME's tunable numbers: X(constant, name, default, lowest, highest). */
#ifndef SNAKE_SNAKES_TUNING_H
#define SNAKE_SNAKES_TUNING_H

#include <snake/params.h>

#define SNK_SNAKES_TUNING(X)                                                                       \
    X(BASELINE_CUT, "baseline.cut", 1.5, 0, 6)                                                     \
    X(BASELINE_EXITS, "baseline.exits", 1, -2, 4)                                                  \
    X(BASELINE_OUTWARD, "baseline.outward", 2, -4, 8)                                              \
    X(BASELINE_OPENING, "baseline.opening", 4, 0, 8)                                               \
    X(BASELINE_OPENING_TURNS, "baseline.opening_turns", 600, 0, 2000)                              \
    X(START_DOWN, "start.down", 0.63, 0, 1)                                                        \
    X(START_ACROSS, "start.across", 0.8, 0, 1)                                                     \
    X(RIM_DOWN, "rim.down", 0.16, 0, 1)                                                            \
    X(SIDE_DOWN, "side.down", 0.7, 0, 1)                                                           \
    X(SIDE_ACROSS, "side.across", 0.48, 0, 1)                                                      \
    X(SIDE_UNTIL, "side.until", 0.13, 0, 0.4)                                                      \
    X(COURSE_WALL, "course.wall", 1, 0, 10)                                                        \
    X(COURSE_NECK, "course.neck", 6, 0, 30)                                                        \
    X(COURSE_APART, "course.apart", 0.5, 0, 4)                                                     \
    X(COURSE_BASIN, "course.basin", 400, 0, 1000)                                                  \
    X(COURSE_SPARE_APART, "course.spare_apart", 0.33, 0, 4)                                        \
    X(COURSE_PAUSE, "course.pause", 0.007, 0.001, 0.1)                                             \
    X(COURSE_SPARE_PAUSE, "course.spare_pause", 0.2, 0.001, 0.5)                                   \
    X(SHAPE_THIN, "shape.thin", 0.6, -2, 4)                                                        \
    X(SHAPE_MOUTH, "shape.mouth", 2.1, -2, 8)                                                      \
    X(SHAPE_HOLE, "shape.hole", 2, 0, 20)                                                          \
    X(SHAPE_DEAD_END, "shape.dead_end", 6.2, 0, 20)                                                \
    X(SHAPE_FORK, "shape.fork", 6, 0, 20)                                                          \
    X(SHAPE_CORNER, "shape.corner", 4.4, 0, 10)                                                    \
    X(SHAPE_EDGE, "shape.edge", 1, 0, 5)                                                           \
    X(PACK_DEPTH, "pack.depth", 6, 1, 14)                                                          \
    X(PACK_KEPT, "pack.kept", 3, 1, 8)                                                             \
    X(PACK_SLACK, "pack.slack", 7, 1, 30)                                                          \
    X(PACK_PULL, "pack.pull", 2.3, 0, 8)                                                           \
    X(PACK_EARLY_PULL, "pack.early_pull", 1.2, 0, 6)                                               \
    X(PACK_CUT, "pack.cut", 2.3, 0, 10)                                                            \
    X(PACK_SMALL_ROOM, "pack.small_room", 600, 0, 5000)                                            \
    X(PACK_LEAVE_TARGET, "pack.leave_target", 30, 0, 200)                                          \
    X(PACK_SPARE, "pack.spare", 120, 0, 400)                                                       \
    X(PACK_SPARE_ROOM, "pack.spare_room", 0.15, 0.01, 0.5)                                         \
    X(HARVEST_ROOM, "harvest.room", 450, 0, 4096)                                                  \
    X(HARVEST_TRIES, "harvest.tries", 8, 1, 64)                                                    \
    X(HARVEST_ROUNDS, "harvest.rounds", 6, 1, 30)                                                  \
    X(FLEE_DESCENT, "flee.descent", 18, 5, 200)                                                    \
    X(FLEE_LIMIT, "flee.limit", 100, 10, 400)                                                      \
    X(FLEE_LAST_LIMIT, "flee.last_limit", 65, 10, 400)                                             \
    X(FLEE_SPARE_LIMIT, "flee.spare_limit", 200, 10, 400)                                          \
    X(FLEE_BOLD_ROOM, "flee.bold_room", 2000, 0, 10000)                                            \
    X(FLEE_UNTIL, "flee.until", 0.5, 0.1, 1)                                                       \
    X(GIVE_WAY, "give.way", 1.3, 1, 2)                                                             \
    X(DODGE_RANGE, "dodge.range", 7.3, 0, 20)                                                      \
    X(DODGE_WIDENING, "dodge.widening", 0.15, 0, 1)                                                \
    X(PLAN_RANGE, "plan.range", 45, 5, 120)                                                        \
    X(PLAN_LINE, "plan.line", 9, 1, 24)                                                            \
    X(PLAN_KEPT, "plan.kept", 2, 1, 12)                                                            \
    X(PLAN_PAUSE, "plan.pause", 0.18, 0, 0.6)                                                      \
    X(PLAN_PROBES, "plan.probes", 0.25, 0.02, 1)                                                   \
    X(PLAN_ALARM, "plan.alarm", 0.08, 0, 0.3)                                                      \
    X(PLAN_ESCAPES, "plan.escapes", 3, 1, 8)                                                       \
    X(PLAN_OVERRUN, "plan.overrun", 7, 0, 24)                                                      \
    X(PLAN_HASTE, "plan.haste", 1, 0, 6)                                                           \
    X(PLAN_ROOM, "plan.room", 0.12, 0.01, 0.5)                                                     \
    X(PLAN_BIAS, "plan.bias", 0.0002, 0, 0.003)                                                    \
    X(PLAN_STEP, "plan.step", 0.00002, 0, 0.0002)

#define SNK_TUNING_INDEX(constant, name, value, low, high) constant,
typedef enum snk_tuning { SNK_SNAKES_TUNING(SNK_TUNING_INDEX) SNK_TUNING_COUNT } snk_tuning;

static inline float snk_tuned(const snk_params *params, snk_tuning which) {
    return (float)params->entries[which].value;
}

/* For a number that counts something, and is never negative. */
static inline int snk_tuned_count(const snk_params *params, snk_tuning which) {
    return (int)(params->entries[which].value + 0.5); /* NOLINT(bugprone-incorrect-roundings) */
}

#endif
