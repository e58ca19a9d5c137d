/* What the plain game and the planner's game have in common. */
#ifndef SNAKE_BOXES_GAME_H
#define SNAKE_BOXES_GAME_H

#include <snake/boxes_player.h>

/* The turn, the result and the sizes: all but `actions`, `apply` and the leaves. */
snk_game snk_boxes_bare_game(void);

/* 1 for a win, 0.5 for a tie and 0 for a loss. */
static inline double outcome_of(int margin) {
    return (1 + (margin > 0) - (margin < 0)) * 0.5;
}

static inline void share_outcome(int player, double outcome, double *values) {
    values[player] = outcome;
    values[!player] = 1 - outcome;
}

#endif
