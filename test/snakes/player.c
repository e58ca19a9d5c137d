#include "drawing.h"
#include <string.h>
#include <unistd.h>

Test(player, it_plays_out_boards_of_any_shape) {
    const int shapes[][2] = {{1, 1},   {1, 2},  {2, 2},    {1, 300},
                             {300, 1}, {2, 90}, {17, 120}, {41, 40}};
    const char *policies[] = {"sweep", "baseline", "random"};
    for (size_t shape = 0; shape < sizeof shapes / sizeof *shapes; shape++)
        for (uint64_t seed = 0; seed < 6; seed++) {
            snk_board *board;
            cr_assert_eq(snk_judge_deal(shapes[shape][0], shapes[shape][1], seed, &board, NULL),
                         SNK_OK);
            snk_judge judge = snk_judge_seeded(seed);
            snk_options options = fixed_work(policies[seed % 3], seed < 3 ? 16 : 0);
            play_out(board, &options, &judge, INT32_MAX);
            int32_t largest = 0;
            for (int32_t region = 1; region <= board->state.region_count; region++)
                largest =
                    board->regions[region].size > largest ? board->regions[region].size : largest;
            cr_expect_leq(largest, 1, "it left while it could still score");
            snk_board_destroy(board);
        }
}

Test(player, any_parameters_in_range_give_legal_games) {
    for (uint64_t seed = 0; seed < 24; seed++) {
        snk_random random = snk_random_stream(seed, 0);
        snk_options options = fixed_work(NULL, seed % 2 ? 8 : 0);
        for (int index = 0; index < options.params.count; index++) {
            snk_param *param = &options.params.entries[index];
            double choices[] = {param->low, param->high, param->value, param->value};
            param->value = choices[snk_random_below(&random, 4)];
        }
        snk_board *board;
        int rows = 30 + (int)snk_random_below(&random, 20);
        cr_assert_eq(snk_judge_deal(rows, 42, seed, &board, NULL), SNK_OK);
        snk_judge judge = snk_judge_seeded(seed);
        play_out(board, &options, &judge, INT32_MAX);
        cr_expect_gt(snk_board_score(board), 0);
        snk_board_destroy(board);
    }
}

Test(player, a_clock_too_short_for_maps_gets_the_baseline) {
    enum { SIDE = 1600, TURNS = 3 };
    uint64_t keys[2];
    for (int run = 0; run < 2; run++) {
        snk_board *board;
        cr_assert_eq(snk_board_create(SIDE, SIDE, &board, NULL), SNK_OK);
        snk_options options = run ? fixed_work("baseline", 0) : snk_snakes_default_options();
        play_out(board, &options, NULL, TURNS);
        keys[run] = snk_board_key(board);
        snk_board_destroy(board);
    }
    cr_expect_eq(keys[0], keys[1]);
}

static snk_move choose_off_the_board(snk_policy_context *context, snk_board *board) {
    (void)context;
    return snk_move_of(SNK_NEW, 0, snk_cell_limit(board));
}

/* Plays over real pipes against a judge whose lines are all written in advance. */
static snk_status converse(const snk_snakes_policy *policy, const char *input,
                           char output[SNK_MESSAGE_SIZE], snk_error *error) {
    int to_player[2], from_player[2];
    cr_assert(pipe(to_player) == 0 && pipe(from_player) == 0);
    cr_assert_eq(write(to_player[1], input, strlen(input)), (ssize_t)strlen(input));
    close(to_player[1]);
    snk_options options = fixed_work(NULL, 16);
    snk_status status =
        snk_snakes_play(&options, policy, to_player[0], from_player[1], NULL, error);
    close(from_player[1]);
    memset(output, 0, SNK_MESSAGE_SIZE);
    cr_assert_geq(read(from_player[0], output, SNK_MESSAGE_SIZE - 1), 0);
    close(to_player[0]);
    close(from_player[0]);
    return status;
}

Test(player, it_exits_when_the_judge_fills_the_last_cell) {
    char output[SNK_MESSAGE_SIZE];
    cr_expect_eq(converse(&snk_snakes_baseline, "1 2 0\nNEW 1 2\n", output, NULL), SNK_OK);
    cr_expect_str_eq(output, "NEW 1 1\nEXIT\n");
}

Test(player, a_policys_illegal_move_is_never_sent) {
    snk_snakes_policy broken = {.name = "broken", .choose = choose_off_the_board};
    char output[SNK_MESSAGE_SIZE];
    snk_error error;
    cr_expect_eq(converse(&broken, "3 3 0\n", output, &error), SNK_ILLEGAL_MOVE);
    cr_expect_str_eq(output, "EXIT\n");
    cr_expect_not_null(strstr(error.message, "off the board"));
}

Test(player, bad_input_is_named_with_its_line) {
    const char *cases[][2] = {{"5000 3 0\n", "line 1: the height"},
                              {"3 3 10\n", "line 1: the count of blocked cells"},
                              {"3 3 1\n4 1\n", "line 2: a cell's row"},
                              {"3 3 0\nJUMP 1 1\n", "line 2: unknown word 'jump'"},
                              {"3 3 0\nNEW 1\n1\n", "line 2: the line ends before"},
                              {"3 3 0\nNEW 1 1 1\n", "line 2: unexpected '1'"},
                              {"3 3 1\n1 1\nNEW 1 1\n", "line 3: impossible NEW"},
                              {"3 3 0\nFREEZE 5\nFREEZE 5\n", "line 3: impossible FREEZE"},
                              {"3 3 0\nFREEZE 5\n", "the input ends before the game does"}};
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        char output[SNK_MESSAGE_SIZE];
        snk_error error;
        cr_assert_eq(snk_exit_code(converse(NULL, cases[index][0], output, &error)), 2);
        cr_expect_not_null(strstr(error.message, cases[index][1]), "%s", error.message);
    }
}
