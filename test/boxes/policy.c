#include "boxes/boards.h"

#include <criterion/criterion.h>
#include <math.h>

static void check_choice(const char *drawing, int row, int column) {
    snk_boxes_position position = drawn_board(drawing);
    snk_random random = {0};
    for (int attempt = 0; attempt < 8; attempt++)
        cr_assert_eq(snk_boxes_find_policy("chains")->choose(&position, &random, NULL, NULL),
                     snk_boxes_line_at(&position, row, column), "%s", drawing);
}

Test(policy, is_found_by_name) {
    cr_assert_eq(snk_boxes_find_policy(NULL), snk_boxes_find_policy("Chains"));
    cr_assert_str_eq(snk_boxes_find_policy("random")->name, "random");
    cr_assert_null(snk_boxes_find_policy("clever"));
}

Test(policy, draws_the_only_safe_line) {
    check_choice("+-+ +-+-+\n"
                 "         \n"
                 "+-+-+-+-+\n",
                 0, 3);
}

Test(policy, opens_the_shortest_chain_in_the_middle) {
    check_choice("+ +-+ +-+-+\n"
                 "|   |     |\n"
                 "+-+ +-+-+ +\n",
                 1, 2);
}

Test(policy, declines_two_boxes_to_keep_control) {
    check_choice("+-+-+ +-+-+-+-+\n"
                 "|   |         |\n"
                 "+-+ +-+-+-+-+ +\n",
                 2, 3);
}

Test(policy, takes_everything_when_control_is_worth_nothing) {
    check_choice("+-+-+ +\n"
                 "|   | |\n"
                 "+-+ + +\n",
                 1, 2);
}

Test(policy, random_reaches_every_line) {
    snk_boxes_position position = empty_board(2, 3), unseen = position;
    snk_random random = {0};
    for (int draw = 0; draw < 300; draw++) {
        int line = snk_boxes_find_policy("random")->choose(&position, &random, NULL, NULL);
        cr_assert(snk_boxes_is_legal(&position, line));
        if (snk_boxes_is_legal(&unseen, line))
            snk_boxes_apply(&unseen, line);
    }
    cr_assert(snk_boxes_finished(&unseen));
}

/* The rollout keeps its own count of turns and boxes, so it is checked against the rules. */
Test(policy, the_random_rollout_scores_as_the_random_policy_does) {
    enum { GAMES = 20000 };
    snk_sim sim = {.random = {1}};
    snk_boxes_position start = drawn_board("+-+-+-+\n"
                                           "|   |  \n"
                                           "+-+-+-+\n");
    double fast = 0, slow = 0;
    for (int game = 0; game < GAMES; game++) {
        snk_boxes_position position = start;
        double values[2] = {0};
        snk_boxes_game().evaluate(&position, &sim, values);
        fast += values[0] / GAMES;
        for (position = start; !snk_boxes_finished(&position);)
            snk_boxes_apply(&position, snk_boxes_find_policy("random")->choose(
                                           &position, &sim.random, NULL, NULL));
        slow += (snk_boxes_score(&position, 0) >= 2) / (double)GAMES;
    }
    cr_assert_float_eq(fast, slow, 0.02);
    cr_assert_gt(fabs(slow - 0.5), 0.05, "%f is too near even to tell", slow);
}
