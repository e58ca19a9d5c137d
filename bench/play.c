/* `play` and `match`: one row for each seed, and a summary. */
#include "commands.h"
#include "experiment.h"
#include "output.h"
#include "pool.h"
#include "replay.h"
#include "report.h"
#include "settings.h"

#include <inttypes.h>
#include <stdlib.h>

enum { FEW_SEEDS = 20, WORST_SHOWN = 5, COLUMN = 12 };

typedef struct play_run {
    experiment setup;
    json_t *settings;
    results store;
    int next_index;
    sample so_far;     /* of the first measure */
    json_t *worst_row; /* of this run, for a picture when nothing is saved */
} play_run;

static snk_status next_game(void *context, json_t **job, snk_error *error) {
    play_run *run = context;
    while (run->next_index < run->setup.seeds.count) {
        int64_t seed = run->setup.seeds.values[run->next_index++];
        if (!results_find(&run->store, seed))
            return experiment_job(&run->setup, run->settings, seed, job, error);
    }
    return SNK_OK;
}

static snk_status finish_game(void *context, const json_t *job, json_t *row, snk_error *error) {
    (void)job;
    play_run *run = context;
    const char *name = run->setup.game->measures[0].name;
    sample_add(&run->so_far, number_field(row, name));
    if (!run->worst_row || number_field(row, name) < number_field(run->worst_row, name)) {
        json_decref(run->worst_row);
        run->worst_row = json_incref(row);
    }
    return results_add(&run->store, row, error);
}

static void note_mean(void *context, char *text, size_t size) {
    const play_run *run = context;
    const measure *gauge = &run->setup.game->measures[0];
    snprintf(text, size, "%s %.*f +- %.*f", gauge->name, gauge->decimals, run->so_far.mean,
             gauge->decimals, sample_error(&run->so_far));
}

static void print_table(const bench_game *game, const result **rows, int count) {
    printf("%*s", COLUMN, "seed");
    for (int column = 0; column < game->measure_count; column++)
        printf("%*s", COLUMN, game->measures[column].name);
    printf("%*s\n", COLUMN, "seconds");
    for (int index = 0; index < count; index++) {
        printf("%*" PRId64, COLUMN, rows[index]->seed);
        for (int column = 0; column < game->measure_count; column++)
            printf("%*.*f", COLUMN, game->measures[column].decimals, rows[index]->values[column]);
        printf("%*.2f%s\n", COLUMN, rows[index]->seconds, rows[index]->fault ? "  fault" : "");
    }
}

static int worst_first(const void *left, const void *right) {
    const result *first = *(const result *const *)left, *second = *(const result *const *)right;
    if (first->values[0] != second->values[0])
        return first->values[0] < second->values[0] ? -1 : 1;
    return first->seed < second->seed ? -1 : 1;
}

/* Reorders `rows`. */
static void print_extremes(const measure *gauge, const result **rows, int count) {
    const result *slowest = rows[0];
    for (int index = 1; index < count; index++)
        slowest = rows[index]->seconds > slowest->seconds ? rows[index] : slowest;
    printf("slowest %.2f s (seed %" PRId64 ")\nworst seeds", slowest->seconds, slowest->seed);
    qsort(rows, (size_t)count, sizeof(const result *), worst_first);
    for (int index = 0; index < count && index < WORST_SHOWN; index++)
        printf("%s %" PRId64 " (%.*f)", index ? "," : "", rows[index]->seed, gauge->decimals,
               rows[index]->values[0]);
    putchar('\n');
}

static void print_means(const play_run *run) {
    const experiment *setup = &run->setup;
    for (int index = 0; index < setup->game->measure_count; index++) {
        sample values = sample_of(&run->store, &setup->seeds, index);
        report_mean(&setup->game->measures[index], &values);
        putchar('\n');
    }
    if (setup->game->has_opponent)
        report_elo(sample_of(&run->store, &setup->seeds, 0), fixed_radius, setup->confidence);
}

static void print_summary(const play_run *run, int resumed) {
    const experiment *setup = &run->setup;
    const result **rows = must(calloc((size_t)setup->seeds.count, sizeof(const result *)));
    int count = 0;
    for (int index = 0; index < setup->seeds.count; index++)
        count += (rows[count] = results_find(&run->store, setup->seeds.values[index])) != NULL;

    settings_print(run->settings);
    report_player("player", json_object_get(run->settings, "player"));
    if (setup->game->has_opponent)
        report_player("opponent", json_object_get(run->settings, "opponent"));
    if (count > 1 && (count <= FEW_SEEDS || setup->parsed->values[OPTION_EACH]))
        print_table(setup->game, rows, count);
    printf("games %d", setup->game->has_opponent ? 2 * count : count);
    if (resumed)
        printf(" (%d of the %d seeds were already in %s)", resumed, count, run->store.path);
    putchar('\n');
    if (count > 0) {
        print_means(run);
        report_faults(&run->store, &setup->seeds, NULL);
    }
    if (count == 1)
        printf("seed %" PRId64 " took %.2f s\n", rows[0]->seed, rows[0]->seconds);
    else if (count > 1)
        print_extremes(&setup->game->measures[0], rows, count);
    free(rows);
}

static snk_status draw_worst(play_run *run, const char *path, snk_error *error) {
    json_auto_t *row = json_incref(run->store.path ? NULL : run->worst_row);
    if (!row)
        TRY(results_load_row(&run->store, results_worst(&run->store, &run->setup.seeds)->seed, &row,
                             error));
    TRY(replay_draw(run->setup.game, run->settings, row, path, error));
    printf("picture of seed %" PRId64 ": %s\n", integer_field(row, "seed"), path);
    return SNK_OK;
}

static snk_status seat_players(play_run *run, const arguments *parsed, snk_error *error) {
    const char *first = parsed->operands[0], *second = parsed->operands[1];
    if (parsed->chosen == MATCH && (!first || !second == !parsed->values[OPTION_OPPONENT]))
        return snk_fail(error, SNK_BAD_ARGUMENT,
                        "match needs two players, as in: match default \"--search off\"");
    TRY(experiment_settings(&run->setup, first, &run->settings, error));
    if (settings_have_free_seat(run->setup.game, run->settings))
        TRY(experiment_seat(&run->setup, parsed, second ? second : "default", "opponent",
                            run->settings, error));
    const char *name = parsed->values[OPTION_NAME];
    json_t *player = json_object_get(run->settings, "player");
    if (name && json_object_set_new(player, "name", json_string(name)) != 0)
        return snk_fail(error, SNK_BAD_ARGUMENT, "--name is not UTF-8 text");
    return SNK_OK;
}

static snk_status play_seeds(play_run *run, const arguments *parsed, snk_error *error) {
    experiment *setup = &run->setup;
    TRY(experiment_prepare(setup, parsed, NULL, parsed->chosen == MATCH ? "1-10" : "1", error));
    TRY(seat_players(run, parsed, error));
    const char *out = parsed->values[OPTION_OUT];
    if (out && (has_suffix(out, ".png") || has_suffix(out, ".html")))
        return snk_fail(error, SNK_BAD_ARGUMENT,
                        "--out takes JSON Lines; --png draws a picture, and replay writes a page");
    TRY(results_resume(&run->store, out, run->settings, error));
    const char *picture = parsed->values[OPTION_PNG];
    if (picture)
        TRY(replay_check_picture(setup->game, picture, error));

    run->so_far = sample_of(&run->store, &setup->seeds, 0);
    int resumed = run->so_far.count;
    job_source source = {.context = run,
                         .total = setup->seeds.count - resumed,
                         .cores_per_game = settings_cores(run->settings),
                         .next = next_game,
                         .finish = finish_game,
                         .note = note_mean};
    TRY(pool_run(&source, (int)setup->workers, error));
    print_summary(run, resumed);
    return picture && !pool_interruption() ? draw_worst(run, picture, error) : SNK_OK;
}

snk_status play_command(const arguments *parsed, snk_error *error) {
    play_run run = {0};
    snk_status status = play_seeds(&run, parsed, error);
    json_decref(run.worst_row);
    json_decref(run.settings);
    results_close(&run.store);
    experiment_free(&run.setup);
    return status;
}
