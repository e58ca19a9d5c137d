#include "seeds.h"

#include <ctype.h>
#include <snake/reader.h>
#include <stdlib.h>
#include <string.h>

static const char digits[] = "0123456789";

void seeds_append(seed_list *seeds, int64_t first, int64_t last) {
    size_t count = (size_t)(seeds->count + last - first + 1);
    seeds->values = must(reallocarray(seeds->values, count, sizeof *seeds->values));
    for (int64_t seed = first; seed <= last; seed++)
        seeds->values[seeds->count++] = seed;
}

/* The length of the dash, in any spelling, that `text` starts with; otherwise 0. */
static size_t dash_length(const char *text) {
    static const char *const dashes[] = {"-", "...", "..", ":", "to", "\u2013", "\u2014"};
    for (int index = 0; index < COUNT_OF(dashes); index++)
        if (strncasecmp(text, dashes[index], strlen(dashes[index])) == 0)
            return strlen(dashes[index]);
    return 0;
}

/* A copy in which each dash is a token of its own. */
static char *space_dashes(const char *text) {
    static const char spaced[] = " - ";
    char *copy = must(calloc(strlen(text) + 1, sizeof spaced));
    for (char *end = copy; *text;) {
        size_t length = dash_length(text);
        end = length ? stpcpy(end, spaced) : mempcpy(end, text, 1);
        text += length ? length : 1;
    }
    return copy;
}

/* "1,000" and "1-2,500" could be one range or a list. */
static bool may_group_thousands(const char *text) {
    enum { GROUP = 3 };
    for (const char *comma = strchr(text, ','); comma; comma = strchr(comma + 1, ',')) {
        const char *before = comma;
        while (before > text && isdigit((unsigned char)before[-1]))
            before--;
        if (before == comma || comma - before > GROUP || strspn(comma + 1, digits) != GROUP)
            continue;
        while (before > text && before[-1] == ' ')
            before--;
        bool ends_range = before > text && before[-1] == '-';
        if (comma[1] == '0' || (ends_range && comma[GROUP + 1] != ' '))
            return true;
    }
    return false;
}

/* Reads one seed or range. The reader is a plain value, so a copy of it can look ahead. */
static snk_status read_range(snk_reader *reader, seed_list *seeds, bool *more, snk_error *error) {
    long first = 0;
    TRY(snk_read_integer(reader, "a seed", 0, MAX_SEED, &first, error));
    long last = first;
    snk_reader ahead = *reader;
    TRY(snk_read_token(&ahead, error));
    if (strcmp(ahead.token, "-") == 0) {
        TRY(snk_read_integer(&ahead, "the last seed of a range", first, MAX_SEED, &last, error));
        *reader = ahead;
        TRY(snk_read_token(&ahead, error));
    }
    if (last - first >= MAX_SEED_COUNT - seeds->count)
        return snk_fail(error, SNK_BAD_INPUT, "one run takes at most %d seeds", MAX_SEED_COUNT);
    seeds_append(seeds, first, last);
    *more = ahead.token[0] != '\0';
    return SNK_OK;
}

static int by_value(const void *left, const void *right) {
    int64_t first = *(const int64_t *)left, second = *(const int64_t *)right;
    return (first > second) - (first < second);
}

static snk_status read_ranges(seed_list *seeds, const char *text, snk_error *error) {
    if (may_group_thousands(text))
        return snk_fail(error, SNK_BAD_INPUT,
                        "a comma may group thousands or part two seeds: drop it, or put a space "
                        "after it");
    snk_reader reader;
    snk_reader_from_argument(&reader, text);
    for (bool more = true; more;)
        TRY(read_range(&reader, seeds, &more, error));
    qsort(seeds->values, (size_t)seeds->count, sizeof *seeds->values, by_value);
    int kept = 1;
    for (int index = 1; index < seeds->count; index++)
        if (seeds->values[index] != seeds->values[kept - 1])
            seeds->values[kept++] = seeds->values[index];
    seeds->count = kept;
    return SNK_OK;
}

snk_status seeds_parse(seed_list *seeds, const char *text, snk_error *error) {
    char *spaced = space_dashes(text);
    snk_status status = read_ranges(seeds, spaced, error);
    free(spaced);
    return blame("--seeds", status, error);
}
