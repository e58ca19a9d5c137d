/* A board's life and its score. The rules are in moves.c. */
#include "snakes/regions.h"
#include <math.h>
#include <snake/hash.h>
#include <stdlib.h>

/* Every log has room for a whole game, so that no move can fail. Pages not reached cost nothing. */
static bool allocate(snk_board *board) {
    size_t cells = (size_t)board->rows * (size_t)board->columns + 2;
    /* A new wall touches no other, so at most one starts in each square of four cells. */
    size_t walls = (size_t)snk_cell_limit(board) / 4 + 2;
    snk_board_logs *logs = board->logs = calloc(1, sizeof *logs);
    if (!logs)
        return false;
    board->cells = calloc((size_t)snk_cell_limit(board), sizeof *board->cells);
    board->rings = calloc((size_t)snk_cell_limit(board), sizeof *board->rings);
    board->regions = malloc(cells * sizeof *board->regions);
    logs->wall_links = malloc(walls * sizeof *logs->wall_links);
    logs->merges = malloc(walls * sizeof *logs->merges);
    logs->fills = malloc(cells * sizeof *logs->fills);
    logs->queue = malloc(cells * sizeof *logs->queue);
    return board->cells && board->rings && board->regions && logs->wall_links && logs->merges &&
           logs->fills && logs->queue;
}

/* The three bits of a ring that lie on each side. */
enum { RING_ABOVE = 0x83, RING_RIGHT = 0x0e, RING_BELOW = 0x38, RING_LEFT = 0xe0 };

static void clear(snk_board *board) {
    for (int row = 1; row <= board->rows; row++)
        for (int column = 1; column <= board->columns; column++) {
            board->cells[row * board->stride + column] = 1;
            board->rings[row * board->stride + column] =
                (uint8_t)((row == 1) * RING_ABOVE | (column == board->columns) * RING_RIGHT |
                          (row == board->rows) * RING_BELOW | (column == 1) * RING_LEFT);
        }
    board->state.empty = board->playable = board->rows * board->columns;
    board->state.region_count = 1;
    board->regions[1] = (snk_region){board->playable, snk_cell_at(board, 1, 1)};
    board->state.wall_count = 1; /* the border */
    board->logs->wall_links[0] = -board->playable;
}

snk_status snk_board_create(int rows, int columns, snk_board **board, snk_error *error) {
    *board = NULL;
    if (rows < 1 || columns < 1 || rows > SNK_MAX_SIDE || columns > SNK_MAX_SIDE) {
        snk_fail(error, SNK_BAD_ARGUMENT, "a side has 1 to %d cells, unlike in %dx%d", SNK_MAX_SIDE,
                 rows, columns);
        return SNK_BAD_ARGUMENT;
    }
    int stride = columns + 2;
    snk_board *created = malloc(sizeof *created);
    if (created)
        *created = (snk_board){
            .rows = rows,
            .columns = columns,
            .stride = stride,
            .ring = {-stride, 1 - stride, 1, stride + 1, stride, stride - 1, -1, -1 - stride}};
    if (!created || !allocate(created)) {
        snk_board_destroy(created);
        snk_fail(error, SNK_NO_MEMORY, "no memory for a board of %dx%d", rows, columns);
        return SNK_NO_MEMORY;
    }
    clear(created);
    *board = created;
    return SNK_OK;
}

snk_status snk_board_clone(const snk_board *original, snk_board **board, snk_error *error) {
    snk_status status = snk_board_create(original->rows, original->columns, board, error);
    if (status == SNK_OK)
        snk_board_follow(*board, original);
    return status;
}

void snk_board_destroy(snk_board *board) {
    if (!board)
        return;
    if (board->logs) {
        free(board->logs->wall_links);
        free(board->logs->merges);
        free(board->logs->fills);
        free(board->logs->queue);
    }
    free(board->logs);
    free(board->cells);
    free(board->rings);
    free(board->regions);
    free(board);
}

void snk_board_block(snk_board *board, snk_cell cell) {
    if (snk_is_empty(board, cell)) {
        snk_regions_fill(board, cell);
        board->playable--;
    }
}

void snk_board_follow(snk_board *board, const snk_board *leader) {
    while (board->state.fill_count < leader->state.fill_count)
        snk_regions_fill(board, leader->logs->fills[board->state.fill_count].cell);
    board->state = leader->state;
    board->playable = leader->playable;
}

int64_t snk_snake_score(int32_t length) {
    /* A double's square root is exact enough: a length has at most 25 bits. */
    return (length - 1) * (int64_t)sqrt(length);
}

int64_t snk_board_score(const snk_board *board) {
    return board->state.dead_score + snk_snake_score(board->state.snakes[SNK_PLAYER].length);
}

uint64_t snk_board_key(const snk_board *board) {
    const snk_board_state *state = &board->state;
    int64_t facts[] = {state->dead_score, state->frozen, state->mover,
                       state->over,       board->rows,   board->columns};
    uint64_t key = snk_hash(facts, sizeof facts, state->cells_key);
    for (int side = SNK_PLAYER; side <= SNK_JUDGE; side++) {
        /* Which end is called the first makes no difference to the game. */
        snk_snake snake = state->snakes[side];
        int low = snake.ends[1] < snake.ends[0];
        snk_snake sorted = {{snake.ends[low], snake.ends[!low]}, snake.length};
        key = snk_hash(&sorted, sizeof sorted, key);
    }
    return key;
}
