/* The bench's lists of seeds and of parameters to tune. Both parsers get every input. */
#include "fuzz.h"
#include "seeds.h"
#include "tunables.h"

static void check_seeds(const char *text) {
    seed_list seeds = {0};
    snk_error error = {""};
    if (accepted(seeds_parse(&seeds, text, &error), &error)) {
        require(seeds.count >= 1 && seeds.count <= MAX_SEED_COUNT);
        require(seeds.values[0] >= 0 && seeds.values[seeds.count - 1] <= MAX_SEED);
        require(seeds.count == 1 || seeds.values[0] < seeds.values[1]);
    }
    free(seeds.values);
}

static void check_tunables(char *text) {
    static const snk_params known = {2, {{"a.b", 1, 0, 9}, {"a.c", 0, -1, 1}}};
    snk_params chosen = {0};
    snk_error error = {""};
    if (!accepted(tunables_parse(&chosen, text, &known, true, &error), &error))
        return;
    for (int index = 0; index < chosen.count; index++) {
        const snk_param *param = &chosen.entries[index];
        require(param->low <= param->value && param->value <= param->high);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = terminated(data, size);
    check_seeds(text);
    check_tunables(text);
    free(text);
    return 0;
}
