/* Calls that the tests expect to succeed. */
#ifndef TEST_SEARCH_SUPPORT_H
#define TEST_SEARCH_SUPPORT_H

#include "games.h"
#include <criterion/criterion.h>
#include <math.h>
#include <string.h>

#define CONNECT4_NO_MAIN
#include "connect4.c" // NOLINT(bugprone-suspicious-include)

/* The defaults, with a cap that the sanitizers set up quickly. */
static inline snk_search_options small_options(void) {
    snk_search_options options = snk_search_default_options();
    options.memory = 4 << 20;
    return options;
}

static inline snk_search *create(snk_game game, snk_search_options options, int features) {
    snk_search *search;
    snk_error error = {""};
    snk_status status = create_with(&game, &options, features, &search, &error);
    cr_assert_eq(status, SNK_OK, "%s", error.message);
    return search;
}

static inline snk_action run(snk_search *search, const void *state, int simulations) {
    snk_error error = {""};
    snk_status status =
        snk_search_run(search, state, (snk_budget){.simulations = simulations}, &error);
    if (status)
        cr_assert_fail("%s", error.message);
    return snk_search_best(search);
}

static inline snk_action resume(snk_search *search, const void *state, int simulations) {
    if (snk_search_resume(search, state, (snk_budget){.simulations = simulations}, NULL))
        cr_assert_fail("could not resume");
    return snk_search_best(search);
}

/* One search from start to finish. */
static inline snk_action_stats best_of(snk_game game, snk_search_options options, int features,
                                       const void *state, int simulations) {
    snk_search *search = create(game, options, features);
    snk_action_stats best = snk_search_action(search, run(search, state, simulations));
    snk_search_destroy(search);
    return best;
}

enum { MOST_ACTIONS = 128 };

static inline int root_visits(const snk_search *search) {
    snk_action_stats stats[MOST_ACTIONS];
    int total = 0;
    for (int index = snk_search_actions(search, stats, MOST_ACTIONS) - 1; index >= 0; index--)
        total += stats[index].visits;
    return total;
}

/* A hash of all that can be read at the root. */
static inline uint64_t signature(const snk_search *search) {
    snk_action_stats stats[MOST_ACTIONS];
    uint64_t hash = snk_search_get_stats(search).nodes;
    for (int index = snk_search_actions(search, stats, MOST_ACTIONS) - 1; index >= 0; index--) {
        uint64_t value;
        memcpy(&value, &stats[index].value, sizeof value);
        hash = snk_scramble(snk_scramble(hash + stats[index].action) + stats[index].visits) + value;
    }
    return hash;
}

/* The board after the columns given as digits, from 1. */
static inline connect4 connect4_after(const char *columns) {
    connect4 board = {0};
    for (; *columns; columns++)
        connect4_apply(&board, *columns - '1', NULL);
    return board;
}

#endif
