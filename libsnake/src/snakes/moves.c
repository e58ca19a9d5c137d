/* The rules: which moves are legal, and what they do. */
#include "snakes/regions.h"

static snk_legality check_cell(const snk_board *board, snk_cell cell) {
    if (cell > 0 && cell < snk_cell_limit(board) && snk_is_empty(board, cell))
        return SNK_LEGAL;
    bool on_board = snk_cell_at(board, snk_cell_row(board, cell), snk_cell_column(board, cell));
    return on_board ? SNK_CELL_FILLED : SNK_OFF_BOARD;
}

static bool may_freeze(const snk_board_state *state, int turns) {
    if (state->mover != SNK_JUDGE)
        return false;
    return state->frozen > 1 ? turns == state->frozen - 1 : turns >= 1 && turns <= SNK_MAX_FREEZE;
}

snk_legality snk_board_check(const snk_board *board, snk_move move) {
    const snk_board_state *state = &board->state;
    const snk_snake *snake = &state->snakes[state->mover];
    if (state->over)
        return SNK_ALREADY_OVER;
    if (move.kind == SNK_EXIT)
        return SNK_LEGAL;
    if (move.kind == SNK_FREEZE)
        return may_freeze(state, move.turns) ? SNK_LEGAL : SNK_BAD_FREEZE;
    if (state->mover == SNK_JUDGE && state->frozen > 1)
        return SNK_STILL_FROZEN;
    snk_legality legality = check_cell(board, move.to);
    if (legality != SNK_LEGAL || move.kind == SNK_NEW)
        return legality;
    if (!snake->length || (move.from != snake->ends[0] && move.from != snake->ends[1]))
        return SNK_NOT_AN_END;
    return snk_adjacent(board, move.from, move.to) ? SNK_LEGAL : SNK_NOT_ADJACENT;
}

const char *snk_legality_text(snk_legality legality) {
    static const char *const texts[] = {"the move is legal",
                                        "the game is over",
                                        "the cell is off the board",
                                        "the cell is not empty",
                                        "it does not start at an end of the live snake",
                                        "the cells are not adjacent",
                                        "only the judge freezes, for 1 to 50 turns, counting down",
                                        "the judge is still frozen"};
    return texts[legality];
}

void snk_board_apply(snk_board *board, snk_move move) {
    snk_board_state *state = &board->state;
    snk_snake *snake = &state->snakes[state->mover];
    bool ours = state->mover == SNK_PLAYER;
    if (move.kind == SNK_EXTEND) {
        snake->ends[move.from != snake->ends[0]] = move.to;
        snake->length++;
        snk_regions_fill(board, move.to);
    } else if (move.kind == SNK_NEW) {
        if (ours) {
            state->dead_score += snk_snake_score(snake->length);
            state->snake_count++;
        }
        *snake = (snk_snake){{move.to, move.to}, 1};
        snk_regions_fill(board, move.to);
    }
    state->over = move.kind == SNK_EXIT;
    if (ours) {
        state->turn++;
        if (snake->length > state->longest)
            state->longest = snake->length;
    } else {
        state->frozen = move.kind == SNK_FREEZE ? move.turns : 0;
    }
    state->mover = ours ? SNK_JUDGE : SNK_PLAYER;
}

snk_legality snk_board_play(snk_board *board, snk_move move) {
    snk_legality legality = snk_board_check(board, move);
    if (legality == SNK_LEGAL)
        snk_board_apply(board, move);
    return legality;
}

int snk_board_extensions(const snk_board *board, snk_move moves[SNK_MAX_EXTENSIONS]) {
    const snk_snake *snake = &board->state.snakes[board->state.mover];
    int count = 0;
    for (int end = 0; end < 2 && end < snake->length; end++)
        for (int direction = 0; direction < SNK_DIRECTIONS; direction++) {
            snk_cell to = snk_neighbour(board, snake->ends[end], direction);
            if (snk_is_empty(board, to) && !(end && snk_adjacent(board, snake->ends[0], to)))
                moves[count++] = snk_move_of(SNK_EXTEND, snake->ends[end], to);
        }
    return count;
}
