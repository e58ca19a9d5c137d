/* Files that are written whole or not at all: pictures, pages and parameter files. */
#ifndef BENCH_OUTPUT_H
#define BENCH_OUTPUT_H

#include "support.h"

/* Writes to `stream`. Its errors are checked afterwards. */
typedef snk_status (*output_writer)(const void *context, FILE *stream, snk_error *error);

/* Fails if `path` could not be written, so that a long run can find out before it starts. */
snk_status output_check(const char *path, snk_error *error);

/* A failure leaves an older file as it was. A result file is never replaced. */
snk_status output_write(const char *path, output_writer writer, const void *context,
                        snk_error *error);

/* Whether `path` ends in `suffix`, in any letter case. */
bool has_suffix(const char *path, const char *suffix);

#endif
