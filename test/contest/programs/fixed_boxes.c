/* The Dots and Boxes player on fixed work, so that packed it must make the moves of its sources. */
#include <snake/boxes_player.h>

int main(int argc, char **argv) {
    snk_options options = snk_boxes_default_options();
    options.simulations = 500;
    return snk_boxes_main(argc, argv, &options, NULL);
}
