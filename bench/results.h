/* Result files: a header line with the settings, then one row for each seed. */
#ifndef BENCH_RESULTS_H
#define BENCH_RESULTS_H

#include "game.h"
#include "seeds.h"

enum { RESULTS_VERSION = 1, MAX_ROW_BYTES = 64 << 20, MAX_ROW_VALUES = 100000 };

/* What is kept in memory of a row; its moves stay on disk. */
typedef struct result {
    int64_t seed;
    double values[MAX_MEASURES];
    double seconds;
    uint64_t start_key; /* the saved position that it started from, or 0 */
    char *fault;        /* or NULL */
    size_t offset;      /* of the row in the file */
} result;

/* Start from all zeros. Needs results_close after a failure too. */
typedef struct results {
    const char *path; /* NULL while the rows are in memory only */
    int descriptor;
    json_t *settings;
    const bench_game *game;
    void *tree;  /* of `result`, by seed */
    size_t size; /* bytes up to the end of the last whole line */
} results;

/* Reads a result file, a row at a time, from a stream that can seek. An empty one, or half a
 * header, leaves `settings` NULL. */
snk_status results_parse(results *store, FILE *stream, snk_error *error);

/* Whether `path` is a file that starts as a result file does. */
bool results_are_in(const char *path);

/* Opens a file for reading. `path` must outlive the store. */
snk_status results_read(results *store, const char *path, snk_error *error);

/* Opens a file to add to, and locks it; with a NULL `path` nothing is saved. A file that holds
 * other settings is refused and left as it was. Half a last line is cut off. */
snk_status results_resume(results *store, const char *path, json_t *settings, snk_error *error);

/* Saves a row for a seed that has none. */
snk_status results_add(results *store, const json_t *row, snk_error *error);

/* NULL if the seed has no row. */
const result *results_find(const results *store, int64_t seed);

/* The seeds that have rows. The caller frees the list. */
seed_list results_seeds(const results *store);

/* Of the `seeds` that have rows, the one with the lowest first measure; or NULL. */
const result *results_worst(const results *store, const seed_list *seeds);

/* Reads a seed's whole row from the file. The caller releases `*row`. */
snk_status results_load_row(const results *store, int64_t seed, json_t **row, snk_error *error);

void results_close(results *store);

#endif
