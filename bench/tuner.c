#include "tuner.h"

#include "pool.h"
#include "report.h"
#include "settings.h"

#include <stdlib.h>

enum { HOPELESS_FAULTS = 8, REMATCHES = 16 };

static json_t *values_of(const snk_params *params) {
    json_t *values = json_object();
    for (const snk_param *param = params->entries; param < params->entries + params->count; param++)
        json_object_set_new(values, param->name, json_real(param->value));
    return values;
}

json_t *tuner_player(const tuner *run, const snk_params *params) {
    json_t *player = json_deep_copy(json_object_get(run->settings, "player"));
    json_auto_t *change = json_pack("{s:o}", "parameters", values_of(params));
    json_object_update_recursive(player, change);
    return player;
}

static snk_status duel_job(const tuner *run, int64_t seed, const snk_params *ours,
                           const snk_params *theirs, json_t **job, snk_error *error) {
    json_auto_t *settings = json_copy(run->settings);
    json_object_set_new(settings, "player", tuner_player(run, ours));
    /* Saved positions have no fresh seeds, and a gain must hold in whole games anyway. */
    experiment whole_games = {.parsed = run->setup.parsed};
    TRY(experiment_job(seed < TUNER_SEED_BLOCK ? &run->setup : &whole_games, settings, seed, job,
                       error));
    json_object_set_new(*job, "rival", tuner_player(run, theirs));
    return SNK_OK;
}

/* Returns false if one of the steps is still being played. */
static bool learn_up_to(tuner *run, long steps) {
    while (run->search.steps < steps) {
        const result *row = results_find(&run->journal, run->setup.seeds.values[run->search.steps]);
        if (!row)
            return false;
        spsa_learn(&run->search, row->values[run->setup.measure]);
    }
    return true;
}

/* Step N always starts from what the steps up to N - window taught, however fast they came in. So
 * the result is the same at any number of workers, and after any interruption. */
static snk_status next_step(void *context, json_t **job, snk_error *error) {
    tuner *run = context;
    while (run->next_index < run->setup.seeds.count &&
           learn_up_to(run, run->next_index + 1 - run->window)) {
        int step = run->next_index++;
        if (results_find(&run->journal, run->setup.seeds.values[step]))
            continue;
        snk_params plus = spsa_probe(&run->search, step, 1),
                   minus = spsa_probe(&run->search, step, -1);
        snk_params centre = spsa_probe(&run->search, step, 0);
        TRY(duel_job(run, run->setup.seeds.values[step], &plus, &minus, job, error));
        json_object_set_new(*job, "centre", values_of(&centre));
        break;
    }
    return SNK_OK;
}

static snk_status next_against_start(void *context, json_t **job, snk_error *error) {
    tuner *run = context;
    while (run->next_index < run->seeds->count) {
        int64_t seed = run->seeds->values[run->next_index++];
        if (results_find(&run->journal, seed))
            continue;
        snk_params ours = run->contender ? *run->contender : spsa_scout(&run->search, seed);
        return duel_job(run, seed, &ours, &run->search.ranges, job, error);
    }
    return SNK_OK;
}

static snk_status finish_duel(void *context, const json_t *job, json_t *row, snk_error *error) {
    tuner *run = context;
    if (json_object_get(job, "centre"))
        json_object_set(row, "centre", json_object_get(job, "centre"));
    TRY(results_add(&run->journal, row, error));
    run->faults_in_a_row = json_object_get(row, "fault") ? run->faults_in_a_row + 1 : 0;
    if (run->faults_in_a_row < HOPELESS_FAULTS)
        return SNK_OK;
    return snk_fail(error, SNK_BAD_INPUT, "%d steps in a row had a fault, the last: %s",
                    HOPELESS_FAULTS, text_field(row, "fault"));
}

static void note_phase(void *context, char *text, size_t size) {
    snprintf(text, size, "%s", ((const tuner *)context)->phase);
}

static snk_status play_phase(tuner *run, const char *phase, const seed_list *seeds,
                             snk_status (*next)(void *, json_t **, snk_error *), snk_error *error) {
    job_source source = {.context = run,
                         .total = seeds->count - sample_of(&run->journal, seeds, 0).count,
                         .cores_per_game = settings_cores(run->settings),
                         .next = next,
                         .finish = finish_duel,
                         .note = note_phase};
    run->phase = phase;
    run->seeds = seeds;
    run->next_index = 0;
    return pool_run(&source, (int)run->setup.workers, error);
}

snk_status tuner_test(tuner *run, const snk_params *contender, const seed_list *seeds,
                      snk_error *error) {
    run->contender = contender;
    return play_phase(run, contender ? "testing against the start" : "scouting", seeds,
                      next_against_start, error);
}

static snk_status race_scouts(tuner *run, const seed_list *trials, const seed_list *rematches,
                              bool *moved, snk_error *error) {
    const double clearly = 0.99;
    int gauge = run->setup.measure;
    TRY(tuner_test(run, NULL, trials, error));
    const result *best = NULL;
    for (int index = 0; index < trials->count; index++) {
        const result *trial = results_find(&run->journal, trials->values[index]);
        if (trial && trial->values[gauge] > (best ? best->values[gauge] : 0))
            best = trial;
    }
    if (!best)
        return SNK_OK;
    snk_params scout = spsa_scout(&run->search, best->seed);
    TRY(tuner_test(run, &scout, rematches, error));
    sample gain = sample_of(&run->journal, rematches, gauge);
    *moved = gain.mean > 0 && excludes_zero(&gain, fixed_radius(&gain, clearly), clearly);
    if (*moved)
        spsa_move(&run->search, &scout);
    return SNK_OK;
}

snk_status tuner_scout(tuner *run, long count, bool *moved, snk_error *error) {
    *moved = false;
    if (count == 0)
        return SNK_OK;
    seed_list all = {NULL, 0};
    seeds_append(&all, TUNER_SEED_BLOCK + 1, TUNER_SEED_BLOCK + count + REMATCHES);
    seed_list trials = {all.values, (int)count}, rematches = {all.values + count, REMATCHES};
    snk_status status = race_scouts(run, &trials, &rematches, moved, error);
    free(all.values);
    return status;
}

snk_status tuner_climb(tuner *run, snk_error *error) {
    TRY(play_phase(run, "tuning", &run->setup.seeds, next_step, error));
    learn_up_to(run, run->setup.seeds.count);
    return SNK_OK;
}
