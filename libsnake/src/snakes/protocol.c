/* A game against a judge at the other end of two file descriptors. */
#include "snakes/player.h"
#include <errno.h>
#include <math.h>
#include <snake/clock.h>
#include <snake/snakes_text.h>
#include <string.h>
#include <unistd.h>

static snk_status send_move(int output, const snk_board *board, snk_move move, snk_error *error) {
    char text[SNK_MOVE_TEXT_SIZE];
    for (int length = snk_move_format(board, move, text), sent = 0; sent < length;) {
        ssize_t written = write(output, text + sent, (size_t)(length - sent));
        if (written >= 0)
            sent += (int)written;
        else if (errno != EINTR)
            return snk_fail(error, SNK_IO_ERROR, "cannot write a move: %s", strerror(errno));
    }
    return SNK_OK;
}

static snk_status play_turn(snk_snakes_player *player, snk_board *board, snk_reader *reader,
                            int output, snk_error *error) {
    snk_move move;
    /* A move that fails is EXIT, which keeps the score. */
    snk_status chosen = snk_snakes_player_choose(player, &move, error);
    snk_board_apply(board, move);
    /* On one core the judge may already run inside write(), so the wait starts here. */
    double sent_at = snk_wall_seconds();
    snk_status status = send_move(output, board, move, error);
    if (chosen != SNK_OK)
        return chosen;
    /* After our move has filled the board, nothing that the judge says matters. */
    if (status != SNK_OK || board->state.over || !board->state.empty) {
        board->state.over = true;
        return status;
    }
    status = snk_move_read(reader, board, &move, error);
    snk_snakes_player_waited(player, snk_wall_seconds() - sent_at);
    if (status == SNK_OK)
        snk_board_apply(board, move);
    return status;
}

snk_status snk_snakes_play(const snk_options *options, const snk_snakes_policy *policy, int input,
                           int output, snk_snakes_report *report, snk_error *error) {
    snk_timer timer = snk_timer_start(options, true);
    snk_board *board = NULL;
    snk_snakes_player *player = NULL;
    snk_reader reader;
    snk_reader_from_descriptor(&reader, input);
    /* A bad option is refused before any wait for input. */
    const snk_snakes_policy *named = policy;
    snk_status status = snk_snakes_resolve_policy(options, &named, error);
    if (status == SNK_OK)
        status = snk_board_read(&reader, &board, error);
    /* Of the time that the board took, all but our own work was a wait for the judge. */
    timer.waited = snk_wall_seconds() - timer.wall_start - (snk_cpu_seconds() - timer.cpu_start);
    /* Where CPU time is what runs out, a second thread would only spend it waiting. */
    snk_options settled = *options;
    if (timer.cpu_limit < INFINITY)
        settled.threads = 1;
    if (status == SNK_OK)
        status = snk_snakes_player_create_timed(&settled, policy, board, timer, &player, error);
    if (player) {
        while (status == SNK_OK && !board->state.over)
            status = play_turn(player, board, &reader, output, error);
        if (report)
            *report = *snk_snakes_player_report(player);
    }
    snk_snakes_player_destroy(player);
    snk_board_destroy(board);
    return status;
}
