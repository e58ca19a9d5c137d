/* Parameter files: a refused one changes nothing, and an accepted one is written back exactly. */
#include "fuzz.h"
#include <snake/params.h>

static const snk_params defaults = {3, {{"a", 1, 0, 9}, {"b.c", 0, -1e9, 1e9}, {"d_e", 2, 2, 3}}};

static void require_same(const snk_params *left, const snk_params *right) {
    for (int index = 0; index < defaults.count; index++) {
        const snk_param *param = &left->entries[index];
        require(param->value == right->entries[index].value);
        require(param->value >= param->low && param->value <= param->high);
    }
}

static bool read_text(snk_params *params, const void *text, size_t size) {
    snk_reader reader;
    snk_error error = {""};
    snk_reader_from_text(&reader, text, size);
    return accepted(snk_params_read(params, &reader, &error), &error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    snk_params params = defaults, again = defaults;
    if (read_text(&params, data, size)) {
        char *text;
        FILE *file = open_memstream(&text, &size);
        require(file && snk_params_write(&params, file, NULL) == SNK_OK && fclose(file) == 0);
        require(read_text(&again, text, size));
        free(text);
    }
    require_same(&params, &again);
    return 0;
}
