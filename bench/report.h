/* The lines that the reports of several subcommands share. */
#ifndef BENCH_REPORT_H
#define BENCH_REPORT_H

#include "results.h"
#include "statistics.h"

/* One measure over those of the `seeds` that have rows. */
sample sample_of(const results *store, const seed_list *seeds, int measure_index);

/* "norm 0.1750 +- 0.0010", a mean with its standard error, without a newline. */
void report_mean(const measure *gauge, const sample *values);

/* "+0.0050, 95% interval +0.0021 to +0.0079", without a newline. */
void report_difference(const measure *gauge, double mean, double radius, double confidence);

/* A line on the rating gap, for results from 0 to 1. */
void report_elo(sample scores, double (*radius_of)(const sample *, double), double confidence);

/* The count of faults, and the first few with their causes. With a `label` to put first, it is
 * silent about none. */
void report_faults(const results *store, const seed_list *seeds, const char *label);

/* A player's name, with any control character made harmless. */
void report_player(const char *label, const json_t *player);

#endif
