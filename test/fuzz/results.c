/* Result files, and the records of moves in their rows, which are played again as for a replay. */
#include "results.h"
#include "fuzz.h"

enum { LARGEST_SIDE = 100 }; /* a larger board only takes longer */

static bool is_large(const json_t *board) {
    return json_object_get(board, "type") ||
           json_number_value(json_object_get(board, "rows")) > LARGEST_SIDE ||
           json_number_value(json_object_get(board, "columns")) > LARGEST_SIDE;
}

static void replay_rows(const results *store, const char *text, size_t size) {
    seed_list seeds = results_seeds(store);
    for (int index = 0; index < seeds.count; index++) {
        size_t offset = results_find(store, seeds.values[index])->offset;
        json_auto_t *row = json_loadb(text + offset, size - offset, JSON_DISABLE_EOF_CHECK, NULL);
        json_auto_t *replay = json_object();
        snk_error error = {""};
        require(row);
        accepted(store->game->expand(store->settings, row, replay, &error), &error);
    }
    free(seeds.values);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    results store = {0};
    snk_error error = {""};
    const char *text = (const char *)data;
    FILE *stream = must(fmemopen((void *)text, size, "r"));
    if (accepted(results_parse(&store, stream, &error), &error) && store.settings &&
        !is_large(json_object_get(store.settings, "board")))
        replay_rows(&store, text, size);
    fclose(stream);
    results_close(&store);
    return 0;
}
