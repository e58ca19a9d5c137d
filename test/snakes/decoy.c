#include "snakes/decoy.h"
#include "drawing.h"
#include "snakes/flaws.h"

/* In these pictures the front is at the bottom, and a wall runs to the right along it. */
static snk_site site_of(const snk_board *board) {
    snk_site site;
    cr_assert(snk_site_init(&site, board));
    snk_site_follow(&site, board);
    return site;
}

enum { RIGHT = 1 };

static bool corner_is_flawed(const char *picture) {
    snk_board *board = draw(picture);
    snk_site site = site_of(board);
    bool flawed =
        snk_is_flawed(&site, (snk_walker){snk_cell_at(board, 3, 4), RIGHT}, SNK_RIGHT_HAND);
    free(site.ground);
    snk_board_destroy(board);
    return flawed;
}

Test(decoy, a_corner_is_flawed_when_no_roof_fits_into_it) {
    cr_expect_not(corner_is_flawed("....#\n"
                                   "....#\n"
                                   "....#\n"));
    cr_expect(corner_is_flawed("....#\n"
                               "....#\n"
                               "..#.#\n"));
    cr_expect(corner_is_flawed("....#\n"
                               "....#\n"
                               "#...#\n"));
    cr_expect(corner_is_flawed("....#\n"
                               ".#..#\n"
                               "....#\n"));
    /* This blocked cell is itself the roof's corner. */
    cr_expect_not(corner_is_flawed("....#\n"
                                   "..#.#\n"
                                   "#...#\n"));
}

/* Whether the wall that is laid along the bottom row, or over what stands on it, fills a cell. */
static bool wall_fills(const char *picture, int row, int column) {
    snk_board *board = draw(picture);
    snk_site site = site_of(board);
    snk_options options = snk_snakes_default_options();
    snk_mason *mason = snk_mason_create(board, &site, &options.params);
    static snk_trail wall;
    snk_cell cells[SNK_LONGEST_GUIDE] = {board->state.snakes[SNK_PLAYER].ends[0]};
    snk_guide guide = {cells, 1, 0, SNK_RIGHT_HAND};
    snk_walker walker = snk_walker_beside(&site, cells[0], RIGHT, SNK_RIGHT_HAND);
    for (; snk_cell_column(board, cells[guide.length - 1]) < board->columns;
         walker = snk_walk(&site, walker, SNK_RIGHT_HAND))
        if (walker.cell != cells[guide.length - 1])
            cells[guide.length++] = walker.cell;
    snk_mason_lay(mason, guide, &wall);
    bool fills = false;
    for (int index = 0; index < wall.length; index++)
        fills = fills || wall.cells[index] == snk_cell_at(board, row, column);
    snk_mason_destroy(mason);
    free(site.ground);
    snk_board_destroy(board);
    return fills;
}

Test(decoy, a_wall_rises_to_close_the_notch_between_two_blocked_cells) {
    const char *picture = "B.................\n"
                          "..................\n"
                          "..................\n"
                          "..................\n"
                          ".......#..#.......\n"
                          "A.................\n";
    cr_expect(wall_fills(picture, 5, 9));
    cr_expect_not(wall_fills(picture, 5, 15));
}

static bool front_passes(const char *picture, bool smoothes, int row, int column) {
    snk_board *board = draw(picture);
    snk_site site = site_of(board);
    static snk_front front;
    front.places = calloc((size_t)snk_cell_limit(board), sizeof *front.places);
    cr_assert(snk_front_trace(&front, &site, board, board->state.snakes[SNK_PLAYER].ends[0],
                              (snk_pass){SNK_RIGHT_HAND, smoothes}));
    cr_expect_eq(snk_cell_column(board, front.path.cells[front.path.length - 1]), board->columns);
    bool passes = false;
    for (int index = 0; index < front.path.length; index++)
        passes = passes || front.path.cells[index] == snk_cell_at(board, row, column);
    free(front.places);
    free(site.ground);
    snk_board_destroy(board);
    return passes;
}

#define OPEN_ROWS                                                                                  \
    "B.............\n..............\n..............\n..............\n"                             \
    "..............\n..............\n..............\n..............\n"

Test(decoy, a_smoothing_pass_goes_around_a_snake_that_a_roof_slips_under) {
    const char *picture = OPEN_ROWS "..............\n"
                                    "..............\n"
                                    "......###.....\n"
                                    ".......#......\n"
                                    "......##......\n"
                                    "A.............\n";
    cr_expect(front_passes(picture, true, 10, 8));
    cr_expect_not(front_passes(picture, false, 10, 8));
}

Test(decoy, a_smoothing_pass_crosses_the_mouth_of_a_bay) {
    const char *picture = OPEN_ROWS "A.............\n"
                                    "#####...####..\n"
                                    "#..........#..\n"
                                    "#..........#..\n"
                                    "#..........#..\n"
                                    "#..........#..\n";
    cr_expect_not(front_passes(picture, true, 14, 6));
    cr_expect(front_passes(picture, false, 14, 6));
}

Test(decoy, a_wall_takes_in_a_pocket_but_no_corridor) {
    snk_board *board = draw("..........\n"
                            "##########\n"
                            "#....#....\n"
                            "#....#####\n");
    static snk_trail wall;
    for (wall.length = 0; wall.length < board->columns; wall.length++)
        wall.cells[wall.length] = snk_cell_at(board, 2, wall.length + 1);
    snk_site site = site_of(board);
    for (int column = 7; column <= board->columns; column++)
        site.ground[snk_cell_at(board, 3, column)] = SNK_RESERVED;
    snk_trail_finder *finder = snk_trail_finder_create(board);
    snk_trail_fill_pockets(finder, board, (snk_pockets){8, site.ground}, &wall);
    cr_expect_eq(wall.length, 10 + 8);
    cr_expect_eq(wall.cells[wall.length - 1], snk_cell_at(board, 2, 10));
    for (int index = 1; index < wall.length; index++)
        cr_expect(snk_adjacent(board, wall.cells[index - 1], wall.cells[index]));
    snk_trail_finder_destroy(finder);
    free(site.ground);
    snk_board_destroy(board);
}

/* The cells in long regions that seldom fork or widen, after the worker's first turns. */
static int corridor_cells(int rows, int columns, uint64_t seed, const char *setting) {
    enum { TURNS = 2000, CELLS_PER_FLAW = 25 };
    snk_board *board;
    cr_assert_eq(snk_judge_deal(rows, columns, seed, &board, NULL), SNK_OK);
    snk_options options = fixed_work(NULL, 16);
    cr_assert_eq(snk_params_set(&options.params, "decoy.until=0.2", NULL), SNK_OK);
    cr_assert_eq(snk_params_set(&options.params, setting, NULL), SNK_OK);
    play_out(board, &options, NULL, TURNS);
    const snk_cell *ends = board->state.snakes[SNK_PLAYER].ends;
    cr_expect_gt(snk_reach(board, ends[0]), board->playable / 2);
    cr_expect_gt(snk_reach(board, ends[1]), board->playable / 2);
    int *flaws = calloc((size_t)board->state.region_count + 1, sizeof *flaws), cells = 0;
    for (snk_cell cell = 0; cell < snk_cell_limit(board); cell++)
        if (snk_is_empty(board, cell))
            flaws[board->cells[cell]] += snk_exits(board, cell) > 2;
    for (int region = 1; region <= board->state.region_count; region++)
        if (board->regions[region].size >= CELLS_PER_FLAW * (1 + flaws[region]))
            cells += board->regions[region].size;
    free(flaws);
    snk_board_destroy(board);
    return cells;
}

Test(decoy, the_player_leaves_clean_corridors_and_it_takes_a_beam_to_find_them) {
    for (uint64_t seed = 0; seed < 4; seed++) {
        int rows = seed % 2 ? 100 : 180, columns = 280 - rows;
        int searched = corridor_cells(rows, columns, seed, "wall.width=16");
        cr_expect_gt(searched, 250);
        cr_expect_lt(corridor_cells(rows, columns, seed, "wall.width=1"), searched / 2);
        cr_expect_eq(corridor_cells(rows, columns, seed, "decoy.until=0"), 0);
    }
}
