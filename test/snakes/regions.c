#include "drawing.h"
#include <string.h>

enum { SIDE = 14, CELLS = (SIDE + 2) * (SIDE + 2), BOARDS = 60 };

/* The size of the region of `start` by a plain flood that keeps off the cells in `seen`. */
static int flood(const snk_board *board, snk_cell start, bool seen[CELLS]) {
    if (!snk_is_empty(board, start) || seen[start])
        return 0;
    snk_cell queue[CELLS] = {start};
    int size = 1;
    seen[start] = true;
    for (int index = 0; index < size; index++)
        for (int direction = 0; direction < SNK_DIRECTIONS; direction++) {
            snk_cell next = snk_neighbour(board, queue[index], direction);
            if (snk_is_empty(board, next) && !seen[next]) {
                seen[next] = true;
                queue[size++] = next;
            }
        }
    return size;
}

static void check_cell(snk_board *board, snk_cell cell) {
    bool seen[CELLS] = {false};
    seen[cell] = true;
    int size = 1, largest = 0;
    for (int direction = 0; direction < SNK_DIRECTIONS; direction++) {
        int piece = flood(board, snk_neighbour(board, cell, direction), seen);
        size += piece;
        largest = piece > largest ? piece : largest;
    }
    unsigned ring = 0;
    for (int index = 0; index < 8; index++)
        ring |= (unsigned)!snk_is_empty(board, cell + board->ring[index]) << index;
    snk_cell sample = board->regions[board->cells[cell]].cell;
    if (snk_region_size(board, cell) != size || !seen[sample] || board->rings[cell] != ring ||
        snk_board_cut_off(board, cell, INT32_MAX) != size - 1 - largest)
        cr_assert_fail("cell %d at turn %d", cell, board->state.turn);
}

static void check_board(snk_board *board) {
    for (snk_cell cell = 0; cell < snk_cell_limit(board); cell++)
        if (snk_is_empty(board, cell))
            check_cell(board, cell);
}

static void fill_at_random(snk_board *board, snk_random *random, uint32_t cells) {
    while (cells && board->state.empty) {
        snk_cell cell = (snk_cell)snk_random_below(random, CELLS);
        cells -= snk_board_play(board, snk_move_of(SNK_NEW, 0, cell)) == SNK_LEGAL;
    }
}

static snk_board *deal_small(uint64_t seed, snk_random *random) {
    snk_board *board;
    int rows = 1 + (int)snk_random_below(random, SIDE);
    cr_assert_eq(snk_judge_deal(rows, SIDE, seed, &board, NULL), SNK_OK);
    return board;
}

Test(regions, sizes_match_a_plain_flood_through_fills_and_rewinds) {
    for (uint64_t seed = 0; seed < BOARDS; seed++) {
        snk_random random = snk_random_stream(seed, 0);
        snk_board *board = deal_small(seed, &random);
        while (board->state.empty) {
            snk_board_state mark = board->state;
            uint64_t key = snk_board_key(board);
            int32_t cells[CELLS];
            size_t bytes = (size_t)snk_cell_limit(board) * sizeof *cells;
            memcpy(cells, board->cells, bytes);
            fill_at_random(board, &random, 1 + snk_random_below(&random, CELLS / 4));
            check_board(board);
            cr_assert_neq(snk_board_key(board), key);
            snk_board_rewind(board, &mark);
            cr_assert(snk_board_key(board) == key && !memcmp(cells, board->cells, bytes));
            check_board(board);
            fill_at_random(board, &random, SIDE);
        }
        snk_board_destroy(board);
    }
}

Test(regions, a_clone_follows_its_leader) {
    snk_random random = snk_random_stream(1, 0);
    snk_board *leader, *clone;
    cr_assert_eq(snk_judge_deal(SIDE, SIDE, 1, &leader, NULL), SNK_OK);
    cr_assert_eq(snk_board_clone(leader, &clone, NULL), SNK_OK);
    fill_at_random(leader, &random, CELLS / 3);
    cr_expect_neq(snk_board_key(clone), snk_board_key(leader));
    snk_board_follow(clone, leader);
    cr_expect_eq(snk_board_key(clone), snk_board_key(leader));
    cr_expect_eq(clone->playable, leader->playable);
    check_board(clone);
    snk_board_destroy(leader);
    snk_board_destroy(clone);
}
