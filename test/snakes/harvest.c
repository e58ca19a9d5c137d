#include "drawing.h"
#include "snakes/regions.h"
#include "snakes/trail.h"

/* The policy is the weakest, so all the skill is the search's. */
static int longest_snake(const char *picture, int simulations) {
    snk_options options = fixed_work("random", simulations);
    cr_assert_eq(snk_params_set(&options.params, "harvest.room=40", NULL), SNK_OK);
    return longest_alone(picture, &options);
}

Test(harvest, it_fills_a_side_room_on_its_way) {
    /* The side room's door is two cells wide, so one path can go in and come out. */
    const char *picture = "BA............\n"
                          "#####..#######\n"
                          "###......#####\n"
                          "###......#####\n";
    cr_expect_eq(longest_snake(picture, 64), 14 + 2 + 12);
    cr_expect_lt(longest_snake(picture, 0), 14 + 2 + 12);
}

Test(harvest, it_prefers_a_near_room_to_a_longer_lane) {
    cr_expect_eq(longest_snake("BA..................\n"
                               "##.#################\n"
                               "##......############\n"
                               "##......############\n"
                               "##......############\n"
                               "##......############\n",
                               256),
                 3 + 1 + 24);
}

Test(harvest, a_new_snake_leaves_out_the_shortest_arm) {
    cr_expect_eq(longest_snake("####.########\n"
                               "####.########\n"
                               ".............\n",
                               64),
                 13);
}

Test(harvest, a_long_new_snake_starts_inside_its_path_and_grows_both_ways) {
    enum { LANE = 200 };
    snk_board *board;
    cr_assert_eq(snk_board_create(1, LANE, &board, NULL), SNK_OK);
    snk_options options = fixed_work("random", 16);
    cr_assert_eq(snk_params_set(&options.params, "harvest.room=40", NULL), SNK_OK);
    play_out(board, &options, NULL, 1);
    int start = snk_cell_column(board, board->state.snakes[SNK_PLAYER].ends[0]);
    cr_expect(start > LANE / 4 && start < LANE - LANE / 4, "it starts in column %d", start);
    play_out(board, &options, NULL, INT32_MAX);
    cr_expect_eq(board->state.longest, LANE);
    snk_board_destroy(board);
}

/* Blocks cells at random, and returns one in the largest region. */
static snk_cell roughen(snk_board *board, snk_random *random) {
    for (int count = board->playable / 4; count--;)
        snk_board_block(board, (snk_cell)snk_random_below(random, (uint32_t)snk_cell_limit(board)));
    snk_policy_context context = {0};
    return snk_large_region(&context, board)->cell;
}

Test(harvest, every_trail_can_be_played_and_effort_lengthens_it) {
    int lengths[2] = {0, 0};
    for (uint64_t seed = 0; seed < 40; seed++) {
        snk_random random = snk_random_stream(seed, 0);
        snk_board *board;
        cr_assert_eq(snk_board_create(3 + (int)seed, 30, &board, NULL), SNK_OK);
        snk_cell from = roughen(board, &random);
        if (seed % 2)
            snk_board_block(board, from);
        snk_trail_finder *finder = snk_trail_finder_create(board);
        cr_assert_not_null(finder);
        for (int keen = 0; keen < 2; keen++) {
            snk_trail_quest quest = {from, keen * 100, seed};
            const snk_trail *trail = snk_trail_try(finder, board, quest, (int)seed % 3);
            snk_board_state mark = board->state;
            cr_assert(seed % 2 == 0 || trail->cells[0] == from);
            for (int index = (int)seed % 2; index < trail->length; index++) {
                cr_assert(snk_is_empty(board, trail->cells[index]));
                cr_assert(!index ||
                          snk_adjacent(board, trail->cells[index - 1], trail->cells[index]));
                snk_regions_fill(board, trail->cells[index]);
            }
            snk_board_rewind(board, &mark);
            lengths[keen] += trail->length;
        }
        snk_trail_finder_destroy(finder);
        snk_board_destroy(board);
    }
    cr_expect_gt(lengths[1], lengths[0] + lengths[0] / 10);
}

Test(harvest, threads_do_not_change_a_plan) {
    uint64_t keys[2];
    for (int run = 0; run < 2; run++) {
        snk_random random = snk_random_stream(1, 0);
        snk_board *board;
        cr_assert_eq(snk_board_create(24, 24, &board, NULL), SNK_OK);
        roughen(board, &random);
        snk_options options = fixed_work(NULL, 256);
        options.threads = 1 + run;
        cr_assert_eq(snk_params_set(&options.params, "harvest.room=40", NULL), SNK_OK);
        cr_expect_eq(play_out(board, &options, NULL, 100).searched_moves, 100);
        keys[run] = snk_board_key(board);
        snk_board_destroy(board);
    }
    cr_expect_eq(keys[0], keys[1]);
}
