#include "boxes/boards.h"

#include <criterion/criterion.h>
#include <snake/boxes_solver.h>

static snk_boxes_solver *solver;

static void create_solver(void) {
    cr_assert_eq(snk_boxes_solver_create(&solver, 0, 1, NULL), SNK_OK);
}

static void destroy_solver(void) {
    snk_boxes_solver_destroy(solver);
}

TestSuite(solver, .init = create_solver, .fini = destroy_solver);

static snk_boxes_solution solve_with(snk_boxes_solver *chosen, snk_boxes_position position) {
    snk_boxes_solution solution;
    cr_assert_eq(snk_boxes_solve(chosen, &position, &solution, NULL), SNK_OK);
    return solution;
}

static void check_against_minimax(snk_boxes_position position) {
    char text[SNK_BOXES_TEXT_SIZE];
    snk_boxes_format(&position, text);
    snk_boxes_solution solution = solve_with(solver, position);
    cr_assert_eq(solution.margin, minimax_margin(&position), "the margin of\n%s", text);
    cr_assert_eq(solution.margin, minimax_margin_after(&position, solution.line), "the line of\n%s",
                 text);
}

static void check_random_boards(const char *policy, int boards, int most_lines) {
    snk_random random = snk_random_stream(1, (uint64_t)most_lines);
    for (int board = 0; board < boards; board++) {
        int rows = 1 + (int)snk_random_below(&random, 5);
        int columns = 1 + (int)snk_random_below(&random, SNK_BOXES_MAX_SIDE);
        int undrawn = most_lines - (int)snk_random_below(&random, (uint32_t)most_lines / 2);
        check_against_minimax(played_board(rows, columns, undrawn, policy, &random));
    }
}

/* Random play leaves many chains open at once, in every shape. */
Test(solver, agrees_with_minimax_after_random_play) {
    check_random_boards("random", 1500, 12);
}

Test(solver, agrees_with_minimax_after_careful_play) {
    check_random_boards("chains", 300, 15);
}

Test(solver, agrees_with_minimax_where_junctions_remain) {
    snk_random random = snk_random_stream(2, 0);
    for (int board = 0; board < 60; board++)
        check_against_minimax(played_board(3, 3 + board % 2, 15 + board % 3, "chains", &random));
}

Test(solver, declines_two_boxes_of_a_chain) {
    snk_boxes_position position = drawn_board("+-+-+-+-+-+\n"
                                              "|1|1|1|    \n"
                                              "+-+-+-+-+-+\n"
                                              "           \n"
                                              "+-+-+-+-+-+\n");
    snk_boxes_solution solution = solve_with(solver, position);
    cr_assert_eq(solution.line, snk_boxes_line_at(&position, 1, 10));
    cr_assert_eq(solution.margin, 3 - 2 + 5);
}

Test(solver, declines_four_boxes_of_a_loop) {
    snk_boxes_position position = drawn_board("+-+-+-+-+-+-+\n"
                                              "|   |       |\n"
                                              "+-+ + +-+-+ +\n"
                                              "|   |       |\n"
                                              "+-+-+-+-+-+-+\n");
    snk_boxes_solution solution = solve_with(solver, position);
    cr_assert_eq(solution.line, snk_boxes_line_at(&position, 2, 3));
    cr_assert_eq(solution.margin, 8 - 4);
}

/* Three open chains meet at one box, and so can only be declined at a cost of four. The chain
 * below costs two, so it must be eaten last. */
Test(solver, keeps_the_cheapest_handout_for_last) {
    check_against_minimax(drawn_board("+-+-+-+-+-+-+-+\n"
                                      "|         |1|2|\n"
                                      "+-+-+ +-+-+-+-+\n"
                                      "|1|2| |1|2|    \n"
                                      "+-+-+ +-+-+-+-+\n"
                                      "|1|2| |1|2|1|2|\n"
                                      "+-+-+-+-+-+-+-+\n"
                                      "               \n"
                                      "+-+-+-+-+-+-+-+\n"));
}

/* The 3x3 value is published at wilson.engr.wisc.edu/boxes/results.shtml. */
Test(solver, finds_the_values_of_empty_boards) {
    cr_assert_eq(solve_with(solver, empty_board(1, 1)).margin, -1);
    cr_assert_eq(solve_with(solver, empty_board(3, 3)).margin, -3);
}

Test(solver, threads_and_a_tiny_table_change_no_margin) {
    snk_boxes_solver *crowded;
    cr_assert_eq(snk_boxes_solver_create(&crowded, 1 << 15, 3, NULL), SNK_OK);
    snk_random random = snk_random_stream(3, 0);
    for (int board = 0; board < 4; board++) {
        snk_boxes_position position = played_board(5, 5, 38, "chains", &random);
        cr_assert_eq(solve_with(crowded, position).margin, solve_with(solver, position).margin);
    }
    snk_boxes_solver_destroy(crowded);
}

Test(solver, refuses_a_finished_game_and_bad_threads) {
    snk_random random = {0};
    snk_boxes_position position = played_board(2, 2, 0, "random", &random);
    snk_boxes_solution solution;
    cr_assert_eq(snk_boxes_solve(solver, &position, &solution, NULL), SNK_BAD_ARGUMENT);
    snk_boxes_solver *refused;
    cr_assert_eq(snk_boxes_solver_create(&refused, 0, -1, NULL), SNK_BAD_ARGUMENT);
    cr_assert_null(refused);
}
