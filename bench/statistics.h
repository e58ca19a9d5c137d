/* Means, their intervals, and Elo. */
#ifndef BENCH_STATISTICS_H
#define BENCH_STATISTICS_H

#include <stdbool.h>

/* A running mean and spread. Start from all zeros. */
typedef struct sample {
    int count;
    double mean;
    double squares; /* the sum of squared distances from the mean */
    int nonzero;    /* values that are not 0 */
} sample;

void sample_add(sample *values, double value);

/* Both are 0 with fewer than two values. */
double sample_variance(const sample *values);
double sample_error(const sample *values);

/* Half the width of Student's interval for the mean, for a count that was fixed beforehand.
 * Infinite with fewer than two values. */
double fixed_radius(const sample *values, double confidence);

/* Half the width of an interval that holds at every count at once, so that a run may stop the
 * moment it excludes zero. Infinite while there are too few values. */
double sequential_radius(const sample *values, double confidence);

/* Whether the mean of some differences is further from 0 than `radius`, and enough of them are not
 * 0 for that to be more than a few coins that fell the same way. */
bool excludes_zero(const sample *differences, double radius, double confidence);

/* The rating gap at which the mean result is `score`, from 0 to 1. Infinite at either end. */
double elo_of(double score);

#endif
