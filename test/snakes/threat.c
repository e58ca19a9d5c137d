#include "drawing.h"
#include "snakes/escape.h"
#include "snakes/lookout.h"
#include "snakes/regions.h"
#include <string.h>

static snk_options options;
static snk_threat threat;
static snk_future future;

/* Makes A's `steps`, each one of "urdl", the threat's only option. */
static void watch(snk_board *board, const char *steps) {
    static const char directions[] = "urdl";
    options = snk_snakes_default_options();
    snk_threat_init(&threat, &options.params, board);
    snk_threat_set(&threat, 1);
    snk_route *route = &threat.options[0].route;
    snk_cell cell = board->state.snakes[SNK_PLAYER].ends[0];
    for (route->length = 0; *steps; steps++)
        route->cells[route->length++] = cell =
            snk_neighbour(board, cell, (int)(strchr(directions, *steps) - directions));
    snk_threat_keep(&threat);
}

typedef struct verdicts {
    int traps, missed, imagined;
} verdicts;

/* Checks the estimates of sampled futures against the board's exact regions. */
static verdicts check_futures(const char *picture, const char *steps) {
    enum { SAMPLES = 500 };
    snk_board *board = draw(picture);
    snk_board_state mark = board->state;
    watch(board, steps);
    verdicts count = {0};
    for (uint64_t seed = 0; seed < SAMPLES; seed++) {
        float kept[2];
        snk_threat_sample(&threat, 0, snk_random_stream(seed, 0), &future, kept);
        snk_threat_replay(&threat, 0, &future);
        float exact = (float)snk_reach(board, board->state.snakes[SNK_PLAYER].ends[0]) /
                      (float)threat.outlooks[0].reaches[future.played][0];
        count.traps += exact < 0.25F;
        count.missed += exact < 0.25F && kept[0] > 0.5F;
        count.imagined += exact > 0.5F && kept[0] < 0.25F;
        snk_board_rewind(board, &mark);
    }
    snk_board_destroy(board);
    return count;
}

static void expect_traps_to_be_told_apart(const char *picture, const char *steps) {
    verdicts count = check_futures(picture, steps);
    cr_expect(count.traps >= 20 && count.traps <= 450, "%d traps", count.traps);
    cr_expect_leq(count.missed + count.imagined, count.traps / 10,
                  "%d missed and %d imagined, of %d", count.missed, count.imagined, count.traps);
}

#define OPEN_ROWS                                                                                  \
    "........................................\n"                                                   \
    "........................................\n"                                                   \
    "........................................\n"                                                   \
    "........................................\n"                                                   \
    "........................................\n"

static const char bay[] = OPEN_ROWS OPEN_ROWS "..................J.....................\n"
                                              "........................................\n"
                                              "#################....###################\n"
                                              "##############..........################\n"
                                              "##############..........################\n"
                                              "##############..........################\n"
                                              "B#################A#####################\n";

Test(threat, it_sees_a_bay_close_on_an_end_that_stays_in_it) {
    expect_traps_to_be_told_apart(bay, "");
    expect_traps_to_be_told_apart(bay, "ullllurrrr");
}

Test(threat, a_run_out_of_a_bay_is_safer_though_the_bay_still_closes) {
    const char *run = "uuruuurrrrrrrrrrrr";
    expect_traps_to_be_told_apart(bay, run);
    cr_expect_lt(check_futures(bay, run).traps, check_futures(bay, "").traps / 2);
}

Test(threat, a_run_that_joins_an_island_makes_a_bay_of_its_own) {
    expect_traps_to_be_told_apart(OPEN_ROWS OPEN_ROWS OPEN_ROWS
                                  ".........................J..............\n"
                                  "..............############..............\n"
                                  "..............#..........#..............\n"
                                  "..............#..........#..............\n"
                                  "........................................\n"
                                  "........................................\n"
                                  "B#############A#########################\n",
                                  "uurur");
}

Test(threat, it_sees_a_bay_close_on_a_snake_that_is_an_island) {
    expect_traps_to_be_told_apart(OPEN_ROWS OPEN_ROWS
                                  "..................J.....................\n"
                                  "..............###...###.................\n"
                                  "..............#.......#.................\n"
                                  "..............#.......#.................\n"
                                  "..............####A####.................\n"
                                  "..............B########.................\n" OPEN_ROWS,
                                  "");
}

static void expect_reaches(const char *picture, int of_runner, int of_other) {
    snk_board *board = draw(picture);
    watch(board, "rr");
    cr_expect_eq(threat.outlooks[0].reaches[2][0], of_runner);
    cr_expect_eq(threat.outlooks[0].reaches[2][1], of_other);
    snk_board_destroy(board);
}

Test(threat, the_cells_of_a_run_count_only_for_ends_that_could_reach_them) {
    expect_reaches("A....B#J\n", 4, 4);
    expect_reaches("A...#..B#J\n", 3, 2);
    expect_reaches("BA...#J\n", 3, 0);
}

Test(threat, a_run_ends_before_a_cell_that_is_taken) {
    snk_board *board = draw("BA..J..\n");
    watch(board, "rrrr");
    cr_expect_eq(threat.options[0].route.length, 2);
    snk_board_destroy(board);
}

/* Whether A can get out, if the judge's first move takes the door that its line heads for. */
static bool escapes_past_door(const char *picture) {
    snk_board *board = draw(picture);
    watch(board, "rrr");
    future.played = future.length = 1;
    future.spots[0] = threat.outlooks[0].spots[1];
    snk_escapes escapes = {.closes = calloc((size_t)snk_cell_limit(board), sizeof(int32_t))};
    cr_assert(escapes.closes && snk_paths_init(&escapes.paths, board));
    snk_trap trap = {board->state, &threat.options[0], future.played, 0};
    snk_threat_replay(&threat, 0, &future);
    snk_option escape;
    bool found = snk_escape_find(&escapes, board, &options.params, &trap, 0, &escape);
    free(escapes.closes);
    free(escapes.paths.nodes);
    snk_board_destroy(board);
    return found;
}

Test(threat, no_escape_leads_through_the_cell_that_blocked_the_line) {
    cr_expect_not(escapes_past_door("###J#...............\n"
                                    "BA..................\n"
                                    "#.###...............\n"
                                    "#####...............\n"));
    cr_expect(escapes_past_door("###J#...............\n"
                                "BA..................\n"
                                "#.###...............\n"
                                "#...................\n"));
}

Test(threat, threads_do_not_change_which_samples_are_traps) {
    enum { SAMPLES = 100 };
    static snk_lookout alone, team;
    snk_board *board = draw(bay);
    watch(board, "");
    snk_lookout_init(&alone, &threat, 1);
    snk_lookout_init(&team, &threat, 2);
    int traps = 0;
    for (int32_t first = 0; first < SAMPLES; traps++) {
        int32_t trap = snk_lookout_next_trap(&alone, first, SAMPLES);
        cr_assert_eq(snk_lookout_next_trap(&team, first, SAMPLES), trap);
        first = trap + 1;
    }
    cr_expect(traps > SAMPLES / 10 && traps < SAMPLES, "%d traps", traps);
    snk_board_destroy(board);
}
