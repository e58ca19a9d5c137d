/* The solver and the planner on several threads, as a plain program for ThreadSanitizer. */
#include <snake/boxes_player.h>
#include <snake/boxes_solver.h>

enum { THREADS = 3, SIMULATIONS = 2000, PLANNED_LINES = 44, SOLVED_LINES = 37 };

static void play_down_to(snk_boxes_position *position, int undrawn, snk_random *random) {
    while (snk_boxes_undrawn_count(position) > undrawn)
        snk_boxes_apply(position,
                        snk_boxes_find_policy(NULL)->choose(position, random, NULL, NULL));
}

static bool plans_a_legal_line(const snk_boxes_position *position) {
    snk_options options = snk_boxes_default_options();
    options.threads = THREADS;
    options.simulations = SIMULATIONS;
    snk_boxes_player *player;
    snk_boxes_choice choice;
    bool chosen = snk_boxes_player_create(&player, &options, NULL, NULL) == SNK_OK &&
                  snk_boxes_player_choose(player, position, &choice, NULL) == SNK_OK;
    snk_boxes_player_destroy(player);
    return chosen && choice.simulations > 0 && snk_boxes_is_legal(position, choice.line);
}

/* 0, which no margin on 5x5 is, after a failure. */
static int margin_on(int threads, const snk_boxes_position *position) {
    snk_boxes_solver *solver;
    snk_boxes_solution solution = {0};
    if (snk_boxes_solver_create(&solver, 0, threads, NULL) == SNK_OK)
        snk_boxes_solve(solver, position, &solution, NULL);
    snk_boxes_solver_destroy(solver);
    return solution.margin;
}

int main(void) {
    snk_random random = {1};
    snk_boxes_position position;
    snk_boxes_empty(&position, 5, 5, NULL);
    play_down_to(&position, PLANNED_LINES, &random);
    if (!plans_a_legal_line(&position))
        return 1;
    play_down_to(&position, SOLVED_LINES, &random);
    int margin = margin_on(1, &position);
    return margin && margin == margin_on(THREADS, &position) ? 0 : 1;
}
