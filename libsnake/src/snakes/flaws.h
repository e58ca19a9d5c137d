/* What is wrong with a wall that is sketched on a site: flaws on its open side, where a corridor is
 * to run, and holes on the other. `hand` is the side that the front is on. */
#ifndef SNAKE_SNAKES_FLAWS_H
#define SNAKE_SNAKES_FLAWS_H

#include "snakes/site.h"

enum {
    SNK_SETTLED_AGE = 7,         /* steps, after which a wall no longer folds back over a cell */
    SNK_LONGEST_INSPECTION = 120 /* moves of a walker */
};

/* Whether a corridor through the corner that `walker` faces would fork or widen. With the walker at
 * c, heading right, these are a notch too narrow for the corridor and its roof, or a cell k that
 * keeps the roof out of the corner:
 *
 *                                       k . #
 *                                     k . . #
 *   # c #    # . c #    # . . c #     . . c #
 *   # # #    # # # #    # # # # #     # # # #
 */
static inline bool snk_is_flawed(const snk_site *site, snk_walker walker, int hand) {
    const uint8_t *corner = site->ground + walker.cell;
    int32_t back = -snk_site_step(site, walker.heading), two_back = back + back;
    int32_t out = -snk_site_step(site, walker.heading + hand);
    if (corner[back] || corner[two_back])
        return true;
    return !corner[out] && !corner[back + out] &&
           (corner[two_back + back] || corner[two_back + out] || corner[back + out + out]);
}

/* A walk along the open side of a wall, which trails its growing end. */
typedef struct snk_inspection {
    snk_walker walker;
    int flaws; /* behind the walker */
} snk_inspection;

/* Returns the flaws up to the newest cell of the sketch, or -1 if that is not on the open side.
 * Advances `inspection` over the part that has settled. */
static inline int snk_inspect(const snk_site *site, snk_inspection *inspection, int hand) {
    /* Cells that are no part of the sketch count as very old. */
    snk_inspection now = *inspection;
    bool settled = true;
    for (int moves = 0; moves < SNK_LONGEST_INSPECTION && !site->ground[now.walker.cell]; moves++) {
        int age = site->ground[now.walker.cell + snk_site_step(site, now.walker.heading + hand)];
        if (settled && age == SNK_NEWEST + SNK_SETTLED_AGE)
            *inspection = now;
        settled = settled && age > SNK_NEWEST + SNK_SETTLED_AGE;
        if (age == SNK_NEWEST)
            return now.flaws;
        snk_walker next = snk_walk(site, now.walker, hand);
        now.flaws += next.cell == now.walker.cell && snk_is_flawed(site, now.walker, hand);
        now.walker = next;
    }
    return -1;
}

/* The holes that a wall leaves beside `cell`, which it enters and leaves in those directions. A
 * deep one counts for little more, since the wall is later pulled out over most of it. */
static inline float snk_holes_beside(const snk_site *site, snk_cell cell, int entering, int leaving,
                                     int hand) {
    float holes = 0;
    for (int side = entering + hand; (side - leaving) % SNK_DIRECTIONS; side -= hand) {
        int32_t step = snk_site_step(site, side);
        if (!site->ground[cell + step])
            holes += site->ground[cell + step + step] ? 1 : 1.5F;
    }
    return holes;
}

#endif
