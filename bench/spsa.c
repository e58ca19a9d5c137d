#include "spsa.h"

#include <math.h>
#include <snake/random.h>
#include <stdlib.h>

/* Spall's exponents: the stride falls quickly, and the probes barely. */
static const double stride_decay = 0.602, spread_decay = 0.101;
static const double steps_before_decay = 100;
static const double stride_per_spread = 0.15; /* small enough for results that come in late */
static const double most_deviations = 2.5;    /* a freak game counts no more than this */
enum { REMEMBERED_STEPS = 50, AVERAGED_PART = 3 };

static double clamp(double value, double low, double high) {
    return fmin(fmax(value, low), high);
}

static double decay(int step, double exponent) {
    return pow(1 + step / steps_before_decay, -exponent);
}

static int direction(int step, int index) {
    snk_random random = snk_random_stream((uint64_t)step, (uint64_t)index);
    return snk_random_below(&random, 2) ? 1 : -1;
}

/* Five digits are finer than any tuning resolves, and keep files easy to read. */
static double value_at(const snk_param *range, double place) {
    char text[SNK_TOKEN_SIZE];
    snprintf(text, sizeof text, "%.5g", range->low + place * (range->high - range->low));
    return clamp(strtod(text, NULL), range->low, range->high);
}

spsa spsa_start(const snk_params *ranges, double spread, int planned_steps) {
    spsa search = {.ranges = *ranges,
                   .spread = spread,
                   .first_averaged = planned_steps - 1 - planned_steps / AVERAGED_PART};
    spsa_move(&search, ranges);
    return search;
}

void spsa_move(spsa *search, const snk_params *setting) {
    for (int index = 0; index < setting->count; index++) {
        const snk_param *param = &setting->entries[index];
        search->centre[index] = (param->value - param->low) / (param->high - param->low);
    }
}

snk_params spsa_scout(const spsa *search, int64_t seed) {
    snk_params scout = search->ranges;
    snk_random random = snk_random_stream((uint64_t)seed, SNK_MAX_PARAMS);
    for (int index = 0; index < scout.count; index++)
        scout.entries[index].value = value_at(&scout.entries[index], snk_random_unit(&random));
    return scout;
}

snk_params spsa_probe(const spsa *search, int step, int side) {
    snk_params probe = search->ranges;
    double reach = side * search->spread * decay(step, spread_decay);
    for (int index = 0; index < probe.count; index++)
        probe.entries[index].value =
            value_at(&probe.entries[index], search->centre[index] + reach * direction(step, index));
    return probe;
}

void spsa_learn(spsa *search, double difference) {
    int step = search->steps++;
    search->mean_square +=
        (difference * difference - search->mean_square) / fmin(search->steps, REMEMBERED_STEPS);
    double deviations = search->mean_square > 0 ? difference / sqrt(search->mean_square) : 0;
    double stride = clamp(deviations, -most_deviations, most_deviations) * stride_per_spread *
                    search->spread * decay(step, stride_decay);
    for (int index = 0; index < search->ranges.count; index++) {
        double *centre = &search->centre[index];
        *centre = clamp(*centre + stride * direction(step, index), 0, 1);
        search->total[index] += step >= search->first_averaged ? *centre : 0;
    }
}

snk_params spsa_result(const spsa *search) {
    snk_params result = search->ranges;
    for (int index = 0; index < result.count; index++)
        result.entries[index].value =
            value_at(&result.entries[index],
                     search->total[index] / (search->steps - search->first_averaged));
    return result;
}
