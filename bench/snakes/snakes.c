/* SNAKGAME for the bench: plays a seed, and expands a row into a replay. */
#include "snakes/snakes.h"

#include "assets.h"
#include "player.h"
#include "referee.h"
#include "settings.h"
#include "snakes/record.h"

#include <snake/hash.h>
#include <stdlib.h>
#include <string.h>

snk_status snakes_play_in_process(table *game, const snk_options *options,
                                  snk_snakes_report *report, snk_error *error) {
    snk_snakes_player *player;
    TRY(snk_snakes_player_create(options, NULL, game->board, &player, error));
    const snk_snakes_report *live = snk_snakes_player_report(player);
    snk_status status = SNK_OK;
    while (status == SNK_OK && !game->board->state.over) {
        snk_move move;
        status = snk_snakes_player_choose(player, &move, error);
        if (status == SNK_OK)
            table_play(game, move, live->overruled);
    }
    *report = *live;
    snk_snakes_player_destroy(player);
    return status;
}

static snk_status play_own(table *game, const game_request *request, json_t *row,
                           snk_error *error) {
    snk_options options = player_options_for_seed(
        &snakes_game, json_object_get(request->settings, "player"), request->seed);
    snk_snakes_report report = {0};
    snk_status status = snakes_play_in_process(game, &options, &report, error);
    json_object_set_new(row, "simulations", json_integer(report.simulations));
    json_object_set_new(row, "searched", json_integer(report.searched_moves));
    if (status != SNK_ILLEGAL_MOVE)
        return status;
    json_object_set_new(row, "fault", json_sprintf("illegal move: %s", error->message));
    return SNK_OK;
}

static void send_board(referee *watch, const snk_board *board) {
    size_t lines = (size_t)board->rows * board->columns - board->playable + 1;
    char *text = must(calloc(lines, SNK_MOVE_TEXT_SIZE));
    FILE *stream = must(fmemopen(text, lines * SNK_MOVE_TEXT_SIZE, "w"));
    snk_board_write(board, stream);
    fclose(stream);
    referee_send(watch, text, strlen(text));
    free(text);
}

static snk_status play_outside(table *game, const game_request *request, json_t *row,
                               snk_error *error) {
    referee watch;
    TRY(referee_start(&watch, json_object_get(request->settings, "player"), request->verbose,
                      error));
    send_board(&watch, game->board);
    snk_reader line;
    while (!game->board->state.over && referee_read_line(&watch, &line)) {
        snk_move move;
        snk_error cause;
        char text[SNK_MOVE_TEXT_SIZE];
        if (snk_move_read(&line, game->board, &move, &cause) != SNK_OK) {
            referee_reject(&watch, &cause);
            break;
        }
        snk_move answer = table_play(game, move, false);
        if (move.kind != SNK_EXIT)
            referee_send(&watch, text, (size_t)snk_move_format(game->board, answer, text));
    }
    referee_stop(&watch);
    if (watch.fault.message[0])
        json_object_set_new(row, "fault", json_printable(watch.fault.message));
    return SNK_OK;
}

/* As in the contest, a game with a fault earns nothing. */
static void add_measures(const table *game, json_t *row) {
    const snk_board *board = game->board;
    bool counts = !json_object_get(row, "fault");
    json_object_update_new(row,
                           json_pack("{s:I, s:o, s:o, s:i, s:i, s:i, s:i, s:i, s:i}", "score",
                                     (json_int_t)(counts ? snk_board_score(board) : 0), "norm",
                                     json_rounded(counts * table_norm(game)), "share",
                                     json_rounded(counts * table_share(game)), "rows", board->rows,
                                     "columns", board->columns, "free", board->playable, "longest",
                                     board->state.longest, "snakes", board->state.snake_count,
                                     "turns", ((const record_writer *)game->watcher)->moves));
}

static snk_status play_out(table *game, const game_request *request, json_t *row,
                           snk_error *error) {
    TRY(table_deal(game, json_object_get(request->settings, "board"), request->seed, error));
    if (request->saved_row) {
        int64_t turn = settings_start_turn(request->settings, game->board->playable);
        TRY(table_repeat(game, request->saved_row, turn, error));
        /* Hashed moves, since a board's own key may change between versions. */
        const record_writer *so_far = game->watcher;
        json_object_set_new(row, "start", json_hash(snk_hash(so_far->text, so_far->length, 0)));
    }
    const json_t *player = json_object_get(request->settings, "player");
    TRY(player_is_command(player) ? play_outside(game, request, row, error)
                                  : play_own(game, request, row, error));
    add_measures(game, row);
    return SNK_OK;
}

static void record_player(void *writer, const snk_board *board, snk_move move, bool overruled) {
    if (board->state.mover == SNK_PLAYER)
        record_write(writer, board, move, overruled);
}

static snk_status play(const game_request *request, json_t *row, snk_error *error) {
    record_writer moves = {0};
    table game = {.watch = record_player, .watcher = &moves};
    snk_status status = play_out(&game, request, row, error);
    json_object_set_new(row, "moves", record_finish(&moves));
    snk_board_destroy(game.board);
    return status;
}

static void record_both(void *writers, const snk_board *board, snk_move move, bool overruled) {
    record_write((record_writer *)writers + board->state.mover, board, move, overruled);
}

static json_t *list_blocked(const snk_board *board) {
    record_writer blocked = {0};
    for (int row = 1; row <= board->rows; row++)
        for (int column = 1; column <= board->columns; column++)
            if (!snk_is_empty(board, snk_cell_at(board, row, column)))
                record_write(&blocked, board,
                             snk_move_of(SNK_NEW, 0, snk_cell_at(board, row, column)), false);
    return record_finish(&blocked);
}

static snk_status expand(const json_t *settings, const json_t *row, json_t *replay,
                         snk_error *error) {
    record_writer moves[2] = {{0}};
    table game = {.watch = record_both, .watcher = moves};
    TRY(table_deal(&game, json_object_get(settings, "board"), integer_field(row, "seed"), error));
    json_t *blocked = list_blocked(game.board);
    snk_status status = table_repeat_all(&game, row, error);
    json_object_update_new(replay, json_pack("{s:i, s:i, s:o, s:o, s:o}", "rows", game.board->rows,
                                             "columns", game.board->columns, "blocked", blocked,
                                             "moves", record_finish(&moves[SNK_PLAYER]), "judge",
                                             record_finish(&moves[SNK_JUDGE])));
    snk_board_destroy(game.board);
    return status;
}

static bool has_policy(const char *name) {
    return snk_snakes_find_policy(name) != NULL;
}

const bench_game snakes_game = {
    .name = "snakes",
    .measure_count = 3,
    .measures = {{"norm", 4, 0}, {"share", 4, 0}, {"score", 0, 0}},
    .limit_seconds = 4,
    .scripts = {snakes_game_js, snakes_js},
    .default_options = snk_snakes_default_options,
    .has_policy = has_policy,
    .choose_board = table_choose_board,
    .play = play,
    .expand = expand,
    .draw = snakes_draw,
    .time_work = snakes_time_work,
};
