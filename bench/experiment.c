#include "experiment.h"

#include "player.h"
#include "settings.h"

#include <inttypes.h>
#include <snake/hash.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_WORKERS = 1024 };

static snk_status choose_game(experiment *setup, const results *model, snk_error *error) {
    const arguments *parsed = setup->parsed;
    bool needs_two = parsed->chosen == MATCH || parsed->values[OPTION_OPPONENT];
    setup->game = model ? model->game : needs_two ? &boxes_game : &snakes_game;
    if (parsed->values[OPTION_GAME])
        TRY(find_game(parsed->values[OPTION_GAME], &setup->game, error));
    if (needs_two && !setup->game->has_opponent)
        return snk_fail(error, SNK_BAD_ARGUMENT, "%s has no opponent; try compare",
                        setup->game->name);
    json_object_set_new(setup->settings, "game", json_string(setup->game->name));

    bool names_board = parsed->values[OPTION_TYPE] || parsed->values[OPTION_SIZE] ||
                       parsed->values[OPTION_OPENING];
    if (model && !names_board && model->game == setup->game) {
        json_object_set(setup->settings, "board", json_object_get(model->settings, "board"));
        return SNK_OK;
    }
    json_t *board = json_object();
    json_object_set_new(setup->settings, "board", board);
    return setup->game->choose_board(parsed, board, error);
}

static snk_status choose_start(experiment *setup, snk_error *error) {
    const double latest_turn = 1e9;
    double at = 0.2; /* in SNAKGAME, shortly before the board breaks up */
    TRY(real_option(setup->parsed, OPTION_AT, 0, latest_turn, &at, error));
    const results *saved = &setup->saved;
    if (!saved->path && setup->parsed->values[OPTION_AT])
        return snk_fail(error, SNK_BAD_ARGUMENT, "--at needs --from");
    if (!saved->path)
        return SNK_OK;
    json_auto_t *theirs = json_copy(setup->settings);
    json_object_update_existing(theirs, saved->settings);
    TRY(blame(saved->path, settings_check_same(theirs, setup->settings, NULL, error), error));
    for (int index = 0; index < setup->seeds.count; index++)
        if (!results_find(saved, setup->seeds.values[index]))
            return snk_fail(error, SNK_BAD_ARGUMENT, "%s has no game with seed %" PRId64,
                            saved->path, setup->seeds.values[index]);

    char *text = must(json_dumps(saved->settings, JSON_LINE | JSON_SORT_KEYS));
    json_object_set_new(
        setup->settings, "from",
        json_pack("{s:o, s:f}", "settings", json_hash(snk_hash(text, strlen(text), 0)), "at", at));
    free(text);
    return SNK_OK;
}

snk_status experiment_prepare(experiment *setup, const arguments *parsed, const results *model,
                              const char *default_seeds, snk_error *error) {
    const double lowest_confidence = 0.5, highest_confidence = 0.999999, usual_confidence = 0.95;
    setup->parsed = parsed;
    setup->settings = json_object();
    setup->confidence = usual_confidence;
    TRY(real_option(parsed, OPTION_CONFIDENCE, lowest_confidence, highest_confidence,
                    &setup->confidence, error));
    TRY(integer_option(parsed, OPTION_JOBS, 1, MAX_WORKERS, &setup->workers, error));
    if (parsed->values[OPTION_FROM]) {
        TRY(results_read(&setup->saved, parsed->values[OPTION_FROM], error));
        model = model ? model : &setup->saved;
    }
    const char *seeds = parsed->values[OPTION_SEEDS];
    if (model && !seeds)
        setup->seeds = results_seeds(model);
    else
        TRY(seeds_parse(&setup->seeds, seeds ? seeds : default_seeds, error));
    TRY(choose_game(setup, model, error));
    TRY(choose_measure(parsed, setup->game, &setup->measure, error));
    TRY(choose_start(setup, error));
    if (!parsed->values[OPTION_OPPONENT])
        return SNK_OK;
    /* Bare options are for the players under test. */
    arguments unshared = *parsed;
    json_auto_t *no_words = json_array();
    unshared.shared_words = no_words;
    return experiment_seat(setup, &unshared, parsed->values[OPTION_OPPONENT], "opponent",
                           setup->settings, error);
}

snk_status experiment_seat(const experiment *setup, const arguments *parsed, const char *text,
                           const char *role, json_t *settings, snk_error *error) {
    json_auto_t *player = NULL;
    TRY(player_describe(setup->game, parsed, text, &player, error));
    if (setup->saved.path && player_is_command(player) && !setup->game->commands_can_take_over)
        return snk_fail(error, SNK_BAD_ARGUMENT,
                        "--from needs one of our own players: the protocol of %s cannot start "
                        "in mid-game",
                        setup->game->name);
    json_object_set(settings, role, player);
    return SNK_OK;
}

snk_status experiment_settings(const experiment *setup, const char *text, json_t **settings,
                               snk_error *error) {
    *settings = json_copy(setup->settings);
    return experiment_seat(setup, setup->parsed, text, "player", *settings, error);
}

snk_status experiment_job(const experiment *setup, json_t *settings, int64_t seed, json_t **job,
                          snk_error *error) {
    json_t *saved_row = NULL;
    if (setup->saved.path)
        TRY(results_load_row(&setup->saved, seed, &saved_row, error));
    *job =
        json_pack("{s:O, s:I, s:o*, s:b}", "settings", settings, "seed", (json_int_t)seed,
                  "saved_row", saved_row, "verbose", setup->parsed->values[OPTION_VERBOSE] != NULL);
    return SNK_OK;
}

void experiment_free(experiment *setup) {
    json_decref(setup->settings);
    free(setup->seeds.values);
    results_close(&setup->saved);
}
