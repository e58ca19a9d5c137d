/* Transpositions. Visits stay with each edge, so that every parent explores for itself; values
 * belong to the position, so that every parent gains from what the others learnt. */
#include "search/engine.h"

enum {
    WORDS_PER_BUCKET = 32, /* about one small node */
    MIN_BUCKETS = 16,
    GROWTH = 4,
};

static snk_ref *bucket_of(const snk_search *search, uint64_t tag) {
    return &search->buckets[(tag >> 32) * search->bucket_count >> 32];
}

static snk_node *find(const snk_tree *tree, snk_ref ref, uint64_t tag) {
    while (ref) {
        snk_node *node = snk_node_at(tree, ref);
        if (snk_tail_of(tree, node)->tag == tag)
            return node;
        ref = snk_tail_of(tree, node)->next_in_bucket;
    }
    return NULL;
}

/* Returns `node`, or its twin if that was there first. */
static snk_node *insert(const snk_search *search, snk_node *node) {
    const snk_tree *tree = &search->tree;
    snk_tail *tail = snk_tail_of(tree, node);
    snk_ref *bucket = bucket_of(search, tail->tag);
    do {
        tail->next_in_bucket = snk_load_link(bucket);
        snk_node *twin = find(tree, tail->next_in_bucket, tail->tag);
        if (twin)
            return twin;
    } while (
        !snk_replace_link(bucket, tail->next_in_bucket, snk_ref_of(tree, node), search->shared));
    return node;
}

/* The table grows with the tree, so a small search clears only a small one. */
static void rebuild_index(snk_search *search) {
    snk_tree *tree = &search->tree;
    uint64_t room = ((uint64_t)tree->top + (uint64_t)MIN_BUCKETS * WORDS_PER_BUCKET) * GROWTH;
    tree->attention = room < tree->capacity ? (snk_ref)room : tree->capacity;
    search->bucket_count = tree->attention / WORDS_PER_BUCKET;
    memset(search->buckets, 0, search->bucket_count * sizeof(snk_ref));
    for (snk_ref ref = SNK_FIRST_REF; ref < tree->top; ref = snk_next_ref(tree, ref))
        if (snk_node_at(tree, ref)->kind <= SNK_PENDING)
            insert(search, snk_node_at(tree, ref));
}

/* A shared position cannot sit in the trie of one action's outcomes, so a small node stands in. */
static snk_ref *pass_outcome(snk_walk *walk, snk_ref *slot, uint64_t tag) {
    const snk_search *search = walk->search;
    snk_node *outcome = snk_find_outcome(&search->tree, &slot, tag);
    if (!outcome) {
        outcome = snk_allocate(walk, 1);
        if (!outcome)
            return NULL;
        outcome->kind = SNK_OUTCOME;
        if (!snk_attach(walk, slot, outcome, tag))
            return NULL;
    }
    snk_add_int(snk_visits(outcome), 1, search->shared);
    return snk_children(outcome);
}

static bool is_on_path(const snk_walk *walk, const snk_node *node) {
    for (int depth = 0; depth < walk->depth; depth++)
        if (walk->path[depth].node == node)
            return true;
    return false;
}

static uint64_t tag_state(const snk_walk *walk, int player) {
    return snk_tag_actions(walk, player, walk->search->game.key(walk->state));
}

static snk_node *create(snk_walk *walk, int player, uint64_t tag) {
    snk_node *node = snk_create_node(walk, player);
    if (!node)
        return NULL;
    snk_tail_of(&walk->search->tree, node)->tag = tag;
    return insert(walk->search, node);
}

/* The last wide array holds each lane's step reward, which is the same on every visit. */
static double *step_rewards(const snk_tree *tree, const snk_node *node) {
    return snk_wide_array(tree, node, tree->wide_arrays - 1);
}

static void note_step_reward(snk_walk *walk) {
    const snk_step *step = &walk->path[walk->depth - 1];
    int player = step->node->player;
    snk_store_real(&step_rewards(&walk->search->tree, step->node)[step->lane],
                   walk->sim.rewards[player] - snk_earned(walk, walk->depth - 1)[player]);
}

/* The tag covers the list of actions and is checked at every step, so keys that collide can mix
 * statistics, but never lead to an illegal action. A position met twice ends the descent. */
static snk_node *child(snk_walk *walk, snk_ref *slot, int player, bool expand) {
    const snk_search *search = walk->search;
    const snk_tree *tree = &search->tree;
    if (!snk_list_actions(walk, player))
        return NULL;
    uint64_t tag = tag_state(walk, player);
    snk_ref linked = search->game.stochastic ? 0 : snk_load_link(slot) & ~SNK_PROVEN;
    snk_node *node = linked ? snk_node_at(tree, linked) : NULL;
    if (!node || node->kind == SNK_PROOF || snk_tail_of(tree, node)->tag != tag)
        node = find(tree, snk_load_link(bucket_of(search, tag)), tag);
    if (!node && expand)
        node = create(walk, player, tag);
    if (!node)
        return NULL;
    if (search->game.step_rewards && walk->depth)
        note_step_reward(walk);
    if (search->game.stochastic && walk->depth)
        slot = pass_outcome(walk, slot, tag);
    if (slot && !snk_load_link(slot))
        snk_replace_link(slot, 0, snk_ref_of(tree, node), search->shared);
    return is_on_path(walk, node) ? NULL : node;
}

/* With chance a lane has many children, and keeps its own mean. So does a lane that has seen more
 * than its child, as it has just after the child is made. */
static void share(const snk_search *search, const snk_node *node, int first, int count,
                  const int32_t *visits, double *sums) {
    const snk_tree *tree = &search->tree;
    const snk_ref *children = snk_children(node) + first;
    for (int index = 0; index < count && !search->game.stochastic; index++) {
        snk_ref ref = snk_load_link(&children[index]);
        if (!ref || ref & SNK_PROVEN)
            continue;
        const snk_tail *tail = snk_tail_of(tree, snk_node_at(tree, ref));
        int32_t returns = snk_load_int(&tail->returns);
        if (returns <= visits[index])
            continue;
        double mean = snk_load_real(&tail->totals[node->player]) / returns;
        if (search->game.step_rewards)
            mean += snk_load_real(&step_rewards(tree, node)[first + index]);
        sums[index] = (mean - search->base) * visits[index];
    }
}

static void back_up(snk_walk *walk, int depth) {
    const snk_search *search = walk->search;
    snk_tail *tail = snk_tail_of(&search->tree, walk->path[depth].node);
    for (int player = 0; player < search->game.players; player++)
        snk_add_real(&tail->totals[player], snk_value_from(walk, depth, player), search->shared);
    snk_add_int(&tail->returns, 1, search->shared);
}

static const snk_graph graph = {
    .child = child, .share = share, .back_up = back_up, .index = rebuild_index};

snk_status snk_search_use_transpositions(snk_search *search, snk_error *error) {
    snk_tree *tree = &search->tree;
    if (!search->game.key)
        return snk_fail(error, SNK_BAD_ARGUMENT, "key: transpositions need it");
    if (!search->graph) {
        /* The table comes out of the cap, at the arena's far end. */
        tree->capacity -= tree->capacity / WORDS_PER_BUCKET / 2 + 1;
        search->buckets = (snk_ref *)snk_node_at(tree, tree->capacity);
        tree->tail_words = (int)(sizeof(snk_tail) / SNK_WORD) + tree->players;
        tree->wide_arrays += search->game.step_rewards;
        search->graph = &graph;
    }
    snk_configure(search);
    return SNK_OK;
}
