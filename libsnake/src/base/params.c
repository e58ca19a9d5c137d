#include <errno.h>
#include <fcntl.h>
#include <float.h>
#include <snake/params.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

static const char file_header[] = "libsnake-parameters";

int snk_params_find(const snk_params *params, const char *name) {
    for (int index = 0; index < params->count; index++)
        if (strcasecmp(params->entries[index].name, name) == 0)
            return index;
    return -1;
}

snk_status snk_params_add(snk_params *params, const snk_param *entries, int count,
                          snk_error *error) {
    for (int index = 0; index < count; index++) {
        const char *name = entries[index].name;
        if (params->count == SNK_MAX_PARAMS || snk_params_find(params, name) >= 0) {
            params->count -= index;
            return snk_fail(error, SNK_BAD_ARGUMENT, "parameter '%s' is there twice, or past %d",
                            name, SNK_MAX_PARAMS);
        }
        params->entries[params->count++] = entries[index];
    }
    return SNK_OK;
}

/* Reads the rest of a line whose first token, a name, is in the reader. */
static snk_status read_assignment(snk_params *params, snk_reader *reader, snk_error *error) {
    int index = snk_params_find(params, reader->token);
    if (index < 0)
        return snk_reader_fail(reader, error, "unknown parameter '%s'", reader->token);
    snk_param *param = &params->entries[index];
    if (snk_reader_at_line_end(reader))
        return snk_reader_fail(reader, error, "%s has no value", param->name);
    double value = 0;
    snk_status status = snk_read_real(reader, param->name, param->low, param->high, &value, error);
    if (status == SNK_OK)
        status = snk_read_line_end(reader, error);
    if (status == SNK_OK)
        param->value = value;
    return status;
}

snk_status snk_params_set(snk_params *params, const char *assignment, snk_error *error) {
    snk_reader reader;
    snk_reader_from_argument(&reader, assignment);
    snk_status status = snk_read_token(&reader, error);
    return status ? status : read_assignment(params, &reader, error);
}

static snk_status read_header(snk_reader *reader, snk_error *error) {
    snk_status status = snk_read_token(reader, error);
    if (status != SNK_OK)
        return status;
    if (strcmp(reader->token, file_header) != 0)
        return snk_reader_fail(reader, error, "a parameter file starts with '%s %d'", file_header,
                               SNK_PARAMS_VERSION);
    long version;
    return snk_read_integer(reader, "the format version", 1, SNK_PARAMS_VERSION, &version, error);
}

snk_status snk_params_read(snk_params *params, snk_reader *reader, snk_error *error) {
    snk_params changed = *params;
    bool seen[SNK_MAX_PARAMS] = {false};
    snk_status status = read_header(reader, error);
    while (status == SNK_OK) {
        status = snk_read_token(reader, error);
        if (status != SNK_OK || !reader->token[0])
            break;
        int index = snk_params_find(params, reader->token);
        if (index >= 0 && seen[index])
            return snk_reader_fail(reader, error, "%s is given twice", reader->token);
        status = read_assignment(&changed, reader, error);
        if (index >= 0)
            seen[index] = true;
    }
    if (status == SNK_OK)
        *params = changed;
    return status;
}

snk_status snk_params_load(snk_params *params, const char *path, snk_error *error) {
    int descriptor = open(path, O_RDONLY);
    if (descriptor < 0)
        return snk_fail(error, SNK_BAD_ARGUMENT, "%s: %s", path, strerror(errno));
    snk_reader reader;
    snk_error cause;
    snk_reader_from_descriptor(&reader, descriptor);
    snk_status status = snk_params_read(params, &reader, &cause);
    close(descriptor);
    return status ? snk_fail(error, status, "%s: %s", path, cause.message) : SNK_OK;
}

snk_status snk_params_write(const snk_params *params, FILE *file, snk_error *error) {
    fprintf(file, "%s %d\n", file_header, SNK_PARAMS_VERSION);
    for (int index = 0; index < params->count; index++) {
        const snk_param *param = &params->entries[index];
        /* Full precision only where needed, so that 0.1 is written as 0.1. */
        char value[SNK_TOKEN_SIZE];
        snprintf(value, sizeof value, "%.*g", DBL_DIG, param->value);
        if (strtod(value, NULL) != param->value)
            snprintf(value, sizeof value, "%.*g", DBL_DECIMAL_DIG, param->value);
        fprintf(file, "%s %s\n", param->name, value);
    }
    if (fflush(file) != 0 || ferror(file))
        return snk_fail(error, SNK_IO_ERROR, "cannot write the parameters: %s", strerror(errno));
    return SNK_OK;
}
