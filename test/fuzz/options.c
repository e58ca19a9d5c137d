/* The players' command line, a word a line. */
#include "fuzz.h"
#include <snake/snakes_player.h>

enum { MAX_WORDS = 16 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = terminated(data, size), *rest = text, *words[MAX_WORDS + 1] = {"player"};
    /* --params and its abbreviations would open whatever file the input names. */
    bool opens_files = strstr(text, "--pa");
    int count = 1;
    while (rest && count < MAX_WORDS)
        words[count++] = strsep(&rest, "\n");
    snk_options options = snk_snakes_default_options();
    const char *rows = NULL;
    snk_extra_option extras[] = {{"rows", true, &rows}, {NULL, false, NULL}};
    snk_error error = {""};
    if (!opens_files &&
        accepted(snk_options_parse(&options, count, words, extras, &error), &error)) {
        require(options.threads >= 0 && options.threads <= SNK_MAX_THREADS);
        require(options.seconds >= 0 && options.simulations >= 0);
    }
    free(text);
    return 0;
}
