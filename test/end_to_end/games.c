#include "games.h"

#include <snake/boxes_player.h>
#include <snake/snakes.h>

snk_status play_snakes(const snk_options *options, int rows, int columns, snk_error *error) {
    snk_judge judge = snk_judge_seeded(options->seed);
    snk_board *board = NULL;
    snk_snakes_player *player = NULL;
    snk_status status = snk_judge_deal(rows, columns, options->seed, &board, error);
    if (status == SNK_OK)
        status = snk_snakes_player_create(options, NULL, board, &player, error);
    while (status == SNK_OK && !board->state.over) {
        snk_move move;
        if (board->state.mover == SNK_JUDGE)
            move = snk_judge_move(&judge, board);
        else
            status = snk_snakes_player_choose(player, &move, error);
        snk_legality legality = snk_board_play(board, move);
        if (legality != SNK_LEGAL)
            status = snk_fail(error, SNK_ILLEGAL_MOVE, "%s", snk_legality_text(legality));
    }
    snk_snakes_player_destroy(player);
    snk_board_destroy(board);
    return status;
}

snk_status play_boxes(const snk_options *options, int rows, int columns, snk_error *error) {
    snk_boxes_position position;
    snk_boxes_player *player = NULL;
    snk_status status = snk_boxes_empty(&position, rows, columns, error);
    if (status == SNK_OK)
        status = snk_boxes_player_create(&player, options, NULL, error);
    while (status == SNK_OK && !snk_boxes_finished(&position)) {
        snk_boxes_choice choice;
        status = snk_boxes_player_choose(player, &position, &choice, error);
        if (status == SNK_OK && !snk_boxes_is_legal(&position, choice.line))
            status = snk_fail(error, SNK_ILLEGAL_MOVE, "line %d is not free", choice.line);
        if (status == SNK_OK)
            snk_boxes_apply(&position, choice.line);
    }
    snk_boxes_player_destroy(player);
    return status;
}
