#include "snakes/scene.h"
#include "drawing.h"

static snk_scene scene;
static snk_future future;

static void set_scene(const snk_board *board) {
    snk_scene_init(&scene);
    snk_scene_set(&scene, board);
}

/* The cells that the real judge adds to its live snake. */
static int real_life(snk_board *board, uint64_t seed) {
    snk_board_state mark = board->state;
    snk_judge judge = snk_judge_seeded(seed);
    for (;;) {
        board->state.mover = SNK_JUDGE;
        snk_move move = snk_judge_move(&judge, board);
        if (move.kind == SNK_NEW)
            break;
        snk_board_apply(board, move);
    }
    int life = mark.empty - board->state.empty;
    snk_board_rewind(board, &mark);
    return life;
}

Test(scene, a_sampled_snake_lives_as_long_as_a_real_one) {
    enum { SIDE = 150, SAMPLES = 8000 };
    snk_board *board;
    cr_assert_eq(snk_judge_deal(SIDE, SIDE, 3, &board, NULL), SNK_OK);
    board->state.mover = SNK_JUDGE;
    cr_assert_eq(snk_board_play(board, snk_move_of(SNK_NEW, 0, snk_cell_at(board, 70, 80))),
                 SNK_LEGAL);
    set_scene(board);
    double sampled = 0, real = 0;
    for (uint64_t seed = 0; seed < SAMPLES; seed++) {
        snk_future_sample(&future, &scene, NULL, 0, snk_random_stream(seed, 0));
        sampled += future.length;
        real += real_life(board, seed);
    }
    cr_expect_float_eq(sampled / real, 1, 0.05);
    cr_expect_arr_eq(future.open, scene.open, sizeof scene.open);
    snk_board_destroy(board);
}

/* The steps that A gets down the lane before it meets the judge. */
static int steps_down_lane(int frozen) {
    enum { LANE = 10 };
    snk_board *board = draw("BA..........J\n");
    board->state.frozen = frozen;
    set_scene(board);
    snk_spot run[LANE];
    for (int step = 0; step < LANE; step++)
        run[step] = snk_spot_at(&scene, 1, 3 + step);
    snk_future_sample(&future, &scene, run, LANE, snk_random_stream(1, 0));
    cr_expect_eq(future.played + future.length, LANE);
    cr_expect_arr_eq(future.open, scene.open, sizeof scene.open);
    snk_board_destroy(board);
    return future.played;
}

Test(scene, a_run_and_the_judge_take_turns_once_its_freeze_is_over) {
    cr_expect_eq(steps_down_lane(0), 5);
    cr_expect_eq(steps_down_lane(1), 5);
    cr_expect_eq(steps_down_lane(5), 7);
    cr_expect_eq(steps_down_lane(SNK_MAX_FREEZE), 10);
}

Test(scene, cells_that_are_out_of_sight_share_one_spot) {
    snk_board *board;
    cr_assert_eq(snk_board_create(300, 300, &board, NULL), SNK_OK);
    board->state.mover = SNK_JUDGE;
    snk_board_apply(board, snk_move_of(SNK_NEW, 0, snk_cell_at(board, 2, 150)));
    set_scene(board);
    snk_cell near = snk_cell_at(board, 1, 200);
    cr_expect_eq(snk_cell_of(&scene, board, snk_spot_of(&scene, board, near)), near);
    cr_expect_eq(snk_spot_at(&scene, 1, 220), SNK_OFFSTAGE);
    cr_expect_eq(snk_spot_at(&scene, 70, 150), SNK_OFFSTAGE);
    cr_expect_not(scene.open[snk_spot_at(&scene, 0, 150)]);
    snk_board_destroy(board);
}
