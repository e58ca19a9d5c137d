#include "snakes/dilemma.h"
#include "snakes/tuning.h"
#include <string.h>

enum { SEARCH_MEMORY = 1 << 20 };

/* The engine's state. Each thread's has a board of its own, which trails the real one. */
typedef struct position {
    const snk_dilemma *dilemma;
    snk_board *board;
    snk_board_state root;
    double value;
    bool finished;
} position;

static void *create_position(void *user) {
    const snk_dilemma *dilemma = user;
    position *created = calloc(1, sizeof *created);
    if (!created || snk_board_clone(dilemma->board, &created->board, NULL) != SNK_OK) {
        free(created);
        return NULL;
    }
    created->dilemma = dilemma;
    created->root = created->board->state;
    return created;
}

static void destroy_position(void *state) {
    snk_board_destroy(((position *)state)->board);
    free(state);
}

static void copy_position(void *to, const void *from) {
    position *copy = to;
    snk_board_rewind(copy->board, &copy->root);
    snk_board_follow(copy->board, ((const position *)from)->board);
    copy->root = copy->board->state;
    copy->finished = false;
}

static int mover(const void *state) {
    return ((const position *)state)->finished ? SNK_GAME_OVER : 0;
}

static int list_options(const void *state, snk_action *actions) {
    int count = ((const position *)state)->dilemma->count;
    for (int index = 0; index < count; index++)
        actions[index] = index;
    return count;
}

static void play_option(void *state, snk_action action, snk_sim *sim) {
    position *now = state;
    const snk_params *params = now->dilemma->params;
    const snk_option *option = &now->dilemma->options[action];
    int played = snk_threat_play(now->board, option, &sim->random);
    /* Running wastes space, and waiting lets us see more of the snake before deciding. */
    float cost = option->shared ? 0 : snk_tuned(params, PLAN_BIAS);
    if (played > option->shared)
        cost += snk_tuned(params, PLAN_STEP) * (float)(played - option->shared);
    now->value = -cost / (float)now->board->playable;
    for (int end = 0; end < 2; end++)
        now->value += snk_threat_worth_after(now->board, params, end, option, played);
    now->finished = true;
}

static void report_value(const void *state, double *values) {
    values[0] = ((const position *)state)->value;
}

snk_status snk_dilemma_prepare(snk_dilemma *dilemma, int threads, uint64_t seed, snk_error *error) {
    snk_game game = {.players = 1,
                     .max_actions = SNK_MAX_OPTIONS,
                     .player = mover,
                     .actions = list_options,
                     .apply = play_option,
                     .result = report_value,
                     .user = dilemma,
                     .create = create_position,
                     .destroy = destroy_position,
                     .copy = copy_position,
                     .stochastic = true};
    snk_search_options settings = snk_search_default_options();
    settings.seed = seed;
    settings.threads = threads;
    settings.memory = SEARCH_MEMORY;
    settings.shuffle = false;
    /* A trap is rare, so only the same futures for every option can tell them apart. */
    settings.paired = true;
    snk_status status = snk_search_create(&game, &settings, &dilemma->search, error);
    return status ? status : snk_search_use_halving(dilemma->search, error);
}

void snk_dilemma_keep(snk_dilemma *dilemma) {
    const snk_route *route = &dilemma->options[dilemma->count].route;
    for (int index = 0; index < dilemma->count; index++) {
        const snk_route *known = &dilemma->options[index].route;
        if (known->length == route->length &&
            !memcmp(known->cells, route->cells, (size_t)route->length * sizeof *route->cells))
            return;
    }
    dilemma->count++;
}

snk_status snk_dilemma_search(snk_dilemma *dilemma, snk_budget budget, snk_error *error) {
    position root = {.dilemma = dilemma, .board = dilemma->board};
    return snk_search_run(dilemma->search, &root, budget, error);
}
