/* Many games on mixed sizes, policies and small budgets, several at once on different threads.
 *
 * Usage: soak SNAKGAME_GAMES BOXES_GAMES   Under a sanitizer it finds leaks too. */
#include "games.h"

#include <snake/boxes_player.h>
#include <snake/snakes.h>
#include <stdlib.h>

enum { LONGEST_SIDE = 48, MOST_SIMULATIONS = 24, GAMES_AT_ONCE = 2 };

/* 1..most, and more often small than large. */
static int mostly_small(snk_random *random, int most) {
    return 1 + (int)snk_random_below(random, 1 + snk_random_below(random, most));
}

static bool plays(bool is_snakes, long seed) {
    static const char *const snakes_policies[] = {NULL, NULL, "baseline", "fewest-exits", "random"};
    snk_random random = snk_random_stream(seed, is_snakes);
    snk_options options = is_snakes ? snk_snakes_default_options() : snk_boxes_default_options();
    options.seed = seed;
    options.threads = 1;
    options.simulations = mostly_small(&random, MOST_SIMULATIONS);
    options.search = snk_random_below(&random, 4) != 0;
    if (is_snakes)
        options.policy = snakes_policies[seed % (sizeof snakes_policies / sizeof(char *))];
    int side = is_snakes ? LONGEST_SIDE : SNK_BOXES_MAX_SIDE;
    int rows = mostly_small(&random, side), columns = mostly_small(&random, side);

    snk_error error;
    if ((is_snakes ? play_snakes : play_boxes)(&options, rows, columns, &error) == SNK_OK)
        return true;
    printf("%s, seed %ld, %dx%d: %s\n", is_snakes ? "snakes" : "boxes", seed, rows, columns,
           error.message);
    return false;
}

int main(int argc, char **argv) {
    if (argc != 3)
        return 2;
    long snakes = strtol(argv[1], NULL, 10), boxes = strtol(argv[2], NULL, 10), faults = 0;
#pragma omp parallel for schedule(dynamic) num_threads(GAMES_AT_ONCE) reduction(+ : faults)
    for (long game = 0; game < snakes + boxes; game++)
        faults += !plays(game < snakes, game < snakes ? game : game - snakes);
    printf("%ld games of SNAKGAME, %ld of Dots and Boxes, %ld faults\n", snakes, boxes, faults);
    return faults != 0;
}
