#include <getopt.h>
#include <limits.h>
#include <snake/options.h>
#include <strings.h>

/* Past every character, so that getopt_long's own answers cannot be mistaken for one. */
enum { TIME = 256, THREADS, SIMULATIONS, SEED, POLICY, SEARCH, SET, PARAMS };
enum { VERBOSE = PARAMS + 1, HELP, VERSION, FIRST_EXTRA, SHARED_OPTIONS = FIRST_EXTRA - TIME };

static const double shortest_seconds = 0.001, longest_seconds = 1e6;

const char *snk_options_help(void) {
    return "  --time SECONDS    wall time to use; lifts the default limit on CPU time\n"
           "  --threads N       threads to search on; lifts that limit too\n"
           "  --simulations N   fixed work instead of a clock\n"
           "  --seed N          the player's random numbers\n"
           "  --policy NAME     plays the rollouts and every move that is not searched\n"
           "  --search on|off   off: the policy plays alone\n"
           "  --set NAME=VALUE  changes one parameter\n"
           "  --params FILE     reads a parameter file\n"
           "  --verbose         reports on stderr\n"
           "  --help, --version\n";
}

bool snk_options_answer(const snk_options *options, const char *program, const char *about) {
    if (options->help) {
        printf("Usage: %s [OPTION]...\n%s\n%s%s", program, about, snk_options_help(),
               options->params.count ? "\nParameters:\n" : "");
        for (int index = 0; index < options->params.count; index++) {
            const snk_param *param = &options->params.entries[index];
            printf("  %-24s %-8g %g to %g\n", param->name, param->value, param->low, param->high);
        }
    } else if (options->version) {
        printf("libsnake %s\n", snk_version());
    }
    return options->help || options->version;
}

static snk_status apply_number(snk_options *options, int option, const char *argument,
                               snk_error *error) {
    snk_reader reader;
    snk_reader_from_argument(&reader, argument);
    long number = 0;
    snk_status status;
    if (option == TIME) {
        status = snk_read_real(&reader, "--time", shortest_seconds, longest_seconds,
                               &options->seconds, error);
    } else if (option == THREADS) {
        status = snk_read_integer(&reader, "--threads", 1, SNK_MAX_THREADS, &number, error);
        options->threads = (int)number;
    } else if (option == SIMULATIONS) {
        status = snk_read_integer(&reader, "--simulations", 1, LONG_MAX, &number, error);
        options->simulations = number;
    } else {
        status = snk_read_integer(&reader, "--seed", 0, LONG_MAX, &number, error);
        options->seed = (uint64_t)number;
    }
    if (status == SNK_OK && !snk_reader_at_line_end(&reader))
        return snk_fail(error, SNK_BAD_ARGUMENT, "'%s' is not one plain number", argument);
    return status;
}

static snk_status apply(snk_options *options, int option, const char *argument, snk_error *error) {
    switch (option) {
    case POLICY:
        options->policy = argument;
        return SNK_OK;
    case SEARCH:
        options->search = strcasecmp(argument, "on") == 0;
        if (options->search || strcasecmp(argument, "off") == 0)
            return SNK_OK;
        return snk_fail(error, SNK_BAD_ARGUMENT, "--search is on or off, not '%s'", argument);
    case SET:
        return snk_params_set(&options->params, argument, error);
    case PARAMS:
        return snk_params_load(&options->params, argument, error);
    case VERBOSE:
        options->verbose = true;
        return SNK_OK;
    case HELP:
        options->help = true;
        return SNK_OK;
    case VERSION:
        options->version = true;
        return SNK_OK;
    default:
        return apply_number(options, option, argument, error);
    }
}

snk_status snk_options_parse(snk_options *options, int argc, char **argv,
                             const snk_extra_option *extras, snk_error *error) {
    static const char *const names[SHARED_OPTIONS] = {"time",    "threads", "simulations", "seed",
                                                      "policy",  "search",  "set",         "params",
                                                      "verbose", "help",    "version"};
    struct option table[SHARED_OPTIONS + SNK_MAX_EXTRA_OPTIONS + 1] = {{NULL, 0, NULL, 0}};
    for (int index = 0; index < SHARED_OPTIONS; index++)
        table[index] = (struct option){names[index], TIME + index < VERBOSE, NULL, TIME + index};
    for (int index = 0; extras && extras[index].name; index++) {
        if (index == SNK_MAX_EXTRA_OPTIONS)
            return snk_fail(error, SNK_BAD_ARGUMENT, "over %d extra options", index);
        table[SHARED_OPTIONS + index] = (struct option){
            extras[index].name, extras[index].takes_value, NULL, FIRST_EXTRA + index};
    }

    optind = 0; /* restarts getopt_long; "+:" stops it from reordering and from printing */
    for (int word = 1, option; (option = getopt_long(argc, argv, "+:", table, NULL)) != -1;
         word = optind) {
        if (option < TIME)
            return snk_fail(error, SNK_BAD_ARGUMENT,
                            option == ':' ? "%s needs a value" : "unknown option '%s'", argv[word]);
        if (extras && option >= FIRST_EXTRA)
            *extras[option - FIRST_EXTRA].value = optarg ? optarg : "";
        else if (apply(options, option, optarg, error) != SNK_OK)
            return SNK_BAD_ARGUMENT;
    }
    if (optind < argc)
        return snk_fail(error, SNK_BAD_ARGUMENT, "unexpected argument '%s'", argv[optind]);
    return SNK_OK;
}
