#include "snakes/plan.h"

snk_move snk_plan_move(const snk_plan *plan, int ahead) {
    int index = plan->reached + ahead;
    const snk_cell *cells = plan->trail.cells;
    return index + 1 < plan->trail.length ? snk_move_of(SNK_EXTEND, cells[index], cells[index + 1])
                                          : snk_move_of(SNK_EXIT, 0, 0);
}

bool snk_plan_follow(snk_plan *plan, const snk_board *board) {
    const snk_cell *ends = board->state.snakes[SNK_PLAYER].ends;
    snk_move move = snk_plan_move(plan, 0);
    if (move.kind == SNK_EXTEND && (move.to == ends[0] || move.to == ends[1])) {
        plan->reached++;
        move = snk_plan_move(plan, 0);
    }
    int32_t room = snk_region_size(board, move.to);
    if (move.kind == SNK_EXIT || snk_board_check(board, move) != SNK_LEGAL || room < plan->room ||
        room < plan->trail.length - plan->reached - 1)
        plan->trail.length = 0;
    return plan->trail.length;
}
