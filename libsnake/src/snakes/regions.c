#include "snakes/regions.h"
#include <snake/random.h>

enum { FLOODED = INT32_MIN };

/* The separate stretches of wall around a cell, clockwise. */
typedef struct contacts {
    int count;
    int32_t walls[SNK_DIRECTIONS];
    int starts[SNK_DIRECTIONS]; /* in board->ring */
} contacts;

static inline void find_contacts(const snk_board *board, snk_cell cell, unsigned starts,
                                 contacts *touched) {
    touched->count = 0;
    for (; starts; starts &= starts - 1) {
        int start = __builtin_ctz(starts);
        touched->starts[touched->count] = start;
        touched->walls[touched->count++] = snk_wall_of(board, cell + board->ring[start]);
    }
}

/* The neighbour in the gap that ends at a contact. */
static snk_cell gap_before(const snk_board *board, snk_cell cell, int start) {
    return cell + board->ring[(start + SNK_RING - 1) & (SNK_RING - 2)];
}

/* Gives one cell of each piece. Two gaps are in one piece unless a wall stands on both sides. */
static int find_pieces(const snk_board *board, snk_cell cell, const contacts *touched,
                       snk_cell seeds[SNK_DIRECTIONS]) {
    int count = 0;
    seeds[count++] = gap_before(board, cell, touched->starts[0]);
    for (int later = 1; later < touched->count; later++)
        for (int earlier = 0; earlier < later; earlier++)
            if (touched->walls[earlier] == touched->walls[later]) {
                seeds[count++] = gap_before(board, cell, touched->starts[later]);
                break;
            }
    return count;
}

/* A breadth-first flood. Two of them share the board's queue, one from each end. */
typedef struct flood {
    snk_cell *first, *next, *end;
    int step;
} flood;

static inline void flood_visit(int32_t *cells, flood *from, snk_cell cell) {
    if (cells[cell] > 0) {
        cells[cell] = FLOODED;
        *from->end = cell;
        from->end += from->step;
    }
}

static inline flood flood_start(int32_t *cells, snk_cell *queue, int step, snk_cell seed) {
    flood started;
    started.first = started.next = started.end = queue;
    started.step = step;
    flood_visit(cells, &started, seed);
    return started;
}

/* Spreads from one more cell, and says whether any is left. */
static inline bool flood_advance(int32_t *cells, int stride, flood *from) {
    snk_cell cell = *from->next;
    from->next += from->step;
    flood_visit(cells, from, cell - 1);
    flood_visit(cells, from, cell + 1);
    flood_visit(cells, from, cell - stride);
    flood_visit(cells, from, cell + stride);
    return from->next != from->end;
}

static inline void flood_label(int32_t *cells, const flood *done, int32_t region) {
    for (const snk_cell *at = done->first; at != done->end; at += done->step)
        cells[*at] = region;
}

/* Floods two pieces in lockstep, so that the cost is that of the smaller. That one ends up in
 * `*smaller` with the number `label`, and its size, up to `limit`, is returned. */
static int32_t race(snk_board *board, snk_cell *smaller, snk_cell *larger, int32_t label,
                    int32_t limit) {
    int32_t *cells = board->cells, region = cells[*larger], size = 1;
    snk_cell *queue = board->logs->queue;
    int stride = board->stride;
    flood first = flood_start(cells, queue, 1, *smaller);
    flood second = flood_start(cells, queue + board->rows * board->columns, -1, *larger);
    bool swapped = false;
    for (; size < limit && flood_advance(cells, stride, &first); size++)
        if (!flood_advance(cells, stride, &second)) {
            swapped = true;
            break;
        }
    flood_label(cells, &first, swapped ? region : label);
    flood_label(cells, &second, swapped ? label : region);
    if (swapped) {
        *smaller = *second.first;
        *larger = *first.first;
    }
    return size;
}

static void split_region(snk_board *board, int32_t region, snk_cell *seeds, int count) {
    for (int piece = 1; piece < count; piece++) {
        int32_t label = ++board->state.region_count;
        int32_t size = race(board, &seeds[piece], &seeds[0], label, INT32_MAX);
        board->regions[label] = (snk_region){size, seeds[piece]};
        board->regions[region].size -= size;
    }
    board->regions[region].cell = seeds[0];
}

static int32_t merge_walls(snk_board *board, int32_t one, int32_t other) {
    int32_t *links = board->logs->wall_links;
    while (links[other] >= 0)
        other = links[other];
    if (one == other)
        return one;
    int32_t kept = links[one] <= links[other] ? one : other, merged = one + other - kept;
    board->logs->merges[board->state.merge_count++] = (snk_wall_merge){merged, links[merged]};
    links[kept] += links[merged];
    links[merged] = kept;
    return kept;
}

void snk_regions_fill(snk_board *board, snk_cell cell) {
    snk_board_state *state = &board->state;
    int32_t region = board->cells[cell];
    board->logs->fills[state->fill_count++] = (snk_fill){cell, region};
    state->cells_key ^= snk_scramble((uint64_t)cell);
    state->empty--;

    contacts touched;
    find_contacts(board, cell, snk_contact_starts(board->rings[cell]), &touched);
    if (!touched.count) {
        touched.walls[0] = state->wall_count++;
        touched.starts[0] = 0;
        board->logs->wall_links[touched.walls[0]] = -1;
    }
    int32_t wall = touched.walls[0];
    for (int contact = 1; contact < touched.count; contact++)
        wall = merge_walls(board, wall, touched.walls[contact]);
    board->cells[cell] = -wall;
    snk_toggle_rings(board, cell);

    if (--board->regions[region].size > 0 &&
        (touched.count > 1 || board->regions[region].cell == cell)) {
        snk_cell seeds[SNK_DIRECTIONS];
        split_region(board, region, seeds, find_pieces(board, cell, &touched, seeds));
    }
}

static void unfill(snk_board *board, snk_fill fill) {
    int32_t *cells = board->cells;
    snk_region *region = &board->regions[fill.region];
    for (int direction = 0; direction < SNK_DIRECTIONS; direction++) {
        snk_cell beside = snk_neighbour(board, fill.cell, direction);
        if (cells[beside] > fill.region) { /* a piece that this fill split off */
            region->size += board->regions[cells[beside]].size;
            flood piece = flood_start(cells, board->logs->queue, 1, beside);
            while (flood_advance(cells, board->stride, &piece)) {
            }
            flood_label(cells, &piece, fill.region);
        }
    }
    cells[fill.cell] = fill.region;
    snk_toggle_rings(board, fill.cell);
    region->size++;
}

void snk_board_rewind(snk_board *board, const snk_board_state *mark) {
    snk_board_logs *logs = board->logs;
    for (int32_t index = board->state.fill_count; index-- > mark->fill_count;)
        unfill(board, logs->fills[index]);
    for (int32_t index = board->state.merge_count; index-- > mark->merge_count;) {
        snk_wall_merge merge = logs->merges[index];
        logs->wall_links[logs->wall_links[merge.wall]] -= merge.link;
        logs->wall_links[merge.wall] = merge.link;
    }
    board->state = *mark;
}

int32_t snk_board_cut_off(snk_board *board, snk_cell cell, int32_t limit) {
    unsigned starts = snk_contact_starts(board->rings[cell]);
    if (!starts || !snk_is_neck(board->rings[cell]))
        return 0;
    contacts touched;
    find_contacts(board, cell, starts, &touched);
    snk_cell seeds[SNK_DIRECTIONS];
    int count = find_pieces(board, cell, &touched, seeds);
    int32_t region = board->cells[cell], cut_off = 0;
    board->cells[cell] = 0;
    for (int piece = 1; piece < count; piece++)
        cut_off += race(board, &seeds[piece], &seeds[0], region, limit);
    board->cells[cell] = region;
    return cut_off;
}
