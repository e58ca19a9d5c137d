#include "boxes/record.h"
#include "snakes/record.h"
#include "snakes/snakes.h"

#include <criterion/criterion.h>

static void record_with_marks(void *writer, const snk_board *board, snk_move move, bool overruled) {
    (void)overruled;
    if (board->state.mover == SNK_PLAYER)
        record_write(writer, board, move, board->state.turn % 7 == 3);
}

static void check_mark(void *context, const snk_board *board, snk_move move, bool overruled) {
    (void)context;
    (void)move;
    cr_assert_eq(overruled, board->state.mover == SNK_PLAYER && board->state.turn % 7 == 3);
}

Test(snakes_record, repeats_a_game_from_its_seed) {
    snk_options options = snk_snakes_default_options();
    options.search = false;
    options.policy = "random";
    options.simulations = 1;
    for (int seed = 0; seed < 30; seed++) {
        json_auto_t *board = json_pack("{s:i, s:i}", "rows", 1 + seed, "columns", 90 - 3 * seed);
        record_writer writer = {0};
        table played = {.watch = record_with_marks, .watcher = &writer};
        table repeated = {.watch = check_mark};
        snk_snakes_report report;
        cr_assert_eq(table_deal(&played, board, seed, NULL), SNK_OK);
        cr_assert_eq(snakes_play_in_process(&played, &options, &report, NULL), SNK_OK);
        json_auto_t *row = json_pack("{s:o, s:I}", "moves", record_finish(&writer), "score",
                                     (json_int_t)snk_board_score(played.board));
        cr_assert_eq(table_deal(&repeated, board, seed, NULL), SNK_OK);
        cr_assert_eq(table_repeat_all(&repeated, row, NULL), SNK_OK);
        cr_assert_eq(repeated.board->state.cells_key, played.board->state.cells_key);
        snk_board_destroy(played.board);
        snk_board_destroy(repeated.board);
    }
}

Test(snakes_record, refuses_text_that_is_no_game) {
    const char *const texts[] = {"A", "!", "@", "@AAA", "@____", "^", "~", "@AAAA!", "@AAAA@AAAA"};
    json_auto_t *board = json_pack("{s:i, s:i}", "rows", 5, "columns", 5);
    for (int index = 0; index < COUNT_OF(texts); index++) {
        json_auto_t *row = json_pack("{s:s}", "moves", texts[index]);
        table game = {0};
        cr_assert_eq(table_deal(&game, board, 1, NULL), SNK_OK);
        cr_assert_eq(table_repeat_all(&game, row, NULL), SNK_BAD_INPUT, "%s", texts[index]);
        snk_board_destroy(game.board);
    }
}

Test(boxes_record, openings_give_nothing_away_and_read_back) {
    json_auto_t *board = json_pack("{s:i, s:i}", "rows", 7, "columns", 4);
    for (int seed = 0; seed < 10; seed++) {
        boxes_record opening, copy;
        cr_assert_eq(boxes_record_start(&opening, board, NULL), SNK_OK);
        copy = opening;
        boxes_record_add_opening(&opening, seed, SNK_BOXES_MAX_LINES);
        cr_assert_gt(opening.count, 20);
        for (int line = 0; line < SNK_BOXES_LINE_LIMIT; line++) {
            snk_boxes_position after = opening.position;
            cr_assert(!snk_boxes_is_legal(&after, line) || snk_boxes_apply(&after, line) == 0);
        }
        json_auto_t *text = boxes_record_text(&opening);
        cr_assert_eq(boxes_record_read(&copy, json_string_value(text), INT64_MAX, NULL), SNK_OK);
        cr_assert_arr_eq(copy.lines, opening.lines, opening.count * sizeof(int));
        cr_assert_eq(boxes_record_read(&copy, json_string_value(text), INT64_MAX, NULL),
                     SNK_BAD_INPUT);
    }
}
