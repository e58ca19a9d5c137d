/* Progressive widening of actions and of outcomes. */
#include "search/engine.h"
#include <math.h>
#include <stdlib.h>

static int open_choices(snk_widening widening, int32_t visits, int most) {
    double open = 1 + widening.factor * pow(visits, widening.exponent);
    return open < most ? (int)open : most;
}

int snk_open_lanes(const snk_search *search, const snk_node *node) {
    int open = open_choices(search->options.widen_actions, snk_total_visits(node), node->count);
    /* A proven action needs no more visits, so it gives up its place. */
    for (int lane = 0; search->proofs && lane < open && open < node->count; lane++)
        open += (snk_load_link(&snk_children(node)[lane]) & SNK_PROVEN) != 0;
    return open;
}

/* An outcome is a function of the random stream. So the action gets a growing set of fixed
 * streams, and plays one of them: no outcome has to be stored, and each keeps its true odds. */
void snk_apply_widened(snk_walk *walk, snk_action action, int32_t visits) {
    const snk_search *search = walk->search;
    snk_sim *sim = &walk->sim;
    int open = open_choices(search->options.widen_outcomes, visits, INT32_MAX);
    uint32_t sample = snk_random_below(&sim->random, open);
    snk_random resumed = sim->random;
    sim->random = snk_random_stream(snk_extend_key(walk->path_key, action, 0), sample);
    search->game.apply(walk->state, action, sim);
    sim->random = resumed;
    walk->path_key = snk_extend_key(walk->path_key, action, sim->outcome);
}

typedef struct ranked {
    float prior;
    int32_t lane;
    snk_action action;
} ranked;

static int by_prior(const void *left, const void *right) {
    const ranked *first = left;
    const ranked *second = right;
    if (first->prior != second->prior)
        return first->prior > second->prior ? -1 : 1;
    return first->lane - second->lane;
}

void snk_sort_by_prior(snk_walk *walk, snk_node *node) {
    ranked *lanes = (ranked *)walk->scratch;
    for (int lane = 0; lane < node->count; lane++)
        lanes[lane] = (ranked){snk_priors(node)[lane], lane, snk_actions(node)[lane]};
    qsort(lanes, node->count, sizeof *lanes, by_prior);
    for (int lane = 0; lane < node->count; lane++) {
        snk_priors(node)[lane] = lanes[lane].prior;
        snk_actions(node)[lane] = lanes[lane].action;
    }
}
