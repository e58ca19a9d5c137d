#include "snakes/site.h"
#include <string.h>

bool snk_site_init(snk_site *site, const snk_board *board) {
    site->ground = malloc((size_t)snk_cell_limit(board));
    if (!site->ground)
        return false;
    memset(site->ground, SNK_FILLED, (size_t)snk_cell_limit(board));
    for (int row = 1; row <= board->rows; row++)
        for (int column = 1; column <= board->columns; column++)
            site->ground[row * board->stride + column] = SNK_OPEN;
    for (int direction = 0; direction < SNK_DIRECTIONS; direction++)
        site->steps[direction] = snk_neighbour(board, 0, direction);
    site->fills_seen = 0;
    return true;
}

void snk_site_follow(snk_site *site, const snk_board *board) {
    while (site->fills_seen < board->state.fill_count)
        site->ground[board->logs->fills[site->fills_seen++].cell] = SNK_FILLED;
}
