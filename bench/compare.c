/* `compare`: the difference between two players on the same seeds. */
#include "commands.h"
#include "experiment.h"
#include "output.h"
#include "pool.h"
#include "report.h"
#include "settings.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { A, B, SIDES };

typedef struct side {
    results store;
    json_t *settings; /* NULL for a result file, which plays nothing */
    char *out_path;
    sample values;
} side;

typedef struct comparison {
    experiment setup;
    side sides[SIDES];
    bool meet;       /* A and B play each other, and A's store holds the games */
    bool sequential; /* may stop early */
    double margin;   /* --within, or 0 */
    int next_turn;   /* seed index * SIDES + side */
    sample differences;
    bool decided;
} comparison;

static double radius_of(const comparison *run) {
    return (run->sequential ? sequential_radius : fixed_radius)(&run->differences,
                                                                run->setup.confidence);
}

static bool shows_difference(const comparison *run) {
    return excludes_zero(&run->differences, radius_of(run), run->setup.confidence);
}

static bool is_within_margin(const comparison *run) {
    enum { FEWEST_PAIRS = 100 }; /* two players may differ in one game of twenty, and then a lot */
    return run->differences.count >= FEWEST_PAIRS &&
           fabs(run->differences.mean) + radius_of(run) < run->margin;
}

/* Pairs count in the order of their seeds, never as they end: short games end first, and are the
 * bad ones. That also makes the result the same at any number of workers. */
static snk_status count_pairs(comparison *run, snk_error *error) {
    const experiment *setup = &run->setup;
    while (!run->decided && run->differences.count < setup->seeds.count) {
        int64_t seed = setup->seeds.values[run->differences.count];
        const result *first = results_find(&run->sides[A].store, seed);
        const result *second = run->meet ? first : results_find(&run->sides[B].store, seed);
        if (!first || !second)
            break;
        if (first->start_key != second->start_key)
            return snk_fail(error, SNK_BAD_INPUT,
                            "seed %" PRId64 " started from two different saved positions", seed);
        double before = first->values[setup->measure], after = second->values[setup->measure];
        if (run->meet)
            after = opponents_value(&setup->game->measures[setup->measure], before);
        sample_add(&run->sides[A].values, before);
        sample_add(&run->sides[B].values, after);
        sample_add(&run->differences, after - before);
        run->decided = run->sequential && (shows_difference(run) || is_within_margin(run));
    }
    return SNK_OK;
}

static bool is_unplayed(const comparison *run, int turn) {
    const side *mover = &run->sides[turn % SIDES];
    return mover->settings && !results_find(&mover->store, run->setup.seeds.values[turn / SIDES]);
}

static snk_status next_game(void *context, json_t **job, snk_error *error) {
    comparison *run = context;
    while (run->next_turn < run->setup.seeds.count * SIDES) {
        int turn = run->next_turn++;
        if (!is_unplayed(run, turn))
            continue;
        TRY(experiment_job(&run->setup, run->sides[turn % SIDES].settings,
                           run->setup.seeds.values[turn / SIDES], job, error));
        json_object_set_new(*job, "side", json_integer(turn % SIDES));
        break;
    }
    return SNK_OK;
}

static snk_status finish_game(void *context, const json_t *job, json_t *row, snk_error *error) {
    comparison *run = context;
    TRY(results_add(&run->sides[integer_field(job, "side")].store, row, error));
    return count_pairs(run, error);
}

static void note_difference(void *context, char *text, size_t size) {
    const comparison *run = context;
    int decimals = run->setup.game->measures[run->setup.measure].decimals;
    snprintf(text, size, "B - A %+.*f +- %.*f", decimals, run->differences.mean, decimals,
             sample_error(&run->differences));
}

static void print_verdict(const comparison *run) {
    if (shows_difference(run))
        printf("verdict: %s is stronger\n", run->differences.mean > 0 ? "B" : "A");
    else if (is_within_margin(run))
        printf("verdict: they differ by less than %g\n", run->margin);
    else
        printf("verdict: no difference shown\n");
}

static void print_report(const comparison *run) {
    const experiment *setup = &run->setup;
    const measure *gauge = &setup->game->measures[setup->measure];
    const json_t *first = run->sides[A].store.settings;
    seed_list counted = {setup->seeds.values, run->differences.count};
    settings_print(first);
    report_player("A", json_object_get(first, "player"));
    report_player("B", run->meet ? json_object_get(first, "opponent")
                                 : json_object_get(run->sides[B].store.settings, "player"));
    printf("pairs %d%s\n", counted.count,
           run->decided && counted.count < setup->seeds.count ? ", stopped early" : "");
    if (counted.count == 0)
        return;
    for (int index = A; index < SIDES; index++) {
        const char *label = index == A ? "A " : "B ";
        fputs(label, stdout);
        report_mean(gauge, &run->sides[index].values);
        putchar('\n');
        report_faults(&run->sides[index].store, &counted, run->meet ? "" : label);
    }
    printf("B - A: ");
    report_difference(gauge, run->differences.mean, radius_of(run), setup->confidence);
    puts(run->sequential ? " (valid at any stop)" : "");
    double paired = sample_variance(&run->differences);
    double unpaired =
        sample_variance(&run->sides[A].values) + sample_variance(&run->sides[B].values);
    if (run->meet && setup->measure == 0) {
        printf("B's ");
        report_elo(run->sides[B].values, run->sequential ? sequential_radius : fixed_radius,
                   setup->confidence);
    } else if (!run->meet && paired > 0) {
        printf("unpaired, this would take %.2f times the games\n", unpaired / paired);
    }
    print_verdict(run);
}

static bool names_file(const char *operand) {
    return results_are_in(operand) || (has_suffix(operand, ".jsonl") && !strchr(operand, ' '));
}

/* Two files are compared on the seeds that they share. */
static snk_status keep_seeds_of(const results *file, experiment *setup, snk_error *error) {
    int kept = 0;
    for (int index = 0; index < setup->seeds.count; index++)
        if (results_find(file, setup->seeds.values[index]))
            setup->seeds.values[kept++] = setup->seeds.values[index];
    if (kept == 0)
        return snk_fail(error, SNK_BAD_INPUT, "%s has none of the seeds to compare", file->path);
    if (kept < setup->seeds.count)
        fprintf(stderr, "snake-bench: %s lacks %d of the seeds, which are left out\n", file->path,
                setup->seeds.count - kept);
    setup->seeds.count = kept;
    return SNK_OK;
}

/* "NAME.jsonl" becomes "NAME-a.jsonl" or "NAME-b.jsonl". */
static char *path_for_side(const char *path, int index) {
    const char *suffix = has_suffix(path, ".jsonl") ? strrchr(path, '.') : strchr(path, '\0');
    return format_text("%.*s-%c%s", (int)(suffix - path), path, 'a' + index, suffix);
}

static snk_status name_outputs(comparison *run, const arguments *parsed, snk_error *error) {
    const char *first = parsed->values[OPTION_OUT], *second = parsed->second_out;
    bool plays_a = run->sides[A].settings, plays_b = run->sides[B].settings;
    if ((first != NULL) + (second != NULL) > plays_a + plays_b)
        return snk_fail(error, SNK_BAD_ARGUMENT, "--out names more files than there are to write");
    for (int index = A; first && index < SIDES; index++)
        run->sides[index].out_path = plays_a && plays_b && !second
                                         ? path_for_side(first, index)
                                         : format_text("%s", index == B && second ? second : first);
    return SNK_OK;
}

static snk_status seat_sides(comparison *run, const arguments *parsed, snk_error *error) {
    const results *file = NULL;
    for (int index = B; index >= A; index--) {
        if (names_file(parsed->operands[index])) {
            TRY(results_read(&run->sides[index].store, parsed->operands[index], error));
            file = &run->sides[index].store;
        }
    }
    experiment *setup = &run->setup;
    TRY(experiment_prepare(setup, parsed, file, run->sequential ? "1-10000" : "1-100", error));
    run->meet = !file && settings_have_free_seat(setup->game, setup->settings);
    const json_t *settings[SIDES];
    for (int index = A; index < SIDES; index++) {
        side *own = &run->sides[index];
        if (own->store.path)
            TRY(keep_seeds_of(&own->store, setup, error));
        else if (run->meet && index == B)
            return experiment_seat(setup, parsed, parsed->operands[B], "opponent",
                                   run->sides[A].settings, error);
        else
            TRY(experiment_settings(setup, parsed->operands[index], &own->settings, error));
        settings[index] = own->settings ? own->settings : own->store.settings;
    }
    if (!file)
        return SNK_OK;
    const json_t *other = settings[file == &run->sides[A].store ? B : A];
    return blame(file->path, settings_check_same(file->settings, other, "player", error), error);
}

static snk_status compare_sides(comparison *run, const arguments *parsed, snk_error *error) {
    if (parsed->operand_count != SIDES)
        return snk_fail(error, SNK_BAD_ARGUMENT,
                        "compare needs two players or result files, as in: compare "
                        "\"--search off\" default");
    TRY(real_option(parsed, OPTION_WITHIN, 0, MAX_SEED, &run->margin, error));
    run->sequential = parsed->values[OPTION_STOP_EARLY] || parsed->values[OPTION_WITHIN];
    TRY(seat_sides(run, parsed, error));
    TRY(name_outputs(run, parsed, error));

    job_source source = {.context = run,
                         .cores_per_game = 1,
                         .enough = &run->decided,
                         .next = next_game,
                         .finish = finish_game,
                         .note = note_difference};
    for (side *own = run->sides; own < run->sides + SIDES; own++) {
        if (own->settings)
            TRY(results_resume(&own->store, own->out_path, own->settings, error));
        if (settings_cores(own->settings) > source.cores_per_game)
            source.cores_per_game = settings_cores(own->settings);
    }
    for (int turn = 0; turn < run->setup.seeds.count * SIDES; turn++)
        source.total += is_unplayed(run, turn);
    TRY(count_pairs(run, error));
    TRY(pool_run(&source, (int)run->setup.workers, error));
    /* Whoever presses Ctrl-C has seen the score, and that is stopping early too. */
    run->sequential |= pool_interruption() != 0;
    print_report(run);
    return SNK_OK;
}

snk_status compare_command(const arguments *parsed, snk_error *error) {
    comparison run = {0};
    snk_status status = compare_sides(&run, parsed, error);
    for (side *own = run.sides; own < run.sides + SIDES; own++) {
        results_close(&own->store);
        json_decref(own->settings);
        free(own->out_path);
    }
    experiment_free(&run.setup);
    return status;
}
