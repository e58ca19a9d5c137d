/* All that the subcommands know about a game.
 *
 * Settings, players and rows are the JSON objects that docs/formats.md describes. Those read from
 * a file may hold anything, so each callback checks the fields that it uses. */
#ifndef BENCH_GAME_H
#define BENCH_GAME_H

#include "arguments.h"

#include <snake/options.h>

enum { MAX_MEASURES = 3, MAX_SCRIPTS = 2 };

/* A number in every row, of which more is better. */
typedef struct measure {
    const char *name;
    int decimals;
    double even; /* with an opponent: its value when the two are level */
} measure;

static inline double opponents_value(const measure *gauge, double value) {
    return 2 * gauge->even - value;
}

/* One seed's play. */
typedef struct game_request {
    const json_t *settings;
    int64_t seed;
    const json_t *saved_row; /* to start inside, where the settings say; or NULL */
    bool verbose;            /* pass on what outside commands write to stderr */
} game_request;

typedef struct bench_game {
    const char *name;
    bool has_opponent;
    int measure_count;
    measure measures[MAX_MEASURES];   /* the first is the default */
    double limit_seconds;             /* the contest's, for an outside command */
    bool commands_can_take_over;      /* its protocol can start in mid-game */
    const char *scripts[MAX_SCRIPTS]; /* draw it in the replay page; the rest are NULL */

    snk_options (*default_options)(void);
    bool (*has_policy)(const char *name);

    /* Fills `board` as the command line asks. */
    snk_status (*choose_board)(const arguments *parsed, json_t *board, snk_error *error);

    /* Plays, and adds the measures and the moves to `row`. A player's fault is part of the row; a
     * failure stops the run. */
    snk_status (*play)(const game_request *request, json_t *row, snk_error *error);

    /* Plays a row's moves again, checks them, and adds what the scripts need to `replay`. */
    snk_status (*expand)(const json_t *settings, const json_t *row, json_t *replay,
                         snk_error *error);

    /* Writes a row's final board as a PNG. May be NULL. */
    snk_status (*draw)(const json_t *settings, const json_t *row, FILE *file, snk_error *error);

    /* Prints rows of the speed table. */
    snk_status (*time_work)(double scale, int threads, snk_error *error);
} bench_game;

extern const bench_game snakes_game, boxes_game;

/* Every game, and then NULL. */
extern const bench_game *const all_games[];

/* Finds a game by its name, in any letter case. */
snk_status find_game(const char *name, const bench_game **game, snk_error *error);

/* The index of the measure that --measure names, or 0 without it. */
snk_status choose_measure(const arguments *parsed, const bench_game *game, int *index,
                          snk_error *error);

#endif
