#include "results.h"

#include "settings.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <search.h>
#include <snake/hash.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#define FORMAT_NAME "libsnake-results"

static int by_seed(const void *left, const void *right) {
    int64_t first = ((const result *)left)->seed, second = ((const result *)right)->seed;
    return (first > second) - (first < second);
}

const result *results_find(const results *store, int64_t seed) {
    result *const *found = tfind(&(result){.seed = seed}, &store->tree, by_seed);
    return found ? *found : NULL;
}

static snk_status summarise(const bench_game *game, const json_t *row, result *summary,
                            snk_error *error) {
    summary->seed = integer_field(row, "seed");
    if (!is_whole_number(json_object_get(row, "seed")) || summary->seed < 0 ||
        summary->seed > MAX_SEED)
        return snk_fail(error, SNK_BAD_INPUT, "a row needs a seed from 0 to %" PRId64, MAX_SEED);
    for (int index = 0; index < game->measure_count; index++) {
        const char *name = game->measures[index].name;
        if (!json_is_number(json_object_get(row, name)))
            return snk_fail(error, SNK_BAD_INPUT, "the row has no number called '%s'", name);
        summary->values[index] = number_field(row, name);
    }
    const char *start = text_field(row, "start");
    summary->start_key = *start ? snk_hash(start, strlen(start), 0) : 0;
    summary->seconds = number_field(row, "seconds");
    return SNK_OK;
}

/* Files that were joined may repeat a row; that is harmless only if the two agree. */
static snk_status index_row(results *store, const json_t *row, size_t offset, snk_error *error) {
    result summary = {.offset = offset};
    TRY(summarise(store->game, row, &summary, error));
    const result *earlier = results_find(store, summary.seed);
    for (int index = 0; earlier && index < MAX_MEASURES; index++)
        if (earlier->values[index] != summary.values[index])
            return snk_fail(error, SNK_BAD_INPUT, "seed %" PRId64 " has a second, different row",
                            summary.seed);
    if (earlier)
        return SNK_OK;
    if (*text_field(row, "fault"))
        summary.fault = must(strdup(text_field(row, "fault")));
    must(tsearch(memcpy(must(malloc(sizeof summary)), &summary, sizeof summary), &store->tree,
                 by_seed));
    return SNK_OK;
}

static snk_status adopt_settings(results *store, json_t *settings, snk_error *error) {
    if (store->settings)
        return settings_check_same(store->settings, settings, NULL, error);
    TRY(find_game(text_field(settings, "game"), &store->game, error));
    store->settings = json_incref(settings);
    return SNK_OK;
}

static snk_status take_value(results *store, const json_t *value, size_t offset, snk_error *error) {
    if (store->settings && !json_object_get(value, "format"))
        return index_row(store, value, offset, error);
    if (strcmp(text_field(value, "format"), FORMAT_NAME) != 0)
        return snk_fail(error, SNK_BAD_INPUT, "this is not the header of a result file");
    int64_t version = integer_field(value, "version");
    if (version < 1 || version > RESULTS_VERSION)
        return snk_fail(error, SNK_BAD_INPUT,
                        "the format version is %" PRId64 ", and this program reads up to %d",
                        version, RESULTS_VERSION);
    return adopt_settings(store, json_object_get(value, "settings"), error);
}

static size_t skip_blanks(const char *text, size_t size, size_t offset) {
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    const size_t mark_size = sizeof byte_order_mark - 1;
    while (offset < size) {
        if (size - offset >= mark_size && memcmp(text + offset, byte_order_mark, mark_size) == 0)
            offset += mark_size;
        else if (isspace((unsigned char)text[offset]))
            offset++;
        else
            break;
    }
    return offset;
}

static snk_status blame_line(const char *text, size_t offset, snk_status status, snk_error *error) {
    long line = 1;
    for (size_t index = 0; index < offset; index++)
        line += text[index] == '\n' || (text[index] == '\r' && text[index + 1] != '\n');
    char place[SNK_TOKEN_SIZE];
    snprintf(place, sizeof place, "line %ld", line);
    return blame(place, status, error);
}

/* Whether the end of a text is what a kill in mid-write leaves. Before any header it must be the
 * start of ours, or a stranger's one-line file would be cut. */
static bool is_torn(const results *store, const char *rest, size_t size) {
    const char *start = store->settings ? "{" : "{\"format\":\"" FORMAT_NAME "\"";
    size_t compared = size < strlen(start) ? size : strlen(start);
    return size < MAX_ROW_BYTES && memcmp(rest, start, compared) == 0 &&
           !memchr(rest, '\n', size) && !memchr(rest, '\r', size);
}

snk_status results_parse(results *store, const char *text, size_t size, snk_error *error) {
    size_t offset = skip_blanks(text, size, 0);
    while (offset < size) {
        size_t rest = size - offset;
        json_error_t cause;
        json_auto_t *value = json_loadb(text + offset, rest < MAX_ROW_BYTES ? rest : MAX_ROW_BYTES,
                                        JSON_DISABLE_EOF_CHECK | JSON_REJECT_DUPLICATES, &cause);
        if (!value && is_torn(store, text + offset, rest))
            break;
        snk_status status = SNK_BAD_INPUT;
        if (value)
            status = take_value(store, value, offset, error);
        else if (cause.position >= MAX_ROW_BYTES)
            snk_fail(error, status, "a row is over %d bytes long", MAX_ROW_BYTES);
        else
            snk_fail(error, status, "not the JSON of a result file: %s", cause.text);
        if (status != SNK_OK)
            return blame_line(text, offset, status, error);
        offset = skip_blanks(text, size, offset + (size_t)cause.position);
    }
    store->size = offset;
    return SNK_OK;
}

bool results_are_in(const char *path) {
    char start[BUFSIZ];
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return false;
    ssize_t got = pread(descriptor, start, sizeof start, 0);
    close(descriptor);
    size_t size = got > 0 ? (size_t)got : 0, first = skip_blanks(start, size, 0);
    return first < size && start[first] == '{' &&
           memmem(start, size, FORMAT_NAME, strlen(FORMAT_NAME));
}

static snk_status open_file(results *store, const char *path, int flags, snk_error *error) {
    store->descriptor = open(path, flags | O_CLOEXEC | O_NONBLOCK, DEFFILEMODE);
    if (store->descriptor < 0)
        return fail_system(error, "open", path);
    store->path = path;
    return SNK_OK;
}

static snk_status parse_file(results *store, snk_error *error) {
    struct stat about;
    if (fstat(store->descriptor, &about) != 0)
        return fail_system(error, "read", store->path);
    size_t size = S_ISREG(about.st_mode) ? (size_t)about.st_size : 0;
    if (size == 0)
        return SNK_OK;
    char *text = mmap(NULL, size, PROT_READ, MAP_PRIVATE, store->descriptor, 0);
    if (text == MAP_FAILED)
        return fail_system(error, "read", store->path);
    snk_status status = results_parse(store, text, size, error);
    munmap(text, size);
    return blame(store->path, status, error);
}

snk_status results_read(results *store, const char *path, snk_error *error) {
    if (open_file(store, path, O_RDONLY, error) != SNK_OK)
        return SNK_BAD_ARGUMENT;
    TRY(parse_file(store, error));
    if (!store->tree)
        return snk_fail(error, SNK_BAD_INPUT, "%s is not a regular file with games in it", path);
    if (json_object_get(store->settings, "tune"))
        return snk_fail(error, SNK_BAD_INPUT, "%s is the journal of a tuning, without games", path);
    return SNK_OK;
}

/* Drops what follows the last whole line. A device cannot be cut, and need not be. */
static bool cut_to_size(const results *store) {
    return ftruncate(store->descriptor, (off_t)store->size) == 0 || errno == EINVAL;
}

static snk_status append_line(results *store, const json_t *value, snk_error *error) {
    if (!write_json_line(store->descriptor, value)) {
        snk_status status = fail_system(error, "write", store->path);
        cut_to_size(store);
        return status;
    }
    store->size = (size_t)lseek(store->descriptor, 0, SEEK_END);
    return SNK_OK;
}

static snk_status mend_last_line(results *store, snk_error *error) {
    char last = '\n';
    if (!cut_to_size(store) ||
        (store->size && pread(store->descriptor, &last, 1, (off_t)store->size - 1) != 1) ||
        (last != '\n' && !write_all(store->descriptor, "\n", 1)))
        return fail_system(error, "write", store->path);
    store->size += last != '\n';
    return SNK_OK;
}

snk_status results_resume(results *store, const char *path, json_t *settings, snk_error *error) {
    if (!path)
        return adopt_settings(store, settings, error);
    TRY(open_file(store, path, O_RDWR | O_CREAT | O_APPEND, error));
    fcntl(store->descriptor, F_SETFL, O_APPEND); /* only the opening was not to wait */
    if (flock(store->descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return snk_fail(error, SNK_IO_ERROR, "%s is being written by another run", path);
    TRY(parse_file(store, error));
    bool has_header = store->settings != NULL;
    TRY(blame(path, adopt_settings(store, settings, error), error));
    TRY(mend_last_line(store, error));
    if (has_header)
        return SNK_OK;
    json_auto_t *header = json_pack("{s:s, s:i, s:O}", "format", FORMAT_NAME, "version",
                                    RESULTS_VERSION, "settings", settings);
    return append_line(store, header, error);
}

snk_status results_add(results *store, const json_t *row, snk_error *error) {
    size_t offset = store->size;
    if (store->path)
        TRY(append_line(store, row, error));
    return index_row(store, row, offset, error);
}

static void list_seed(const void *node, VISIT visit, void *seeds) {
    int64_t seed = (*(result *const *)node)->seed;
    if (visit == postorder || visit == leaf)
        seeds_append(seeds, seed, seed);
}

seed_list results_seeds(const results *store) {
    seed_list seeds = {NULL, 0};
    twalk_r(store->tree, list_seed, &seeds);
    return seeds;
}

const result *results_worst(const results *store, const seed_list *seeds) {
    const result *worst = NULL;
    for (int index = 0; index < seeds->count; index++) {
        const result *found = results_find(store, seeds->values[index]);
        if (found && (!worst || found->values[0] < worst->values[0]))
            worst = found;
    }
    return worst;
}

static size_t read_more(void *buffer, size_t size, void *descriptor) {
    return (size_t)read(*(int *)descriptor, buffer, size);
}

snk_status results_load_row(const results *store, int64_t seed, json_t **row, snk_error *error) {
    const result *found = results_find(store, seed);
    if (!found)
        return snk_fail(error, SNK_BAD_ARGUMENT, "%s has no game with seed %" PRId64, store->path,
                        seed);
    int descriptor = store->descriptor;
    *row = NULL;
    if (lseek(descriptor, (off_t)found->offset, SEEK_SET) >= 0)
        *row = json_load_callback(read_more, &descriptor, JSON_DISABLE_EOF_CHECK, NULL);
    if (!*row || integer_field(*row, "seed") != seed)
        return snk_fail(error, SNK_IO_ERROR, "cannot read a row of %s again", store->path);
    return SNK_OK;
}

static void free_result(void *summary) {
    free(((result *)summary)->fault);
    free(summary);
}

void results_close(results *store) {
    if (store->path)
        close(store->descriptor);
    tdestroy(store->tree, free_result);
    json_decref(store->settings);
}
