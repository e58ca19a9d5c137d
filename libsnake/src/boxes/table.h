/* Proven bounds on the values of graphs, shared by threads without locks. */
#ifndef SNAKE_BOXES_TABLE_H
#define SNAKE_BOXES_TABLE_H

#include "boxes/graph.h"

typedef struct value_bounds {
    int low, high;
} value_bounds;

/* An entry is one word, so it cannot tear: the low end of the key, the turns, and both bounds.
 * The high end of the key picks a pair of entries: one keeps the larger graph, one the latest. */
enum { BOUND_BITS = 7, BOUND_OFFSET = 64, TURNS_SHIFT = 2 * BOUND_BITS, CHECK_SHIFT = 21 };

typedef struct snk_boxes_table {
    void *block; /* holds the entries */
    uint64_t *entries;
    size_t bytes, max_bytes;
    int shift; /* from a key to its pair */
} snk_boxes_table;

/* Makes room for about 2^`log_entries` results, within `max_bytes`. The table starts small because
 * touching memory costs more than a small search does. Growing drops what it holds. */
snk_status snk_boxes_table_reserve(snk_boxes_table *table, int log_entries, snk_error *error);

void snk_boxes_table_free(snk_boxes_table *table);

static inline uint64_t *table_pair(const snk_boxes_table *table, uint64_t key) {
    return table->entries + 2 * (key >> table->shift);
}

static inline bool entry_matches(uint64_t entry, uint64_t key) {
    return !((entry ^ key << CHECK_SHIFT) >> CHECK_SHIFT);
}

static inline int entry_field(uint64_t entry, int shift) {
    return (int)(entry >> shift & (bit_at(BOUND_BITS) - 1));
}

/* What is known of a graph with `boxes` boxes. */
static inline value_bounds table_probe(const snk_boxes_table *table, uint64_t key, int boxes) {
    uint64_t *pair = table_pair(table, key);
    uint64_t kept = snk_load_word(&pair[0]);
    uint64_t latest = snk_load_word(&pair[1]);
    uint64_t entry = (uint64_t)((BOUND_OFFSET + boxes) << BOUND_BITS | (BOUND_OFFSET - boxes));
    entry = entry_matches(latest, key) ? latest : entry;
    entry = entry_matches(kept, key) ? kept : entry;
    return (value_bounds){entry_field(entry, 0) - BOUND_OFFSET,
                          entry_field(entry, BOUND_BITS) - BOUND_OFFSET};
}

static inline void table_store(const snk_boxes_table *table, const snk_boxes_graph *graph,
                               value_bounds bounds) {
    uint64_t *pair = table_pair(table, graph->key);
    uint64_t kept = snk_load_word(&pair[0]);
    uint64_t entry =
        graph->key << CHECK_SHIFT |
        (uint64_t)(graph->turns << TURNS_SHIFT | (BOUND_OFFSET + bounds.high) << BOUND_BITS |
                   (BOUND_OFFSET + bounds.low));
    bool is_latest = entry_field(kept, TURNS_SHIFT) > graph->turns;
    if (!is_latest && kept && !entry_matches(kept, graph->key))
        snk_store_word(&pair[1], kept);
    snk_store_word(&pair[is_latest], entry);
}

#endif
