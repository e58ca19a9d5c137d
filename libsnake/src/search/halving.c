/* Sequential halving at the root. */
#include "search/engine.h"
#include <math.h>
#include <stdlib.h>

static int by_value(const void *left, const void *right) {
    const snk_contender *first = left;
    const snk_contender *second = right;
    if (first->value != second->value)
        return first->value > second->value ? -1 : 1;
    return first->lane - second->lane;
}

/* Best first: by value, or by prior before the first round. A proven action needs no more
 * visits, and is compared with the winner in the end. */
static void rank(snk_search *search, bool tried) {
    const snk_node *root = snk_node_at(&search->tree, search->tree.root);
    for (int index = 0; index < search->contender_count; index++) {
        snk_contender *contender = &search->contenders[index];
        snk_action_stats stats = snk_lane_stats(search, root, contender->lane);
        contender->value = tried ? stats.value : stats.prior;
        if (stats.proven || (tried && !stats.visits))
            contender->value = -INFINITY;
    }
    qsort(search->contenders, search->contender_count, sizeof(snk_contender), by_value);
    search->winner = search->contenders[0].lane;
}

/* Every contender gets the same number of simulations, so that paired ones stay paired. The few
 * that cannot be shared out in the last round are not run. */
static void halve(snk_search *search) {
    int count = snk_node_at(&search->tree, search->tree.root)->count;
    for (int lane = 0; lane < count; lane++)
        search->contenders[lane].lane = lane;
    search->contender_count = count;
    rank(search, false);
    do {
        int64_t left = search->budget.simulations - search->stats.simulations;
        if (count > left)
            count = (int)left;
        if (!count)
            return;
        int rounds = 1;
        while (1 << rounds < count)
            rounds++;
        int64_t each = left / rounds / count;
        search->contender_count = count;
        snk_spend(search, (each ? each : 1) * count);
        rank(search, true);
        count = (count + 1) / 2;
    } while (count > 1 && !search->finished);
}

snk_status snk_search_use_halving(snk_search *search, snk_error *error) {
    if (!search->contenders)
        search->contenders = calloc(search->game.max_actions, sizeof(snk_contender));
    if (!search->contenders)
        return snk_out_of_memory(error);
    search->halve = halve;
    snk_configure(search);
    return SNK_OK;
}
