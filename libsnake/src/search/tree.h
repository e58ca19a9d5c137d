/* The tree's memory: nodes side by side in one arena, each with its actions' numbers in arrays.
 *
 *     header | sums | visits | children | actions | priors? | tail? | wide arrays?
 *
 * An action's place in those arrays is its lane. The parts marked ? exist only for the features
 * that need them. */
#ifndef SNAKE_SEARCH_TREE_H
#define SNAKE_SEARCH_TREE_H

#include "base/portable.h"
#include <snake/game.h>

/* A node's offset in the arena, in words. 0 is no node. */
typedef uint32_t snk_ref;

/* Set in a child that refers to a proof. */
#define SNK_PROVEN 0x80000000U

enum {
    SNK_CACHE_LINE = 64,
    SNK_WORD = sizeof(double),
    SNK_HEADER_WORDS = 2,
    SNK_LANE_BYTES = 20, /* without a prior */
    SNK_CHANCE_TAIL_WORDS = 2,
    SNK_AMAF_ARRAYS = 2, /* the first of the wide arrays */
    SNK_LINE_WORDS = SNK_CACHE_LINE / SNK_WORD,
    SNK_FIRST_REF = SNK_LINE_WORDS,
};

typedef enum snk_node_kind {
    SNK_POSITION,
    SNK_PENDING, /* a position that waits for its priors from a batch */
    SNK_PROOF,   /* no lanes: `sums` holds an action's exact value for each player */
    SNK_OUTCOME, /* one lane, which leads from an outcome of chance to a shared position */
    SNK_GAP      /* unused words, as many as `note`; only the header's first word exists */
} snk_node_kind;

/* What `links` hold in a search with proofs. With chance they are the two branches of a binary
 * trie, which holds the outcomes of one action. */
enum { SNK_BEST_PROOF, SNK_PROOF_SUBTREE };

/* On the plain path the first is no link, but the lane planned for the next visit. */
enum { SNK_NEXT_LANE };

typedef struct snk_node {
    uint16_t count;
    uint8_t player;
    uint8_t kind;
    uint32_t note; /* the thread that owns it, or the collector's mark */
    snk_ref links[2];
    double sums[]; /* of the mover's values, each less the search's `base` */
} snk_node;

/* With chance a node has the first two fields, and with transpositions all of them. */
typedef struct snk_tail {
    uint64_t tag; /* a hash of the mover, the list of actions, and the outcome or the key */
    uint64_t outcome;
    snk_ref next_in_bucket;
    int32_t returns; /* simulations that came back through here, from any parent */
    double totals[]; /* their values, for each player */
} snk_tail;

typedef struct snk_tree {
    char *arena; /* starts on a cache line */
    void *allocation;
    snk_ref root;
    snk_ref capacity;  /* in words */
    snk_ref attention; /* growth past this many words pauses the search for upkeep */
    snk_ref chunk;     /* words that a thread takes at once; 0 on one thread */
    snk_ref padding; /* sizes are multiples of one more than this: whole cache lines for threads */
    snk_ref min_words; /* of a node, so that vector loads stay within it */
    int players;
    int lane_bytes; /* of the arrays before the tail */
    int tail_words;
    int wide_arrays; /* of doubles, after the tail */
    char apart[SNK_CACHE_LINE];
    snk_ref top; /* words handed out */
} snk_tree;

static inline snk_node *snk_node_at(const snk_tree *tree, snk_ref ref) {
    return (snk_node *)(tree->arena + (size_t)(ref & ~SNK_PROVEN) * SNK_WORD);
}

static inline snk_ref snk_ref_of(const snk_tree *tree, const snk_node *node) {
    return (snk_ref)((size_t)((const char *)node - tree->arena) / SNK_WORD);
}

static inline int32_t *snk_visits(const snk_node *node) {
    return (int32_t *)(node->sums + node->count);
}

static inline snk_ref *snk_children(const snk_node *node) {
    return (snk_ref *)snk_visits(node) + node->count;
}

static inline snk_action *snk_actions(const snk_node *node) {
    return (snk_action *)snk_children(node) + node->count;
}

static inline float *snk_priors(const snk_node *node) {
    return (float *)(snk_actions(node) + node->count);
}

static inline int snk_lane_words(const snk_tree *tree, int count) {
    return (count * tree->lane_bytes + SNK_WORD - 1) / SNK_WORD;
}

static inline snk_tail *snk_tail_of(const snk_tree *tree, const snk_node *node) {
    return (snk_tail *)(node->sums + snk_lane_words(tree, node->count));
}

static inline double *snk_wide_array(const snk_tree *tree, const snk_node *node, int index) {
    return (double *)snk_tail_of(tree, node) + tree->tail_words + (size_t)index * node->count;
}

/* The size of a node with `count` lanes. Only a proof has none. */
static inline snk_ref snk_node_words(const snk_tree *tree, int count) {
    snk_ref words = SNK_HEADER_WORDS + (count ? snk_lane_words(tree, count) + tree->tail_words +
                                                    tree->wide_arrays * count
                                              : tree->players);
    if (SNK_FULL_ENGINE && words < tree->min_words)
        words = tree->min_words;
    return SNK_THREADS ? (words + tree->padding) & ~tree->padding : words;
}

/* The node or gap that follows in the arena. Only while the threads rest. */
static inline snk_ref snk_next_ref(const snk_tree *tree, snk_ref ref) {
    const snk_node *node = snk_node_at(tree, ref);
    return ref + (node->kind == SNK_GAP ? node->note : snk_node_words(tree, node->count));
}

static inline int32_t snk_total_visits(const snk_node *node) {
    int32_t total = 0;
    for (int lane = 0; lane < node->count; lane++)
        total += snk_load_int(&snk_visits(node)[lane]);
    return total;
}

/* The lane of `action`, or -1. */
static inline int snk_find_lane(const snk_node *node, snk_action action) {
    int lane = node->count - 1;
    while (lane >= 0 && snk_actions(node)[lane] != action)
        lane--;
    return lane;
}

#endif
