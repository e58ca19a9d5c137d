/* Named, tunable numbers: what `--set`, parameter files and the tuner reach.
 *
 * A parameter file is "libsnake-parameters 1" and then one "NAME VALUE" a line. Reading and
 * writing one need LC_NUMERIC left as "C". */
#ifndef SNAKE_PARAMS_H
#define SNAKE_PARAMS_H

#include <snake/reader.h>
#include <stdio.h>

SNK_BEGIN_DECLS

enum { SNK_MAX_PARAMS = 96, SNK_PARAMS_VERSION = 1 };

typedef struct snk_param {
    const char *name; /* lower case; must outlive every table that holds it */
    double value;
    double low, high; /* the allowed range, which also gives the tuner its scale */
} snk_param;

/* A plain value: copy it freely. Code reads a number by its index, `entries[i].value`. */
typedef struct snk_params {
    int count;
    snk_param entries[SNK_MAX_PARAMS];
} snk_params;

/* Appends `count` entries. Fails on a name already there, or past SNK_MAX_PARAMS. */
snk_status snk_params_add(snk_params *params, const snk_param *entries, int count,
                          snk_error *error);

/* The index of `name`, in any letter case, or -1. */
int snk_params_find(const snk_params *params, const char *name);

/* Applies "NAME=VALUE". An unknown name or a value out of range changes nothing. */
snk_status snk_params_set(snk_params *params, const char *assignment, snk_error *error);

/* Applies a parameter file, whole or not at all. Names that it leaves out keep their values. */
snk_status snk_params_read(snk_params *params, snk_reader *reader, snk_error *error);
snk_status snk_params_load(snk_params *params, const char *path, snk_error *error);

/* Writes a parameter file that reads back exactly, and flushes. The caller closes `file`. */
snk_status snk_params_write(const snk_params *params, FILE *file, snk_error *error);

SNK_END_DECLS
#endif
