#include "snakes/plan.h"
#include "drawing.h"

/* Whether a plan of three steps to the right of A still holds. */
static bool holds(const char *picture, int32_t room) {
    snk_board *board = draw(picture);
    static snk_plan plan;
    plan.reached = 0;
    plan.room = room;
    for (plan.trail.length = 0; plan.trail.length <= 3; plan.trail.length++)
        plan.trail.cells[plan.trail.length] =
            board->state.snakes[SNK_PLAYER].ends[0] + plan.trail.length;
    bool follows = snk_plan_follow(&plan, board);
    cr_expect_eq(snk_plan_move(&plan, 0).kind, follows ? SNK_EXTEND : SNK_EXIT);
    snk_board_destroy(board);
    return follows;
}

Test(plan, it_is_dropped_before_it_leads_into_a_trap) {
    cr_expect(holds("BA......\n", 5));
    cr_expect_not(holds("BAJ.....\n", 0));
    cr_expect_not(holds("BA..J...\n", 0));
    cr_expect(holds("BA....J.\n", 0));
    cr_expect_not(holds("BA....J.\n", 5));
}
