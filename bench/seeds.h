/* Lists of seeds, as people type them: "7", "1-100", "1..100", "3, 5, 10 - 20". */
#ifndef BENCH_SEEDS_H
#define BENCH_SEEDS_H

#include "support.h"

enum { MAX_SEED_COUNT = 1000000 };

/* The largest whole number that every JSON reader keeps exactly. */
#define MAX_SEED ((INT64_C(1) << 53) - 1)

/* In rising order, each seed once. The holder frees `values`. */
typedef struct seed_list {
    int64_t *values;
    int count;
} seed_list;

/* `seeds` must be empty, and needs freeing after a failure too. */
snk_status seeds_parse(seed_list *seeds, const char *text, snk_error *error);

/* Adds first..last, which must lie above the seeds that are there. */
void seeds_append(seed_list *seeds, int64_t first, int64_t last);

#endif
