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
    X(START_INLAND, "start.inland", 0.04, 0.02, 0.5)                                               \
    X(SAVE_FROM, "save.from", 0.22, 0, 0.5)                                                        \
    X(SAVE_ROOM, "save.room", 0.02, 0, 0.1)                                                        \
    X(COURSE_NECK, "course.neck", 7, 0, 30)                                                        \
    X(COURSE_SPARE_FAR, "course.spare_far", 0.9, 0, 1)                                             \
    X(COURSE_PAUSE, "course.pause", 0.04, 0.001, 0.1)                                              \
    X(COURSE_SPARE_PAUSE, "course.spare_pause", 0.08, 0.001, 0.5)                                  \
    X(SHAPE_THIN, "shape.thin", 1.2, -2, 4)                                                        \
    X(SHAPE_MOUTH, "shape.mouth", 3.3, -2, 8)                                                      \
    X(SHAPE_HOLE, "shape.hole", 2, 0, 20)                                                          \
    X(SHAPE_DEAD_END, "shape.dead_end", 5.5, 0, 20)                                                \
    X(SHAPE_FORK, "shape.fork", 6, 0, 20)                                                          \
    X(SHAPE_CORNER, "shape.corner", 5.3, 0, 10)                                                    \
    X(SHAPE_EDGE, "shape.edge", 1, 0, 5)                                                           \
    X(PACK_DEPTH, "pack.depth", 6, 1, 14)                                                          \
    X(PACK_KEPT, "pack.kept", 2, 1, 8)                                                             \
    X(PACK_SLACK, "pack.slack", 9, 1, 30)                                                          \
    X(PACK_PULL, "pack.pull", 3, 0, 8)                                                             \
    X(PACK_CUT, "pack.cut", 2.2, 0, 10)                                                            \
    X(PACK_SMALL_ROOM, "pack.small_room", 2000, 0, 5000)                                           \
    X(PACK_LEAVE_TARGET, "pack.leave_target", 30, 0, 200)                                          \
    X(PACK_SPARE, "pack.spare", 200, 0, 400)                                                       \
    X(PACK_SPARE_ROOM, "pack.spare_room", 0.15, 0.01, 0.5)                                         \
    X(DECOY_UNTIL, "decoy.until", 0.05, 0, 0.2)                                                    \
    X(DECOY_POCKET, "decoy.pocket", 200, 0, 2000)                                                  \
    X(WALL_WIDTH, "wall.width", 16, 1, 64)                                                         \
    X(WALL_STEP, "wall.step", 0.008, 0, 0.1)                                                       \
    X(WALL_HOLE, "wall.hole", 0.06, 0, 0.5)                                                        \
    X(HARVEST_ROOM, "harvest.room", 12, 0, 40)                                                     \
    X(HARVEST_TRIES, "harvest.tries", 1, 0, 2)                                                     \
    X(HARVEST_EFFORT, "harvest.effort", 100, 0, 1000)                                              \
    X(GIVE_WAY, "give.way", 1.5, 1, 2)                                                             \
    X(DODGE_RANGE, "dodge.range", 7.3, 0, 20)                                                      \
    X(DODGE_WIDENING, "dodge.widening", 0.05, 0, 1)                                                \
    X(DODGE_DESCENT, "dodge.descent", 18, 5, 200)                                                  \
    X(PLAN_RANGE, "plan.range", 50, 5, 120)                                                        \
    X(PLAN_LINE, "plan.line", 40, 1, 90)                                                           \
    X(PLAN_WAIT, "plan.wait", 20, 1, 48)                                                           \
    X(PLAN_KEPT, "plan.kept", 2, 1, 12)                                                            \
    X(PLAN_PAUSE, "plan.pause", 0.02, 0, 0.6)                                                      \
    X(PLAN_PROBES, "plan.probes", 0.25, 0.02, 1)                                                   \
    X(PLAN_ALARM, "plan.alarm", 0.05, 0, 0.3)                                                      \
    X(PLAN_ESCAPES, "plan.escapes", 6, 1, 10)                                                      \
    X(PLAN_OVERRUN, "plan.overrun", 10, 0, 24)                                                     \
    X(PLAN_HASTE, "plan.haste", 1, 0, 6)                                                           \
    X(PLAN_SHYNESS, "plan.shyness", 10, 0, 40)                                                     \
    X(PLAN_ROOM, "plan.room", 0.3, 0.01, 0.5)                                                      \
    X(PLAN_BIAS, "plan.bias", 4, 0, 200)                                                           \
    X(PLAN_STEP, "plan.step", 1, 0, 12)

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
