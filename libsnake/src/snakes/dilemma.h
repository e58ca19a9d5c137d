/* The choice between a threat's options, as a game for the engine. */
#ifndef SNAKE_SNAKES_DILEMMA_H
#define SNAKE_SNAKES_DILEMMA_H

#include "snakes/threat.h"
#include <snake/search.h>

/* One future is too quick to be worth a trip through the engine. */
enum { SNK_FUTURES_PER_SIMULATION = 16 };

/* Creates a search whose actions are the indices of the options. The caller destroys it. */
snk_status snk_dilemma_create(int threads, uint64_t seed, snk_search **search, snk_error *error);

/* Searches the options that the threat holds now. */
snk_status snk_dilemma_search(snk_search *search, const snk_threat *threat, snk_budget budget,
                              snk_error *error);

#endif
