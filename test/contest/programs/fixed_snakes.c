/* The SNAKGAME player on fixed work, so that packed it must make the moves of its sources. */
#include <snake/snakes.h>

int main(int argc, char **argv) {
    snk_options options = snk_snakes_default_options();
    options.simulations = 20;
    return snk_snakes_main(argc, argv, &options, NULL);
}
