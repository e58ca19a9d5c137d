/* Making and freeing a search. */
#include "search/engine.h"
#include <math.h>
#include <snake/options.h>
#include <stdlib.h>
#include <sys/mman.h>

enum {
    DEFAULT_MEMORY = 256 << 20,
    DEFAULT_MAX_DEPTH = 1000,
    DEFAULT_MAX_ROLLOUT = 100000,
    DEFAULT_BATCH = 32,
    DEPTH_LIMIT = 1000000,
    /* Room for a dozen nodes, whatever the features. */
    MIN_BYTES = 4096,
    MIN_BYTES_PER_ACTION = 512,
    CHUNK_WORDS = 2048,
    MIN_CHUNKS_PER_THREAD = 32,
    HUGE_PAGE = 2 << 20,
};

snk_search_options snk_search_default_options(void) {
    return (snk_search_options){.rule = &snk_uct,
                                .exploration = 1,
                                .threads = 1,
                                .memory = DEFAULT_MEMORY,
                                .expand_after = 1,
                                .max_depth = DEFAULT_MAX_DEPTH,
                                .max_rollout = DEFAULT_MAX_ROLLOUT,
                                .shuffle = true};
}

static snk_status refuse(snk_error *error, const char *name, const char *need) {
    return snk_fail(error, SNK_BAD_ARGUMENT, "%s: %s", name, need);
}

snk_status snk_validate_game(const snk_game *game, snk_error *error) {
    if (game->players < 1 || game->players > SNK_MAX_PLAYERS)
        return refuse(error, "players", "must be 1 to 16");
    if (game->max_actions < 1 || game->max_actions > SNK_MAX_ACTIONS)
        return refuse(error, "max_actions", "must be 1 to 65535");
    if (!game->player || !game->actions || !game->apply)
        return refuse(error,
                      !game->player ? "player"
                      : game->apply ? "actions"
                                    : "apply",
                      "the callback is required");
    if (!game->result && !game->step_rewards)
        return refuse(error, "result", "the callback is required without step_rewards");
    if (!game->create != !game->destroy)
        return refuse(error, "create", "goes together with destroy");
    if (!game->state_size && !(game->create && game->copy))
        return refuse(error, "state_size", "is required without create and copy");
    if (!(game->min_value <= game->max_value && isfinite(game->max_value - game->min_value)))
        return refuse(error, "max_value", "must be finite, and at least min_value");
    return SNK_OK;
}

static bool is_widening(snk_widening widening) {
    return widening.factor >= 0 && isfinite(widening.factor) && widening.exponent >= 0 &&
           widening.exponent <= 1;
}

static snk_status validate_options(const snk_game *game, const snk_search_options *options,
                                   snk_error *error) {
    if (!options->rule || !options->rule->score)
        return refuse(error, "rule", "is required; start from snk_search_default_options()");
    if (options->rule->amaf && game->action_limit < 1)
        return refuse(error, "action_limit", "is required for RAVE");
    if (!(options->exploration >= 0 && isfinite(options->exploration)))
        return refuse(error, "exploration", "must be finite, and at least 0");
    if (options->threads < 0 || options->threads > SNK_MAX_THREADS)
        return refuse(error, "threads", "must be 0 to 256");
    size_t least = MIN_BYTES + (size_t)game->max_actions * MIN_BYTES_PER_ACTION;
    if (options->memory < least)
        return snk_fail(error, SNK_BAD_ARGUMENT, "memory: this game needs %zu bytes", least);
    if (options->expand_after < 1)
        return refuse(error, "expand_after", "must be at least 1");
    if (options->max_depth < 1 || options->max_depth > DEPTH_LIMIT)
        return refuse(error, "max_depth", "must be 1 to 1000000");
    if (options->max_rollout < 0)
        return refuse(error, "max_rollout", "must be at least 0");
    if (!is_widening(options->widen_actions) || !is_widening(options->widen_outcomes))
        return refuse(error, "widening", "needs a factor of at least 0 and an exponent of 0 to 1");
    return SNK_OK;
}

/* A contest file has no room for the messages, and its program has run in full before. */
static snk_status validate(const snk_game *game, const snk_search_options *options,
                           snk_error *error) {
    if (SNK_FULL_ENGINE) {
        snk_status status = snk_validate_game(game, error);
        return status ? status : validate_options(game, options, error);
    }
    return SNK_OK;
}

/* Zeroed, and padded so that no other thread's memory shares its last cache line. */
static void *allocate_apart(size_t count, size_t size) {
    return calloc(count + 2 * (size_t)SNK_CACHE_LINE / size + 1, size);
}

void *snk_create_state(const snk_game *game) {
    return game->create ? game->create(game->user) : allocate_apart(1, game->state_size);
}

void snk_destroy_state(const snk_game *game, void *state) {
    if (state)
        (game->destroy ? game->destroy : free)(state);
}

static void destroy_walks(const snk_search *search, snk_walk *walks, int count) {
    for (int index = 0; index < count; index++) {
        snk_walk *walk = &walks[index];
        snk_destroy_state(&search->game, walk->state);
        free(walk->checkpoint);
        free(walk->path);
        free(walk->earned);
        free(walk->actions);
        free(walk->scratch);
        free(walk->played);
    }
    free(walks);
}

static bool create_walk(snk_search *search, snk_walk *walk) {
    const snk_game *game = &search->game;
    size_t depth = search->options.max_depth;
    walk->search = search;
    walk->sim.user = game->user;
    walk->sim.walk = walk;
    walk->state = snk_create_state(game);
    walk->path = allocate_apart(depth, sizeof(snk_step));
    walk->earned = allocate_apart(depth, game->players * sizeof(double));
    walk->actions = allocate_apart(game->max_actions, sizeof(snk_action));
    walk->scratch = allocate_apart(game->max_actions, SNK_SCRATCH_ARRAYS * sizeof(float));
    walk->played =
        allocate_apart(search->amaf ? game->action_limit : 0, game->players * sizeof(uint32_t));
    if (SNK_THREADS && search->options.threads > 1 && !game->create && !game->copy &&
        !game->rewind) {
        walk->checkpoint = snk_create_state(game);
        if (!walk->checkpoint)
            return false;
    }
    return walk->state && walk->path && walk->earned && walk->actions && walk->scratch &&
           walk->played;
}

snk_status snk_out_of_memory(snk_error *error) {
    return snk_fail(error, SNK_NO_MEMORY, "out of memory");
}

snk_status snk_create_walks(snk_search *search, int count, snk_error *error) {
    snk_walk *walks = calloc(count, sizeof *walks);
    if (!walks)
        return snk_out_of_memory(error);
    for (int index = 0; index < count; index++) {
        if (!create_walk(search, &walks[index])) {
            destroy_walks(search, walks, count);
            return snk_out_of_memory(error);
        }
    }
    destroy_walks(search, search->walks, search->walk_count);
    search->walks = walks;
    search->walk_count = count;
    return SNK_OK;
}

void snk_configure(snk_search *search) {
    snk_tree *tree = &search->tree;
    search->simulate_alone = snk_simulate;
    if (SNK_FULL_ENGINE) {
        int threads = search->options.threads;
        search->shared = threads > 1 && !search->leaves;
        if (!search->leaves)
            search->run_span = SNK_THREADS && search->shared ? snk_work_together : NULL;
        tree->padding = search->shared ? SNK_LINE_WORDS - 1 : 0;
        snk_ref chunk = tree->capacity / (threads * MIN_CHUNKS_PER_THREAD) & ~tree->padding;
        tree->chunk = !search->shared ? 0 : chunk < CHUNK_WORDS ? chunk : CHUNK_WORDS;
        tree->min_words = 0;
        snk_choose_plain_path(search);
        if (SNK_THREADS)
            snk_choose_territories(search);
    }
    snk_clear_tree(search);
}

/* Huge pages spare a large tree most of its page faults and TLB misses. The first stretch keeps
 * small pages, so that a small tree stays small. */
static void advise_huge_pages(char *arena, size_t bytes) {
#ifdef MADV_HUGEPAGE
    size_t skip = HUGE_PAGE - (uintptr_t)arena % HUGE_PAGE;
    if (bytes > skip + HUGE_PAGE)
        madvise(arena + skip, (bytes - skip) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
#else
    (void)arena, (void)bytes;
#endif
}

static bool create_tree(snk_search *search) {
    snk_tree *tree = &search->tree;
    size_t words = (search->options.memory - SNK_CACHE_LINE) / SNK_WORD;
    tree->capacity = words < SNK_PROVEN ? (snk_ref)words : SNK_PROVEN - 1;
    tree->players = search->game.players;
    tree->lane_bytes = SNK_LANE_BYTES + (search->has_priors ? (int)sizeof(float) : 0);
    tree->tail_words = search->game.stochastic ? SNK_CHANCE_TAIL_WORDS : 0;
    tree->wide_arrays = search->amaf ? SNK_AMAF_ARRAYS : 0;
    size_t bytes = (size_t)tree->capacity * SNK_WORD;
    tree->allocation = malloc(bytes + SNK_CACHE_LINE);
    if (!tree->allocation)
        return false;
    tree->arena = (char *)tree->allocation + -(uintptr_t)tree->allocation % SNK_CACHE_LINE;
    if (SNK_FULL_ENGINE)
        advise_huge_pages(tree->arena, bytes);
    return true;
}

/* OpenMP keeps its threads, so the first run need not spend its clock on making them. */
static void start_threads(int count) {
    int32_t started = 0;
#pragma omp parallel num_threads(count)
    snk_add_int(&started, 1, count > 1);
}

static snk_status initialise(snk_search *search, snk_error *error) {
    const snk_game *game = &search->game;
    snk_search_options *options = &search->options;
    options->threads = snk_settle_threads(options->threads);
    search->bounded = game->min_value < game->max_value;
    search->has_priors = game->priors || game->evaluate_batch;
    search->has_avx2 = SNK_AVX2 && snk_cpu_has_avx2();
    search->amaf = options->rule->amaf;
    snk_search_seed(search, options->seed);
    if (SNK_THREADS && options->threads > 1)
        start_threads(options->threads);
    if (!create_tree(search))
        return snk_out_of_memory(error);
    if (game->evaluate_batch)
        return snk_search_use_batches(search, DEFAULT_BATCH, error);
    snk_status status = snk_create_walks(search, options->threads, error);
    snk_configure(search);
    return status;
}

snk_status snk_search_create(const snk_game *game, const snk_search_options *options,
                             snk_search **search, snk_error *error) {
    snk_search_options chosen = options ? *options : snk_search_default_options();
    *search = NULL;
    snk_status status = validate(game, &chosen, error);
    if (status)
        return status;
    snk_search *made = calloc(1, sizeof *made);
    if (!made)
        return snk_out_of_memory(error);
    made->game = *game;
    made->options = chosen;
    status = initialise(made, error);
    if (status)
        snk_search_destroy(made);
    else
        *search = made;
    return status;
}

void snk_search_destroy(snk_search *search) {
    if (!search)
        return;
    destroy_walks(search, search->walks, search->walk_count);
    free(search->tree.allocation);
    free(search->leaves);
    free(search->contenders);
    free(search);
}

void snk_search_seed(snk_search *search, uint64_t seed) {
    search->seeds = snk_random_stream(seed, 0);
}
