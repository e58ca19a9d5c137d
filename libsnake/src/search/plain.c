/* The same simulation as simulate.c, for a search that is nothing but UCT on a bounded game without
 * chance. With no feature to ask about, a step is one vector pass and one call to the game. */
#include "search/engine.h"
#include <math.h>

#if SNK_AVX2
#include <immintrin.h>
#endif

/* Threads would fight over the cache lines near the root. So a thread takes the well-visited top of
 * its path, the trunk, once for all the simulations that it has claimed. A lane is in the trunk if
 * it has this many times as many visits. */
enum { TRUNK_RATIO = 8 };

enum { FLOAT_FRACTION_BITS = 23, FLOAT_BIAS = 127 };

#define SPECIALISED static inline __attribute__((always_inline))

typedef int lane_chooser(const snk_node *node, float spread);

/* The UCT score, mean + spread / sqrt(visits), is written as (sum + spread sqrt(visits)) / visits.
 * Both choosers round alike, so a result does not depend on the CPU. */
SPECIALISED int choose_portably(const snk_node *node, float spread) {
    int best = 0;
    float best_score = -INFINITY;
    for (int lane = 0; lane < node->count; lane++) {
        float visits = (float)snk_load_int(&snk_visits(node)[lane]);
        if (visits == 0)
            return lane;
        float bonus = spread * sqrtf(visits);
        float score = ((float)snk_load_real(&node->sums[lane]) + bonus) / visits;
        best = score > best_score ? lane : best;
        best_score = score > best_score ? score : best_score;
    }
    return best;
}

#if SNK_AVX2
#define AVX2 __attribute__((target("avx2,bmi")))

/* Other threads may be writing these numbers. C has no atomic vector load, but the CPU reads each
 * aligned number whole, so the loads are given as instructions. */
SPECIALISED AVX2 __m256 load_counts(const int32_t *counts) {
    __m256 floats;
    __asm__("vcvtdq2ps %1, %0" : "=x"(floats) : "m"(*(const int32_t(*)[8])counts));
    return floats;
}

SPECIALISED AVX2 __m128 load_sums(const double *sums) {
    __m128 floats;
    __asm__("vcvtpd2psy %1, %0" : "=x"(floats) : "m"(*(const double(*)[4])sums));
    return floats;
}

/* Eight scores from `first` on, of which `count` are lanes. An untried lane gives 0 / 0, and taking
 * the minimum with a limit turns that into infinity. */
SPECIALISED AVX2 __m256 score_lanes(const snk_node *node, size_t first, size_t count,
                                    float spread) {
    static const float limits[2 * SNK_VECTOR_LANES] = {
        INFINITY,  INFINITY,  INFINITY,  INFINITY,  INFINITY,  INFINITY,  INFINITY,  INFINITY,
        -INFINITY, -INFINITY, -INFINITY, -INFINITY, -INFINITY, -INFINITY, -INFINITY, -INFINITY};
    __m256 visits = load_counts(snk_visits(node) + first);
    __m256 sums = _mm256_set_m128(load_sums(node->sums + first + 4), load_sums(node->sums + first));
    __m256 bonus = _mm256_set1_ps(spread) * _mm256_sqrt_ps(visits);
    return _mm256_min_ps((sums + bonus) / visits,
                         _mm256_loadu_ps(limits + SNK_VECTOR_LANES - count));
}

SPECIALISED AVX2 __m256 spread_maximum(__m256 scores) {
    scores = _mm256_max_ps(scores, _mm256_permute_ps(scores, _MM_SHUFFLE(2, 3, 0, 1)));
    scores = _mm256_max_ps(scores, _mm256_permute_ps(scores, _MM_SHUFFLE(1, 0, 3, 2)));
    return _mm256_max_ps(scores, _mm256_permute2f128_ps(scores, scores, 1));
}

SPECIALISED AVX2 unsigned equal_lanes(__m256 scores, __m256 best) {
    return _mm256_movemask_ps(_mm256_cmp_ps(scores, best, _CMP_EQ_OQ));
}

/* Each of the eight places keeps its best score and the first lane that had it. */
static AVX2 int choose_among_many(const snk_node *node, float spread) {
    size_t count = node->count;
    __m256 lanes = _mm256_setr_ps(0, -1, -2, -3, -4, -5, -6, -7);
    __m256 best_lanes = lanes;
    __m256 best = score_lanes(node, 0, SNK_VECTOR_LANES, spread);
    for (size_t first = SNK_VECTOR_LANES; first < count; first += SNK_VECTOR_LANES) {
        size_t left = count - first;
        __m256 scores =
            score_lanes(node, first, left < SNK_VECTOR_LANES ? left : SNK_VECTOR_LANES, spread);
        lanes -= _mm256_set1_ps(SNK_VECTOR_LANES);
        best_lanes = _mm256_blendv_ps(best_lanes, lanes, _mm256_cmp_ps(scores, best, _CMP_GT_OQ));
        best = _mm256_max_ps(best, scores);
    }
    __m256 is_best = _mm256_cmp_ps(best, spread_maximum(best), _CMP_EQ_OQ);
    best_lanes = _mm256_blendv_ps(_mm256_set1_ps(-INFINITY), best_lanes, is_best);
    return -(int)_mm256_cvtss_f32(spread_maximum(best_lanes));
}

SPECIALISED AVX2 int choose_by_vector(const snk_node *node, float spread) {
    if (__builtin_expect(node->count > SNK_VECTOR_LANES, 0))
        return choose_among_many(node, spread);
    __m256 scores = score_lanes(node, 0, node->count, spread);
    return __builtin_ctz(equal_lanes(scores, spread_maximum(scores)));
}
#endif

static inline float spread_after(const snk_search *search, int32_t visits) {
    float real = (float)(visits | !visits);
    uint32_t bits;
    memcpy(&bits, &real, sizeof bits);
    return search->bonus[(size_t)(bits >> (FLOAT_FRACTION_BITS - SNK_BONUS_BITS)) -
                         (FLOAT_BIAS << SNK_BONUS_BITS)];
}

static void fill_bonus_table(snk_search *search) {
    enum { STEPS = 1 << SNK_BONUS_BITS };
    double scale = search->options.exploration * (search->game.max_value - search->game.min_value);
    for (int index = 0; index < SNK_BONUS_ENTRIES; index++) {
        double visits = ldexp(STEPS + index % STEPS, index / STEPS - SNK_BONUS_BITS);
        search->bonus[index] = (float)(scale * sqrt(log(visits)));
    }
}

/* Sets the values at the end of a descent, less the base. */
SPECIALISED void value_leaf(snk_walk *walk, int player) {
    const snk_search *search = walk->search;
    snk_clear_values(walk);
    if (player == SNK_GAME_OVER)
        search->game.result(walk->state, walk->values);
    else
        snk_evaluate(walk);
}

/* One simulation, from a node that has had `visits` and whose step goes at `first`. */
SPECIALISED void simulate_from(snk_walk *walk, snk_step *first, snk_node *node, int32_t visits,
                               lane_chooser *choose, bool shared) {
    const snk_search *search = walk->search;
    const snk_step *last = walk->path + search->options.max_depth;
    snk_step *step = first;
    int player;
    for (;;) {
        int lane = choose(node, spread_after(search, visits));
        visits = snk_add_int(&snk_visits(node)[lane], 1, shared);
        snk_ref *slot = &snk_children(node)[lane];
        step->node = node;
        step++->lane = lane;
        search->game.apply(walk->state, snk_actions(node)[lane], &walk->sim);
        snk_ref child = shared ? snk_load_link(slot) : *slot;
        if (child && step < last) {
            node = (snk_node *)(search->tree.arena + (size_t)child * SNK_WORD);
            continue;
        }
        player = search->game.player(walk->state);
        if (player == SNK_GAME_OVER || visits < search->options.expand_after || step == last ||
            !(node = snk_child(walk, slot, player, true)))
            break;
    }
    value_leaf(walk, player);
    double base = search->base;
    do {
        step--;
        snk_add_real(&step->node->sums[step->lane], walk->values[step->node->player] - base,
                     shared);
    } while (step > first);
}

SPECIALISED int simulate_alone(snk_walk *walk, int count, lane_chooser *choose) {
    const snk_search *search = walk->search;
    snk_node *root = snk_node_at(&search->tree, search->tree.root);
    int32_t visits = snk_total_visits(root);
    int done = 0;
    do {
        snk_return_to_root(walk);
        simulate_from(walk, walk->path, root, visits + done, choose, false);
    } while (++done < count && !search->halt);
    return done;
}

SPECIALISED int simulate_shared(snk_walk *walk, int count, lane_chooser *choose) {
    const snk_search *search = walk->search;
    const snk_game *game = &search->game;
    snk_node *node = snk_node_at(&search->tree, search->tree.root);
    int32_t visits = snk_total_visits(node);
    int trunk = 0;
    while (trunk + 1 < search->options.max_depth) {
        int lane = choose(node, spread_after(search, visits));
        snk_ref child = snk_load_link(&snk_children(node)[lane]);
        if (!child || snk_load_int(&snk_visits(node)[lane]) < count * TRUNK_RATIO)
            break;
        visits = snk_add_int(&snk_visits(node)[lane], count, true);
        walk->path[trunk++] =
            (snk_step){.node = node, .lane = lane, .action = snk_actions(node)[lane]};
        node = snk_node_at(&search->tree, child);
    }
    double totals[SNK_MAX_PLAYERS] = {0};
    for (int done = 0; done < count; done++) {
        snk_return_to_root(walk);
        for (int depth = 0; depth < trunk; depth++)
            game->apply(walk->state, walk->path[depth].action, &walk->sim);
        simulate_from(walk, walk->path + trunk, node, visits + done, choose, true);
        for (int player = 0; player < game->players; player++)
            totals[player] += walk->values[player] - search->base;
    }
    for (const snk_step *step = walk->path; step < walk->path + trunk; step++)
        snk_add_real(&step->node->sums[step->lane], totals[step->node->player], true);
    return count;
}

static int simulate_portably(snk_walk *walk, int first, int count) {
    (void)first;
    return SNK_THREADS && walk->search->shared ? simulate_shared(walk, count, choose_portably)
                                               : simulate_alone(walk, count, choose_portably);
}

#if SNK_AVX2
static AVX2 int simulate_by_vector(snk_walk *walk, int first, int count) {
    (void)first;
    return SNK_THREADS && walk->search->shared ? simulate_shared(walk, count, choose_by_vector)
                                               : simulate_alone(walk, count, choose_by_vector);
}
#endif

static bool is_plain(const snk_search *search) {
    const snk_search_options *options = &search->options;
    return options->rule == &snk_uct && search->bounded && !search->game.stochastic &&
           !search->game.step_rewards && !search->proofs && !search->graph && !search->halve &&
           !search->run_batches && !options->paired && options->widen_actions.factor == 0;
}

void snk_choose_plain_path(snk_search *search) {
    if (!is_plain(search))
        return;
    fill_bonus_table(search);
    search->simulate = simulate_portably;
#if SNK_AVX2
    if (search->has_avx2)
        search->simulate = simulate_by_vector;
#endif
}
