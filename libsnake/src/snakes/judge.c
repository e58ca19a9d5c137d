/* Stored games are replayed from their seeds, so the order of the draws here must never change. */
#include <snake/snakes_judge.h>

/* The statement's odds, each as "one in". */
enum { FREEZE_ODDS = 500, BLOCKED_ODDS = 25 };
enum { TYPE_1_SIDE = 200, TYPE_2_SIDE = 500, SIDE_CHOICES = 101 };

/* Far from the small stream numbers that a player with the same seed would take. */
enum { STARTS_STREAM = 0x4a554447, FREEZES_STREAM, SIZE_STREAM, BLOCKED_STREAM };

snk_judge snk_judge_seeded(uint64_t seed) {
    snk_random starts = snk_random_stream(seed, STARTS_STREAM);
    return (snk_judge){starts, snk_random_stream(starts.state, 0),
                       snk_random_stream(seed, FREEZES_STREAM)};
}

static snk_move start_snake(snk_judge *judge, const snk_board *board) {
    snk_cell cell;
    do
        cell = (snk_cell)snk_random_below(&judge->starts, (uint32_t)snk_cell_limit(board));
    while (!snk_is_empty(board, cell));
    judge->growth = snk_random_stream(judge->starts.state, 0);
    return snk_move_of(SNK_NEW, 0, cell);
}

snk_move snk_judge_move(snk_judge *judge, const snk_board *board) {
    if (!board->state.empty)
        return snk_move_of(SNK_EXIT, 0, 0);
    if (board->state.frozen > 1)
        return (snk_move){.kind = SNK_FREEZE, .turns = board->state.frozen - 1};
    if (!snk_random_below(&judge->freezes, FREEZE_ODDS))
        return (snk_move){.kind = SNK_FREEZE,
                          .turns = 1 + (int)snk_random_below(&judge->freezes, SNK_MAX_FREEZE)};
    snk_move moves[SNK_MAX_EXTENSIONS];
    int count = snk_board_extensions(board, moves);
    if (count && snk_random_below(&judge->growth, SNK_RESTART_ODDS))
        return moves[snk_random_below(&judge->growth, (uint32_t)count)];
    return start_snake(judge, board);
}

void snk_judge_board_size(int type, uint64_t seed, int *rows, int *columns) {
    snk_random random = snk_random_stream(seed, SIZE_STREAM);
    int shortest = type == 1 ? TYPE_1_SIDE : TYPE_2_SIDE;
    *rows = shortest + (int)snk_random_below(&random, SIDE_CHOICES);
    *columns = shortest + (int)snk_random_below(&random, SIDE_CHOICES);
}

snk_status snk_judge_deal(int rows, int columns, uint64_t seed, snk_board **board,
                          snk_error *error) {
    snk_status status = snk_board_create(rows, columns, board, error);
    snk_random random = snk_random_stream(seed, BLOCKED_STREAM);
    for (int row = 1; status == SNK_OK && row <= rows; row++)
        for (int column = 1; column <= columns; column++)
            if (!snk_random_below(&random, BLOCKED_ODDS))
                snk_board_block(*board, snk_cell_at(*board, row, column));
    return status;
}
