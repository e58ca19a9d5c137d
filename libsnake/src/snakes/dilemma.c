#include "snakes/dilemma.h"
#include "snakes/tuning.h"

enum { SEARCH_MEMORY = 1 << 20 };

/* The engine's state. A copy keeps its own scratch. */
typedef struct position {
    const snk_threat *threat;
    double value;
    bool finished;
    snk_future future;
} position;

static void copy_position(void *to, const void *from) {
    position *copy = to;
    copy->threat = ((const position *)from)->threat;
    copy->finished = false;
}

static int mover(const void *state) {
    return ((const position *)state)->finished ? SNK_GAME_OVER : 0;
}

static int list_options(const void *state, snk_action *actions) {
    int count = ((const position *)state)->threat->count;
    for (int index = 0; index < count; index++)
        actions[index] = index;
    return count;
}

static float worth_of_future(position *now, int index, snk_random random) {
    const snk_threat *threat = now->threat;
    float kept[2];
    snk_threat_sample(threat, index, random, &now->future, kept);
    /* Running wastes space, and waiting lets us see more of the snake before deciding. */
    int shared = threat->options[index].shared, played = now->future.played;
    float worth = shared ? 0 : -snk_tuned(threat->params, PLAN_BIAS);
    if (played > shared)
        worth -= snk_tuned(threat->params, PLAN_STEP) * (float)(played - shared);
    for (int end = 0; end < 2; end++)
        worth += snk_threat_worth(threat,
                                  kept[end] * (float)threat->outlooks[index].reaches[played][end]);
    return worth;
}

static void play_option(void *state, snk_action action, snk_sim *sim) {
    position *now = state;
    now->value = 0;
    for (int count = 0; count < SNK_FUTURES_PER_SIMULATION; count++)
        now->value +=
            worth_of_future(now, (int)action, (snk_random){snk_random_bits(&sim->random)});
    now->finished = true;
}

static void report_value(const void *state, double *values) {
    values[0] = ((const position *)state)->value;
}

snk_status snk_dilemma_create(int threads, uint64_t seed, snk_search **search, snk_error *error) {
    snk_game game = {.players = 1,
                     .max_actions = SNK_MAX_OPTIONS,
                     .state_size = sizeof(position),
                     .player = mover,
                     .actions = list_options,
                     .apply = play_option,
                     .result = report_value,
                     .copy = copy_position,
                     .stochastic = true};
    snk_search_options settings = snk_search_default_options();
    settings.seed = seed;
    settings.threads = threads;
    settings.memory = SEARCH_MEMORY;
    settings.shuffle = false;
    /* A trap is rare, so only the same futures for every option can tell them apart. */
    settings.paired = true;
    snk_status status = snk_search_create(&game, &settings, search, error);
    return status ? status : snk_search_use_halving(*search, error);
}

snk_status snk_dilemma_search(snk_search *search, const snk_threat *threat, snk_budget budget,
                              snk_error *error) {
    position root;
    root.threat = threat;
    root.finished = false;
    return snk_search_run(search, &root, budget, error);
}
