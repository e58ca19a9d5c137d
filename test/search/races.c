/* Every threaded mode, as a plain program for ThreadSanitizer, under which Criterion cannot run. */
#include "games.h"
#include <pthread.h>

/* Threads take subtrees of their own only in a longer run. */
enum { LONG_RUN = 20000, LARGE_CAP = 512 << 10 };
enum { THREADS = 3, SIMULATIONS = 1500, MOVES = 2, SMALL_CAP = 48 << 10 };

typedef enum flavour { PLAIN, UNBOUNDED, REWARDS, CHANCE, RAVE, WIDENED, FLAVOURS } flavour;

static bool read_results(const snk_search *search, void *user) {
    (void)user;
    return snk_search_best(search) != SNK_NO_ACTION;
}

static void *request_stop(void *stop) {
    snk_stop_request(stop);
    return NULL;
}

static snk_status search_until_stopped(snk_search *search, const maze *state, snk_error *error) {
    snk_stop stop = {0};
    pthread_t stopper;
    if (pthread_create(&stopper, NULL, request_stop, &stop))
        return snk_fail(error, SNK_NO_MEMORY, "no thread");
    snk_budget budget = {.simulations = SIMULATIONS, .stop = &stop};
    snk_status status = snk_search_resume(search, state, budget, error);
    pthread_join(stopper, NULL);
    return status;
}

static snk_status play(flavour kind, int features, snk_error *error) {
    maze state = {.seed = features, .players = 2, .levels = 11, .width = 200, .grades = 20};
    state.rewards = kind == REWARDS;
    state.chance = (kind == CHANCE || kind == WIDENED) && !(features & WITH_PROOFS);
    snk_game game = maze_game(&state);
    if (kind == UNBOUNDED)
        game.max_value = 0;
    snk_search_options options = snk_search_default_options();
    options.threads = THREADS;
    bool is_long = features <= WITH_PROOFS;
    options.memory = is_long ? LARGE_CAP : SMALL_CAP;
    options.paired = kind == CHANCE;
    options.rule = kind == RAVE ? &snk_rave : kind == WIDENED ? &snk_puct : &snk_uct;
    if (kind == WIDENED)
        options.widen_actions = options.widen_outcomes = (snk_widening){1, 0.5};
    snk_budget budget = {.simulations = is_long ? LONG_RUN : SIMULATIONS, .progress = read_results};
    budget.progress_seconds = 0.01;

    snk_search *search;
    snk_sim real = {0};
    snk_status status = create_with(&game, &options, features, &search, error);
    for (int move = 0; move < MOVES && !status; move++) {
        status = snk_search_resume(search, &state, budget, error);
        if (status)
            break;
        snk_action best = snk_search_best(search);
        game.apply(&state, best, &real);
        snk_search_advance(search, best, real.outcome);
    }
    if (!status)
        status = search_until_stopped(search, &state, error);
    snk_search_destroy(search);
    return status;
}

int main(void) {
    for (flavour kind = PLAIN; kind < FLAVOURS; kind++) {
        for (int features = 0; features <= ALL_FEATURES; features++) {
            /* In batches the tree is one thread's, so its other features add nothing. */
            if (features & WITH_BATCHES && features != WITH_BATCHES && features != ALL_FEATURES)
                continue;
            snk_error error;
            if (play(kind, features, &error)) {
                fprintf(stderr, "flavour %d, features %d: %s\n", kind, features, error.message);
                return 1;
            }
        }
    }
    return 0;
}
