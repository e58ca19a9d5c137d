#include "game.h"

#include <strings.h>

const bench_game *const all_games[] = {&snakes_game, &boxes_game, NULL};

snk_status find_game(const char *name, const bench_game **game, snk_error *error) {
    for (int index = 0; all_games[index]; index++) {
        *game = all_games[index];
        if (strcasecmp(name, (*game)->name) == 0)
            return SNK_OK;
    }
    return snk_fail(error, SNK_BAD_ARGUMENT, "the game is snakes or boxes, not '%s'", name);
}

snk_status choose_measure(const arguments *parsed, const bench_game *game, int *index,
                          snk_error *error) {
    const char *name = parsed->values[OPTION_MEASURE];
    for (*index = 0; *index < game->measure_count; ++*index)
        if (!name || strcasecmp(name, game->measures[*index].name) == 0)
            return SNK_OK;
    return snk_fail(error, SNK_BAD_ARGUMENT, "%s has no measure '%s'; try --help", game->name,
                    name);
}
