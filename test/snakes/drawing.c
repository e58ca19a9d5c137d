#include "drawing.h"
#include <string.h>

snk_board *draw(const char *picture) {
    int columns = (int)strcspn(picture, "\n"), rows = (int)strlen(picture) / (columns + 1);
    snk_board *board;
    cr_assert_eq(snk_board_create(rows, columns, &board, NULL), SNK_OK);
    snk_snake *snakes = board->state.snakes;
    for (int at = 0; picture[at]; at++) {
        snk_cell cell = snk_cell_at(board, 1 + at / (columns + 1), 1 + at % (columns + 1));
        if (cell && picture[at] != '.')
            snk_board_block(board, cell);
        if (picture[at] == 'A' || picture[at] == 'B')
            snakes[SNK_PLAYER].ends[picture[at] - 'A'] = cell;
        if (picture[at] == 'J')
            snakes[SNK_JUDGE] = (snk_snake){{cell, cell}, 1};
    }
    if (snakes[SNK_PLAYER].ends[0]) {
        cr_assert_neq(snakes[SNK_PLAYER].ends[1], 0, "a drawn snake needs both ends");
        snakes[SNK_PLAYER].length = board->state.turn = board->state.longest = 2;
        board->state.snake_count = 1;
    }
    return board;
}

snk_snakes_report play_out(snk_board *board, const snk_options *options, snk_judge *judge,
                           int turns) {
    snk_snakes_player *player;
    snk_error error;
    cr_assert_eq(snk_snakes_player_create(options, NULL, board, &player, &error), SNK_OK);
    for (; turns > 0 && !board->state.over; turns--) {
        snk_move move;
        if (snk_snakes_player_choose(player, &move, &error) != SNK_OK)
            cr_assert_fail("%s", error.message);
        if (snk_board_play(board, move) != SNK_LEGAL)
            cr_assert_fail("an illegal move at turn %d", board->state.turn);
        if (!board->state.over)
            snk_board_apply(board, judge ? snk_judge_move(judge, board)
                                         : (snk_move){.kind = SNK_FREEZE, .turns = 1});
    }
    snk_snakes_report report = *snk_snakes_player_report(player);
    snk_snakes_player_destroy(player);
    return report;
}

int longest_alone(const char *picture, const snk_options *options) {
    snk_board *board = draw(picture);
    play_out(board, options, NULL, INT32_MAX);
    int longest = board->state.longest;
    snk_board_destroy(board);
    return longest;
}

snk_options fixed_work(const char *policy, int simulations) {
    snk_options options = snk_snakes_default_options();
    options.policy = policy;
    options.threads = 1;
    options.search = simulations > 0;
    options.simulations = simulations ? simulations : 1;
    return options;
}
