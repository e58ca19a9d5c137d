/* Connect Four on bitboards, searched from the empty board with plain UCT and random rollouts.
 *
 *     connect4 [--simulations N] [--time SECONDS] [--threads T] [--seed S]
 *
 * Another program gets the game alone by defining CONNECT4_NO_MAIN and including this file. */
#include <snake/options.h>
#include <snake/search.h>

/* A column takes a byte, with its bottom cell in the lowest bit. The spare bits above the top
 * cell keep lines from running on into the next column. */
enum { COLUMNS = 7, ROWS = 6, COLUMN_BITS = 8, CELLS = COLUMNS * ROWS };

typedef struct connect4 {
    uint64_t mover, waiter; /* the stones of the player to move, and of the other */
    int moves;
} connect4;

static inline uint64_t pairs(uint64_t stones, int step) {
    return stones & stones >> step;
}

static inline bool has_four(uint64_t stones) {
    return pairs(pairs(stones, 1), 2) | pairs(pairs(stones, COLUMN_BITS), 2 * COLUMN_BITS) |
           pairs(pairs(stones, COLUMN_BITS - 1), 2 * (COLUMN_BITS - 1)) |
           pairs(pairs(stones, COLUMN_BITS + 1), 2 * (COLUMN_BITS + 1));
}

static inline uint64_t bottom_cell(int column) {
    static const uint64_t cells[] = {1ULL,       1ULL << 8,  1ULL << 16, 1ULL << 24,
                                     1ULL << 32, 1ULL << 40, 1ULL << 48};
    return cells[column];
}

static int connect4_player(const void *state) {
    const connect4 *board = (const connect4 *)state;
    return has_four(board->waiter) || board->moves == CELLS ? SNK_GAME_OVER : board->moves & 1;
}

static int connect4_actions(const void *state, snk_action *actions) {
    const connect4 *board = (const connect4 *)state;
    uint64_t free_tops = ~(board->mover | board->waiter) >> (ROWS - 1);
    int count = 0;
    for (int column = 0; column < COLUMNS; column++) {
        actions[count] = column;
        count += (free_tops & bottom_cell(column)) != 0;
    }
    return count;
}

/* Adding a column's bottom cell carries up to its lowest free one. */
static void connect4_apply(void *state, snk_action column, snk_sim *sim) {
    (void)sim;
    connect4 *board = (connect4 *)state;
    uint64_t waiter = board->waiter;
    uint64_t filled = board->mover | waiter;
    board->waiter = (filled | (filled + bottom_cell(column))) ^ waiter;
    board->mover = waiter;
    board->moves++;
}

static void connect4_result(const void *state, double *values) {
    const connect4 *board = (const connect4 *)state;
    int mover = board->moves & 1;
    values[mover] = has_four(board->waiter) ? 0 : 0.5;
    values[!mover] = 1 - values[mover];
}

/* Uniformly random moves to the end, with no list of them: a full column is simply drawn again. */
static void connect4_rollout(void *state, snk_sim *sim, double *values) {
    const uint64_t overflow = 0x4040404040404040ULL; /* the cell above each column's top */
    enum { DRAWS_PER_NUMBER = 16 };                  /* each uses under 3 of its 61 bits */
    const uint64_t fraction_mask = UINT64_MAX >> 3;
    connect4 board = *(connect4 *)state;
    uint64_t filled = board.mover | board.waiter;
    for (;;) {
        uint64_t fraction = snk_random_bits(&sim->random);
        for (int draw = 0; draw < DRAWS_PER_NUMBER; draw++) {
            fraction = (fraction & fraction_mask) * COLUMNS;
            uint64_t grown = filled | (filled + bottom_cell((int)(fraction >> 61)));
            if (!(grown & overflow)) {
                filled = grown;
                board.waiter ^= filled;
                board.moves++;
                if (!has_four(board.waiter))
                    continue;
            } else if (board.moves < CELLS) {
                continue;
            }
            connect4_result(&board, values);
            return;
        }
    }
}

static inline snk_game connect4_game(void) {
    snk_game game = {0};
    game.players = 2;
    game.max_actions = COLUMNS;
    game.state_size = sizeof(connect4);
    game.player = connect4_player;
    game.actions = connect4_actions;
    game.apply = connect4_apply;
    game.result = connect4_result;
    game.evaluate = connect4_rollout;
    game.max_value = 1;
    return game;
}

static inline snk_search_options connect4_options(void) {
    snk_search_options options = snk_search_default_options();
    options.exploration = 1.4142135623730951; /* UCB1's square root of 2 */
    options.expand_after = 5;                 /* a few rollouts tell little about seven columns */
    return options;
}

#ifndef CONNECT4_NO_MAIN
enum { DEFAULT_SIMULATIONS = 200000 };

static void report(const snk_search *search) {
    for (int column = 0; column < COLUMNS; column++) {
        snk_action_stats stats = snk_search_action(search, column);
        printf("column %d: %9d visits, value %.3f\n", column + 1, stats.visits, stats.value);
    }
    snk_search_stats stats = snk_search_get_stats(search);
    printf("best column %d; %lld nodes, %.1f bytes a simulation\n", snk_search_best(search) + 1,
           (long long)stats.nodes, (double)stats.bytes / (double)stats.simulations);
    printf("%.0f simulations a second\n", (double)stats.simulations / stats.seconds);
}

static snk_status search_empty_board(const snk_options *given, snk_error *error) {
    snk_game game = connect4_game();
    snk_search_options options = connect4_options();
    options.threads = given->threads;
    options.seed = given->seed;
    snk_budget budget = {0};
    budget.simulations = given->simulations;
    budget.seconds = given->seconds;
    if (!budget.simulations && budget.seconds == 0)
        budget.simulations = DEFAULT_SIMULATIONS;

    const connect4 empty = {0};
    snk_search *search;
    snk_status status = snk_search_create(&game, &options, &search, error);
    if (!status)
        status = snk_search_run(search, &empty, budget, error);
    if (!status)
        report(search);
    snk_search_destroy(search);
    return status;
}

static const char about[] = "Searches the empty board of Connect Four.\n"
                            "It heeds --simulations, --time, --threads and --seed.\n";

int main(int argc, char **argv) {
    snk_options given = {0};
    given.threads = 1;
    snk_error error;
    snk_status status = snk_options_parse(&given, argc, argv, NULL, &error);
    if (!status && !snk_options_answer(&given, "connect4", about))
        status = search_empty_board(&given, &error);
    if (status)
        fprintf(stderr, "connect4: %s\n", error.message);
    return snk_exit_code(status);
}
#endif
