/* `replay`: one saved game as a page, a picture or plain data. */
#include "replay.h"

#include "assets.h"
#include "commands.h"
#include "output.h"
#include "results.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct saved_game {
    const bench_game *game;
    const json_t *settings, *row;
} saved_game;

static snk_status write_picture(const void *context, FILE *stream, snk_error *error) {
    const saved_game *shown = context;
    return shown->game->draw(shown->settings, shown->row, stream, error);
}

snk_status replay_check_picture(const bench_game *game, const char *path, snk_error *error) {
    if (!game->draw)
        return snk_fail(error, SNK_BAD_ARGUMENT, "%s has no PNG; replay writes it as a page",
                        game->name);
    return output_check(path, error);
}

snk_status replay_draw(const bench_game *game, const json_t *settings, const json_t *row,
                       const char *path, snk_error *error) {
    TRY(replay_check_picture(game, path, error));
    return output_write(path, write_picture, &(saved_game){game, settings, row}, error);
}

/* With no '<' in it, no text can end the script element or open a comment. */
static int write_escaped(const char *text, size_t size, void *stream) {
    for (size_t index = 0; index < size; index++) {
        if (text[index] == '<')
            fputs("\\u003c", stream);
        else
            putc_unlocked(text[index], stream);
    }
    return 0;
}

static snk_status write_data(const void *context, FILE *stream, snk_error *error) {
    const saved_game *shown = context;
    json_auto_t *replay = json_pack("{s:s, s:i, s:s, s:I, s:s, s:s}", "format", "libsnake-replay",
                                    "version", REPLAY_VERSION, "game", shown->game->name, "seed",
                                    (json_int_t)integer_field(shown->row, "seed"), "player",
                                    text_field(json_object_get(shown->settings, "player"), "name"),
                                    "fault", text_field(shown->row, "fault"));
    TRY(shown->game->expand(shown->settings, shown->row, replay, error));
    json_dump_callback(replay, write_escaped, stream, JSON_LINE);
    fputc('\n', stream);
    return SNK_OK;
}

static snk_status write_page(const void *context, FILE *stream, snk_error *error) {
    const saved_game *shown = context;
    fprintf(stream, "%s<style>\n%s</style>\n<script id=\"replay\" type=\"application/json\">\n",
            page_html, page_css);
    TRY(write_data(shown, stream, error));
    fputs("</script>\n<script>\n", stream);
    for (int index = 0; index < MAX_SCRIPTS && shown->game->scripts[index]; index++)
        fputs(shown->game->scripts[index], stream);
    fprintf(stream, "%s%s</script>\n", chart_js, page_js);
    return SNK_OK;
}

static snk_status write_replay(const saved_game *shown, const char *path, snk_error *error) {
    TRY(has_suffix(path, ".png")
            ? replay_draw(shown->game, shown->settings, shown->row, path, error)
            : output_write(path, has_suffix(path, ".json") ? write_data : write_page, shown,
                           error));
    fprintf(stderr, "wrote seed %" PRId64 " to %s\n", integer_field(shown->row, "seed"), path);
    return SNK_OK;
}

static snk_status replay_from(results *store, const arguments *parsed, snk_error *error) {
    if (!parsed->operands[0])
        return snk_fail(error, SNK_BAD_ARGUMENT, "replay needs a result file, from play --out");
    TRY(results_read(store, parsed->operands[0], error));
    seed_list seeds = results_seeds(store);
    long seed = results_worst(store, &seeds)->seed;
    free(seeds.values);
    TRY(integer_option(parsed, OPTION_ONE_SEED, 0, MAX_SEED, &seed, error));
    json_auto_t *row = NULL;
    TRY(results_load_row(store, seed, &row, error));

    char *usual_path = format_text("replay-%ld.html", seed);
    const char *path = parsed->values[OPTION_OUT];
    snk_status status = write_replay(&(saved_game){store->game, store->settings, row},
                                     path ? path : usual_path, error);
    free(usual_path);
    return status;
}

snk_status replay_command(const arguments *parsed, snk_error *error) {
    results store = {0};
    snk_status status = replay_from(&store, parsed, error);
    results_close(&store);
    return status;
}
