/* A first game. Two players take 1 to 3 stones from a pile; whoever takes the last one wins. */
#include <snake/search.h>

typedef struct nim {
    int stones, mover;
} nim;

static int player(const void *state) {
    const nim *game = (const nim *)state;
    return game->stones ? game->mover : SNK_GAME_OVER;
}

static int actions(const void *state, snk_action *takes) {
    int count = 0;
    for (int take = 1; take <= 3 && take <= ((const nim *)state)->stones; take++)
        takes[count++] = take;
    return count;
}

static void apply(void *state, snk_action take, snk_sim *sim) {
    (void)sim;
    ((nim *)state)->stones -= take;
    ((nim *)state)->mover ^= 1;
}

static void result(const void *state, double *values) {
    values[!((const nim *)state)->mover] = 1;
}

int main(void) {
    snk_game game = {0};
    game.players = 2;
    game.max_actions = 3;
    game.state_size = sizeof(nim);
    game.player = player;
    game.actions = actions;
    game.apply = apply;
    game.result = result;

    snk_budget budget = {0};
    budget.simulations = 100000;
    nim start = {14, 0};
    snk_search *search = NULL;
    snk_error error;
    bool failed = snk_game_check(&game, &start, 100, 0, &error) ||
                  snk_search_create(&game, NULL, &search, &error) ||
                  snk_search_run(search, &start, budget, &error);
    if (failed)
        fprintf(stderr, "%s\n", error.message);
    else
        printf("From %d stones, take %d.\n", start.stones, snk_search_best(search));
    snk_search_destroy(search);
    return failed;
}
