#include "support.h"

#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void *must(void *memory) {
    if (!memory) {
        fputs("snake-bench: out of memory\n", stderr);
        quick_exit(snk_exit_code(SNK_NO_MEMORY));
    }
    return memory;
}

static void *allocate(size_t size) {
    return must(malloc(size));
}

void use_checked_memory_for_json(void) {
    json_set_alloc_funcs(allocate, free);
}

char *format_text(const char *format, ...) {
    char *text = NULL;
    va_list values;
    va_start(values, format);
    int length = vasprintf(&text, format, values);
    va_end(values);
    return must(length < 0 ? NULL : text);
}

/* A long path must not push the cause out of the message. */
static const char *tail_of(const char *text) {
    enum { KEPT = SNK_MESSAGE_SIZE / 3 };
    size_t length = strlen(text);
    return length > KEPT ? text + length - KEPT : text;
}

snk_status blame(const char *place, snk_status status, snk_error *error) {
    if (status == SNK_OK || !error)
        return status;
    snk_error cause = *error;
    const char *tail = tail_of(place);
    return snk_fail(error, status, "%s%s: %s", tail == place ? "" : "...", tail, cause.message);
}

snk_status fail_system(snk_error *error, const char *action, const char *path) {
    snk_fail(error, SNK_IO_ERROR, "cannot %s %s: %s", action, tail_of(path), strerror(errno));
    return SNK_IO_ERROR;
}

bool write_all(int descriptor, const void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t written = write(descriptor, (const char *)bytes + done, size - done);
        if (written < 0 && errno != EINTR)
            return false;
        done += written > 0 ? (size_t)written : 0;
    }
    return true;
}

bool write_json_line(int descriptor, const json_t *value) {
    char *text = must(json_dumps(value, JSON_LINE));
    size_t length = strlen(text);
    text[length] = '\n';
    bool written = write_all(descriptor, text, length + 1);
    free(text);
    return written;
}

double number_field(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}

bool is_whole_number(const json_t *value) {
    double real = json_real_value(value);
    return json_is_number(value) && real == trunc(real) && fabs(real) < ldexp(1, DBL_MANT_DIG);
}

int64_t integer_field(const json_t *object, const char *key) {
    const json_t *value = json_object_get(object, key);
    if (json_is_real(value) && is_whole_number(value))
        return (int64_t)json_real_value(value);
    return json_integer_value(value);
}

int small_field(const json_t *object, const char *key) {
    int64_t value = integer_field(object, key);
    return value >= INT_MIN && value <= INT_MAX ? (int)value : 0;
}

const char *text_field(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

json_t *json_rounded(double value) {
    const double scale = 1e6;
    return json_real(round(value * scale) / scale);
}

json_t *json_hash(uint64_t hash) {
    return json_sprintf("%016" PRIx64, hash);
}

json_t *json_printable(const char *text) {
    char *copy = must(strdup(text));
    for (char *letter = copy; *letter; letter++)
        if (!isprint((unsigned char)*letter))
            *letter = '?';
    json_t *string = json_string(copy);
    free(copy);
    return string;
}
