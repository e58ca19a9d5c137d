/* SNAKGAME's judge and its boards, as the statement gives them. */
#ifndef SNAKE_SNAKES_JUDGE_H
#define SNAKE_SNAKES_JUDGE_H

#include <snake/random.h>
#include <snake/snakes_board.h>

SNK_BEGIN_DECLS

/* The statement's odds that the judge leaves a snake that could still grow: one turn in this many.
 */
enum { SNK_RESTART_ODDS = 100 };

/* The judge's random numbers: a plain value, kept apart from the board so that no player sees it.
 *
 * A seed fixes a sequence of cells to start snakes on, each with a stream of its own for its
 * growth, and filled ones are skipped. So two games with one seed keep getting the same snakes in
 * the same places after their players have differed. */
typedef struct snk_judge {
    snk_random starts, growth, freezes;
} snk_judge;

/* A judge at the start of a game. The same seed makes the same moves on the same boards. */
snk_judge snk_judge_seeded(uint64_t seed);

/* The judge's move, which the caller then plays. Needs the judge to be the side to move. */
snk_move snk_judge_move(snk_judge *judge, const snk_board *board);

/* The size of the board of `type` 1 (sides 200..300) or 2 (500..600) for `seed`. */
void snk_judge_board_size(int type, uint64_t seed, int *rows, int *columns);

/* A board with each cell blocked with probability 1/25, for snk_board_destroy. */
snk_status snk_judge_deal(int rows, int columns, uint64_t seed, snk_board **board,
                          snk_error *error);

SNK_END_DECLS
#endif
