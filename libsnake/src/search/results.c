/* Reading the tree. */
#include "search/engine.h"

snk_action_stats snk_lane_stats(const snk_search *search, const snk_node *node, int lane) {
    snk_ref child = snk_children(node)[lane];
    snk_action_stats stats = {.action = snk_actions(node)[lane],
                              .visits = snk_visits(node)[lane],
                              .prior =
                                  search->has_priors ? snk_priors(node)[lane] : 1. / node->count,
                              .proven = child & SNK_PROVEN};
    if (stats.proven)
        stats.value = snk_node_at(&search->tree, child)->sums[node->player];
    else if (stats.visits)
        stats.value = snk_lane_mean(search, node, lane);
    return stats;
}

static bool is_better(snk_action_stats one, snk_action_stats other) {
    if (one.proven != other.proven)
        return other.proven;
    if (one.visits != other.visits)
        return one.visits > other.visits;
    return one.visits ? one.value > other.value : one.prior > other.prior;
}

static int best_lane(const snk_search *search, const snk_node *node, int winner) {
    int best = winner;
    if (best < 0 || snk_children(node)[best] & SNK_PROVEN) {
        best = 0;
        for (int lane = 1; lane < node->count; lane++)
            if (is_better(snk_lane_stats(search, node, lane), snk_lane_stats(search, node, best)))
                best = lane;
    }
    return search->proofs ? search->proofs->best_lane(search, node, best) : best;
}

static const snk_node *root_of(const snk_search *search) {
    return search->tree.root ? snk_node_at(&search->tree, search->tree.root) : NULL;
}

snk_action snk_search_best(const snk_search *search) {
    const snk_node *root = root_of(search);
    return root ? snk_actions(root)[best_lane(search, root, search->winner)] : SNK_NO_ACTION;
}

snk_action_stats snk_search_action(const snk_search *search, snk_action action) {
    const snk_node *root = root_of(search);
    int lane = root ? snk_find_lane(root, action) : -1;
    return lane < 0 ? (snk_action_stats){.action = SNK_NO_ACTION}
                    : snk_lane_stats(search, root, lane);
}

int snk_search_actions(const snk_search *search, snk_action_stats *stats, int capacity) {
    const snk_node *root = root_of(search);
    int lane = 0;
    for (; root && lane < root->count && lane < capacity; lane++)
        stats[lane] = snk_lane_stats(search, root, lane);
    return lane;
}

snk_ref snk_subtree(const snk_tree *tree, const snk_node *node, int lane) {
    snk_ref child = snk_children(node)[lane];
    return child & SNK_PROVEN ? snk_node_at(tree, child)->links[SNK_PROOF_SUBTREE] : child;
}

static const snk_node *most_visited(const snk_tree *tree, snk_ref trie, const uint64_t *outcome,
                                    const snk_node *best) {
    if (!trie)
        return best;
    const snk_node *node = snk_node_at(tree, trie);
    if ((!outcome || snk_tail_of(tree, node)->outcome == *outcome) &&
        (!best || snk_total_visits(node) > snk_total_visits(best)))
        best = node;
    return most_visited(tree, node->links[0], outcome,
                        most_visited(tree, node->links[1], outcome, best));
}

snk_ref snk_position_after(const snk_search *search, const snk_node *node, int lane,
                           const uint64_t *outcome) {
    const snk_tree *tree = &search->tree;
    snk_ref subtree = snk_subtree(tree, node, lane);
    if (!search->game.stochastic)
        return subtree;
    const snk_node *best = most_visited(tree, subtree, outcome, NULL);
    return !best ? 0 : best->kind == SNK_OUTCOME ? snk_children(best)[0] : snk_ref_of(tree, best);
}

int snk_search_line(const snk_search *search, snk_action_stats *line, int capacity) {
    snk_ref ref = search->tree.root;
    snk_ref landmark = 0; /* moved on at each power of two, it is met again only in a cycle */
    int length = 0;
    while (ref && ref != landmark && length < capacity) {
        const snk_node *node = snk_node_at(&search->tree, ref);
        int lane = best_lane(search, node, length ? -1 : search->winner);
        if (length && !snk_visits(node)[lane])
            break;
        if (!(length & (length - 1)))
            landmark = ref;
        line[length++] = snk_lane_stats(search, node, lane);
        ref = snk_position_after(search, node, lane, NULL);
    }
    return length;
}

snk_search_stats snk_search_get_stats(const snk_search *search) {
    snk_search_stats stats = search->stats;
    stats.bytes = (size_t)search->tree.top * SNK_WORD + search->bucket_count * sizeof(snk_ref);
    stats.threads = search->options.threads;
    return stats;
}
