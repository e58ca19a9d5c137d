/* The planner's question: the judge's live snake is near, so should an end run, and where to? A
 * threat holds the options, and says what a sampled future makes each of them worth. */
#ifndef SNAKE_SNAKES_THREAT_H
#define SNAKE_SNAKES_THREAT_H

#include "snakes/exposure.h"
#include <snake/params.h>

enum { SNK_MAX_OPTIONS = 24 };

/* What all futures of an option have in common. */
typedef struct snk_outlook {
    snk_spot spots[SNK_ROUTE_CELLS];
    /* By the steps played and the end: its reach if the judge took nothing. The cells that the run
     * took from it are no loss, or a short run would beat a long one. */
    int32_t reaches[SNK_ROUTE_CELLS + 1][2];
    snk_exposure exposures[2];
} snk_outlook;

typedef struct snk_threat {
    const snk_params *params;
    snk_board *board; /* the real one */
    float roomy;      /* cells of reach, beyond which more count for little */
    snk_scene scene;
    snk_shore shores[2];
    int count;
    snk_option options[SNK_MAX_OPTIONS]; /* the first is the policy's line */
    snk_outlook outlooks[SNK_MAX_OPTIONS];
} snk_threat;

/* Needs `threat` zeroed, and borrows the rest. */
void snk_threat_init(snk_threat *threat, const snk_params *params, snk_board *board);

/* Turns to the position on the board, with no option yet. `watched` has a bit for each end that the
 * judge could shut in. */
void snk_threat_set(snk_threat *threat, unsigned watched);

/* Keeps the option just written after the last one, unless it is there already. */
void snk_threat_keep(snk_threat *threat);

/* Samples a future of an option, and gives the share of its reach that each end keeps. */
void snk_threat_sample(const snk_threat *threat, int option, snk_random random, snk_future *future,
                       float kept[2]);

/* The turns that an end with that reach can expect to last. A large region is worth far less than
 * its size: the judge breaks it up first. */
static inline float snk_threat_worth(const snk_threat *threat, float reach) {
    return reach * threat->roomy / (2 * threat->roomy + reach);
}

/* Plays a future of an option on the real board, which the caller then rewinds. */
void snk_threat_replay(const snk_threat *threat, int option, const snk_future *future);

#endif
