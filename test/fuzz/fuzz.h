/* What the libFuzzer programs share. Each feeds one parser, and checks what it accepts. */
#ifndef TEST_FUZZ_H
#define TEST_FUZZ_H

#include <snake/status.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool holds) {
    if (!holds)
        abort();
}

/* A failure must come with a message. `error` starts empty. */
static inline bool accepted(snk_status status, const snk_error *error) {
    require(status == SNK_OK || strlen(error->message) > 0);
    return status == SNK_OK;
}

/* The input as a string, for free(). */
static inline char *terminated(const uint8_t *data, size_t size) {
    char *text = calloc(size + 1, 1);
    require(text);
    return memcpy(text, data, size);
}

#endif
