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
    snk_boxes_apply(state, action);
}

/* Draws the lines in a random order. This is most of plain UCT's time, so the turn is a mask, and
 * the picks come from the top bits of a congruential generator (Knuth's multiplier). */
static void random_rollout(void *state, snk_sim *sim, double *values) {
    snk_boxes_position *position = state;
    int lines[SNK_BOXES_MAX_LINES];
    uint64_t undrawn[2] = {position->undrawn[0], position->undrawn[1]};
    uint64_t open = open_boxes(undrawn) & all_boxes(position), at_stake = open;
    uint64_t bits = snk_random_bits(&sim->random) | 1, movers_turn = UINT64_MAX, won = 0;
    for (uint64_t count = (uint64_t)snk_boxes_legal_lines(position, lines); count; count--) {
        bits *= 6364136223846793005ULL;
        uint64_t pick = (bits >> 32) * count >> 32;
        toggle_line(undrawn, lines[pick]);
        lines[pick] = lines[count - 1];
        uint64_t closed = open & ~open_boxes(undrawn);
        open ^= closed;
        won |= closed & movers_turn;
        movers_turn ^= -(uint64_t)!closed;
    }
    position->owned[position->mover] |= won;
    position->owned[!position->mover] |= at_stake ^ won;
    final_result(position, values);
}

snk_game snk_boxes_game(void) {
    snk_game game = snk_boxes_bare_game();
    game.actions = list_lines;
    game.apply = apply_line;
    game.evaluate = random_rollout;
    return game;
}
