#include <snake/snakes.h>

int main(int argc, char **argv) {
    snk_options options = snk_snakes_default_options();
    return snk_snakes_main(argc, argv, &options, NULL);
}
