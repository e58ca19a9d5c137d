#include "settings.h"

#include "player.h"

#include <stdlib.h>
#include <string.h>

typedef struct differences {
    char text[SNK_MESSAGE_SIZE];
    const char *ignored;
} differences;

/* Text is the fairest ground for comparing: 4 equals 4.0, as other JSON tools write it. */
static char *value_text(const json_t *value) {
    if (json_is_real(value))
        return format_text("%.15g", json_real_value(value));
    return must(value ? json_dumps(value, JSON_LINE | JSON_ENCODE_ANY) : strdup("none"));
}

static void compare_values(differences *found, const char *path, const json_t *first,
                           const json_t *second) {
    char *before = value_text(first), *after = value_text(second);
    size_t used = strlen(found->text);
    if (strcmp(before, after) != 0)
        snprintf(found->text + used, sizeof found->text - used, "%s%s (%.50s, not %.50s)",
                 used ? ", " : "", path, before, after);
    free(before);
    free(after);
}

static void compare_objects(differences *found, const char *path, const json_t *first,
                            const json_t *second) {
    json_auto_t *keys = json_copy((json_t *)first);
    json_object_update_missing(keys, (json_t *)second);
    const char *key;
    const json_t *value;
    json_object_foreach(keys, key, value) {
        bool is_player = strcmp(path, "player") == 0 || strcmp(path, "opponent") == 0;
        char inner[SNK_MESSAGE_SIZE];
        snprintf(inner, sizeof inner, "%s%s%s", path, *path ? "." : "", key);
        if ((is_player && strcmp(key, "name") == 0) ||
            (found->ignored && strcmp(inner, found->ignored) == 0))
            continue;
        const json_t *before = json_object_get(first, key), *after = json_object_get(second, key);
        if (json_is_object(before) && json_is_object(after))
            compare_objects(found, inner, before, after);
        else
            compare_values(found, inner, before, after);
    }
}

snk_status settings_check_same(const json_t *first, const json_t *second, const char *ignored,
                               snk_error *error) {
    differences found = {.ignored = ignored};
    compare_objects(&found, "", first, second);
    if (found.text[0])
        return snk_fail(error, SNK_BAD_INPUT, "was played with other settings: %s", found.text);
    return SNK_OK;
}

bool settings_have_free_seat(const bench_game *game, const json_t *settings) {
    return game->has_opponent && !json_object_get(settings, "opponent");
}

int settings_cores(const json_t *settings) {
    int player = player_cores(json_object_get(settings, "player"));
    int opponent = player_cores(json_object_get(settings, "opponent"));
    return player > opponent ? player : opponent;
}

int64_t settings_start_turn(const json_t *settings, int64_t room) {
    double at = number_field(json_object_get(settings, "from"), "at");
    return (int64_t)(at < 1 ? at * (double)room : at);
}

void settings_print(const json_t *settings) {
    printf("%s, ", text_field(settings, "game"));
    const json_t *board = json_object_get(settings, "board");
    if (json_object_get(board, "type"))
        printf("type %g", number_field(board, "type"));
    else
        printf("%gx%g", number_field(board, "rows"), number_field(board, "columns"));
    if (json_object_get(settings, "from"))
        printf(", from saved games at %g", number_field(json_object_get(settings, "from"), "at"));
    putchar('\n');
}
