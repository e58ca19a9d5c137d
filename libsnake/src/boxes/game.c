/* Dots and Boxes for the engine, with no knowledge but the rules. */
#include "boxes/game.h"
#include "boxes/bitboard.h"

#include <snake/hash.h>

static int player_to_move(const void *state) {
    const snk_boxes_position *position = state;
    return snk_boxes_finished(position) ? SNK_GAME_OVER : position->mover;
}

static void final_result(const void *state, double *values) {
    const snk_boxes_position *position = state;
    share_outcome(position->mover, outcome_of(snk_boxes_lead(position)), values);
}

static uint64_t position_key(const void *state) {
    const snk_boxes_position *position = state;
    const uint64_t facts[] = {position->undrawn[0], position->undrawn[1],
                              (uint64_t)snk_boxes_lead(position) * 2 + position->mover};
    return snk_hash(facts, sizeof facts, 0);
}

snk_game snk_boxes_bare_game(void) {
    return (snk_game){.players = 2,
                      .max_actions = SNK_BOXES_MAX_LINES,
                      .state_size = sizeof(snk_boxes_position),
                      .player = player_to_move,
                      .result = final_result,
                      .max_value = 1,
                      .key = position_key,
                      .action_limit = SNK_BOXES_LINE_LIMIT};
}

static int list_lines(const void *state, snk_action *actions) {
    return snk_boxes_legal_lines(state, actions);
}

static void apply_line(void *state, snk_action action, snk_sim *sim) {
    (void)sim;
    draw_line(state, action, all_boxes(state));
}

/* Draws the lines in a random order. */
static void random_rollout(void *state, snk_sim *sim, double *values) {
    snk_boxes_position position = *(snk_boxes_position *)state;
    snk_random random = sim->random;
    uint64_t board = all_boxes(&position);
    int lines[SNK_BOXES_MAX_LINES];
    for (int count = snk_boxes_legal_lines(state, lines); count; count--) {
        uint32_t pick = snk_random_below(&random, (uint32_t)count);
        draw_line(&position, lines[pick], board);
        lines[pick] = lines[count - 1];
    }
    sim->random = random;
    final_result(&position, values);
}

snk_game snk_boxes_game(void) {
    snk_game game = snk_boxes_bare_game();
    game.actions = list_lines;
    game.apply = apply_line;
    game.evaluate = random_rollout;
    return game;
}
