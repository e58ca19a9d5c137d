/* A SNAKGAME policy of your own: the baseline, but it edges away from a judge's snake close by.
 *
 * This file is a whole player. docs/experiment.md compares it with the baseline, tunes it and
 * turns it into a contest file. */
#include <snake/snakes.h>
#include <stdlib.h>

static const snk_param dodge_params[] = {{"wary.range", 6, 0, 20}, {"wary.cut", 8, 0, 100}};

/* Where they start in the table, after the library's own. */
static int first_param;
enum { RANGE, CUT };

static int steps_to_judge(const snk_board *board, snk_cell cell) {
    int nearest = SNK_MAX_SIDE;
    for (int end = 0; end < 2; end++) {
        snk_cell judge = board->state.snakes[SNK_JUDGE].ends[end];
        int steps = snk_steps_apart(board, cell, judge);
        if (judge && snk_exits(board, judge) && steps < nearest)
            nearest = steps;
    }
    return nearest;
}

static snk_move dodge(snk_policy_context *context, snk_board *board) {
    const snk_param *params = &context->params->entries[first_param];
    snk_move best = snk_snakes_baseline.choose(context, board), moves[SNK_MAX_EXTENSIONS];
    if (best.kind != SNK_EXTEND || steps_to_judge(board, best.to) > params[RANGE].value)
        return best;
    for (int index = snk_board_extensions(board, moves); index--;) {
        snk_move move = moves[index];
        if (move.from == best.from &&
            snk_region_size(board, move.to) >= snk_region_size(board, best.to) &&
            snk_board_cut_off(board, move.to, INT32_MAX) <= params[CUT].value &&
            steps_to_judge(board, move.to) > steps_to_judge(board, best.to))
            best = move;
    }
    return best;
}

int main(int argc, char **argv) {
    snk_snakes_policy policy = {"dodge", dodge, NULL, NULL, NULL};
    snk_options options = snk_snakes_default_options();
    first_param = options.params.count;
    snk_error error;
    if (snk_params_add(&options.params, dodge_params, 2, &error) != SNK_OK) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILURE;
    }
    return snk_snakes_main(argc, argv, &options, &policy);
}
