#include "snakes/wall.h"
#include "snakes/flaws.h"
#include "snakes/tuning.h"
#include <string.h>

enum {
    BAND_RADIUS = 4,    /* steps that a wall may stray from its guide */
    FARTHEST_BACK = 4,  /* cells of the guide that it may fold back over */
    SKETCHED = 16,      /* its last cells, which are all that it looks out for */
    TWIN_STEPS = 0x3ff, /* walls on one cell count as the same if their last five steps are */
    RUN_UP = 10,        /* moves of the inspection before the wall starts */
    MOST_PLOTS = SNK_LONGEST_GUIDE * 2 * BAND_RADIUS * (BAND_RADIUS + 1) + SNK_LONGEST_GUIDE
};

/* A wall that costs this many flaws more than the best is not tried. */
static const float slack = 2;

/* The last cell of a wall. With at most 64 tried for each progress, any wall fits in a trail. */
typedef struct brick {
    snk_cell cell;
    uint32_t steps; /* its last directions, two bits each, the newest lowest */
    int length;     /* in steps */
    int progress;   /* the farthest that it has been along the guide */
    snk_inspection inspection;
    float waste, cost; /* in flaws; the cost is the waste and the flaws themselves */
    const struct brick *previous;
    struct brick *rival; /* the next dearer one of the same progress */
} brick;

/* A cell of the band around the guide. */
typedef struct plot {
    uint8_t progress; /* 1 + the index of the nearest cell of the guide; 0 outside the band */
    uint8_t away;     /* steps from there */
} plot;

struct snk_mason {
    snk_site *site;
    plot *plots; /* by cell */
    int width, hand, band_size;
    float step_cost, hole_cost;
    brick *unused;
    brick *cheapest[SNK_LONGEST_GUIDE + 1]; /* by progress: the walls not tried yet */
    snk_cell band[MOST_PLOTS];
    brick bricks[];
};

snk_mason *snk_mason_create(const snk_board *board, snk_site *site, const snk_params *params) {
    int width = snk_tuned_count(params, WALL_WIDTH);
    size_t bricks = (size_t)width * SNK_LONGEST_GUIDE * SNK_DIRECTIONS;
    snk_mason *mason = malloc(sizeof *mason + bricks * sizeof(brick));
    if (!mason)
        return NULL;
    mason->site = site;
    mason->width = width;
    mason->step_cost = snk_tuned(params, WALL_STEP);
    mason->hole_cost = snk_tuned(params, WALL_HOLE);
    mason->plots = calloc((size_t)snk_cell_limit(board), sizeof *mason->plots);
    if (mason->plots)
        return mason;
    free(mason);
    return NULL;
}

void snk_mason_destroy(snk_mason *mason) {
    if (mason)
        free(mason->plots);
    free(mason);
}

static void add_plot(snk_mason *mason, snk_cell cell, int progress, int away) {
    mason->plots[cell] = (plot){(uint8_t)progress, (uint8_t)away};
    mason->band[mason->band_size++] = cell;
}

static void stake_out_band(snk_mason *mason, snk_guide guide) {
    mason->band_size = 0;
    for (int index = 0; index < guide.length; index++)
        add_plot(mason, guide.cells[index], index + 1, 0);
    for (int index = 0; index < mason->band_size; index++) {
        plot here = mason->plots[mason->band[index]];
        for (int direction = 0; direction < SNK_DIRECTIONS && here.away < BAND_RADIUS;
             direction++) {
            snk_cell next = mason->band[index] + mason->site->steps[direction];
            if (!mason->site->ground[next] && !mason->plots[next].progress)
                add_plot(mason, next, here.progress, here.away + 1);
        }
    }
}

/* Draws the wall's last cells on the site, or rubs them out. SNK_NEWEST is left for its next step.
 */
static void sketch(snk_site *site, const brick *wall, bool shown) {
    uint8_t *here = site->ground + wall->cell;
    uint32_t steps = wall->steps;
    for (int age = 1; age <= SKETCHED && age <= wall->length; age++, steps >>= 2) {
        *here = (uint8_t)(shown ? SNK_NEWEST + age : SNK_OPEN);
        here -= site->steps[steps % SNK_DIRECTIONS];
    }
}

/* Files the first unused brick among its rivals, unless a twin or a whole beam of them is cheaper.
 */
static void enlist(snk_mason *mason) {
    brick *wall = mason->unused, **place = &mason->cheapest[wall->progress];
    for (int rank = 1; *place && (*place)->cost <= wall->cost; place = &(*place)->rival)
        if (rank++ == mason->width ||
            ((*place)->cell == wall->cell && !(((*place)->steps ^ wall->steps) & TWIN_STEPS)))
            return;
    wall->rival = *place;
    *place = mason->unused++;
}

static void try_step(snk_mason *mason, const brick *wall, int direction) {
    snk_site *site = mason->site;
    snk_cell cell = wall->cell + site->steps[direction];
    int progress = mason->plots[cell].progress;
    if (site->ground[cell] || !progress || progress < wall->progress - FARTHEST_BACK)
        return;
    brick *longer = mason->unused;
    *longer = (brick){.cell = cell,
                      .steps = wall->steps << 2 | (uint32_t)direction,
                      .length = wall->length + 1,
                      .progress = progress > wall->progress ? progress : wall->progress,
                      .inspection = wall->inspection,
                      .waste = wall->waste + mason->step_cost,
                      .previous = wall};
    if (wall->length)
        longer->waste += mason->hole_cost * snk_holes_beside(site, wall->cell,
                                                             (int)(wall->steps % SNK_DIRECTIONS),
                                                             direction, mason->hand);
    site->ground[cell] = SNK_NEWEST;
    int flaws = snk_inspect(site, &longer->inspection, mason->hand);
    site->ground[cell] = SNK_OPEN;
    longer->cost = longer->waste + (float)flaws;
    if (flaws >= 0)
        enlist(mason);
}

/* Lengthens the cheapest walls of one progress, and those that they lead to. */
static void try_walls(snk_mason *mason, brick **cheapest) {
    float bar = (*cheapest)->cost + slack;
    for (int tried = 0; tried < mason->width && *cheapest && (*cheapest)->cost < bar; tried++) {
        const brick *wall = *cheapest;
        *cheapest = wall->rival;
        sketch(mason->site, wall, true);
        for (int direction = 0; direction < SNK_DIRECTIONS; direction++)
            try_step(mason, wall, direction);
        sketch(mason->site, wall, false);
    }
}

/* The inspection starts a little way back, where the wall will not cover it. */
static brick first_brick(const snk_site *site, snk_guide guide) {
    int direction = 0;
    while (guide.cells[0] + site->steps[direction] != guide.cells[1])
        direction++;
    snk_walker walker = snk_walker_beside(site, guide.cells[0], direction, -guide.hand);
    for (int moves = 0; moves < RUN_UP; moves++)
        walker = snk_walk(site, walker, -guide.hand);
    walker.heading += SNK_DIRECTIONS / 2;
    return (brick){.cell = guide.cells[0], .progress = 1, .inspection = {walker, 0}};
}

void snk_mason_lay(snk_mason *mason, snk_guide guide, snk_trail *wall) {
    mason->hand = guide.hand;
    stake_out_band(mason, guide);
    memset(mason->cheapest, 0, sizeof mason->cheapest);
    mason->bricks[0] = first_brick(mason->site, guide);
    mason->unused = mason->bricks + 1;
    const brick *best = mason->cheapest[1] = mason->bricks;
    for (int progress = 1; progress <= guide.length; progress++)
        if (mason->cheapest[progress]) {
            best = mason->cheapest[progress];
            if (progress < guide.length)
                try_walls(mason, &mason->cheapest[progress]);
        }
    while (mason->band_size)
        mason->plots[mason->band[--mason->band_size]].progress = 0;

    int last = best->progress - guide.margin;
    while (best->previous && best->progress > last)
        best = best->previous;
    wall->length = best->length + 1;
    for (; best; best = best->previous)
        wall->cells[best->length] = best->cell;
}
