#include "report.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>

enum { PERCENT = 100, FAULTS_SHOWN = 5 };

sample sample_of(const results *store, const seed_list *seeds, int measure_index) {
    sample values = {0};
    for (int index = 0; index < seeds->count; index++) {
        const result *found = results_find(store, seeds->values[index]);
        if (found)
            sample_add(&values, found->values[measure_index]);
    }
    return values;
}

void report_mean(const measure *gauge, const sample *values) {
    printf("%s %.*f", gauge->name, gauge->decimals, values->mean);
    if (values->count > 1)
        printf(" +- %.*f", gauge->decimals, sample_error(values));
}

void report_difference(const measure *gauge, double mean, double radius, double confidence) {
    int decimals = gauge->decimals;
    printf("%s %+.*f, ", gauge->name, decimals, mean);
    if (isfinite(radius))
        printf("%g%% interval %+.*f to %+.*f", confidence * PERCENT, decimals, mean - radius,
               decimals, mean + radius);
    else
        printf("too few games for an interval");
}

void report_elo(sample scores, double (*radius_of)(const sample *, double), double confidence) {
    printf("Elo %+.0f", elo_of(scores.mean));
    /* A made-up win and loss keep the interval of a clean sweep from shrinking to nothing. */
    sample_add(&scores, 0);
    sample_add(&scores, 1);
    double radius = radius_of(&scores, confidence);
    printf(", %g%% interval %+.0f to %+.0f\n", confidence * PERCENT, elo_of(scores.mean - radius),
           elo_of(scores.mean + radius));
}

static void print_line(const char *text) {
    for (; *text; text++)
        putchar(iscntrl((unsigned char)*text) ? '?' : *text);
    putchar('\n');
}

void report_faults(const results *store, const seed_list *seeds, const char *label) {
    const result *shown[FAULTS_SHOWN];
    int count = 0;
    for (int index = 0; index < seeds->count; index++) {
        const result *found = results_find(store, seeds->values[index]);
        if (found && found->fault && count++ < FAULTS_SHOWN)
            shown[count - 1] = found;
    }
    if (label && count == 0)
        return;
    printf("%sfaults %d\n", label ? label : "", count);
    for (int index = 0; index < count && index < FAULTS_SHOWN; index++) {
        printf("  seed %" PRId64 ": ", shown[index]->seed);
        print_line(shown[index]->fault);
    }
}

void report_player(const char *label, const json_t *player) {
    printf("%s: ", label);
    print_line(text_field(player, "name"));
}
