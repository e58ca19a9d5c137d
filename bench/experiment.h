/* What play, compare and tune share: the game, the board, the seeds and the saved positions. */
#ifndef BENCH_EXPERIMENT_H
#define BENCH_EXPERIMENT_H

#include "results.h"

/* Start from all zeros. Needs experiment_free after a failure too. */
typedef struct experiment {
    const arguments *parsed;
    const bench_game *game;
    json_t *settings; /* all but the player */
    seed_list seeds;
    results saved; /* --from */
    int measure;
    long workers; /* 0 fills the cores */
    double confidence;
} experiment;

/* What the command line leaves open is taken from `model`, which may be NULL, or else from the
 * --from file. `parsed` must outlive the experiment. */
snk_status experiment_prepare(experiment *setup, const arguments *parsed, const results *model,
                              const char *default_seeds, snk_error *error);

/* New settings, with the player that `text` names (see player_describe). The caller releases them
 * after a failure too. */
snk_status experiment_settings(const experiment *setup, const char *text, json_t **settings,
                               snk_error *error);

/* Seats the player that `text` names in the "player" or "opponent" `role` of `settings`. */
snk_status experiment_seat(const experiment *setup, const arguments *parsed, const char *text,
                           const char *role, json_t *settings, snk_error *error);

/* A new job for the pool. */
snk_status experiment_job(const experiment *setup, json_t *settings, int64_t seed, json_t **job,
                          snk_error *error);

void experiment_free(experiment *setup);

#endif
