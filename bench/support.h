/* What every file of the bench needs: errors, memory and JSON fields. */
#ifndef BENCH_SUPPORT_H
#define BENCH_SUPPORT_H

#include <jansson.h>
#include <snake/status.h>
#include <stdbool.h>
#include <stdint.h>

/* Returns from the calling function when `call` fails. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        snk_status tried = (call);                                                                 \
        if (tried != SNK_OK)                                                                       \
            return tried;                                                                          \
    } while (0)

#define OWN_EXECUTABLE "/proc/self/exe"

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

/* One line of ASCII, in which 0.1 stays 0.1. */
enum { JSON_LINE = JSON_COMPACT | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(15) };

/* Returns `memory`, or ends the program if it is NULL. That is safe at any moment: finished games
 * are on disk, and the workers follow their parent. Jansson allocates through it too. */
void *must(void *memory) __attribute__((returns_nonnull));
void use_checked_memory_for_json(void);

/* New printf-style text, which the caller frees. */
char *format_text(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Puts "`place`: " before the message of a failure, and returns `status`. */
snk_status blame(const char *place, snk_status status, snk_error *error);

/* Fails with "cannot `action` `path`" and the cause in errno. */
snk_status fail_system(snk_error *error, const char *action, const char *path);

/* Writes all of `bytes`, or returns false with errno set. */
bool write_all(int descriptor, const void *bytes, size_t size);

/* Writes `value` and a newline at once, or returns false with errno set. */
bool write_json_line(int descriptor, const json_t *value);

/* Whether `value` is a whole number, perhaps written as 5.0. */
bool is_whole_number(const json_t *value);

/* A field of `object`: 0 or "" when it is missing or of another type. */
double number_field(const json_t *object, const char *key);
int64_t integer_field(const json_t *object, const char *key);
int small_field(const json_t *object, const char *key); /* also 0 if an int cannot hold it */
const char *text_field(const json_t *object, const char *key);

/* A new JSON number, rounded to six decimals. */
json_t *json_rounded(double value);

/* A new JSON string of 16 hexadecimal digits. */
json_t *json_hash(uint64_t hash);

/* A new JSON string for a message, with '?' for each byte that is not printable ASCII. */
json_t *json_printable(const char *text);

#endif
