/* Keeping the subtree of the moves played. */
#include "search/engine.h"

bool snk_search_advance(snk_search *search, snk_action action, uint64_t outcome) {
    snk_tree *tree = &search->tree;
    if (!tree->root)
        return false;
    const snk_node *root = snk_node_at(tree, tree->root);
    int lane = snk_find_lane(root, action);
    tree->root = lane < 0 ? 0 : snk_position_after(search, root, lane, &outcome);
    search->root_key = snk_extend_key(search->root_key, action, outcome);
    search->moved = true;
    search->winner = -1;
    search->stats.solved = false;
    if (!tree->root)
        snk_clear_tree(search);
    return tree->root;
}

/* The same for any order of the actions. */
static uint64_t hash_set(const snk_action *actions, int count) {
    uint64_t hash = 0;
    for (int index = 0; index < count; index++)
        hash += snk_extend_key(0, actions[index], 0);
    return hash;
}

/* Whether the root can stand for `state`, whatever the caller told snk_search_advance. */
static bool root_fits(snk_search *search, const void *state) {
    const snk_node *root = snk_node_at(&search->tree, search->tree.root);
    snk_action *actions = search->walks->actions;
    return search->game.player(state) == root->player &&
           search->game.actions(state, actions) == root->count &&
           hash_set(actions, root->count) == hash_set(snk_actions(root), root->count);
}

snk_status snk_search_resume(snk_search *search, const void *state, snk_budget budget,
                             snk_error *error) {
    if (search->tree.root && !root_fits(search, state))
        snk_clear_tree(search);
    return snk_run_tree(search, state, &budget, error);
}
