/* The same simulation as simulate.c, for a search that is nothing but UCT on a game with no chance
 * and no step rewards. With no feature to ask about, a step is one vector pass and one call to the
 * game. */
#include "search/engine.h"
#include <math.h>

#if SNK_AVX2
#include <immintrin.h>
#endif

enum { FLOAT_FRACTION_BITS = 23, FLOAT_BIAS = 127 };

#define SPECIALISED static inline __attribute__((always_inline))

typedef int lane_chooser(const snk_node *node, float spread);

/* The UCT score, mean + spread / sqrt(visits), is written as (sum + spread sqrt(visits)) / visits.
 * Both choosers round alike, so a result does not depend on the CPU. */
SPECIALISED int choose_portably(const snk_node *node, float spread) {
    int best = 0;
    float best_score = -INFINITY;
    for (int lane = 0; lane < node->count; lane++) {
        float visits = (float)snk_visits(node)[lane];
        if (visits == 0)
            return lane;
        float bonus = spread * sqrtf(visits);
        float score = ((float)node->sums[lane] + bonus) / visits;
        best = score > best_score ? lane : best;
        best_score = score > best_score ? score : best_score;
    }
    return best;
}

#if SNK_AVX2
#define AVX2 __attribute__((target("avx2,bmi")))

SPECIALISED AVX2 __m256 load_counts(const int32_t *counts) {
    return _mm256_cvtepi32_ps(_mm256_loadu_si256((const __m256i *)counts));
}

SPECIALISED AVX2 __m128 load_sums(const double *sums) {
    return _mm256_cvtpd_ps(_mm256_loadu_pd(sums));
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

/* The exploration term of a node with `visits`, which must be at least 1. */
static inline float spread_after(const snk_search *search, int32_t visits) {
    float real = (float)visits;
    uint32_t bits;
    memcpy(&bits, &real, sizeof bits);
    return search->bonus[(size_t)(bits >> (FLOAT_FRACTION_BITS - SNK_BONUS_BITS)) -
                         (FLOAT_BIAS << SNK_BONUS_BITS)];
}

static void fill_bonus_table(snk_search *search) {
    enum { STEPS = 1 << SNK_BONUS_BITS };
    for (int index = 0; index < SNK_BONUS_ENTRIES; index++) {
        double visits = ldexp(STEPS + index % STEPS, index / STEPS - SNK_BONUS_BITS);
        search->bonus[index] = (float)(search->options.exploration * sqrt(log(visits)));
    }
}

/* Only a visit changes a node, so its next lane is chosen on the way back up. Those choices do not
 * wait for each other, as they would on the way down, and the descent only follows links. */
SPECIALISED void plan(const snk_search *search, const snk_step *step, float range,
                      lane_chooser *choose) {
    snk_node *node = step->node;
    int lane = step->lane + 1;
    if (node->count <= SNK_VECTOR_LANES || lane == node->count || snk_visits(node)[lane])
        lane = choose(node, range * spread_after(search, step->visits));
    node->links[SNK_NEXT_LANE] = lane;
}

/* Goes down from a node that is having its `visits`-th visit. Returns the end of the path. */
SPECIALISED snk_step *descend(snk_walk *walk, snk_step *step, snk_node *node, int32_t visits) {
    const snk_search *search = walk->search;
    const snk_step *last = walk->path + search->options.max_depth;
    for (;;) {
        size_t lane = node->links[SNK_NEXT_LANE];
        snk_ref *slot = &snk_children(node)[lane];
        snk_action action = snk_actions(node)[lane];
        step->node = node;
        step->lane = (int)lane;
        step++->visits = visits;
        visits = ++snk_visits(node)[lane];
        search->game.apply(walk->state, action, &walk->sim);
        if (*slot && step < last) {
            node = (snk_node *)(search->tree.arena + (size_t)*slot * SNK_WORD);
            /* In a large tree, the lines of a small node then arrive together. */
            __builtin_prefetch((char *)node + SNK_CACHE_LINE);
            __builtin_prefetch((char *)node + 2 * SNK_CACHE_LINE);
            continue;
        }
        int player = search->game.player(walk->state);
        if (player == SNK_GAME_OVER || visits <= search->options.expand_after || step == last ||
            !(node = snk_child(walk, slot, player, true))) {
            snk_clear_values(walk);
            snk_value_leaf(walk, player);
            return step;
        }
    }
}

/* Returns the range of the values seen, or 1 while they are all equal. The first value becomes the
 * base, so that a float can tell apart sums of values that are large and close. */
static float follow_range(const snk_walk *walk) {
    snk_search *search = walk->search;
    if (snk_load_real(&search->low) > snk_load_real(&search->high))
        search->base = walk->values[0];
    for (int player = 0; player < search->game.players; player++)
        snk_widen_range(search, walk->values[player]);
    double range = snk_load_real(&search->high) - snk_load_real(&search->low);
    return range > 0 ? (float)range : 1;
}

SPECIALISED int simulate(snk_walk *walk, int count, lane_chooser *choose) {
    const snk_search *search = walk->search;
    snk_step *first = walk->path + walk->floor;
    int32_t visits = snk_total_visits(walk->top);
    float range = (float)(search->game.max_value - search->game.min_value);
    int done = 0;
    do {
        snk_return_to_top(walk);
        const snk_step *end = descend(walk, first, walk->top, visits + ++done);
        if (!search->bounded)
            range = follow_range(walk);
        double base = search->base;
        const snk_step *step = first;
        do
            step->node->sums[step->lane] += walk->values[step->node->player] - base;
        while (++step < end);
        step = first;
        do
            plan(search, step, range, choose);
        while (++step < end);
        snk_add_to_totals(walk);
    } while (done < count && !snk_load_int(&search->halt));
    return done;
}

static int simulate_portably(snk_walk *walk, int first, int count) {
    (void)first;
    return simulate(walk, count, choose_portably);
}

#if SNK_AVX2
static AVX2 int simulate_by_vector(snk_walk *walk, int first, int count) {
    (void)first;
    return simulate(walk, count, choose_by_vector);
}
#endif

static bool is_plain(const snk_search *search) {
    const snk_search_options *options = &search->options;
    return options->rule == &snk_uct && !search->game.stochastic && !search->game.step_rewards &&
           !search->proofs && !search->graph && !search->halve && !search->leaves &&
           !options->paired && options->widen_actions.factor == 0;
}

void snk_choose_plain_path(snk_search *search) {
    if (!is_plain(search))
        return;
    fill_bonus_table(search);
    search->tree.min_words = SNK_HEADER_WORDS + SNK_VECTOR_LANES;
    search->simulate_alone = simulate_portably;
#if SNK_AVX2
    if (search->has_avx2)
        search->simulate_alone = simulate_by_vector;
#endif
}
