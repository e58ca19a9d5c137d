#include "speed.h"

#include "boxes/boxes.h"
#include "boxes/record.h"

#include <snake/boxes_player.h>
#include <snake/boxes_solver.h>
#include <snake/clock.h>
#include <snake/search.h>

static snk_status time_solver(const boxes_record *empty, double scale, int threads,
                              snk_error *error) {
    enum { POSITIONS = 20, LINES_DRAWN = 24, TABLE_BYTES = 64 << 20 };
    timing row = {"boxes", "solver, 36 lines left", "positions", threads, 0, 0, 0};
    snk_boxes_solver *solver;
    TRY(snk_boxes_solver_create(&solver, TABLE_BYTES, threads, error));
    snk_status status = SNK_OK;
    while (row.count < scaled(POSITIONS, scale) && status == SNK_OK) {
        boxes_record record = *empty;
        boxes_record_add_opening(&record, ++row.count, LINES_DRAWN);
        snk_boxes_solution solution = {0};
        double started = snk_wall_seconds();
        status = snk_boxes_solve(solver, &record.position, &solution, error);
        row.seconds += snk_wall_seconds() - started;
        timing_sign(&row, solution.margin);
    }
    snk_boxes_solver_destroy(solver);
    if (status == SNK_OK)
        timing_print(&row);
    return status;
}

snk_status boxes_time_work(double scale, int threads, snk_error *error) {
    json_auto_t *board = json_object();
    boxes_record empty;
    TRY(boxes_game.choose_board(&(arguments){0}, board, error));
    TRY(boxes_record_start(&empty, board, error));
    snk_game game = snk_boxes_game();
    snk_search_options options = snk_search_default_options();
    TRY(time_plain_search("boxes", &game, &options, &empty.position, scale, threads, error));
    TRY(time_solver(&empty, scale, 1, error));
    return threads > 1 ? time_solver(&empty, scale, threads, error) : SNK_OK;
}
