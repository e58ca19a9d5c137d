#include "drawing.h"
#include "snakes/course.h"

static int longest_snake(const char *policy, const char *picture) {
    snk_options options = fixed_work(policy, 0);
    return longest_alone(picture, &options);
}

Test(policies, all_but_random_pass_a_dead_end) {
    const char *picture = "##.###\n"
                          "BA....\n"
                          "######\n";
    cr_expect_eq(longest_snake("fewest-exits", picture), 6);
    cr_expect_eq(longest_snake("baseline", picture), 6);
    cr_expect_eq(longest_snake("sweep", picture), 6);
}

Test(policies, the_other_end_goes_on_when_one_is_stuck) {
    const char *names[] = {"random", "fewest-exits", "baseline", "sweep"};
    for (size_t index = 0; index < sizeof names / sizeof *names; index++)
        cr_expect_eq(longest_snake(names[index], "...BA..\n"), 7, "%s", names[index]);
}

Test(policies, sweep_fills_a_room_before_it_takes_the_only_door) {
    const char *picture = "BA......##########\n"
                          "........#.........\n"
                          "..................\n"
                          "........#.........\n"
                          "........#.........\n"
                          "........#.........\n"
                          "........#.........\n"
                          "........#.........\n";
    enum { CELLS = 64 + 1 + 63 };
    cr_expect_geq(longest_snake("sweep", picture), CELLS - 12);
}

Test(policies, sweep_starts_a_snake_where_it_can_cover_the_region) {
    cr_expect_eq(longest_snake("sweep", "..#.....\n"
                                        "###.###.\n"
                                        "#...#...\n"),
                 13);
}

Test(policies, sweep_fills_what_is_far_from_the_spare_first) {
    enum { ROWS = 48, COLUMNS = 60, NEAR = 12 };
    snk_board *board;
    cr_assert_eq(snk_board_create(ROWS, COLUMNS, &board, NULL), SNK_OK);
    snk_options options = fixed_work("sweep", 0);
    play_out(board, &options, NULL, ROWS * COLUMNS / 2);
    snk_cell spare = board->state.snakes[SNK_PLAYER].ends[1];
    cr_expect_geq(snk_reach(board, spare), board->state.empty * 9 / 10);
    cr_expect(snk_is_empty(board, spare + NEAR) &&
              snk_is_empty(board, spare + NEAR * board->stride));
    cr_expect_not(snk_is_empty(board, snk_cell_at(board, NEAR, COLUMNS - NEAR)));
    snk_board_destroy(board);
}

Test(policies, sweep_saves_a_small_room_for_last) {
    enum { SIDE = 48, ROOM = 4, TURNS = 30 };
    for (int late = 0; late < 2; late++) {
        snk_board *board;
        cr_assert_eq(snk_board_create(SIDE, SIDE, &board, NULL), SNK_OK);
        for (int along = 1; along <= ROOM + 1; along++) {
            snk_board_block(board, snk_cell_at(board, along, ROOM + 1));
            snk_board_block(board, snk_cell_at(board, ROOM + 1, along));
        }
        snk_board_block(board, snk_cell_at(board, 1, ROOM));
        snk_cell shut_in = snk_cell_at(board, 1, ROOM), outside = snk_cell_at(board, 1, ROOM + 1);
        board->state.snakes[SNK_PLAYER] = (snk_snake){{shut_in, outside}, 2};
        board->state.snake_count = 1;
        board->state.turn = late ? SIDE * SIDE / 4 : 2;
        snk_options options = fixed_work("sweep", 0);
        play_out(board, &options, NULL, TURNS);
        cr_expect_eq(board->state.snakes[SNK_PLAYER].ends[0] == shut_in, late);
        snk_board_destroy(board);
    }
}

Test(policies, a_way_out_takes_the_wide_door_while_there_is_one) {
    snk_board *board = draw("BA...........\n"
                            ".............\n"
                            ".............\n"
                            "#.######.....\n"
                            "#.######.....\n"
                            "#.######.....\n"
                            "#.######.....\n"
                            ".............\n"
                            ".............\n"
                            ".............\n");
    snk_options options = snk_snakes_default_options();
    cr_assert_eq(snk_params_set(&options.params, "course.neck=20", NULL), SNK_OK);
    snk_surveyor surveyor;
    cr_assert(snk_surveyor_init(&surveyor, board, &options.params));
    int32_t remoteness[15 * 12];
    snk_course course = {snk_cell_at(board, 9, 2), remoteness};
    snk_course_survey(&course, &surveyor, board);
    snk_cell end = board->state.snakes[SNK_PLAYER].ends[0];
    snk_route route;
    snk_course_way_out(&course, &surveyor, board, end, 0, 1000, &route);
    cr_expect_gt(route.length, 20);
    for (int column = 9; column <= 13; column++)
        snk_board_block(board, snk_cell_at(board, 5, column));
    snk_course_way_out(&course, &surveyor, board, end, 0, 1000, &route);
    cr_expect_eq(route.length, 8);
    free(surveyor.paths.nodes);
    snk_board_destroy(board);
}

static double mean_score(const char *policy) {
    enum { GAMES = 6, SIDE = 100 };
    double total = 0;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        snk_board *board;
        cr_assert_eq(snk_judge_deal(SIDE, SIDE, seed, &board, NULL), SNK_OK);
        snk_judge judge = snk_judge_seeded(seed);
        snk_options options = fixed_work(policy, 0);
        play_out(board, &options, &judge, INT32_MAX);
        total += (double)snk_board_score(board);
        snk_board_destroy(board);
    }
    return total / GAMES;
}

Test(policies, the_careful_ones_beat_the_simple_ones) {
    double fewest_exits = mean_score("fewest-exits"), baseline = mean_score("baseline");
    cr_expect_gt(fewest_exits, mean_score("random"));
    cr_expect_gt(baseline, fewest_exits);
    cr_expect_gt(mean_score("sweep"), 2 * fewest_exits);
}
