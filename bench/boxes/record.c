#include "boxes/record.h"

#include <snake/random.h>
#include <stdlib.h>
#include <string.h>

enum { OVERRULED_MARK = '^', HEXADECIMAL = 16 };

snk_status boxes_record_start(boxes_record *record, const json_t *board, snk_error *error) {
    record->count = 0;
    return snk_boxes_empty(&record->position, small_field(board, "rows"),
                           small_field(board, "columns"), error);
}

void boxes_record_add(boxes_record *record, int line, bool overruled) {
    record->lines[record->count] = line;
    record->overruled[record->count++] = overruled;
    snk_boxes_apply(&record->position, line);
}

snk_status boxes_record_read(boxes_record *record, const char *text, int64_t most,
                             snk_error *error) {
    snk_reader reader;
    snk_reader_from_argument(&reader, text);
    while (record->count < most && !snk_reader_at_line_end(&reader)) {
        TRY(snk_read_token(&reader, error));
        bool overruled = reader.token[0] == OVERRULED_MARK;
        const char *digits = reader.token + overruled;
        int line = SNK_BOXES_NO_LINE;
        if (strspn(digits, "0123456789abcdef") == 2 && !digits[2]) {
            int cell = (int)strtol(digits, NULL, HEXADECIMAL);
            line = snk_boxes_line_at(&record->position, cell / HEXADECIMAL, cell % HEXADECIMAL);
        }
        if (!snk_boxes_is_legal(&record->position, line))
            return snk_fail(error, SNK_BAD_INPUT, "saved line %d, '%s', cannot be drawn",
                            record->count + 1, reader.token);
        boxes_record_add(record, line, overruled);
    }
    return SNK_OK;
}

json_t *boxes_record_text(const boxes_record *record) {
    char text[SNK_BOXES_MAX_LINES * sizeof " ^00"] = "";
    for (int index = 0, length = 0; index < record->count; index++)
        length += snprintf(text + length, sizeof text - (size_t)length, "%s%s%x%x",
                           index ? " " : "", record->overruled[index] ? "^" : "",
                           (unsigned)snk_boxes_line_row(record->lines[index]),
                           (unsigned)snk_boxes_line_column(record->lines[index]));
    return json_string(text);
}

static bool gives_box_away(snk_boxes_position position, int line) {
    int replies[SNK_BOXES_MAX_LINES];
    snk_boxes_apply(&position, line);
    for (int count = snk_boxes_legal_lines(&position, replies); count > 0; count--) {
        snk_boxes_position after = position;
        if (snk_boxes_apply(&after, replies[count - 1]) > 0)
            return true;
    }
    return false;
}

void boxes_record_add_opening(boxes_record *record, int64_t seed, int count) {
    enum { OPENING_STREAM = 0x4f50454e }; /* far from the streams of a player with this seed */
    snk_random random = snk_random_stream((uint64_t)seed, OPENING_STREAM);
    int lines[SNK_BOXES_MAX_LINES];
    for (int left = snk_boxes_legal_lines(&record->position, lines); left > 0 && count > 0;) {
        int *chosen = &lines[snk_random_below(&random, (uint32_t)left)];
        if (!gives_box_away(record->position, *chosen)) {
            boxes_record_add(record, *chosen, false);
            count--;
        }
        *chosen = lines[--left];
    }
}

snk_status boxes_read_line(snk_reader *reader, const snk_boxes_position *position, int *line,
                           snk_error *error) {
    long row = 0, column = 0;
    TRY(snk_read_integer(reader, "the row", 0, 2L * position->rows, &row, error));
    TRY(snk_read_integer(reader, "the column", 0, 2L * position->columns, &column, error));
    TRY(snk_read_line_end(reader, error));
    *line = snk_boxes_line_at(position, (int)row, (int)column);
    if (snk_boxes_is_legal(position, *line))
        return SNK_OK;
    return snk_reader_fail(reader, error, "%ld %ld is %s", row, column,
                           *line == SNK_BOXES_NO_LINE
                               ? "no line: one number must be odd, and one even"
                               : "drawn already");
}
