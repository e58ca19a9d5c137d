/* Dots and Boxes positions: an accepted one reads back the same, and plays out to a full board. */
#include "fuzz.h"
#include <snake/boxes.h>

static bool read_text(snk_boxes_position *position, const void *text, size_t size, int rows) {
    snk_reader reader;
    snk_error error = {""};
    snk_reader_from_text(&reader, text, size);
    return accepted(snk_boxes_read(position, &reader, rows, &error), &error);
}

static void check(snk_boxes_position position) {
    char text[SNK_BOXES_TEXT_SIZE];
    snk_boxes_position again;
    require(read_text(&again, text, snk_boxes_format(&position, text), position.rows));
    require(snk_boxes_symmetric_key(&again) == snk_boxes_symmetric_key(&position));
    int lines[SNK_BOXES_MAX_LINES];
    for (int count = snk_boxes_legal_lines(&position, lines); count--;)
        snk_boxes_apply(&position, lines[count]);
    require(snk_boxes_score(&position, 0) + snk_boxes_score(&position, 1) ==
            position.rows * position.columns);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    snk_boxes_position position;
    for (int rows = 0; rows <= 2; rows++)
        if (read_text(&position, data, size, rows))
            check(position);
    return 0;
}
