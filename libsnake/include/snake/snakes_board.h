/* SNAKGAME's board and rules. A board belongs to one thread at a time. */
#ifndef SNAKE_SNAKES_BOARD_H
#define SNAKE_SNAKES_BOARD_H

#include <snake/status.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

SNK_BEGIN_DECLS

enum {
    SNK_MAX_SIDE = 4096,    /* rows or columns */
    SNK_MAX_FREEZE = 50,    /* turns */
    SNK_MAX_EXTENSIONS = 6, /* three at each end */
    SNK_DIRECTIONS = 4      /* up, right, down, left */
};

/* row * stride + column, both from 1. A filled border surrounds the board, so every cell on it
 * has eight neighbours that can be looked at. 0 means no cell. */
typedef int32_t snk_cell;

typedef enum snk_side { SNK_PLAYER, SNK_JUDGE } snk_side;

typedef enum snk_move_kind { SNK_EXIT, SNK_NEW, SNK_EXTEND, SNK_FREEZE } snk_move_kind;

typedef struct snk_move {
    snk_move_kind kind;
    snk_cell from; /* SNK_EXTEND: the end that grows */
    snk_cell to;   /* SNK_EXTEND and SNK_NEW: the cell that is filled */
    int32_t turns; /* SNK_FREEZE */
} snk_move;

/* Why a move cannot be played. */
typedef enum snk_legality {
    SNK_LEGAL,
    SNK_ALREADY_OVER,
    SNK_OFF_BOARD,
    SNK_CELL_FILLED,
    SNK_NOT_AN_END,
    SNK_NOT_ADJACENT,
    SNK_BAD_FREEZE,  /* by the player, for 0 or too many turns, or not counting down */
    SNK_STILL_FROZEN /* the judge moved before its freeze ran out */
} snk_legality;

typedef struct snk_snake {
    snk_cell ends[2];
    int32_t length; /* 0 before the first snake */
} snk_snake;

/* All of a position but its cells. It is also the mark that a board rewinds to. */
typedef struct snk_board_state {
    uint64_t cells_key;   /* of the filled cells, in any order */
    int64_t dead_score;   /* of the player's dead snakes */
    snk_snake snakes[2];  /* the live snake of each snk_side */
    snk_side mover;       /* whose move it is */
    int32_t turn;         /* moves that the player has made */
    int32_t frozen;       /* the count of the judge's last move if it was a FREEZE, or 0 */
    int32_t empty;        /* cells */
    int32_t longest;      /* of the player's snakes so far */
    int32_t snake_count;  /* the player's snakes so far */
    int32_t region_count; /* regions are numbered 1..region_count; some have size 0 by now */
    int32_t wall_count, merge_count, fill_count; /* private: how far the undo logs reach */
    bool over;                                   /* one side has played EXIT */
} snk_board_state;

/* Empty cells that are connected. */
typedef struct snk_region {
    int32_t size;
    snk_cell cell; /* one of them, while size > 0 */
} snk_region;

/* Read any field; change them only through the calls below. */
typedef struct snk_board {
    int32_t rows, columns, stride;
    int32_t playable; /* cells that are not blocked: the F of "share" and "norm" */
    int32_t ring[8];  /* offsets of the neighbours, clockwise from above */
    snk_board_state state;
    int32_t *cells; /* by snk_cell: the number of its region if empty, otherwise 0 or less */
    uint8_t *rings; /* by snk_cell on the board: bit i is set if neighbour ring[i] is filled */
    snk_region *regions;
    struct snk_board_logs *logs; /* private */
} snk_board;

/* An empty board, 1..SNK_MAX_SIDE a side, for snk_board_destroy. No later call allocates. */
snk_status snk_board_create(int rows, int columns, snk_board **board, snk_error *error);

/* A board of its own in the same position, for snk_board_destroy. Costs the whole board. */
snk_status snk_board_clone(const snk_board *original, snk_board **board, snk_error *error);

/* NULL is safe. */
void snk_board_destroy(snk_board *board);

/* Blocks a cell on the board, before the first move. Blocking it again changes nothing. */
void snk_board_block(snk_board *board, snk_cell cell);

/* Whether the side to move may play `move`, which may hold any numbers. */
snk_legality snk_board_check(const snk_board *board, snk_move move);

/* Plays `move` for the side to move. An illegal one changes nothing. */
snk_legality snk_board_play(snk_board *board, snk_move move);

/* The same without the check, for a move known to be legal. */
void snk_board_apply(snk_board *board, snk_move move);

/* A static phrase such as "the cell is not empty". */
const char *snk_legality_text(snk_legality legality);

/* Takes back all moves since `mark`, an earlier copy of board->state, at the cost of making them.
 * Marks made after `mark` become invalid. */
void snk_board_rewind(snk_board *board, const snk_board_state *mark);

/* Brings `board` to the position of `leader`, at the cost of the moves in between. `board` must be
 * at an earlier position of the same game. */
void snk_board_follow(snk_board *board, const snk_board *leader);

/* Lists the extensions of the side to move, one for each empty cell beside an end, and returns
 * their number. NEW on any empty cell and EXIT are legal too. */
int snk_board_extensions(const snk_board *board, snk_move moves[SNK_MAX_EXTENSIONS]);

/* For a snake that steps onto the empty `cell`: how many cells it can no longer reach, if it goes
 * on into the largest piece left. Pieces over `limit` cells count as `limit`, which bounds the
 * work. The board is used as scratch, and left as it was. */
int32_t snk_board_cut_off(snk_board *board, snk_cell cell, int32_t limit);

/* The player's score if the game ended now. */
int64_t snk_board_score(const snk_board *board);

/* What a snake of `length` cells earns: (length - 1) * floor(sqrt(length)). */
int64_t snk_snake_score(int32_t length);

/* An xxHash of the position: cells, snakes, freeze, side to move and score. */
uint64_t snk_board_key(const snk_board *board);

/* The cell at (row, column), from 1, or 0 if that is off the board. */
static inline snk_cell snk_cell_at(const snk_board *board, long row, long column) {
    bool on_board = row >= 1 && row <= board->rows && column >= 1 && column <= board->columns;
    return on_board ? (snk_cell)(row * board->stride + column) : 0;
}

static inline int snk_cell_row(const snk_board *board, snk_cell cell) {
    return cell / board->stride;
}

static inline int snk_cell_column(const snk_board *board, snk_cell cell) {
    return cell % board->stride;
}

/* One more than the largest snk_cell, border included: the size of an array by cell. */
static inline int32_t snk_cell_limit(const snk_board *board) {
    return (board->rows + 2) * board->stride;
}

static inline snk_cell snk_neighbour(const snk_board *board, snk_cell cell, int direction) {
    return cell + board->ring[direction + direction];
}

static inline bool snk_is_empty(const snk_board *board, snk_cell cell) {
    return board->cells[cell] > 0;
}

/* The empty cells that share a side with `cell`. */
static inline int snk_exits(const snk_board *board, snk_cell cell) {
    const int32_t *here = board->cells + cell;
    return (here[-1] > 0) + (here[1] > 0) + (here[-board->stride] > 0) + (here[board->stride] > 0);
}

/* The size of the region that holds `cell`, or 0 if it is filled. */
static inline int32_t snk_region_size(const snk_board *board, snk_cell cell) {
    return snk_is_empty(board, cell) ? board->regions[board->cells[cell]].size : 0;
}

/* The size of the largest region beside `cell`: the most that an end there could still gain. */
static inline int32_t snk_reach(const snk_board *board, snk_cell cell) {
    int32_t reach = 0;
    for (int direction = 0; direction < SNK_DIRECTIONS; direction++) {
        int32_t size = snk_region_size(board, snk_neighbour(board, cell, direction));
        reach = size > reach ? size : reach;
    }
    return reach;
}

/* The steps between two cells if nothing were in the way. */
static inline int snk_steps_apart(const snk_board *board, snk_cell one, snk_cell other) {
    return abs(snk_cell_row(board, one) - snk_cell_row(board, other)) +
           abs(snk_cell_column(board, one) - snk_cell_column(board, other));
}

static inline snk_move snk_move_of(snk_move_kind kind, snk_cell from, snk_cell to) {
    snk_move move = {kind, from, to, 0};
    return move;
}

SNK_END_DECLS
#endif
