/* 2048: one player, chance after every move, and rewards along the way. It plays a whole game,
 * keeping the subtree of each move and new tile.
 *
 *     2048 [--simulations N] [--time SECONDS] [--threads T] [--seed S] */
#include <snake/options.h>
#include <snake/search.h>

enum { SIDE = 4, CELLS = SIDE * SIDE, DIRECTIONS = 4, ODDS_OF_A_FOUR = 10 };
enum { DEFAULT_SIMULATIONS = 200, ROLLOUT_MOVES = 40 };

typedef struct board {
    uint8_t powers[CELLS]; /* of two; 0 is an empty cell */
} board;

/* Left, right, up and down: the cell that tiles move towards in the first line, the step from one
 * line to the next, and the step along a line. */
static const struct {
    int first, across, along;
} slides[DIRECTIONS] = {{0, SIDE, 1}, {SIDE - 1, SIDE, -1}, {0, 1, SIDE}, {CELLS - SIDE, 1, -SIDE}};

static int cell_at(int direction, int line, int place) {
    return slides[direction].first + line * slides[direction].across +
           place * slides[direction].along;
}

static bool can_slide(const board *tiles, int direction) {
    for (int line = 0; line < SIDE; line++) {
        for (int place = 1; place < SIDE; place++) {
            int tile = tiles->powers[cell_at(direction, line, place)];
            int ahead = tiles->powers[cell_at(direction, line, place - 1)];
            if (tile && (!ahead || ahead == tile))
                return true;
        }
    }
    return false;
}

/* Returns the points of the tiles made. */
static int slide_line(board *tiles, int direction, int line) {
    int points = 0;
    int filled = 0;
    int mergeable = 0;
    for (int place = 0; place < SIDE; place++) {
        uint8_t *cell = &tiles->powers[cell_at(direction, line, place)];
        uint8_t tile = *cell;
        *cell = 0;
        if (tile && tile == mergeable) {
            points += 1 << ++tiles->powers[cell_at(direction, line, filled - 1)];
            mergeable = 0;
        } else if (tile) {
            tiles->powers[cell_at(direction, line, filled++)] = tile;
            mergeable = tile;
        }
    }
    return points;
}

/* Returns the outcome's id. Needs an empty cell, which any slide leaves. */
static uint64_t drop_tile(board *tiles, snk_random *random) {
    int empty[CELLS] = {0};
    int count = 0;
    for (int cell = 0; cell < CELLS; cell++)
        if (!tiles->powers[cell])
            empty[count++] = cell;
    int cell = empty[snk_random_below(random, count)];
    tiles->powers[cell] = snk_random_below(random, ODDS_OF_A_FOUR) ? 1 : 2;
    return tiles->powers[cell] * CELLS + cell;
}

static int player(const void *state) {
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (can_slide((const board *)state, direction))
            return 0;
    return SNK_GAME_OVER;
}

static int actions(const void *state, snk_action *directions) {
    int count = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (can_slide((const board *)state, direction))
            directions[count++] = direction;
    return count;
}

static void apply(void *state, snk_action direction, snk_sim *sim) {
    for (int line = 0; line < SIDE; line++)
        sim->rewards[0] += slide_line((board *)state, direction, line);
    sim->outcome = drop_tile((board *)state, &sim->random);
}

static void print(const board *tiles) {
    for (int cell = 0; cell < CELLS; cell++)
        printf("%6d%s", (1 << tiles->powers[cell]) & ~1, cell % SIDE == SIDE - 1 ? "\n" : "");
}

static snk_status play(const snk_options *given, snk_error *error) {
    snk_game game = {0};
    game.players = 1;
    game.max_actions = DIRECTIONS;
    game.state_size = sizeof(board);
    game.player = player;
    game.actions = actions;
    game.apply = apply;
    game.step_rewards = true;
    game.stochastic = true;

    snk_search_options options = snk_search_default_options();
    options.threads = given->threads;
    options.seed = given->seed;
    options.max_rollout = ROLLOUT_MOVES;
    snk_budget budget = {0};
    budget.simulations = given->simulations;
    budget.seconds = given->seconds;
    if (!budget.simulations && budget.seconds == 0)
        budget.simulations = DEFAULT_SIMULATIONS;

    /* The real game has a random stream of its own, which the search never sees. */
    snk_sim real = {0};
    real.random = snk_random_stream(given->seed, 1);
    board tiles = {{0}};
    drop_tile(&tiles, &real.random);
    drop_tile(&tiles, &real.random);

    snk_search *search;
    snk_status status = snk_search_create(&game, &options, &search, error);
    while (!status && player(&tiles) != SNK_GAME_OVER) {
        status = snk_search_resume(search, &tiles, budget, error);
        if (status)
            break;
        snk_action direction = snk_search_best(search);
        apply(&tiles, direction, &real);
        snk_search_advance(search, direction, real.outcome);
    }
    snk_search_destroy(search);
    if (!status) {
        print(&tiles);
        printf("%.0f points\n", real.rewards[0]);
    }
    return status;
}

static const char about[] = "Plays one game of 2048, with a search for each move.\n"
                            "It heeds --simulations, --time, --threads and --seed.\n";

int main(int argc, char **argv) {
    snk_options given = {0};
    given.threads = 1;
    snk_error error;
    snk_status status = snk_options_parse(&given, argc, argv, NULL, &error);
    if (!status && !snk_options_answer(&given, "2048", about))
        status = play(&given, &error);
    if (status)
        fprintf(stderr, "2048: %s\n", error.message);
    return snk_exit_code(status);
}
