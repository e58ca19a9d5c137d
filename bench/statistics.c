#include "statistics.h"

#include <math.h>

void sample_add(sample *values, double value) {
    double distance = value - values->mean;
    values->mean += distance / ++values->count;
    values->nonzero += value != 0;
    values->squares += distance * (value - values->mean);
}

double sample_variance(const sample *values) {
    return values->count > 1 ? values->squares / (values->count - 1) : 0;
}

double sample_error(const sample *values) {
    return values->count > 1 ? sqrt(sample_variance(values) / values->count) : 0;
}

/* P(|t| < sqrt(degrees) tan(angle)), by the finite series for whole degrees of freedom. */
static double student_mass(double angle, int degrees) {
    double cosine = cos(angle), term = degrees % 2 ? cosine : 1, sum = 0;
    for (int power = degrees % 2; power <= degrees - 2; power += 2) {
        sum += term;
        term *= cosine * cosine * (power + 1) / (power + 2);
    }
    return degrees % 2 ? (angle + sin(angle) * sum) / M_PI_2 : sin(angle) * sum;
}

static double student_quantile(double confidence, int degrees) {
    enum { AS_GOOD_AS_NORMAL = 5000, HALVINGS = 50 };
    degrees = degrees < AS_GOOD_AS_NORMAL ? degrees : AS_GOOD_AS_NORMAL;
    double low = 0, high = M_PI_2;
    for (int halving = 0; halving < HALVINGS; halving++) {
        double middle = (low + high) / 2;
        *(student_mass(middle, degrees) < confidence ? &low : &high) = middle;
    }
    return sqrt(degrees) * tan(low);
}

double fixed_radius(const sample *values, double confidence) {
    if (values->count < 2)
        return INFINITY;
    return student_quantile(confidence, values->count - 1) * sample_error(values);
}

/* The likelihood ratio of the t-test, mixed over effect sizes drawn from N(0, 1 / p), is
 *     sqrt(p / (n + p)) * (1 - sum^2 / ((n + p) * sum of squares))^(-n / 2).
 * It is a martingale under the true mean, so the chance that it ever reaches 1 / alpha is at most
 * alpha. The interval is every mean at which it is still below that. */
double sequential_radius(const sample *values, double confidence) {
    enum { FEWEST_VALUES = 16 };       /* below this, scores are too far from normal */
    const double prior_precision = 16; /* quickest for gains near a quarter of the deviation */
    if (values->count < FEWEST_VALUES)
        return INFINITY;
    double count = values->count, alpha = 1 - confidence, weight = count + prior_precision;
    double reach = -weight * expm1(log(alpha * alpha * prior_precision / weight) / count);
    return reach < count ? sqrt(reach * values->squares / count / (count - reach)) : INFINITY;
}

bool excludes_zero(const sample *differences, double radius, double confidence) {
    double chance_of_one_sign = exp2(1 - differences->nonzero);
    return fabs(differences->mean) > radius && chance_of_one_sign <= 1 - confidence;
}

double elo_of(double score) {
    const double points_per_tenfold_odds = 400;
    if (score <= 0 || score >= 1)
        return score <= 0 ? -INFINITY : INFINITY;
    return points_per_tenfold_odds * log10(score / (1 - score));
}
