#include "output.h"

#include "results.h"

#include <errno.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool has_suffix(const char *path, const char *suffix) {
    size_t length = strlen(path), suffix_length = strlen(suffix);
    return length >= suffix_length && strcasecmp(path + length - suffix_length, suffix) == 0;
}

snk_status output_check(const char *path, snk_error *error) {
    struct stat about;
    if (stat(path, &about) != 0) {
        char *copy = must(strdup(path));
        bool writable = *path && access(dirname(copy), W_OK) == 0;
        free(copy);
        return writable ? SNK_OK : fail_system(error, "write", path);
    }
    if (S_ISREG(about.st_mode) && results_are_in(path))
        return snk_fail(error, SNK_BAD_ARGUMENT, "%s holds results, and is not overwritten", path);
    errno = EISDIR;
    bool writable = !S_ISDIR(about.st_mode) && access(path, W_OK) == 0;
    return writable ? SNK_OK : fail_system(error, "write", path);
}

static snk_status write_to(const char *place, const char *path, output_writer writer,
                           const void *context, snk_error *error) {
    FILE *stream = fopen(place, "we");
    if (!stream)
        return fail_system(error, "write", path);
    snk_status status = writer(context, stream, error);
    bool failed = ferror(stream);
    if (fclose(stream) != 0 || failed)
        return fail_system(error, "write", path);
    return status;
}

/* The file being written, which must not stay behind if memory runs out meanwhile. */
static char *draft;

static void remove_draft(void) {
    if (draft)
        unlink(draft);
}

snk_status output_write(const char *path, output_writer writer, const void *context,
                        snk_error *error) {
    TRY(output_check(path, error));
    /* A link or a device, such as /dev/stdout, is written through and not replaced. */
    struct stat about;
    if (lstat(path, &about) == 0 && !S_ISREG(about.st_mode))
        return write_to(path, path, writer, context, error);
    at_quick_exit(remove_draft);
    draft = format_text("%s.%d.tmp", path, (int)getpid());
    snk_status status = write_to(draft, path, writer, context, error);
    if (status == SNK_OK && rename(draft, path) != 0)
        status = fail_system(error, "write", path);
    if (status != SNK_OK)
        remove_draft();
    free(draft);
    draft = NULL;
    return status;
}
