/* Growing the tree. */
#include "search/engine.h"
#include <math.h>
#include <snake/hash.h>

void snk_clear_tree(snk_search *search) {
    snk_tree *tree = &search->tree;
    tree->root = 0;
    tree->top = SNK_FIRST_REF;
    tree->attention = tree->capacity;
    search->base = search->game.min_value;
    search->low = search->bounded ? search->game.min_value : INFINITY;
    search->high = search->bounded ? search->game.max_value : -INFINITY;
    search->winner = -1;
    if (SNK_FULL_ENGINE) {
        search->moved = false;
        snk_forget_chunks(search);
    }
    search->age = 0;
    search->stats.solved = false;
    search->stats.nodes = 0;
    if (search->graph)
        search->graph->index(search);
}

void snk_forget_chunks(snk_search *search) {
    for (int index = 0; index < search->walk_count; index++)
        search->walks[index].next = search->walks[index].end = 0;
}

/* Takes `words` from the top of the arena, or returns 0. */
static snk_ref reserve(snk_search *search, snk_ref words) {
    snk_tree *tree = &search->tree;
    snk_ref top;
    do {
        top = snk_load_link(&tree->top);
        if (top + words > tree->attention && !search->full)
            snk_halt(search);
        if (top + words > tree->capacity) {
            snk_store_int(&search->overflowed, true);
            return 0;
        }
    } while (!snk_replace_link(&tree->top, top, top + words, search->shared));
    return top;
}

/* Threads take the arena in chunks. What is left of one is always marked as a gap. */
static snk_ref reserve_from_chunk(snk_walk *walk, snk_ref words) {
    const snk_tree *tree = &walk->search->tree;
    if (walk->end - walk->next < words) {
        snk_ref start = reserve(walk->search, tree->chunk);
        if (!start)
            return 0;
        walk->next = start;
        walk->end = start + tree->chunk;
    }
    snk_ref ref = walk->next;
    walk->next += words;
    if (walk->next < walk->end) {
        snk_node *gap = snk_node_at(tree, walk->next);
        gap->kind = SNK_GAP;
        gap->note = walk->end - walk->next;
    }
    return ref;
}

snk_node *snk_allocate(snk_walk *walk, int count) {
    enum { MIN_NODES_PER_CHUNK = 4 };
    snk_tree *tree = &walk->search->tree;
    snk_ref words = snk_node_words(tree, count);
    snk_ref ref;
    if (SNK_THREADS && words * MIN_NODES_PER_CHUNK <= tree->chunk)
        ref = reserve_from_chunk(walk, words);
    else
        ref = reserve(walk->search, words);
    if (!ref)
        return NULL;
    snk_node *node = memset(snk_node_at(tree, ref), 0, (size_t)words * SNK_WORD);
    node->count = (uint16_t)count;
    return node;
}

bool snk_list_actions(snk_walk *walk, int player) {
    snk_search *search = walk->search;
    snk_fault fault = SNK_BAD_PLAYER;
    if (player >= 0 && player < search->game.players) {
        walk->action_count = search->game.actions(walk->state, walk->actions);
        if (walk->action_count > 0 && walk->action_count <= search->game.max_actions)
            return true;
        fault = SNK_BAD_ACTIONS;
    }
    snk_store_int(&search->fault, fault);
    snk_halt(search);
    return false;
}

void snk_set_priors(snk_walk *walk, snk_node *node) {
    float *priors = snk_priors(node);
    float total = 0;
    for (int lane = 0; lane < node->count; lane++)
        total += priors[lane];
    for (int lane = 0; lane < node->count; lane++)
        priors[lane] = total > 0 ? priors[lane] / total : 1 / (float)node->count;
    if (walk->search->options.widen_actions.factor > 0)
        snk_sort_by_prior(walk, node);
}

/* Each position takes its place from the fraction that the last one left over, and the bits are
 * renewed before they run short, so a small node costs one random number. */
static void shuffle(snk_action *to, const snk_action *from, int count, snk_random *random) {
    enum { SPARE_BITS = 8 };
    uint32_t fraction = 0;
    uint64_t orders = UINT32_MAX;
    for (int index = 0; index < count; index++) {
        orders *= index + 1U;
        if (orders > UINT32_MAX >> SPARE_BITS) {
            fraction = (uint32_t)snk_random_bits(random);
            orders = index + 1U;
        }
        uint64_t product = (uint64_t)fraction * (index + 1U);
        fraction = (uint32_t)product;
        to[index] = to[product >> 32];
        to[product >> 32] = from[index];
    }
}

/* The game is asked for priors after the shuffle, so that they need no shuffling themselves. */
snk_node *snk_create_node(snk_walk *walk, int player) {
    const snk_search *search = walk->search;
    int count = walk->action_count;
    snk_node *node = snk_allocate(walk, count);
    if (!node)
        return NULL;
    node->player = (uint8_t)player;
    walk->nodes++;
    snk_action *actions = snk_actions(node);
    if (search->options.shuffle)
        shuffle(actions, walk->actions, count, &walk->random);
    else
        memcpy(actions, walk->actions, count * sizeof *actions);
    if (search->game.evaluate_batch) {
        node->kind = SNK_PENDING;
    } else if (search->game.priors) {
        search->game.priors(walk->state, actions, count, snk_priors(node));
        snk_set_priors(walk, node);
    }
    return node;
}

uint64_t snk_tag_actions(const snk_walk *walk, int player, uint64_t salt) {
    return snk_hash(walk->actions, walk->action_count * sizeof(snk_action),
                    snk_scramble(salt) + player);
}

snk_node *snk_find_outcome(const snk_tree *tree, snk_ref **slot, uint64_t tag) {
    snk_ref ref;
    for (uint64_t turns = tag; (ref = snk_load_link(*slot)); turns /= 2) {
        snk_node *node = snk_node_at(tree, ref);
        if (snk_tail_of(tree, node)->tag == tag)
            return node;
        *slot = &node->links[turns % 2];
    }
    return NULL;
}

snk_node *snk_attach(snk_walk *walk, snk_ref *slot, snk_node *node, uint64_t tag) {
    const snk_search *search = walk->search;
    if (!node)
        return NULL;
    if (search->game.stochastic) {
        snk_tail *tail = snk_tail_of(&search->tree, node);
        tail->tag = tag;
        tail->outcome = walk->sim.outcome;
    }
    return snk_replace_link(slot, 0, snk_ref_of(&search->tree, node), search->shared) ? node : NULL;
}

snk_node *snk_child(snk_walk *walk, snk_ref *slot, int player, bool expand) {
    const snk_search *search = walk->search;
    const snk_tree *tree = &search->tree;
    bool stochastic = search->game.stochastic;
    snk_ref ref = snk_load_link(slot);
    if (ref && !stochastic)
        return ref & SNK_PROVEN ? NULL : snk_node_at(tree, ref);
    if (!expand || !snk_list_actions(walk, player))
        return NULL;
    uint64_t tag = 0;
    if (stochastic) {
        tag = snk_tag_actions(walk, player, walk->sim.outcome);
        snk_node *node = snk_find_outcome(tree, &slot, tag);
        if (node)
            return node;
    }
    return snk_attach(walk, slot, snk_create_node(walk, player), tag);
}
