/* Lets the generator read a parameter file with the library's own parser.
 *
 * Usage: read_params FILE [NAME VALUE LOW HIGH]...   It prints each name's value, a line each. */
#include <snake/params.h>
#include <stdlib.h>

enum { FIRST_ENTRY = 2, WORDS_PER_ENTRY = 4 };

int main(int argc, char **argv) {
    snk_params params = {0};
    snk_error error;
    snk_status status = SNK_OK;
    for (int at = FIRST_ENTRY; !status && at + WORDS_PER_ENTRY <= argc; at += WORDS_PER_ENTRY) {
        snk_param entry = {argv[at], strtod(argv[at + 1], NULL), strtod(argv[at + 2], NULL),
                           strtod(argv[at + 3], NULL)};
        status = snk_params_add(&params, &entry, 1, &error);
    }
    if (!status)
        status = snk_params_load(&params, argv[1], &error);
    if (status)
        fprintf(stderr, "%s\n", error.message);
    for (int index = 0; !status && index < params.count; index++)
        printf("%.17g\n", params.entries[index].value);
    return snk_exit_code(status);
}
