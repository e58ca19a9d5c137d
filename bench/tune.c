/* `tune`: scouts, climbs, writes a parameter file, and confirms it on fresh seeds. */
#include "commands.h"
#include "output.h"
#include "player.h"
#include "pool.h"
#include "report.h"
#include "settings.h"
#include "tunables.h"
#include "tuner.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { USUAL_SCOUTS = 48, USUAL_WINDOW = 16, USUAL_CONFIRMATIONS = 200 };

typedef struct tuning {
    tuner games;
    const char *out;
    char *names, *journal_path;
    long scouts, confirmations;
    bool began_at_scout;
    snk_params tuned;
    seed_list fresh_seeds;
} tuning;

static json_t *describe_tuning(const tuning *run) {
    const experiment *setup = &run->games.setup;
    const spsa *search = &run->games.search;
    json_t *ranges = json_object();
    for (int index = 0; index < search->ranges.count; index++) {
        const snk_param *param = &search->ranges.entries[index];
        json_object_set_new(ranges, param->name,
                            json_pack("{s:i, s:f, s:f, s:f}", "index", index, "start", param->value,
                                      "low", param->low, "high", param->high));
    }
    return json_pack("{s:I, s:s, s:i, s:f, s:i, s:o}", "first_seed",
                     (json_int_t)setup->seeds.values[0], "measure",
                     setup->game->measures[setup->measure].name, "scouts", (int)run->scouts,
                     "spread", search->spread, "window", (int)run->games.window, "ranges", ranges);
}

static snk_status open_journal(tuning *run, snk_error *error) {
    json_object_set_new(run->games.settings, "tune", describe_tuning(run));
    run->journal_path = format_text("%s.jsonl", run->out);
    if (access(run->out, F_OK) == 0 && access(run->journal_path, F_OK) != 0)
        return snk_fail(error, SNK_BAD_ARGUMENT,
                        "%s exists, and no tuning wrote it: choose another --out", run->out);
    TRY(output_check(run->out, error));
    return results_resume(&run->games.journal, run->journal_path, run->games.settings, error);
}

static snk_status prepare(tuning *run, const arguments *parsed, snk_error *error) {
    const double least_spread = 0.001, most_spread = 0.5;
    double spread = 0.1;
    tuner *games = &run->games;
    if (!run->out)
        return snk_fail(error, SNK_BAD_ARGUMENT, "tune needs --out, for the parameter file");
    TRY(real_option(parsed, OPTION_SPREAD, least_spread, most_spread, &spread, error));
    TRY(integer_option(parsed, OPTION_SCOUTS, 0, MAX_SEED_COUNT, &run->scouts, error));
    TRY(integer_option(parsed, OPTION_WINDOW, 1, MAX_SEED_COUNT, &games->window, error));
    TRY(integer_option(parsed, OPTION_CONFIRM, 0, MAX_SEED_COUNT, &run->confirmations, error));
    TRY(experiment_prepare(&games->setup, parsed, NULL, "1-1000", error));
    const seed_list *seeds = &games->setup.seeds;
    int64_t last = seeds->values[seeds->count - 1];
    if (last - seeds->values[0] >= seeds->count || last >= TUNER_SEED_BLOCK)
        return snk_fail(error, SNK_BAD_ARGUMENT, "tune takes one range of seeds, below 10^9");
    TRY(experiment_settings(&games->setup, parsed->operands[0], &games->settings, error));

    const json_t *player = json_object_get(games->settings, "player");
    snk_params known = player_parameters(games->setup.game, player), ranges;
    run->names = must(strdup(parsed->values[OPTION_TUNE] ? parsed->values[OPTION_TUNE] : "*"));
    TRY(blame("--tune",
              tunables_parse(&ranges, run->names, &known, player_is_command(player), error),
              error));
    games->search = spsa_start(&ranges, spread, seeds->count);
    return open_journal(run, error);
}

/* Our own player's file has every parameter, so that those set by hand are kept. */
static snk_status write_parameters(const void *context, FILE *stream, snk_error *error) {
    const tuning *run = context;
    json_auto_t *player = tuner_player(&run->games, &run->tuned);
    snk_params all = player_parameters(run->games.setup.game, player);
    return snk_params_write(player_is_command(player) ? &run->tuned : &all, stream, error);
}

static void print_values(const tuning *run) {
    enum { NAME_COLUMN = 32, COLUMN = 12 };
    const tuner *games = &run->games;
    settings_print(games->settings);
    report_player("player", json_object_get(games->settings, "player"));
    printf("steps %d%s\n", games->search.steps,
           run->began_at_scout ? ", from a random setting that beat the start" : "");
    report_faults(&games->journal, &games->setup.seeds, NULL);
    printf("%-*s%*s%*s\n", NAME_COLUMN, "parameter", COLUMN, "start", COLUMN, "tuned");
    for (int index = 0; index < run->tuned.count; index++) {
        const snk_param *param = &run->tuned.entries[index];
        printf("%-*s%*g%*g\n", NAME_COLUMN, param->name, COLUMN,
               games->search.ranges.entries[index].value, COLUMN, param->value);
    }
    printf("written to %s\n", run->out);
    fflush(stdout);
}

static void print_confirmation(const tuning *run) {
    const experiment *setup = &run->games.setup;
    sample gain = sample_of(&run->games.journal, &run->fresh_seeds, setup->measure);
    double radius = fixed_radius(&gain, setup->confidence);
    printf("tuned - start, on %d fresh seeds: ", gain.count);
    report_difference(&setup->game->measures[setup->measure], gain.mean, radius, setup->confidence);
    putchar('\n');
    report_faults(&run->games.journal, &run->fresh_seeds, "");
    if (!excludes_zero(&gain, radius, setup->confidence))
        puts("verdict: no gain shown");
    else if (gain.mean > 0)
        puts("verdict: the tuned values are stronger");
    else
        puts("verdict: the starting values are stronger; keep them");
}

static snk_status tune_and_confirm(tuning *run, const arguments *parsed, snk_error *error) {
    TRY(prepare(run, parsed, error));
    TRY(tuner_scout(&run->games, run->scouts, &run->began_at_scout, error));
    TRY(tuner_climb(&run->games, error));
    if (pool_interruption())
        return SNK_OK;
    run->tuned = spsa_result(&run->games.search);
    TRY(output_write(run->out, write_parameters, run, error));
    print_values(run);
    if (run->confirmations == 0)
        return SNK_OK;
    int64_t before = (run->games.search.steps + 1) * TUNER_SEED_BLOCK;
    seeds_append(&run->fresh_seeds, before + 1, before + run->confirmations);
    TRY(tuner_test(&run->games, &run->tuned, &run->fresh_seeds, error));
    if (!pool_interruption())
        print_confirmation(run);
    return SNK_OK;
}

snk_status tune_command(const arguments *parsed, snk_error *error) {
    tuning run = {.games.window = USUAL_WINDOW,
                  .out = parsed->values[OPTION_OUT],
                  .scouts = USUAL_SCOUTS,
                  .confirmations = USUAL_CONFIRMATIONS};
    snk_status status = tune_and_confirm(&run, parsed, error);
    results_close(&run.games.journal);
    json_decref(run.games.settings);
    experiment_free(&run.games.setup);
    free(run.names);
    free(run.journal_path);
    free(run.fresh_seeds.values);
    return status;
}
