/* SNAKGAME's protocol: a board and then both sides' moves, each of which must be legal. */
#include "fuzz.h"
#include <snake/snakes_text.h>

enum { LARGEST_SIDE = 100 }; /* a larger board only takes longer */

static bool is_large(const uint8_t *data, size_t size) {
    snk_reader reader;
    long rows = 0, columns = 0;
    snk_reader_from_text(&reader, (const char *)data, size);
    snk_read_integer(&reader, "", 1, SNK_MAX_SIDE, &rows, NULL);
    snk_read_integer(&reader, "", 1, SNK_MAX_SIDE, &columns, NULL);
    return rows * columns > LARGEST_SIDE * LARGEST_SIDE;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    snk_reader reader;
    snk_error error = {""};
    snk_board *board;
    snk_reader_from_text(&reader, (const char *)data, size);
    if (is_large(data, size) || !accepted(snk_board_read(&reader, &board, &error), &error))
        return 0;
    snk_move move, again;
    while (!board->state.over && accepted(snk_move_read(&reader, board, &move, &error), &error)) {
        char text[SNK_MOVE_TEXT_SIZE];
        snk_reader line;
        snk_reader_from_text(&line, text, (size_t)snk_move_format(board, move, text));
        require(snk_move_read(&line, board, &again, NULL) == SNK_OK);
        require(again.kind == move.kind && again.to == move.to);
        snk_board_apply(board, move);
        require(board->state.empty >= 0);
    }
    snk_board_destroy(board);
    return 0;
}
