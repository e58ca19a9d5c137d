#include "arguments.h"

#include <getopt.h>
#include <snake/options.h>
#include <stdlib.h>
#include <string.h>

enum {
    RUNS = PLAY | MATCH | COMPARE | TUNE, /* these play many games */
    WITH_PLAYERS = RUNS | CHALLENGE,
    ON_SNAKES = PLAY | COMPARE | TUNE | JUDGE,
    EVERY = WITH_PLAYERS | REPLAY | JUDGE | SPEED,
};

typedef struct option_entry {
    const char *name;
    const char *value; /* NULL for a bare flag */
    int subcommands;
    const char *help;
} option_entry;

static const option_entry entries[] = {
    [OPTION_GAME] = {"game", "NAME", RUNS | SPEED, "snakes or boxes; speed also takes connect4"},
    [OPTION_TYPE] = {"type", "1|2", ON_SNAKES, "snakes: the contest's board type (1)"},
    [OPTION_SIZE] = {"size", "RxC", WITH_PLAYERS | JUDGE, "rows and columns (boxes: 5x5)"},
    [OPTION_OPENING] = {"opening", "N", RUNS, "boxes: random lines that start a game (4)"},
    [OPTION_SEEDS] = {"seeds", "A-B", RUNS, "a range, or a list such as 3,5,10-20"},
    [OPTION_ONE_SEED] = {"seed", "N", REPLAY | JUDGE, "which game"},
    [OPTION_OUT] = {"out", "FILE", RUNS | REPLAY, "where to write"},
    [OPTION_PNG] = {"png", "FILE", PLAY, "draws the final board of the worst game"},
    [OPTION_EACH] = {"each", NULL, PLAY | MATCH, "prints every game, however many"},
    [OPTION_VERBOSE] = {"verbose", NULL, RUNS, "shows what outside commands write to stderr"},
    [OPTION_PLAYER] = {"player", "PLAYER", WITH_PLAYERS, "the same as a bare PLAYER"},
    [OPTION_NAME] = {"name", "TEXT", PLAY | MATCH, "what results and replays call the player"},
    [OPTION_OPPONENT] = {"opponent", "TEXT", RUNS,
                         "boxes: whom to play against, written like a PLAYER"},
    [OPTION_SECOND] = {"second", NULL, CHALLENGE, "lets the engine start"},
    [OPTION_LIMIT] = {"limit", "SECONDS", RUNS,
                      "an outside command's time (snakes: 4 a game; boxes: 2 a line)"},
    [OPTION_CORES] = {"cores", "N", RUNS, "cores that an outside command is pinned to (1)"},
    [OPTION_JOBS] = {"jobs", "N", RUNS, "games at once (enough to fill the cores)"},
    [OPTION_FROM] = {"from", "FILE", RUNS, "starts inside the games of this result file"},
    [OPTION_AT] = {"at", "TURN", RUNS, "where: a turn, or below 1 a share of the board (0.2)"},
    [OPTION_MEASURE] = {"measure", "NAME", COMPARE | TUNE,
                        "snakes: norm, share or score; boxes: score or margin (the first)"},
    [OPTION_CONFIDENCE] = {"confidence", "P", RUNS, "of every interval (0.95)"},
    [OPTION_STOP_EARLY] = {"stop-early", NULL, COMPARE, "stops once a difference is shown"},
    [OPTION_WITHIN] = {"within", "X", COMPARE, "also stops once it is shown to be under X"},
    [OPTION_TUNE] = {"tune", "NAMES", TUNE,
                     "a list of NAME, PATTERN*, NAME=LOW:HIGH or NAME=START:LOW:HIGH (all)"},
    [OPTION_SCOUTS] = {"scouts", "N", TUNE,
                       "random settings tried first, in case the start is bad (48)"},
    [OPTION_SPREAD] = {"spread", "X", TUNE, "how far to probe, as a share of each range (0.1)"},
    [OPTION_WINDOW] = {"window", "N", TUNE, "steps that may be played at once (16)"},
    [OPTION_CONFIRM] = {"confirm", "N", TUNE, "fresh seeds on which to confirm the result (200)"},
    [OPTION_SCALE] = {"scale", "X", SPEED, "multiplies the work, and changes the signatures (1)"},
    [OPTION_SPEED_THREADS] = {"threads", "N", SPEED, "for the parallel rows (every core)"},
    [OPTION_HELP] = {"help", NULL, EVERY, "prints this"},
    /* The players' own options, which are passed on. */
    {"time", "", WITH_PLAYERS, NULL},
    {"threads", "", WITH_PLAYERS, NULL},
    {"simulations", "", WITH_PLAYERS, NULL},
    {"seed", "", WITH_PLAYERS, NULL},
    {"policy", "", WITH_PLAYERS, NULL},
    {"search", "", WITH_PLAYERS, NULL},
    {"set", "", WITH_PLAYERS, NULL},
    {"params", "", WITH_PLAYERS, NULL},
};

/* getopt_long answers 1 for an operand; ours come after every character. */
enum { OPERAND = 1, FIRST_OPTION = 256 };

void arguments_print_help(subcommand chosen) {
    enum { HELP_COLUMN = 21 };
    for (const option_entry *entry = entries; entry < entries + OPTION_COUNT; entry++) {
        if (!(entry->subcommands & chosen))
            continue;
        int width = printf("  --%s %s", entry->name, entry->value ? entry->value : "");
        printf("%*s%s\n", HELP_COLUMN - width, "", entry->help);
    }
    if (!(chosen & WITH_PLAYERS))
        return;
    printf("\nA PLAYER is one quoted argument: our options (\"--search off\"), \"default\", or an\n"
           "outside command (\"python3 bot.py\"). Given bare, these options go to each PLAYER:\n%s",
           snk_options_help());
}

snk_status append_word(json_t *words, const char *word, snk_error *error) {
    if (json_array_append_new(words, json_string(word)) != 0)
        return snk_fail(error, SNK_BAD_ARGUMENT, "'%s' is not UTF-8 text", word);
    return SNK_OK;
}

static snk_status add_operand(arguments *parsed, const char *operand, snk_error *error) {
    int most = parsed->chosen & (MATCH | COMPARE) ? 2 : parsed->chosen & (JUDGE | SPEED) ? 0 : 1;
    if (parsed->operand_count == most)
        return snk_fail(error, SNK_BAD_ARGUMENT, "unexpected argument '%s'%s", operand,
                        parsed->chosen & WITH_PLAYERS ? "; put quotes around each player" : "");
    parsed->operands[parsed->operand_count++] = operand;
    return SNK_OK;
}

static snk_status add_option(arguments *parsed, int id, const char *value, snk_error *error) {
    if (id == OPTION_PLAYER)
        return add_operand(parsed, value, error);
    if (id >= OPTION_COUNT) {
        json_array_append_new(parsed->shared_words, json_sprintf("--%s", entries[id].name));
        return append_word(parsed->shared_words, value, error);
    }
    const char **place = &parsed->values[id];
    if (*place && id == OPTION_OUT && parsed->chosen == COMPARE)
        place = &parsed->second_out;
    if (*place && entries[id].value)
        return snk_fail(error, SNK_BAD_ARGUMENT, "--%s is given twice", entries[id].name);
    *place = value;
    return SNK_OK;
}

static snk_status read_options(arguments *parsed, int argc, char **argv, snk_error *error) {
    struct option table[COUNT_OF(entries) + 1] = {{NULL, 0, NULL, 0}};
    for (int id = 0, count = 0; id < COUNT_OF(entries); id++)
        if (entries[id].subcommands & parsed->chosen)
            table[count++] = (struct option){entries[id].name, entries[id].value != NULL, NULL,
                                             FIRST_OPTION + id};
    optind = 0;
    for (int word = 1, found; (found = getopt_long(argc, argv, "-:h", table, NULL)) != -1;
         word = optind) {
        /* An "option" with a space in it, such as "--search off", is a whole player. */
        bool spaced = strncmp(argv[word], "--", 2) == 0 && strpbrk(argv[word], " \t\n");
        found = found == 'h' ? FIRST_OPTION + OPTION_HELP : found;
        if (found == OPERAND || (found == '?' && spaced))
            TRY(add_operand(parsed, argv[word], error));
        else if (found >= FIRST_OPTION)
            TRY(add_option(parsed, found - FIRST_OPTION, optarg ? optarg : "", error));
        else if (found == ':')
            return snk_fail(error, SNK_BAD_ARGUMENT, "%s needs a value", argv[word]);
        else
            return snk_fail(error, SNK_BAD_ARGUMENT, "%s has no option '%s'; try --help%s", argv[0],
                            argv[word],
                            parsed->operand_count && parsed->chosen & RUNS
                                ? ", or put a command and its options in quotes"
                                : "");
    }
    return SNK_OK;
}

snk_status arguments_parse(arguments *parsed, subcommand chosen, int argc, char **argv,
                           snk_error *error) {
    *parsed = (arguments){.chosen = chosen, .shared_words = json_array(), .command = json_array()};
    TRY(read_options(parsed, argc, argv, error));
    bool takes_command = chosen & (PLAY | TUNE) && parsed->operand_count == 0;
    for (int word = optind; word < argc; word++)
        TRY(takes_command ? append_word(parsed->command, argv[word], error)
                          : add_operand(parsed, argv[word], error));
    return SNK_OK;
}

void arguments_free(arguments *parsed) {
    json_decref(parsed->shared_words);
    json_decref(parsed->command);
}

static snk_status blame_option(option_id id, snk_status status, snk_error *error) {
    char name[SNK_TOKEN_SIZE];
    snprintf(name, sizeof name, "--%s", entries[id].name);
    return blame(name, status, error);
}

snk_status real_option(const arguments *parsed, option_id id, double low, double high,
                       double *value, snk_error *error) {
    if (!parsed->values[id])
        return SNK_OK;
    snk_reader reader;
    snk_reader_from_argument(&reader, parsed->values[id]);
    snk_status status = snk_read_real(&reader, "the value", low, high, value, error);
    return blame_option(id, status ? status : snk_read_line_end(&reader, error), error);
}

snk_status integer_option(const arguments *parsed, option_id id, long low, long high, long *value,
                          snk_error *error) {
    if (!parsed->values[id])
        return SNK_OK;
    snk_reader reader;
    snk_reader_from_argument(&reader, parsed->values[id]);
    snk_status status = snk_read_integer(&reader, "the value", low, high, value, error);
    return blame_option(id, status ? status : snk_read_line_end(&reader, error), error);
}

static snk_status read_size(const char *text, int longest_side, json_t *board, snk_error *error) {
    snk_reader reader;
    snk_reader_from_argument(&reader, text);
    long rows = 0;
    TRY(snk_read_integer(&reader, "the rows", 1, longest_side, &rows, error));
    long columns = rows;
    if (!snk_reader_at_line_end(&reader))
        TRY(snk_read_integer(&reader, "the columns", 1, longest_side, &columns, error));
    json_object_set_new(board, "rows", json_integer(rows));
    json_object_set_new(board, "columns", json_integer(columns));
    return snk_read_line_end(&reader, error);
}

snk_status size_option(const arguments *parsed, int longest_side, json_t *board, snk_error *error) {
    if (!parsed->values[OPTION_SIZE])
        return SNK_OK;
    char *text = must(strdup(parsed->values[OPTION_SIZE]));
    static const char *const crosses[] = {"x", "*", "\u00d7"};
    for (int index = 0; index < COUNT_OF(crosses); index++) {
        char *cross = strcasestr(text, crosses[index]);
        if (cross)
            memset(cross, ' ', strlen(crosses[index]));
    }
    snk_status status = read_size(text, longest_side, board, error);
    free(text);
    return blame_option(OPTION_SIZE, status, error);
}
