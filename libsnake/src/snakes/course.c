#include "snakes/course.h"
#include "snakes/tuning.h"

enum { COST_BESIDE_OTHER_END = 30 }; /* enough for a detour around it */

bool snk_surveyor_init(snk_surveyor *surveyor, const snk_board *board, const snk_params *params) {
    for (unsigned ring = 0; ring <= SNK_WHOLE_RING; ring++)
        surveyor->step_costs[ring] =
            (uint8_t)(1 + snk_is_neck(ring) * snk_tuned_count(params, COURSE_NECK));
    return snk_paths_init(&surveyor->paths, board);
}

snk_cell snk_far_cell(snk_surveyor *surveyor, const snk_board *board, snk_cell from, float share) {
    snk_paths *paths = &surveyor->paths;
    snk_cell far = snk_roomiest_neighbour(board, from);
    int32_t region = board->cells[far], nearer = (int32_t)(share * (float)snk_reach(board, from));
    snk_paths_start(paths, from, 0);
    for (snk_cell cell; (cell = snk_paths_next(paths));) {
        if (cell != from)
            far = cell;
        if (nearer-- < 0 && !board->rings[cell])
            break;
        snk_paths_spread(paths, board, cell, region, NULL);
    }
    return far;
}

void snk_course_survey(snk_course *course, snk_surveyor *surveyor, const snk_board *board) {
    snk_paths *paths = &surveyor->paths;
    int32_t region = board->cells[course->target];
    snk_paths_start(paths, course->target, 0);
    for (snk_cell cell; (cell = snk_paths_next(paths));) {
        course->remoteness[cell] = paths->nodes[cell].cost;
        snk_paths_spread(paths, board, cell, region, surveyor->step_costs);
    }
}

int32_t snk_course_level(const snk_course *course, const snk_board *board, snk_cell end) {
    int32_t level = INT32_MAX;
    for (int direction = 0; direction < SNK_DIRECTIONS; direction++) {
        snk_cell next = snk_neighbour(board, end, direction);
        if (board->cells[next] == board->cells[course->target] && course->remoteness[next] < level)
            level = course->remoteness[next];
    }
    return level;
}

/* A* search. Cells only fill, so the last survey never overestimates what is left. */
void snk_course_way_out(const snk_course *course, snk_surveyor *surveyor, const snk_board *board,
                        snk_cell end, snk_cell other, int32_t descent, snk_route *route) {
    snk_paths *paths = &surveyor->paths;
    int32_t level = snk_course_level(course, board, end), region = board->cells[course->target];
    snk_paths_start(paths, end, level);
    snk_cell cell = snk_paths_next(paths);
    do {
        for (int direction = 0; direction < SNK_DIRECTIONS; direction++) {
            snk_cell next = snk_neighbour(board, cell, direction);
            if (board->cells[next] != region || snk_paths_reached(paths, next))
                continue;
            int32_t cost = paths->nodes[cell].cost;
            if (snk_adjacent(board, next, other))
                cost += COST_BESIDE_OTHER_END;
            snk_paths_reach(paths, next, cell, cost + surveyor->step_costs[board->rings[next]],
                            cost + course->remoteness[next]);
        }
        cell = snk_paths_next(paths);
    } while (cell != course->target && course->remoteness[cell] > level - descent);
    route->length = 0;
    snk_paths_trace(paths, cell, route);
}
