/* The options that the players of both games share, and their command line. */
#ifndef SNAKE_OPTIONS_H
#define SNAKE_OPTIONS_H

#include <snake/params.h>
#include <stdint.h>

SNK_BEGIN_DECLS

enum { SNK_MAX_THREADS = 256 };

/* Start from a game's defaults, such as snk_snakes_default_options(). A plain value. */
typedef struct snk_options {
    double seconds;      /* --time; 0 is the game's default clock, with its limit on CPU time */
    int threads;         /* --threads; 0 is as many cores as help within that limit */
    int64_t simulations; /* --simulations; above 0, fixed work replaces the clock */
    uint64_t seed;       /* --seed: the player's own random numbers, never the judge's */
    const char *policy;  /* --policy; NULL is the game's default. Not copied. */
    bool search;         /* --search on|off */
    bool verbose;        /* --verbose */
    bool help, version;  /* --help and --version: the program prints them and exits */
    snk_params params;   /* --set and --params, applied in order */
} snk_options;

/* An option of the program's own. `*value` becomes its argument, or "" for a bare flag. */
typedef struct snk_extra_option {
    const char *name; /* without the dashes */
    bool takes_value;
    const char **value;
} snk_extra_option;

enum { SNK_MAX_EXTRA_OPTIONS = 8 };

/* Applies argv[1..argc-1] to `options`, which then points into `argv`. `extras` ends at a NULL
 * name, and may be NULL. It uses getopt_long, so call it from one thread at a time. */
snk_status snk_options_parse(snk_options *options, int argc, char **argv,
                             const snk_extra_option *extras, snk_error *error);

/* Static help text for the options above, a line each. */
const char *snk_options_help(void);

/* Prints what --help or --version asks for on stdout, and returns whether either did. `about`
 * follows the usage line, and ends with a newline. */
bool snk_options_answer(const snk_options *options, const char *program, const char *about);

SNK_END_DECLS
#endif
