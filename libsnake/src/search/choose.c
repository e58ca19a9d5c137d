/* Choosing an action at a node: describe it to the rule, and take the best score. */
#include "search/engine.h"

double snk_lane_mean(const snk_search *search, const snk_node *node, int lane) {
    double sum = snk_load_real(&node->sums[lane]);
    int32_t visits = snk_load_int(&snk_visits(node)[lane]);
    if (search->graph)
        search->graph->share(search, node, lane, 1, &visits, &sum);
    return sum / visits + search->base;
}

/* Has no branch, so that the compiler makes vector code of it. */
static void scale_means(const double *restrict sums, const int32_t *restrict counts, int count,
                        double offset, double scale, float *restrict visits,
                        float *restrict means) {
    for (int lane = 0; lane < count; lane++) {
        visits[lane] = (float)counts[lane];
        means[lane] = (float)((sums[lane] + offset * counts[lane]) * scale) /
                      (float)(counts[lane] + !counts[lane]);
    }
}

snk_choice snk_describe(snk_walk *walk, const snk_node *node, bool contended) {
    const snk_search *search = walk->search;
    int count = node->count;
    if (search->options.widen_actions.factor > 0)
        count = snk_open_lanes(search, node);

    const double *sums = node->sums;
    const int32_t *counts = snk_visits(node);
    if ((SNK_THREADS && contended) || search->graph) {
        double *sums_now = (double *)snk_scratch(walk, SNK_SUMS);
        int32_t *counts_now = (int32_t *)snk_scratch(walk, SNK_COUNTS);
        for (int lane = 0; lane < count; lane++) {
            sums_now[lane] = snk_load_real(&sums[lane]);
            counts_now[lane] = snk_load_int(&counts[lane]);
        }
        if (search->graph)
            search->graph->share(search, node, 0, count, counts_now, sums_now);
        sums = sums_now;
        counts = counts_now;
    }
    int32_t total = 0;
    for (int lane = 0; lane < count; lane++)
        total += counts[lane];
    float *visits = snk_scratch(walk, SNK_VISITS);
    float *means = snk_scratch(walk, SNK_MEANS);
    double scale = snk_value_scale(search);
    double offset = scale > 0 ? search->base - snk_load_real(&search->low) : 0;
    scale_means(sums, counts, count, offset, scale, visits, means);

    snk_choice choice = {.count = count,
                         .player = node->player,
                         .depth = walk->depth,
                         .actions = snk_actions(node),
                         .visits = visits,
                         .means = means,
                         .priors = search->has_priors ? snk_priors(node) : NULL,
                         .total_visits = (float)total,
                         .exploration = (float)search->options.exploration,
                         .user = search->options.rule->user};
    if (search->amaf)
        search->amaf->describe(walk, node, &choice);
    return choice;
}

/* The first of the highest. As integers, floats can be compared without branches. */
static int highest(const float *scores, int count) {
    int64_t best = INT64_MIN;
    for (int lane = 0; lane < count; lane++) {
        int32_t bits;
        memcpy(&bits, &scores[lane], sizeof bits);
        int64_t order = bits < 0 ? INT32_MIN - bits : bits;
        order = order * (SNK_MAX_ACTIONS + 1) + (SNK_MAX_ACTIONS - lane);
        best = order > best ? order : best;
    }
    return SNK_MAX_ACTIONS - (int)(best & SNK_MAX_ACTIONS);
}

int snk_best_score(snk_walk *walk, const snk_node *node, const snk_choice *choice) {
    const snk_search *search = walk->search;
    float *scores = snk_scratch(walk, SNK_SCORES);
    search->options.rule->score(choice, scores);
    if (search->proofs)
        search->proofs->restrict_scores(search, node, choice->count, scores);
    return highest(scores, choice->count);
}

int snk_choose_lane(snk_walk *walk, const snk_node *node) {
    snk_choice choice = snk_describe(walk, node, walk->contended);
    return snk_best_score(walk, node, &choice);
}
