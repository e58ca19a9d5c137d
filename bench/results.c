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

/* The mark's bytes are skipped only together: one alone is damage, for the parser to name. */
static bool skip_byte_order_mark(FILE *stream, size_t *offset) {
    static const char mark[] = "\xef\xbb\xbf";
    char bytes[sizeof mark - 1];
    fseeko(stream, (off_t)*offset, SEEK_SET);
    bool found = fread(bytes, sizeof bytes, 1, stream) && memcmp(bytes, mark, sizeof bytes) == 0;
    *offset += found ? sizeof bytes : 0;
    return found;
}

/* Moves `*offset` to the next value and returns its first byte: EOF at the end, and a blank if
 * there are too many of them. */
static int skip_blanks(FILE *stream, size_t *offset) {
    size_t limit = *offset + SNK_READER_MAX_GAP;
    fseeko(stream, (off_t)*offset, SEEK_SET);
    while (*offset <= limit) {
        int byte = getc_unlocked(stream);
        if (isspace(byte))
            ++*offset;
        else if (byte == EOF || isascii(byte) || !skip_byte_order_mark(stream, offset))
            return byte;
    }
    return ' ';
}

static snk_status blame_line(FILE *stream, size_t offset, snk_status status, snk_error *error) {
    long line = 1;
    rewind(stream);
    for (int previous = 0; offset > 0; offset--) {
        int byte = getc_unlocked(stream);
        line += byte == '\r' || (byte == '\n' && previous != '\r');
        previous = byte;
    }
    char place[SNK_TOKEN_SIZE];
    snprintf(place, sizeof place, "line %ld", line);
    return blame(place, status, error);
}

/* Whether the rest of a file is what a kill in mid-write leaves. Before any header it must be the
 * start of ours, or a stranger's one-line file would be cut. */
static bool is_torn(const results *store, FILE *stream, size_t offset) {
    const char *start = store->settings ? "{" : "{\"format\":\"" FORMAT_NAME "\"";
    fseeko(stream, (off_t)offset, SEEK_SET);
    for (int length = 0; length < MAX_ROW_BYTES; length++) {
        int byte = getc_unlocked(stream);
        if (byte == EOF)
            return !ferror(stream);
        if (byte == '\n' || byte == '\r' || (*start && byte != *start++))
            break;
    }
    return false;
}

/* What Jansson has been given of one row. A value takes up to a hundred times its text in memory,
 * so the marks that start one have a limit of their own. */
typedef struct row_feed {
    FILE *stream;
    size_t bytes, marks;
} row_feed;

static bool is_past_limits(const row_feed *feed) {
    return feed->bytes >= MAX_ROW_BYTES || feed->marks > MAX_ROW_VALUES;
}

static size_t feed_row(void *buffer, size_t room, void *context) {
    row_feed *feed = context;
    size_t size = is_past_limits(feed) ? 0 : fread(buffer, 1, room, feed->stream), marks = 0;
    for (const char *byte = buffer; byte < (const char *)buffer + size; byte++)
        marks += (*byte == ',') | (*byte == '[') | (*byte == '{');
    feed->bytes += size;
    feed->marks += marks;
    return size;
}

/* Takes the header or row at store->size. `*length` is 0 for half a last line. */
static snk_status read_value(results *store, FILE *stream, size_t *length, snk_error *error) {
    row_feed feed = {.stream = stream};
    json_error_t cause;
    fseeko(stream, (off_t)store->size, SEEK_SET);
    json_auto_t *value = json_load_callback(
        feed_row, &feed, JSON_DISABLE_EOF_CHECK | JSON_REJECT_DUPLICATES, &cause);
    *length = value ? (size_t)cause.position : 0;
    if (value)
        return take_value(store, value, store->size, error);
    if (is_past_limits(&feed))
        return snk_fail(error, SNK_BAD_INPUT, "a row has over %d bytes, or over %d values",
                        MAX_ROW_BYTES, MAX_ROW_VALUES);
    if (is_torn(store, stream, store->size))
        return SNK_OK;
    return snk_fail(error, SNK_BAD_INPUT, "not the JSON of a result file: %s", cause.text);
}

snk_status results_parse(results *store, FILE *stream, snk_error *error) {
    snk_status status = SNK_OK;
    for (size_t length = 1; length && status == SNK_OK;) {
        int first = skip_blanks(stream, &store->size);
        if (first == EOF)
            break;
        status = isspace(first) ? snk_fail(error, SNK_BAD_INPUT, "over %d bytes without a row",
                                           SNK_READER_MAX_GAP)
                                : read_value(store, stream, &length, error);
        store->size += status ? 0 : length;
    }
    if (ferror(stream))
        return fail_system(error, "read", "the file");
    return status ? blame_line(stream, store->size, status, error) : SNK_OK;
}

bool results_are_in(const char *path) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return false;
    char start[BUFSIZ];
    ssize_t size = pread(descriptor, start, sizeof start, 0);
    close(descriptor);
    if (size <= 0 || !memmem(start, (size_t)size, FORMAT_NAME, strlen(FORMAT_NAME)))
        return false;
    FILE *stream = must(fmemopen(start, (size_t)size, "r"));
    bool starts_as_json = skip_blanks(stream, &(size_t){0}) == '{';
    fclose(stream);
    return starts_as_json;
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
    if (!S_ISREG(about.st_mode))
        return SNK_OK;
    int descriptor = dup(store->descriptor);
    if (descriptor < 0)
        return fail_system(error, "read", store->path);
    FILE *stream = must(fdopen(descriptor, "r"));
    snk_status status = results_parse(store, stream, error);
    fclose(stream);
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
