/* `judge`: the judge alone. The protocol is on stdin and stdout, and the result on stderr. */
#include "commands.h"
#include "seeds.h"
#include "snakes/table.h"

#include <inttypes.h>
#include <unistd.h>

static snk_status converse(table *game, snk_error *error) {
    snk_reader reader;
    snk_reader_from_descriptor(&reader, STDIN_FILENO);
    snk_board_write(game->board, stdout);
    while (!game->board->state.over) {
        /* A player that has left may still have said EXIT, so reading decides. */
        int failed = fflush(stdout);
        snk_move move;
        TRY(snk_move_read(&reader, game->board, &move, error));
        if (failed && move.kind != SNK_EXIT)
            return fail_system(error, "write to", "the player");
        snk_move answer = table_play(game, move, false);
        char text[SNK_MOVE_TEXT_SIZE];
        if (move.kind != SNK_EXIT)
            fwrite(text, 1, (size_t)snk_move_format(game->board, answer, text), stdout);
    }
    fflush(stdout);
    clearerr(stdout);
    fprintf(stderr, "score %" PRId64 " norm %.4f share %.4f\n", snk_board_score(game->board),
            table_norm(game), table_share(game));
    return SNK_OK;
}

snk_status judge_command(const arguments *parsed, snk_error *error) {
    long seed = 1;
    json_auto_t *board = json_object();
    table game = {0};
    TRY(integer_option(parsed, OPTION_ONE_SEED, 0, MAX_SEED, &seed, error));
    TRY(table_choose_board(parsed, board, error));
    TRY(table_deal(&game, board, seed, error));
    snk_status status = converse(&game, error);
    snk_board_destroy(game.board);
    return status;
}
