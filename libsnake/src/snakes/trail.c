#include "snakes/trail.h"
#include "snakes/regions.h"
#include <math.h>

enum { FREE = -2, LAST = -1 }; /* in `next`, beside 0 outside the region */

enum {
    STRETCH_RANGE = 200, /* the longest stretch over the shortest */
    STEPS_PER_CELL = 6,  /* of a stretch, after which a walk gives up */
    WALL_LIKING = 100,   /* of a walk, for each wall beside a cell, against noise of up to 255 */
    BACK_LIKING = 120,   /* and for a step towards the start, which keeps open space ahead */
    /* A change frees, lays and pulls each cell at most once, and each lists its neighbours. */
    NOTES_PER_CELL = 5
};

typedef struct change {
    snk_cell cell, next;
} change;

struct snk_trail_finder {
    snk_paths paths;
    snk_cell *next; /* by cell: the one after it on the path */
    int32_t sides[SNK_DIRECTIONS];
    snk_random random;
    int size, length, change_count, loose_count;
    int64_t work;
    snk_cell region[SNK_LARGEST_TRAIL + 1]; /* the start, and then by distance from it */
    change changes[NOTES_PER_CELL * SNK_LARGEST_TRAIL];
    snk_cell loose[NOTES_PER_CELL * SNK_LARGEST_TRAIL]; /* free cells that the path may take in */
    snk_trail trail;                                    /* also the stack of a walk */
};

snk_trail_finder *snk_trail_finder_create(const snk_board *board) {
    snk_trail_finder *finder = calloc(1, sizeof *finder);
    if (!finder)
        return NULL;
    for (int direction = 0; direction < SNK_DIRECTIONS; direction++)
        finder->sides[direction] = snk_neighbour(board, 0, direction);
    finder->next = calloc((size_t)snk_cell_limit(board), sizeof *finder->next);
    if (finder->next && snk_paths_init(&finder->paths, board))
        return finder;
    snk_trail_finder_destroy(finder);
    return NULL;
}

void snk_trail_finder_destroy(snk_trail_finder *finder) {
    if (!finder)
        return;
    free(finder->paths.nodes);
    free(finder->next);
    free(finder);
}

static inline void set_next(snk_trail_finder *finder, snk_cell cell, snk_cell next) {
    finder->changes[finder->change_count++] = (change){cell, finder->next[cell]};
    finder->next[cell] = next;
}

/* Puts the free `cell` on the path, after `before`. */
static inline void insert(snk_trail_finder *finder, snk_cell before, snk_cell cell) {
    set_next(finder, cell, finder->next[before]);
    set_next(finder, before, cell);
    finder->length++;
    for (int direction = 0; direction < SNK_DIRECTIONS; direction++) {
        snk_cell beside = cell + finder->sides[direction];
        finder->loose[finder->loose_count] = beside;
        finder->loose_count += finder->next[beside] == FREE;
    }
}

/* Pulls a step of the path out over `cell` and a free neighbour, or its end onto `cell`. */
static inline void take_in(snk_trail_finder *finder, snk_cell cell, unsigned turn) {
    for (unsigned direction = 0; direction < SNK_DIRECTIONS; direction++) {
        int32_t side = finder->sides[(direction + turn) % SNK_DIRECTIONS];
        snk_cell after = finder->next[cell + side], partner = after - side;
        if (after == LAST || (after > 0 && finder->next[partner] == FREE)) {
            insert(finder, cell + side, cell);
            if (after != LAST)
                insert(finder, cell, partner);
            return;
        }
    }
}

static void take_in_loose_cells(snk_trail_finder *finder) {
    unsigned turn = snk_random_below(&finder->random, SNK_DIRECTIONS);
    for (int index = 0; index < finder->loose_count; index++)
        if (finder->next[finder->loose[index]] == FREE) {
            finder->work++;
            take_in(finder, finder->loose[index], turn);
        }
}

static inline bool is_open(const snk_trail_finder *finder, snk_cell cell) {
    return finder->next[cell] == FREE && !snk_paths_reached(&finder->paths, cell);
}

/* A random open neighbour, more often one along a wall, or 0. */
static inline snk_cell wander(snk_trail_finder *finder, snk_cell from) {
    const snk_path_node *nodes = finder->paths.nodes;
    uint64_t noise = snk_random_bits(&finder->random);
    snk_cell best = 0;
    int best_liking = -1;
    for (int direction = 0; direction < SNK_DIRECTIONS; direction++, noise >>= 8) {
        snk_cell cell = from + finder->sides[direction];
        if (!is_open(finder, cell))
            continue;
        int liking = (uint8_t)noise + BACK_LIKING * (nodes[cell].cost < nodes[from].cost);
        for (int side = 0; side < SNK_DIRECTIONS; side++)
            liking += WALL_LIKING * !is_open(finder, cell + finder->sides[side]);
        if (liking > best_liking) {
            best_liking = liking;
            best = cell;
        }
    }
    return best;
}

/* Joins `from` to the cell after it by a random walk, or goes on from it if it is the last. */
static bool bridge(snk_trail_finder *finder, const snk_board *board, snk_cell from, int steps) {
    snk_cell *stack = finder->trail.cells, goal = finder->next[from];
    int top = 0;
    finder->paths.walk++;
    for (stack[0] = from; top >= 0 && steps--; finder->work++) {
        snk_cell cell = wander(finder, stack[top]);
        if (goal == LAST ? !cell : snk_adjacent(board, stack[top], goal) && (top || !cell)) {
            for (; top; top--)
                insert(finder, from, stack[top]);
            return true;
        }
        finder->paths.nodes[cell].walk = finder->paths.walk;
        if (cell)
            stack[++top] = cell;
        else
            top--;
    }
    return false;
}

/* Lays up to `stretch` cells after `from` anew, unless that loses any. */
static void relay(snk_trail_finder *finder, const snk_board *board, snk_cell from, int stretch) {
    int length = finder->length;
    finder->change_count = finder->loose_count = 0;
    snk_cell cell = finder->next[from];
    while (cell != LAST && finder->loose_count < stretch) {
        snk_cell after = finder->next[cell];
        set_next(finder, cell, FREE);
        finder->loose[finder->loose_count++] = cell;
        cell = after;
    }
    set_next(finder, from, cell);
    finder->length -= finder->loose_count;
    finder->work += finder->loose_count;
    if (bridge(finder, board, from, STEPS_PER_CELL * (stretch + 2))) {
        take_in_loose_cells(finder);
        if (finder->length >= length)
            return;
    }
    finder->length = length;
    for (int index = finder->change_count; index--;)
        finder->next[finder->changes[index].cell] = finder->changes[index].next;
}

static void improve(snk_trail_finder *finder, const snk_board *board, int effort) {
    const snk_cell *next = finder->next;
    int32_t stride = board->stride;
    for (finder->work = 0;
         finder->work < (int64_t)effort * finder->size && finder->length < finder->size;
         finder->work++) {
        snk_cell from = finder->region[snk_random_below(&finder->random, (uint32_t)finder->size)];
        if (next[from] == FREE || (next[from - 1] != FREE && next[from + 1] != FREE &&
                                   next[from - stride] != FREE && next[from + stride] != FREE))
            continue;
        /* Mostly a few cells, and now and then a whole room. */
        float scale = (float)snk_random_unit(&finder->random);
        relay(finder, board, from, (int)(2 * powf(STRETCH_RANGE, scale * scale)) - 1);
    }
}

/* Lists the region, and leaves the shortest ways from `start` in `paths`. */
static void list_region(snk_trail_finder *finder, const snk_board *board, snk_cell start,
                        int32_t region) {
    finder->size = 0;
    snk_paths_start(&finder->paths, start, 0);
    for (snk_cell cell; (cell = snk_paths_next(&finder->paths));) {
        finder->region[finder->size++] = cell;
        finder->next[cell] = FREE;
        snk_paths_spread(&finder->paths, board, cell, region, NULL);
    }
}

/* The farthest cell at the first try, and then far ones more often than near ones. */
static snk_cell far_cell(snk_trail_finder *finder, int try) {
    double back = try ? snk_random_unit(&finder->random) : 0;
    return finder->region[finder->size - 1 - (int)(back * back * (finder->size - 1))];
}

static snk_cell turn_round(snk_trail_finder *finder, snk_cell first) {
    snk_cell before = LAST;
    while (first != LAST) {
        snk_cell after = finder->next[first];
        finder->next[first] = before;
        before = first;
        first = after;
    }
    return before;
}

/* Copies the path out, and forgets the region. */
static void write_trail(snk_trail_finder *finder, snk_cell first, snk_trail *trail) {
    trail->length = 0;
    for (snk_cell cell = first; cell > 0; cell = finder->next[cell])
        trail->cells[trail->length++] = cell;
    for (int index = 0; index < finder->size; index++)
        finder->next[finder->region[index]] = 0;
}

const snk_trail *snk_trail_try(snk_trail_finder *finder, const snk_board *board,
                               snk_trail_quest quest, int try) {
    bool anywhere = snk_is_empty(board, quest.from);
    snk_cell first = quest.from;
    int32_t region = board->cells[anywhere ? first : snk_roomiest_neighbour(board, first)];
    finder->random = snk_random_stream(quest.seed, (uint64_t)try);
    list_region(finder, board, first, region);
    if (anywhere && try) {
        first = far_cell(finder, try);
        list_region(finder, board, first, region);
    }
    finder->next[first] = LAST;
    finder->length = 1;
    finder->change_count = finder->loose_count = 0;
    for (snk_cell cell = far_cell(finder, try); cell != first;
         cell = finder->paths.nodes[cell].from)
        insert(finder, first, cell);
    take_in_loose_cells(finder);
    improve(finder, board, anywhere ? quest.effort / 2 : quest.effort);
    if (anywhere) { /* only the last cell can move */
        first = turn_round(finder, first);
        improve(finder, board, quest.effort / 2);
    }
    write_trail(finder, first, &finder->trail);
    return &finder->trail;
}

/* Lists the cells of the draft but its last, and the pockets beside them. */
static void list_pockets(snk_trail_finder *finder, const snk_board *board, const snk_trail *draft,
                         snk_pockets pockets) {
    for (finder->size = 0; finder->size < draft->length - 1; finder->size++) {
        finder->region[finder->size] = draft->cells[finder->size];
        finder->next[draft->cells[finder->size]] = draft->cells[finder->size + 1];
    }
    for (int index = 0; index < finder->size; index++)
        for (int direction = 0; direction < SNK_DIRECTIONS; direction++) {
            snk_cell cell = finder->region[index] + finder->sides[direction];
            if (snk_is_empty(board, cell) && !finder->next[cell] && !pockets.closed[cell] &&
                snk_region_size(board, cell) <= pockets.largest &&
                finder->size < SNK_LARGEST_TRAIL) {
                finder->region[finder->size++] = finder->loose[finder->loose_count++] = cell;
                finder->next[cell] = FREE;
            }
        }
}

void snk_trail_fill_pockets(snk_trail_finder *finder, const snk_board *board, snk_pockets pockets,
                            snk_trail *draft) {
    finder->change_count = finder->loose_count = 0;
    list_pockets(finder, board, draft, pockets);
    take_in_loose_cells(finder);
    write_trail(finder, draft->cells[0], draft);
}
