/* A SNAKGAME in progress: the board, and the judge who answers each move. */
#ifndef BENCH_SNAKES_TABLE_H
#define BENCH_SNAKES_TABLE_H

#include "arguments.h"

#include <snake/snakes.h>

/* Start from all zeros, with or without a watcher. The holder destroys `board`. */
typedef struct table {
    snk_board *board;
    snk_judge judge;
    /* Sees each move of either side, just before it is played. */
    void (*watch)(void *watcher, const snk_board *board, snk_move move, bool overruled);
    void *watcher;
} table;

/* Fills `board` from --type or --size. */
snk_status table_choose_board(const arguments *parsed, json_t *board, snk_error *error);

/* Deals the board that the JSON `board` describes. */
snk_status table_deal(table *game, const json_t *board, int64_t seed, snk_error *error);

/* Plays a legal move, and returns the judge's answer, played too; EXIT if the game is over. */
snk_move table_play(table *game, snk_move move, bool overruled);

/* Plays a row's moves on a new deal, until the player has made `turns` or they run out. */
snk_status table_repeat(table *game, const json_t *row, int64_t turns, snk_error *error);

/* Plays all of them, and fails unless they earn the row's score. */
snk_status table_repeat_all(table *game, const json_t *row, snk_error *error);

/* The score over F^1.5, and the longest snake over F, for a board with F cells to play on. */
double table_norm(const table *game);
double table_share(const table *game);

#endif
