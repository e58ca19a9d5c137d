/* The command line around the protocol: the one file of the game that prints. */
#include <signal.h>
#include <snake/snakes_player.h>
#include <unistd.h>

static void print_report(const snk_snakes_report *report) {
    fprintf(stderr, "%lld moves, %lld by search; %lld searches, %lld simulations, %.2f s\n",
            (long long)report->moves, (long long)report->searched_moves,
            (long long)report->searches, (long long)report->simulations, report->search_seconds);
}

int snk_snakes_main(int argc, char **argv, snk_options *options, const snk_snakes_policy *policy) {
    snk_error error;
    snk_status status = snk_options_parse(options, argc, argv, NULL, &error);
    if (status == SNK_OK &&
        !snk_options_answer(options, argv[0], "Plays SNAKGAME over stdin and stdout.\n")) {
        snk_snakes_report report = {0, 0, 0, 0, 0, false};
        signal(SIGPIPE, SIG_IGN);
        status = snk_snakes_play(options, policy, STDIN_FILENO, STDOUT_FILENO, &report, &error);
        if (options->verbose)
            print_report(&report);
    }
    if (status != SNK_OK)
        fprintf(stderr, "%s: %s\n", argv[0], error.message);
    return snk_exit_code(status);
}
