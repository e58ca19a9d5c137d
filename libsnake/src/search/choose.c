/* Choosing an action at a node: describe it to the rule, and take the best score. */
#include "search/engine.h"

double snk_lane_mean(const snk_search *search, const snk_node *node, int lane) {
    double mean =
        snk_load_real(&node->sums[lane]) / snk_load_int(&snk_visits(node)[lane]) + search->base;
    if (search->graph)
        search->graph->mean(search, node, lane, &mean);
    return mean;
}

int snk_choose_lane(snk_walk *walk, const snk_node *node) {
    const snk_search *search = walk->search;
    const snk_rule *rule = search->options.rule;
    float *visits = snk_scratch(walk, SNK_VISITS);
    float *means = snk_scratch(walk, SNK_MEANS);
    float *scores = snk_scratch(walk, SNK_SCORES);
    snk_choice choice = {.count = node->count,
                         .player = node->player,
                         .depth = walk->depth,
                         .actions = snk_actions(node),
                         .visits = visits,
                         .means = means,
                         .priors = search->has_priors ? snk_priors(node) : NULL,
                         .exploration = (float)search->options.exploration,
                         .user = rule->user};
    if (SNK_FULL_ENGINE && search->options.widen_actions.factor > 0)
        choice.count = snk_open_lanes(search, node);

    double low = snk_load_real(&search->low);
    double scale = snk_value_scale(search);
    for (int lane = 0; lane < choice.count; lane++) {
        int32_t count = snk_load_int(&snk_visits(node)[lane]);
        choice.total_visits += visits[lane] = (float)count;
        means[lane] =
            count && scale > 0 ? (float)((snk_lane_mean(search, node, lane) - low) * scale) : 0;
    }
    if (search->amaf)
        search->amaf->describe(walk, node, &choice);
    rule->score(&choice, scores);
    if (search->proofs)
        search->proofs->restrict_scores(search, node, choice.count, scores);

    int best = 0;
    for (int lane = 1; lane < choice.count; lane++)
        if (scores[lane] > scores[best])
            best = lane;
    return best;
}
