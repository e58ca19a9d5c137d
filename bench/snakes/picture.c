/* The final board as a PNG, in the colours of the replay page. */
#include "snakes/snakes.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

/* The palette. Our longest snake goes through the SHADES from its first cell to its last. */
enum {
    EMPTY,
    BLOCKED,
    JUDGES,
    OTHER_SNAKES,
    FIRST_SHADE,
    SHADES = 60,
    COLOURS = FIRST_SHADE + SHADES
};
enum { CHANNELS = 3, WANTED_PIXELS = 1200, LARGEST_CELL = 24, SMALLEST_WITH_GAPS = 3 };

static const png_byte plain_colours[FIRST_SHADE][CHANNELS] = {
    {13, 17, 28}, {104, 114, 138}, {47, 62, 98}, {45, 190, 170}};
static const png_byte gradient[][CHANNELS] = {
    {255, 232, 130}, {255, 166, 66}, {250, 92, 108}, {190, 96, 240}};

typedef struct canvas {
    png_byte *pixels;
    int width, scale, gap;
    int longest;        /* the length of our longest snake */
    int longest_number; /* which snake that is, from 1 */
} canvas;

static void fill_palette(png_byte palette[COLOURS][CHANNELS]) {
    memcpy(palette, plain_colours, sizeof plain_colours);
    for (int shade = 0; shade < SHADES; shade++) {
        int place = shade * (COUNT_OF(gradient) - 1), stop = place / SHADES, part = place % SHADES;
        for (int channel = 0; channel < CHANNELS; channel++)
            palette[FIRST_SHADE + shade][channel] =
                (png_byte)((gradient[stop][channel] * (SHADES - part) +
                            gradient[stop + 1][channel] * part) /
                           SHADES);
    }
}

/* Paints two cells that are the same or adjacent, and the gap between them. */
static void paint(const canvas *picture, const snk_board *board, snk_cell from, snk_cell to,
                  int colour) {
    snk_cell first = from < to ? from : to, last = from < to ? to : from;
    int scale = picture->scale, gap = picture->gap;
    int left = (snk_cell_column(board, first) - 1) * scale + gap;
    int right = snk_cell_column(board, last) * scale;
    for (int y = (snk_cell_row(board, first) - 1) * scale + gap;
         y < snk_cell_row(board, last) * scale; y++)
        memset(picture->pixels + (size_t)y * picture->width + left, colour, (size_t)(right - left));
}

static void find_longest(void *context, const snk_board *board, snk_move move, bool overruled) {
    (void)move;
    (void)overruled;
    canvas *picture = context;
    if (board->state.longest > picture->longest) {
        picture->longest = board->state.longest;
        picture->longest_number = board->state.snake_count;
    }
}

static void paint_move(void *context, const snk_board *board, snk_move move, bool overruled) {
    (void)overruled;
    const canvas *picture = context;
    if (move.kind != SNK_NEW && move.kind != SNK_EXTEND)
        return;
    bool starts = move.kind == SNK_NEW;
    int64_t length = starts ? 0 : board->state.snakes[SNK_PLAYER].length;
    int colour = board->state.mover == SNK_JUDGE ? JUDGES
                 : board->state.snake_count + starts != picture->longest_number
                     ? OTHER_SNAKES
                     : FIRST_SHADE + (int)(length * SHADES / picture->longest);
    paint(picture, board, starts ? move.to : move.from, move.to, colour);
}

static snk_status paint_game(canvas *picture, table *game, const json_t *row, FILE *file,
                             snk_error *error) {
    const snk_board *board = game->board;
    int scale = WANTED_PIXELS / (board->rows > board->columns ? board->rows : board->columns);
    picture->scale = scale < 1 ? 1 : scale > LARGEST_CELL ? LARGEST_CELL : scale;
    picture->gap = picture->scale < SMALLEST_WITH_GAPS ? 0 : (picture->scale + 1) / 4;
    picture->width = board->columns * picture->scale + picture->gap;
    int height = board->rows * picture->scale + picture->gap;
    picture->pixels = must(calloc((size_t)height, (size_t)picture->width));
    for (int y = 1; y <= board->rows; y++)
        for (snk_cell cell = snk_cell_at(board, y, 1);
             cell <= snk_cell_at(board, y, board->columns); cell++)
            if (!snk_is_empty(board, cell))
                paint(picture, board, cell, cell, BLOCKED);
    TRY(table_repeat_all(game, row, error));

    png_byte palette[COLOURS][CHANNELS];
    fill_palette(palette);
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)picture->width,
                       .height = (png_uint_32)height,
                       .format = PNG_FORMAT_RGB_COLORMAP,
                       .colormap_entries = COLOURS};
    if (!png_image_write_to_stdio(&image, file, 0, picture->pixels, 0, palette))
        return snk_fail(error, SNK_IO_ERROR, "cannot write the picture: %s", image.message);
    return SNK_OK;
}

snk_status snakes_draw(const json_t *settings, const json_t *row, FILE *file, snk_error *error) {
    const json_t *board = json_object_get(settings, "board");
    canvas picture = {0};
    table survey = {.watch = find_longest, .watcher = &picture};
    table painting = {.watch = paint_move, .watcher = &picture};
    TRY(table_deal(&survey, board, integer_field(row, "seed"), error));
    snk_status status = table_repeat_all(&survey, row, error);
    snk_board_destroy(survey.board);
    TRY(status);
    TRY(table_deal(&painting, board, integer_field(row, "seed"), error));
    status = paint_game(&picture, &painting, row, file, error);
    snk_board_destroy(painting.board);
    free(picture.pixels);
    return status;
}
