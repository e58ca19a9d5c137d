/* snake-bench: offline games, matches, tuning, replays and speed. */
#include "cluster.h"
#include "commands.h"
#include "pool.h"
#include "worker.h"

#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

typedef struct command_entry {
    const char *name;
    subcommand chosen;
    snk_status (*run)(const arguments *parsed, snk_error *error);
    const char *operands, *purpose;
} command_entry;

static const command_entry commands[] = {
    {"play", PLAY, play_command, " [PLAYER | -- COMMAND...]",
     "Plays one game a seed on all cores. --out saves them, and resumes."},
    {"compare", COMPARE, compare_command, " A B",
     "Says whether B is stronger than A. Each is a PLAYER or a result file."},
    {"match", MATCH, play_command, " PLAYER PLAYER",
     "Plays Dots and Boxes: each seed is one opening, from both seats."},
    {"tune", TUNE, tune_command, " --out FILE [PLAYER | -- COMMAND...]",
     "Optimises parameters, one step a seed, and writes a parameter file."},
    {"replay", REPLAY, replay_command, " RESULTS",
     "Writes a saved game, by default the worst, as .html, .png or .json."},
    {"judge", JUDGE, judge_command, "", "Is the SNAKGAME judge, on stdin and stdout."},
    {"challenge", CHALLENGE, challenge_command, " [PLAYER]",
     "Lets you play Dots and Boxes against the engine."},
    {"speed", SPEED, speed_command, "", "Prints each game's rates, and signatures of fixed work."},
};

static void print_overview(FILE *stream) {
    fputs("Usage: snake-bench SUBCOMMAND [OPTION...]\n\n", stream);
    for (int index = 0; index < COUNT_OF(commands); index++)
        fprintf(stream, "  %-10s %s\n", commands[index].name, commands[index].purpose);
    fputs("\n'snake-bench SUBCOMMAND --help' lists its options. For example:\n"
          "  snake-bench play --seeds 1-100 --policy baseline --search off --out base.jsonl\n"
          "  snake-bench compare base.jsonl \"python3 bot.py\" --stop-early\n"
          "  snake-bench replay base.jsonl --out worst.html\n",
          stream);
}

static snk_status run_command(const command_entry *command, int argc, char **argv,
                              snk_error *error) {
    arguments parsed;
    snk_status status = arguments_parse(&parsed, command->chosen, argc, argv, error);
    if (status == SNK_OK && parsed.values[OPTION_HELP]) {
        printf("Usage: snake-bench %s [OPTION...]%s\n%s\n\n", command->name, command->operands,
               command->purpose);
        arguments_print_help(command->chosen);
    } else if (status == SNK_OK) {
        status = command->run(&parsed, error);
    }
    arguments_free(&parsed);
    return status;
}

static snk_status dispatch(int argc, char **argv, snk_error *error) {
    const char *word = argc > 1 ? argv[1] : "";
    for (int index = 0; index < COUNT_OF(commands); index++)
        if (strcasecmp(word, commands[index].name) == 0)
            return run_command(&commands[index], argc - 1, argv + 1, error);
    if (strcmp(word, "--version") == 0) {
        printf("snake-bench %s, %s MPI\n", snk_version(), cluster_has_mpi ? "with" : "without");
        return SNK_OK;
    }
    bool asked =
        strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0;
    print_overview(asked ? stdout : stderr);
    if (asked)
        return SNK_OK;
    return *word ? snk_fail(error, SNK_BAD_ARGUMENT, "'%s' is not a subcommand", word)
                 : snk_fail(error, SNK_BAD_ARGUMENT, "name a subcommand");
}

static snk_status lead(int argc, char **argv, snk_error *error) {
    snk_status status = dispatch(argc, argv, error);
    if ((fflush(stdout) != 0 || ferror(stdout)) && status == SNK_OK)
        status = fail_system(error, "write to", "stdout");
    if (pool_interruption()) {
        fputs("snake-bench: interrupted; with --out, the same command goes on from here\n", stderr);
        raise(pool_interruption());
    }
    pool_dismiss();
    return status;
}

/* A result file that took the number of a closed stream would get our messages. */
static void fill_closed_streams(void) {
    int descriptor;
    do
        descriptor = open("/dev/null", O_RDWR);
    while (descriptor >= 0 && descriptor <= STDERR_FILENO);
    close(descriptor);
}

int main(int argc, char **argv) {
    use_checked_memory_for_json();
    fill_closed_streams();
    /* A closed pipe or a file at its size limit is a failed write, which gets a message. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    if (argc == 2 && strcmp(argv[1], WORKER_SUBCOMMAND) == 0)
        return worker_main();

    snk_error error;
    snk_status status = cluster_join(&error);
    if (status == SNK_OK) {
        if (cluster_rank() == 0)
            status = lead(argc, argv, &error);
        else
            pool_serve();
        cluster_leave();
    }
    if (status != SNK_OK)
        fprintf(stderr, "snake-bench: %s\n", error.message);
    return snk_exit_code(status);
}
