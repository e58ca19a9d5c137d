#include <snake/boxes_player.h>

int main(int argc, char **argv) {
    snk_options options = snk_boxes_default_options();
    return snk_boxes_main(argc, argv, &options, NULL);
}
