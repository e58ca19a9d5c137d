#include "base/portable.h"
#include "boxes/bitboard.h"

/* Swaps the bits of `mask` with those `distance` above them. */
static uint64_t swap_bits(uint64_t bits, uint64_t mask, int distance) {
    uint64_t differing = (bits ^ bits >> distance) & mask;
    return bits ^ differing ^ differing << distance;
}

static uint64_t transpose(uint64_t bits) {
    bits = swap_bits(bits, 0x00aa00aa00aa00aaULL, STRIDE - 1);
    bits = swap_bits(bits, 0x0000cccc0000ccccULL, 2 * (STRIDE - 1));
    return swap_bits(bits, 0x00000000f0f0f0f0ULL, 4 * (STRIDE - 1));
}

static uint64_t flip_rows(uint64_t bits, int rows) {
    return __builtin_bswap64(bits) >> (STRIDE - rows) * STRIDE;
}

uint64_t snk_boxes_symmetric_key(const snk_boxes_position *position) {
    uint64_t lines[2] = {position->undrawn[0], position->undrawn[1]};
    uint64_t least[2] = {UINT64_MAX, UINT64_MAX};
    int rows = position->rows, columns = position->columns;
    /* Flipping and transposing by turns passes through all eight images. */
    for (int image = 0; image < 8; image++) {
        bool upright = rows <= columns;
        if (upright && (lines[0] < least[0] || (lines[0] == least[0] && lines[1] < least[1]))) {
            least[0] = lines[0];
            least[1] = lines[1];
        }
        if (image % 2) {
            uint64_t horizontal = transpose(lines[1]);
            lines[1] = transpose(lines[0]);
            lines[0] = horizontal;
            int width = rows;
            rows = columns;
            columns = width;
        } else {
            lines[0] = flip_rows(lines[0], rows + 1);
            lines[1] = flip_rows(lines[1], rows);
        }
    }
    int8_t facts[] = {(int8_t)position->mover, (int8_t)snk_boxes_lead(position),
                      (int8_t)(rows + columns), (int8_t)(rows * columns)};
    return snk_hash_inline(least, sizeof least, snk_hash_inline(facts, sizeof facts, 0));
}
