/* The command line of every subcommand, from one table of options. */
#ifndef BENCH_ARGUMENTS_H
#define BENCH_ARGUMENTS_H

#include "support.h"

/* One bit each, so that an option can name the subcommands that take it. */
typedef enum subcommand {
    PLAY = 1 << 0,
    MATCH = 1 << 1,
    COMPARE = 1 << 2,
    TUNE = 1 << 3,
    REPLAY = 1 << 4,
    JUDGE = 1 << 5,
    SPEED = 1 << 6,
    CHALLENGE = 1 << 7,
} subcommand;

typedef enum option_id {
    OPTION_GAME,
    OPTION_TYPE,
    OPTION_SIZE,
    OPTION_OPENING,
    OPTION_SEEDS,
    OPTION_ONE_SEED,
    OPTION_OUT,
    OPTION_PNG,
    OPTION_EACH,
    OPTION_VERBOSE,
    OPTION_PLAYER,
    OPTION_NAME,
    OPTION_OPPONENT,
    OPTION_SECOND,
    OPTION_LIMIT,
    OPTION_CORES,
    OPTION_JOBS,
    OPTION_FROM,
    OPTION_AT,
    OPTION_MEASURE,
    OPTION_CONFIDENCE,
    OPTION_STOP_EARLY,
    OPTION_WITHIN,
    OPTION_TUNE,
    OPTION_SCOUTS,
    OPTION_SPREAD,
    OPTION_WINDOW,
    OPTION_CONFIRM,
    OPTION_SCALE,
    OPTION_SPEED_THREADS,
    OPTION_HELP,
    OPTION_COUNT
} option_id;

enum { MAX_OPERANDS = 2 };

typedef struct arguments {
    subcommand chosen;
    const char *values[OPTION_COUNT]; /* NULL when not given, "" for a bare flag */
    const char *second_out;           /* compare takes --out twice */
    const char *operands[MAX_OPERANDS];
    int operand_count;
    json_t *shared_words; /* the players' own options, such as --search off */
    json_t *command;      /* the words after "--" */
} arguments;

/* argv[0] is the subcommand's name. `parsed` points into `argv`, and needs arguments_free after a
 * failure too. */
snk_status arguments_parse(arguments *parsed, subcommand chosen, int argc, char **argv,
                           snk_error *error);
void arguments_free(arguments *parsed);

/* Prints the options that a subcommand takes. */
void arguments_print_help(subcommand chosen);

/* An option as a number in low..high. `value` keeps its default when the option was not given. */
snk_status real_option(const arguments *parsed, option_id id, double low, double high,
                       double *value, snk_error *error);
snk_status integer_option(const arguments *parsed, option_id id, long low, long high, long *value,
                          snk_error *error);

/* Stores --size, as "RxC" or one side, in the fields "rows" and "columns" of `board`. */
snk_status size_option(const arguments *parsed, int longest_side, json_t *board, snk_error *error);

/* Appends `word` to a JSON array. Fails unless it is UTF-8. */
snk_status append_word(json_t *words, const char *word, snk_error *error);

#endif
