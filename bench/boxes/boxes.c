/* Dots and Boxes for the bench. A seed is one opening, played from both seats. */
#include "boxes/boxes.h"

#include "assets.h"
#include "boxes/record.h"
#include "player.h"
#include "referee.h"
#include "settings.h"
#include "statistics.h"

#include <math.h>
#include <snake/boxes_player.h>
#include <snake/clock.h>
#include <snake/hash.h>

enum { US, THEM, ROLES, USUAL_SIDE = 5, USUAL_OPENING = 4, PERCENT = 100 };

static const char *const role_names[ROLES] = {"player", "opponent"};

typedef struct sitting {
    const game_request *request;
    boxes_record record;
    int our_seat;
    snk_boxes_player *engines[ROLES]; /* NULL for an outside command */
    double slowest[ROLES];
    json_t *outlook; /* for each line: the player's chances as its mover saw them, or null */
    snk_error fault;
} sitting;

static int role_to_move(const sitting *game) {
    return game->record.position.mover == game->our_seat ? US : THEM;
}

/* As in the contest, a command starts afresh for every line. */
static snk_status ask_command(sitting *game, snk_boxes_choice *choice, snk_error *error) {
    const snk_boxes_position *position = &game->record.position;
    referee watch;
    TRY(referee_start(&watch,
                      json_object_get(game->request->settings, role_names[role_to_move(game)]),
                      game->request->verbose, error));
    char text[SNK_BOXES_TEXT_SIZE];
    referee_send(&watch, text, snk_boxes_format(position, text));
    referee_end_input(&watch);
    snk_reader line;
    snk_error cause;
    if (referee_read_line(&watch, &line) &&
        boxes_read_line(&line, position, &choice->line, &cause) != SNK_OK)
        referee_reject(&watch, &cause);
    referee_stop(&watch);
    game->fault = watch.fault;
    return SNK_OK;
}

static snk_status play_line(sitting *game, snk_error *error) {
    int role = role_to_move(game);
    snk_boxes_choice choice = {0};
    double started = snk_wall_seconds();
    TRY(game->engines[role]
            ? snk_boxes_player_choose(game->engines[role], &game->record.position, &choice, error)
            : ask_command(game, &choice, error));
    game->slowest[role] = fmax(game->slowest[role], snk_wall_seconds() - started);
    if (game->fault.message[0])
        return SNK_OK;
    if (!snk_boxes_is_legal(&game->record.position, choice.line)) {
        snk_fail(&game->fault, SNK_ILLEGAL_MOVE, "illegal move: line %d", choice.line);
        return SNK_OK;
    }
    boxes_record_add(&game->record, choice.line, choice.overruled);
    double chances = role == US ? choice.value : 1 - choice.value;
    json_array_append_new(game->outlook, choice.proven || choice.simulations
                                             ? json_integer(lround(chances * PERCENT))
                                             : json_null());
    return SNK_OK;
}

static snk_status play_to_end(sitting *game, snk_error *error) {
    for (int role = US; role < ROLES; role++) {
        const json_t *player = json_object_get(game->request->settings, role_names[role]);
        if (player_is_command(player))
            continue;
        snk_options options = player_options_for_seed(&boxes_game, player, game->request->seed);
        TRY(snk_boxes_player_create(&game->engines[role], &options, NULL, error));
    }
    while (!snk_boxes_finished(&game->record.position) && !game->fault.message[0])
        TRY(play_line(game, error));
    return SNK_OK;
}

/* Whoever is at fault loses every box. */
static int margin_of(const sitting *game) {
    const snk_boxes_position *position = &game->record.position;
    if (game->fault.message[0])
        return (role_to_move(game) == US ? -1 : 1) * position->rows * position->columns;
    return snk_boxes_score(position, game->our_seat) - snk_boxes_score(position, !game->our_seat);
}

static snk_status play_seat(const game_request *request, const boxes_record *opening, int our_seat,
                            json_t *row, snk_error *error) {
    json_auto_t *outlook = json_array();
    sitting game = {
        .request = request, .record = *opening, .our_seat = our_seat, .outlook = outlook};
    snk_status status = play_to_end(&game, error);
    for (int role = US; role < ROLES; role++)
        snk_boxes_player_destroy(game.engines[role]);
    TRY(status);
    json_t *entry = json_pack("{s:i, s:i, s:[o, o], s:o, s:O}", "seat", our_seat + 1, "margin",
                              margin_of(&game), "slowest", json_rounded(game.slowest[US]),
                              json_rounded(game.slowest[THEM]), "lines",
                              boxes_record_text(&game.record), "outlook", outlook);
    json_array_append_new(json_object_get(row, "games"), entry);
    if (game.fault.message[0]) {
        blame(role_names[role_to_move(&game)], SNK_BAD_INPUT, &game.fault);
        json_object_set_new(entry, "fault", json_printable(game.fault.message));
        json_object_set(row, "fault", json_object_get(entry, "fault"));
    }
    return SNK_OK;
}

static snk_status make_opening(const game_request *request, boxes_record *opening, json_t *row,
                               snk_error *error) {
    const json_t *board = json_object_get(request->settings, "board");
    TRY(boxes_record_start(opening, board, error));
    if (!request->saved_row) {
        boxes_record_add_opening(opening, request->seed, small_field(board, "opening"));
        return SNK_OK;
    }
    const json_t *saved = json_array_get(json_object_get(request->saved_row, "games"), 0);
    int64_t turn =
        settings_start_turn(request->settings, snk_boxes_undrawn_count(&opening->position));
    TRY(boxes_record_read(opening, text_field(saved, "lines"), turn, error));
    json_auto_t *text = boxes_record_text(opening);
    json_object_set_new(row, "start",
                        json_hash(snk_hash(json_string_value(text), json_string_length(text), 0)));
    return SNK_OK;
}

static snk_status play(const game_request *request, json_t *row, snk_error *error) {
    boxes_record opening;
    TRY(make_opening(request, &opening, row, error));
    json_object_set_new(row, "opening", json_integer(opening.count));
    json_object_set_new(row, "games", json_array());
    sample points = {0}, margins = {0};
    for (int seat = 0; seat < ROLES; seat++) {
        TRY(play_seat(request, &opening, seat, row, error));
        double margin = number_field(json_array_get(json_object_get(row, "games"), seat), "margin");
        sample_add(&points, margin == 0 ? boxes_game.measures[0].even : margin > 0);
        sample_add(&margins, margin);
    }
    json_object_set_new(row, "score", json_real(points.mean));
    json_object_set_new(row, "margin", json_real(margins.mean));
    return SNK_OK;
}

static snk_status expand(const json_t *settings, const json_t *row, json_t *replay,
                         snk_error *error) {
    const json_t *games = json_object_get(row, "games");
    json_auto_t *shown = json_array();
    boxes_record record;
    for (int seat = 0; seat < ROLES; seat++) {
        const json_t *saved = json_array_get(games, seat);
        TRY(boxes_record_start(&record, json_object_get(settings, "board"), error));
        TRY(boxes_record_read(&record, text_field(saved, "lines"), INT64_MAX, error));
        sitting game = {.record = record, .our_seat = seat};
        if (!*text_field(saved, "fault") && (!snk_boxes_finished(&record.position) ||
                                             margin_of(&game) != number_field(saved, "margin")))
            return snk_fail(error, SNK_BAD_INPUT, "the saved lines do not give the row's margin");
        json_array_append_new(shown, json_pack("{s:i, s:o, s:O?, s:s}", "seat", seat + 1, "lines",
                                               boxes_record_text(&record), "outlook",
                                               json_object_get(saved, "outlook"), "fault",
                                               text_field(saved, "fault")));
    }
    json_object_update_new(
        replay, json_pack("{s:s, s:i, s:i, s:i, s:O}", "opponent",
                          text_field(json_object_get(settings, "opponent"), "name"), "rows",
                          record.position.rows, "columns", record.position.columns, "opening",
                          small_field(row, "opening"), "games", shown));
    return SNK_OK;
}

static snk_status choose_board(const arguments *parsed, json_t *board, snk_error *error) {
    if (parsed->values[OPTION_TYPE])
        return snk_fail(error, SNK_BAD_ARGUMENT, "--type is for snakes; boxes takes --size");
    long opening = USUAL_OPENING;
    TRY(integer_option(parsed, OPTION_OPENING, 0, SNK_BOXES_MAX_LINES, &opening, error));
    json_object_update_new(board, json_pack("{s:i, s:i, s:i}", "rows", USUAL_SIDE, "columns",
                                            USUAL_SIDE, "opening", (int)opening));
    return size_option(parsed, SNK_BOXES_MAX_SIDE, board, error);
}

static bool has_policy(const char *name) {
    return snk_boxes_find_policy(name) != NULL;
}

const bench_game boxes_game = {
    .name = "boxes",
    .has_opponent = true,
    .measure_count = 2,
    .measures = {{"score", 3, 0.5}, {"margin", 2, 0}},
    .limit_seconds = 2,
    .commands_can_take_over = true,
    .scripts = {boxes_js},
    .default_options = snk_boxes_default_options,
    .has_policy = has_policy,
    .choose_board = choose_board,
    .play = play,
    .expand = expand,
    .time_work = boxes_time_work,
};
