#include "statistics.h"

#include "spsa.h"

#include <criterion/criterion.h>
#include <math.h>
#include <snake/random.h>

static double normal(snk_random *random) {
    return sqrt(-2 * log(1 - snk_random_unit(random))) * cos(2 * M_PI * snk_random_unit(random));
}

/* Like two players who mostly play the same game, and now and then die early. */
static double mostly_zero(snk_random *random) {
    return snk_random_below(random, 5) ? 0 : pow(normal(random), 3);
}

static double win_or_loss(snk_random *random) {
    return (double)snk_random_below(random, 3) - 1;
}

Test(statistics, intervals_match_students_table) {
    const struct {
        int count;
        double confidence, quantile;
    } table[] = {{2, 0.95, 12.706}, {3, 0.95, 4.303},  {6, 0.99, 4.032},
                 {11, 0.9, 1.812},  {31, 0.95, 2.042}, {100000, 0.95, 1.960}};
    for (size_t row = 0; row < sizeof table / sizeof *table; row++) {
        sample values = {0};
        while (values.count < table[row].count)
            sample_add(&values, values.count % 2);
        cr_assert_float_eq(fixed_radius(&values, table[row].confidence) / sample_error(&values),
                           table[row].quantile, 0.001);
    }
    cr_assert(isinf(fixed_radius(&(sample){1, 5, 0, 1}, 0.95)));
}

Test(statistics, five_equal_wins_prove_nothing_and_six_do) {
    sample wins = {0};
    while (wins.count < 6) {
        sample_add(&wins, 1);
        cr_assert_eq(excludes_zero(&wins, fixed_radius(&wins, 0.95), 0.95), wins.count == 6);
    }
}

Test(statistics, elo_follows_the_odds) {
    cr_assert_float_eq(elo_of(0.5), 0, 1e-9);
    cr_assert_float_eq(elo_of(0.75), 190.85, 0.01);
    cr_assert(isinf(elo_of(1)) && elo_of(0) < 0);
}

/* In how many of 1000 runs, each looked at after every pair, a difference is ever claimed. */
static int claims(double (*draw)(snk_random *), double gain) {
    snk_random random = snk_random_stream(1, 0);
    int count = 0;
    for (int run = 0; run < 1000; run++) {
        sample values = {0};
        bool claimed = false;
        while (values.count < 500 && !claimed) {
            sample_add(&values, draw(&random) + gain);
            claimed = excludes_zero(&values, sequential_radius(&values, 0.95), 0.95);
        }
        count += claimed;
    }
    return count;
}

Test(statistics, stopping_early_keeps_the_error_rate) {
    cr_assert_leq(claims(normal, 0), 50);
    cr_assert_leq(claims(mostly_zero, 0), 50);
    cr_assert_leq(claims(win_or_loss, 0), 50);
}

Test(statistics, stopping_early_finds_a_real_gain) {
    cr_assert_geq(claims(normal, 0.25), 950);
}

static double hill(const snk_params *at) {
    return -pow(at->entries[0].value - 7, 2) / 25 - pow(at->entries[1].value + 200, 2) / 250000;
}

Test(spsa, climbs_a_noisy_hill_at_any_scale_of_score) {
    const snk_params ranges = {2, {{"a", 1, 0, 10}, {"b", 400, -500, 500}}};
    const double scales[] = {1e-3, 1e6};
    for (int index = 0; index < 2; index++) {
        spsa search = spsa_start(&ranges, 0.1, 2000);
        snk_random random = snk_random_stream(2, 0);
        for (int step = 0; step < 2000; step++) {
            snk_params plus = spsa_probe(&search, step, 1), minus = spsa_probe(&search, step, -1);
            spsa_learn(&search, scales[index] * (hill(&plus) - hill(&minus) + normal(&random) / 4));
        }
        snk_params found = spsa_result(&search);
        cr_assert_float_eq(found.entries[0].value, 7, 0.3);
        cr_assert_float_eq(found.entries[1].value, -200, 30);
    }
}
