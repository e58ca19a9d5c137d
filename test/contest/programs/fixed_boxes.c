/* The Dots and Boxes player on fixed work, so that packed it must make the moves of its sources. */
#include <snake/boxes_player.h>
#include <unistd.h>

enum { ROWS = 5 };

int main(void) {
    snk_options options = snk_boxes_default_options();
    options.simulations = 500;
    return snk_exit_code(snk_boxes_play(&options, NULL, ROWS, STDIN_FILENO, stdout, NULL, NULL));
}
