#include "snakes/table.h"

#include "snakes/record.h"

#include <inttypes.h>
#include <math.h>

enum { BOARD_TYPES = 2 };

snk_status table_choose_board(const arguments *parsed, json_t *board, snk_error *error) {
    if (parsed->values[OPTION_OPENING])
        return snk_fail(error, SNK_BAD_ARGUMENT, "--opening is for --game boxes");
    if (parsed->values[OPTION_SIZE] && parsed->values[OPTION_TYPE])
        return snk_fail(error, SNK_BAD_ARGUMENT, "give --type or --size, not both");
    if (parsed->values[OPTION_SIZE])
        return size_option(parsed, SNK_MAX_SIDE, board, error);
    long type = 1;
    TRY(integer_option(parsed, OPTION_TYPE, 1, BOARD_TYPES, &type, error));
    json_object_set_new(board, "type", json_integer(type));
    return SNK_OK;
}

snk_status table_deal(table *game, const json_t *board, int64_t seed, snk_error *error) {
    int type = small_field(board, "type");
    int rows = small_field(board, "rows"), columns = small_field(board, "columns");
    if (type >= 1 && type <= BOARD_TYPES)
        snk_judge_board_size(type, (uint64_t)seed, &rows, &columns);
    game->judge = snk_judge_seeded((uint64_t)seed);
    return snk_judge_deal(rows, columns, (uint64_t)seed, &game->board, error);
}

static void apply(table *game, snk_move move, bool overruled) {
    if (game->watch)
        game->watch(game->watcher, game->board, move, overruled);
    snk_board_apply(game->board, move);
}

snk_move table_play(table *game, snk_move move, bool overruled) {
    apply(game, move, overruled);
    if (move.kind == SNK_EXIT)
        return move;
    snk_move answer = snk_judge_move(&game->judge, game->board);
    apply(game, answer, false);
    return answer;
}

snk_status table_repeat(table *game, const json_t *row, int64_t turns, snk_error *error) {
    record_reader reader = {.text = text_field(row, "moves")};
    while (game->board->state.turn < turns && *reader.text) {
        snk_move move;
        bool overruled;
        TRY(record_read(&reader, game->board, &move, &overruled, error));
        table_play(game, move, overruled);
    }
    return SNK_OK;
}

snk_status table_repeat_all(table *game, const json_t *row, snk_error *error) {
    TRY(table_repeat(game, row, INT64_MAX, error));
    int64_t score = snk_board_score(game->board);
    if (!json_object_get(row, "fault") && (double)score != number_field(row, "score"))
        return snk_fail(error, SNK_BAD_INPUT,
                        "the saved moves earn %" PRId64 ", not the row's %.0f", score,
                        number_field(row, "score"));
    return SNK_OK;
}

double table_norm(const table *game) {
    double cells = game->board->playable;
    return cells > 0 ? (double)snk_board_score(game->board) / (cells * sqrt(cells)) : 0;
}

double table_share(const table *game) {
    return game->board->playable ? (double)game->board->state.longest / game->board->playable : 0;
}
