/* A player as JSON: everything that decides how it plays, so that a worker on any machine can
 * run it and a result file can tell it from another. */
#ifndef BENCH_PLAYER_H
#define BENCH_PLAYER_H

#include "game.h"

/* Describes the player that `text` names: our options, "default" or an outside command. A NULL
 * `text` is the command after "--", or else the default. The caller releases `*player`. */
snk_status player_describe(const bench_game *game, const arguments *parsed, const char *text,
                           json_t **player, snk_error *error);

bool player_is_command(const json_t *player);

/* How many cores it plays on; 0 for NULL. */
int player_cores(const json_t *player);

/* The options of one of our own players. They point into `player`. */
snk_options player_options(const bench_game *game, const json_t *player);

/* The same for one game, with random numbers of its own. If every game began with the same ones,
 * their luck would add up, and another --seed would be a stronger or a weaker player. */
snk_options player_options_for_seed(const bench_game *game, const json_t *player, int64_t seed);

/* The game's parameter table, with the values that the player has or its command sets. */
snk_params player_parameters(const bench_game *game, const json_t *player);

/* An outside command's words, with a --set for each parameter. The caller releases the array. */
json_t *player_command(const json_t *player);

/* Fails if a file that the player is made of has changed since it was described. */
snk_status player_check_files(const json_t *player, snk_error *error);

/* A JSON array of strings as an argv, which points into it. The caller frees the argv. */
char **words_to_argv(const json_t *words);

#endif
