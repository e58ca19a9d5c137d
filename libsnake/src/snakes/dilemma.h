/* A choice between runs of our moves, as a game for the engine. */
#ifndef SNAKE_SNAKES_DILEMMA_H
#define SNAKE_SNAKES_DILEMMA_H

#include "snakes/threat.h"
#include <snake/search.h>

enum { SNK_MAX_OPTIONS = 24 };

typedef struct snk_dilemma {
    const snk_params *params;
    snk_board *board;                    /* the real one; only read while searching */
    snk_option options[SNK_MAX_OPTIONS]; /* the first is the policy's line */
    int count;
    snk_search *search; /* its actions are indices into `options`; the owner destroys it */
} snk_dilemma;

/* Creates the search. Needs `params` and `board` set, and `dilemma` to stay where it is. */
snk_status snk_dilemma_prepare(snk_dilemma *dilemma, int threads, uint64_t seed, snk_error *error);

/* Keeps the option just written after the last one, unless it is there already. */
void snk_dilemma_keep(snk_dilemma *dilemma);

/* Searches the options on the board as it is now. */
snk_status snk_dilemma_search(snk_dilemma *dilemma, snk_budget budget, snk_error *error);

#endif
