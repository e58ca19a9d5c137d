#include "snakes/timer.h"
#include "drawing.h"

/* The contest's clock, after `moves` that took `own` seconds and `pipes` more in the pipes. Time
 * is moved by hand, and the margins are wide enough for any load. */
static snk_timer timer_after(int64_t moves, double own, double pipes) {
    snk_options options = snk_snakes_default_options();
    snk_timer timer = snk_timer_start(&options, true);
    timer.moves = moves;
    timer.cpu = timer.wall = own;
    timer.waited = timer.piped = pipes;
    timer.wall_start -= own + pipes;
    return timer;
}

Test(timer, search_shrinks_with_the_time_left_and_stops_before_the_moves_do) {
    snk_board *board;
    cr_assert_eq(snk_board_create(500, 500, &board, NULL), SNK_OK);
    double seconds;
    snk_timer quick = timer_after(20000, 0.05, 0.05), slower = timer_after(20000, 0.2, 0.1);
    snk_timer slow_pipes = timer_after(20000, 0.05, 1.4);
    cr_expect_gt(snk_timer_allowance(&quick, board, &seconds),
                 snk_timer_allowance(&slower, board, &seconds));
    cr_expect_gt(snk_timer_allowance(&slower, board, &seconds), 0);
    cr_expect_eq(snk_timer_allowance(&slow_pipes, board, &seconds), 0);
    cr_expect(snk_timer_next_move(&slow_pipes));
    snk_board_destroy(board);
}

Test(timer, it_leaves_before_either_clock_runs_out) {
    snk_timer late = timer_after(1, 3.29, 0), cpu_bound = timer_after(1, 0.1, 0);
    snk_timer long_moves = timer_after(1, 2.5, 0);
    cpu_bound.cpu = 3.69;
    long_moves.longest_move = 1;
    cr_expect_not(snk_timer_next_move(&late));
    cr_expect_not(snk_timer_next_move(&cpu_bound));
    cr_expect_not(snk_timer_next_move(&long_moves));
}

Test(timer, a_slow_judge_is_not_charged_to_the_player) {
    snk_timer timer = timer_after(1, 0.1, 0);
    timer.wall_start -= 60;
    snk_timer_waited(&timer, 60);
    cr_expect(snk_timer_next_move(&timer));
    cr_expect_lt(timer.piped, 0.1);
}
