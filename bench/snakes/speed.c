#include "speed.h"

#include "snakes/snakes.h"

#include <math.h>
#include <snake/clock.h>

static snk_status time_game(timing *row, const snk_options *options, const json_t *board,
                            int64_t seed, snk_error *error) {
    double started = snk_wall_seconds();
    table game = {0};
    TRY(table_deal(&game, board, seed, error));
    snk_snakes_report report = {0};
    snk_status status = snakes_play_in_process(&game, options, &report, error);
    row->count += options->search ? report.simulations : report.moves;
    row->seconds += options->search ? report.search_seconds : snk_wall_seconds() - started;
    timing_sign(row, snk_board_score(game.board));
    timing_sign(row, game.board->state.turn);
    snk_board_destroy(game.board);
    return status;
}

/* Releases `board`. */
static snk_status time_games(const char *work, const snk_options *options, json_t *board,
                             int64_t games, snk_error *error) {
    json_auto_t *owned = board;
    timing row = {"snakes", work, options->search ? "simulations" : "turns", options->threads, 0,
                  0,        0};
    for (int64_t seed = 1; seed <= games; seed++)
        TRY(time_game(&row, options, owned, seed, error));
    timing_print(&row);
    return SNK_OK;
}

snk_status snakes_time_work(double scale, int threads, snk_error *error) {
    enum { TYPE_1_GAMES = 20, TYPE_2_GAMES = 4, SEARCH_SIZE = 64, SEARCHED_CELLS = 200 * 200 };
    snk_options options = snk_snakes_default_options();
    options.threads = 1;
    options.simulations = SEARCH_SIZE;
    snk_options alone = options;
    alone.search = false;
    TRY(time_games("default policy, type 1", &alone, json_pack("{s:i}", "type", 1),
                   scaled(TYPE_1_GAMES, scale), error));
    alone.policy = "baseline";
    TRY(time_games("baseline, type 1", &alone, json_pack("{s:i}", "type", 1),
                   scaled(TYPE_1_GAMES, scale), error));
    TRY(time_games("baseline, type 2", &alone, json_pack("{s:i}", "type", 2),
                   scaled(TYPE_2_GAMES, scale), error));

    int side = (int)ceil(sqrt(SEARCHED_CELLS * fmin(scale, 1)));
    for (;; options.threads = threads) {
        TRY(time_games("planner", &options, json_pack("{s:i, s:i}", "rows", side, "columns", side),
                       scaled(1, scale), error));
        if (options.threads == threads)
            return SNK_OK;
    }
}
