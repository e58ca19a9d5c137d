/* Garbage collection, in place and while the threads rest: mark what is kept, give each node its
 * new address, rewrite the links, and slide the nodes down. It allocates nothing. */
#include "search/engine.h"
#include <math.h>

/* Visits are counted in ranks, four to each doubling. */
enum { RANKS_PER_DOUBLING = 4, RANKS = 32 * RANKS_PER_DOUBLING };

/* A marked node's `note` is never 0. It links the nodes that wait to be scanned, and later
 * holds the new address. */
enum { END_OF_LIST = 1 };

typedef struct marker {
    snk_tree *tree;
    int32_t min_visits;
    bool has_tries;
    snk_ref waiting;
} marker;

static int link_count(const snk_search *search) {
    return search->proofs || search->game.stochastic ? 2 : 0;
}

/* An outcome that is worth nothing itself stays if its trie leads on to one that is. */
static bool leads_to_worth(const marker *marks, snk_ref trie) {
    if (!trie)
        return false;
    const snk_node *node = snk_node_at(marks->tree, trie);
    return snk_total_visits(node) >= marks->min_visits || leads_to_worth(marks, node->links[0]) ||
           leads_to_worth(marks, node->links[1]);
}

static void keep(marker *marks, snk_ref ref) {
    snk_node *node = snk_node_at(marks->tree, ref);
    if (!node->note) {
        node->note = marks->waiting;
        marks->waiting = ref & ~SNK_PROVEN;
    }
}

static void follow(marker *marks, snk_ref *link, bool wanted) {
    if (wanted && *link && (!marks->has_tries || leads_to_worth(marks, *link)))
        keep(marks, *link);
    else
        *link = 0;
}

/* A node is worth the visits of the lane that leads to it. Those outlast it, so a node that is
 * dropped again and again earns its place in the end. */
static void mark(snk_search *search, int32_t min_visits) {
    marker marks = {&search->tree, min_visits, search->game.stochastic, END_OF_LIST};
    const snk_node *root = snk_node_at(marks.tree, search->tree.root);
    keep(&marks, search->tree.root);
    while (marks.waiting != END_OF_LIST) {
        snk_node *node = snk_node_at(marks.tree, marks.waiting);
        marks.waiting = node->note;
        /* In a trie, the root's links lead to outcomes that did not happen. */
        for (int side = 0; side < link_count(search); side++)
            follow(&marks, &node->links[side], node != root || !marks.has_tries);
        for (int lane = 0; lane < node->count; lane++) {
            snk_ref *child = &snk_children(node)[lane];
            follow(&marks, child, snk_visits(node)[lane] >= min_visits || *child & SNK_PROVEN);
        }
    }
}

static bool is_marked(const snk_node *node) {
    return node->kind != SNK_GAP && node->note;
}

/* Also joins each stretch of garbage into one gap, which the later passes then step over. */
static snk_ref assign_addresses(snk_search *search) {
    const snk_tree *tree = &search->tree;
    snk_ref top = SNK_FIRST_REF;
    snk_node *gap = NULL;
    search->stats.nodes = 0;
    for (snk_ref ref = SNK_FIRST_REF, next; ref < tree->top; ref = next) {
        snk_node *node = snk_node_at(tree, ref);
        next = snk_next_ref(tree, ref);
        if (is_marked(node)) {
            node->note = top;
            top += next - ref;
            search->stats.nodes += node->kind <= SNK_PENDING;
            gap = NULL;
        } else {
            gap = gap ? gap : node;
            gap->kind = SNK_GAP;
            gap->note = next - snk_ref_of(tree, gap);
        }
    }
    return top;
}

static void redirect(const snk_tree *tree, snk_ref *links, int count) {
    for (int index = 0; index < count; index++)
        if (links[index])
            links[index] = snk_node_at(tree, links[index])->note | (links[index] & SNK_PROVEN);
}

static void slide(const snk_tree *tree) {
    for (snk_ref ref = SNK_FIRST_REF, next; ref < tree->top; ref = next) {
        snk_node *node = snk_node_at(tree, ref);
        next = snk_next_ref(tree, ref);
        if (is_marked(node)) {
            snk_node *moved = snk_node_at(tree, node->note);
            memmove(moved, node, (size_t)(next - ref) * SNK_WORD);
            moved->note = 0;
        }
    }
}

static void forget_owners(const snk_tree *tree) {
    for (snk_ref ref = SNK_FIRST_REF; ref < tree->top; ref = snk_next_ref(tree, ref))
        if (snk_node_at(tree, ref)->kind != SNK_GAP)
            snk_node_at(tree, ref)->note = 0;
}

static void collect(snk_search *search, int32_t min_visits) {
    snk_tree *tree = &search->tree;
    if (search->shared)
        forget_owners(tree);
    mark(search, min_visits);
    snk_ref top = assign_addresses(search);
    for (snk_ref ref = SNK_FIRST_REF; ref < tree->top; ref = snk_next_ref(tree, ref)) {
        snk_node *node = snk_node_at(tree, ref);
        if (is_marked(node)) {
            redirect(tree, node->links, link_count(search));
            redirect(tree, snk_children(node), node->count);
        }
    }
    redirect(tree, &tree->root, 1);
    slide(tree);
    tree->top = top;
    search->moved = false;
    snk_forget_chunks(search);
    if (search->graph)
        search->graph->index(search);
}

void snk_collect(snk_search *search) {
    collect(search, 0);
}

static int rank_of(int32_t visits) {
    return (int)(log2f((float)visits + 1) * RANKS_PER_DOUBLING);
}

/* About the fewest visits that a node needs, if the nodes that have them are to fit in `words`. A
 * child is taken to be as large as its parent, which spares a look at it. */
static int32_t visits_to_fit(const snk_search *search, uint64_t words) {
    const snk_tree *tree = &search->tree;
    uint64_t sizes[RANKS] = {0};
    for (snk_ref ref = SNK_FIRST_REF; ref < tree->top; ref = snk_next_ref(tree, ref)) {
        const snk_node *node = snk_node_at(tree, ref);
        if (node->kind == SNK_GAP)
            continue;
        snk_ref size = snk_node_words(tree, node->count);
        if (search->game.stochastic)
            sizes[rank_of(snk_total_visits(node))] += size;
        for (int lane = 0; lane < node->count && !search->game.stochastic; lane++)
            if (snk_children(node)[lane] && !(snk_children(node)[lane] & SNK_PROVEN))
                sizes[rank_of(snk_visits(node)[lane])] += size;
    }
    int rank = RANKS;
    while (rank > 0 && sizes[rank - 1] <= words)
        words -= sizes[--rank];
    return (int32_t)ceil(exp2((double)rank / RANKS_PER_DOUBLING)) - 1;
}

/* No simulation goes below a proof, however many once did. Only the line of best play stays. */
static void cut_below_proofs(const snk_tree *tree) {
    for (snk_ref ref = SNK_FIRST_REF; ref < tree->top; ref = snk_next_ref(tree, ref)) {
        const snk_node *node = snk_node_at(tree, ref);
        for (int lane = 0; node->kind != SNK_GAP && lane < node->count; lane++) {
            snk_ref child = snk_children(node)[lane];
            if (child & SNK_PROVEN && child != node->links[SNK_BEST_PROOF])
                snk_node_at(tree, child)->links[SNK_PROOF_SUBTREE] = 0;
        }
    }
}

void snk_prune(snk_search *search) {
    snk_tree *tree = &search->tree;
    snk_ref enough = tree->capacity - tree->capacity / 3;
    if (search->proofs)
        cut_below_proofs(tree);
    if (search->moved || search->proofs)
        snk_collect(search);
    /* Proofs and tries stay with their nodes uncounted, so one pass may not be enough. */
    for (snk_ref words = tree->capacity / 2; words && tree->top > enough; words /= 2)
        collect(search, visits_to_fit(search, words));
    search->full = tree->top > enough;
    search->stats.prunings++;
}

static void halve_count(int32_t *count, double *sums, int sum_count) {
    int32_t half = *count - *count / 2;
    for (int index = 0; index < sum_count && half; index++)
        sums[index] *= (double)half / *count;
    *count = half;
}

void snk_halve_visits(snk_search *search) {
    const snk_tree *tree = &search->tree;
    for (snk_ref ref = SNK_FIRST_REF; ref < tree->top; ref = snk_next_ref(tree, ref)) {
        snk_node *node = snk_node_at(tree, ref);
        if (node->kind == SNK_GAP || node->kind == SNK_PROOF)
            continue;
        for (int lane = 0; lane < node->count; lane++)
            halve_count(&snk_visits(node)[lane], &node->sums[lane], 1);
        if (search->graph) {
            snk_tail *tail = snk_tail_of(tree, node);
            halve_count(&tail->returns, tail->totals, tree->players);
        }
    }
    search->age /= 2;
}
