/* The command line around the player: the one file of the game that prints. */
#include <signal.h>
#include <snake/boxes_player.h>
#include <snake/boxes_solver.h>
#include <snake/clock.h>
#include <unistd.h>

static const char about[] =
    "Reads a Dots and Boxes position from stdin, and prints the row and column of a line.\n\n"
    "  --rows N          boxes down the board, if it is not square\n"
    "  --solve           no time limit; prints a best line and the final margin\n";

static snk_status read_position(snk_boxes_position *position, const char *rows_argument,
                                snk_error *error) {
    snk_reader reader;
    long rows = 0;
    snk_status status = SNK_OK;
    if (rows_argument) {
        snk_reader_from_argument(&reader, rows_argument);
        status = snk_read_integer(&reader, "--rows", 1, SNK_BOXES_MAX_SIDE, &rows, error);
        status = status ? status : snk_read_line_end(&reader, error);
    }
    snk_reader_from_descriptor(&reader, STDIN_FILENO);
    return status ? status : snk_boxes_read(position, &reader, (int)rows, error);
}

static void print_line(int line) {
    printf("%d %d", snk_boxes_line_row(line), snk_boxes_line_column(line));
}

static snk_status solve(const snk_options *options, const char *rows, snk_error *error) {
    snk_boxes_position position;
    snk_boxes_solver *solver;
    snk_boxes_solution solution;
    snk_status status = snk_boxes_solver_create(&solver, 0, options->threads, error);
    status = status ? status : read_position(&position, rows, error);
    status = status ? status : snk_boxes_solve(solver, &position, &solution, error);
    if (status == SNK_OK) {
        print_line(solution.line);
        printf(" %d\n", solution.margin);
        if (options->verbose)
            fprintf(stderr, "%lld nodes, %.3f s of CPU\n", (long long)solution.nodes,
                    snk_cpu_seconds());
    }
    snk_boxes_solver_destroy(solver);
    return status;
}

static snk_status play(const snk_options *options, const snk_boxes_policy *policy, const char *rows,
                       snk_error *error) {
    snk_boxes_position position;
    snk_boxes_player *player;
    snk_boxes_choice choice;
    snk_status status = snk_boxes_player_create(&player, options, policy, error);
    status = status ? status : read_position(&position, rows, error);
    status = status ? status : snk_boxes_player_choose(player, &position, &choice, error);
    if (status == SNK_OK) {
        print_line(choice.line);
        printf("\n");
        if (options->verbose)
            fprintf(stderr, "%s value %.3f; %lld simulations, %lld nodes, %.3f s of CPU\n",
                    choice.proven ? "proven" : "estimated", choice.value,
                    (long long)choice.simulations, (long long)choice.solver_nodes,
                    snk_cpu_seconds());
    }
    snk_boxes_player_destroy(player);
    return status;
}

int snk_boxes_main(int argc, char **argv, snk_options *options, const snk_boxes_policy *policy) {
    const char *rows = NULL, *solving = NULL;
    const snk_extra_option extras[] = {
        {"rows", true, &rows}, {"solve", false, &solving}, {NULL, false, NULL}};
    snk_error error;
    snk_status status = snk_options_parse(options, argc, argv, extras, &error);
    signal(SIGPIPE, SIG_IGN);
    if (status == SNK_OK && !snk_options_answer(options, argv[0], about))
        status = solving ? solve(options, rows, &error) : play(options, policy, rows, &error);
    if (status == SNK_OK && fflush(stdout) != 0)
        status = snk_fail(&error, SNK_IO_ERROR, "cannot write the answer");
    if (status != SNK_OK)
        fprintf(stderr, "%s: %s\n", argv[0], error.message);
    return snk_exit_code(status);
}
