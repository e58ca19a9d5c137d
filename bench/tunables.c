#include "tunables.h"

#include "support.h"

#include <fnmatch.h>
#include <string.h>

enum { RANGE = 2, START_AND_RANGE = 3 };

typedef struct numbers {
    int count;
    double values[START_AND_RANGE];
} numbers;

static snk_status read_numbers(char *text, numbers *given, snk_error *error) {
    const double largest = 1e15;
    for (char *colon; (colon = strchr(text, ':'));)
        *colon = ' ';
    snk_reader reader;
    snk_reader_from_argument(&reader, text);
    while (given->count < RANGE ||
           (given->count < START_AND_RANGE && !snk_reader_at_line_end(&reader)))
        TRY(snk_read_real(&reader, "each of [START:]LOW:HIGH", -largest, largest,
                          &given->values[given->count++], error));
    return snk_read_line_end(&reader, error);
}

static snk_status add(snk_params *chosen, snk_param param, const numbers *given, snk_error *error) {
    if (given->count == START_AND_RANGE)
        param.value = given->values[0];
    if (given->count > 0) {
        param.low = given->values[given->count - 2];
        param.high = given->values[given->count - 1];
    }
    if (!(param.low < param.high && param.low <= param.value && param.value <= param.high))
        return snk_fail(error, SNK_BAD_ARGUMENT, "%g to %g is not a range around the start, %g",
                        param.low, param.high, param.value);
    return snk_params_add(chosen, &param, 1, error);
}

static bool is_plain_name(const char *name) {
    static const char letters[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-";
    return *name && !name[strspn(name, letters)] && strlen(name) < SNK_TOKEN_SIZE;
}

static snk_status add_matches(snk_params *chosen, char *item, const snk_params *known,
                              bool any_name, snk_error *error) {
    const char *pattern = strsep(&item, "=");
    numbers given = {0};
    if (item)
        TRY(read_numbers(item, &given, error));
    int before = chosen->count;
    for (const snk_param *param = known->entries; param < known->entries + known->count; param++) {
        if (fnmatch(pattern, param->name, FNM_CASEFOLD) != 0)
            continue;
        TRY(add(chosen, *param, &given, error));
        const snk_param *added = &chosen->entries[chosen->count - 1];
        if (!any_name && (added->low < param->low || added->high > param->high))
            return snk_fail(error, SNK_BAD_ARGUMENT, "the player takes %g to %g", param->low,
                            param->high);
    }
    if (chosen->count > before)
        return SNK_OK;
    if (any_name && given.count == START_AND_RANGE && is_plain_name(pattern))
        return add(chosen, (snk_param){.name = pattern}, &given, error);
    return snk_fail(error, SNK_BAD_ARGUMENT, "%s",
                    any_name ? "a command's own parameter is written NAME=START:LOW:HIGH"
                             : "the player has no such parameter");
}

snk_status tunables_parse(snk_params *chosen, char *text, const snk_params *known, bool any_name,
                          snk_error *error) {
    chosen->count = 0;
    for (char *item; (item = strsep(&text, ",; \t\r\n"));)
        if (*item)
            TRY(blame(item, add_matches(chosen, item, known, any_name, error), error));
    return chosen->count ? SNK_OK : snk_fail(error, SNK_BAD_ARGUMENT, "it names no parameter");
}
