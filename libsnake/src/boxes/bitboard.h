/* Questions about all the boxes of a position at once. */
#ifndef SNAKE_BOXES_BITBOARD_H
#define SNAKE_BOXES_BITBOARD_H

#include <snake/boxes.h>

enum { STRIDE = SNK_BOXES_STRIDE, VERTICAL = SNK_BOXES_VERTICAL };

static const uint64_t FIRST_COLUMN = 0x0101010101010101ULL;

static inline uint64_t bit_at(int index) {
    return 1ULL << index;
}

static inline int lowest_bit(uint64_t bits) {
    return __builtin_ctzll(bits);
}

/* The set bits of each byte. Baseline x86 has no instruction for counting bits. */
static inline uint64_t count_in_bytes(uint64_t bits) {
    bits -= bits >> 1 & 0x55 * FIRST_COLUMN;
    bits = (bits & 0x33 * FIRST_COLUMN) + (bits >> 2 & 0x33 * FIRST_COLUMN);
    return (bits + (bits >> 4)) & 0x0f * FIRST_COLUMN;
}

static inline int count_bits(uint64_t bits) {
    return (int)(count_in_bytes(bits) * FIRST_COLUMN >> 56);
}

/* Needs rows in 1..8 and columns in 0..8. */
static inline uint64_t rectangle(int rows, int columns) {
    return (FIRST_COLUMN >> (STRIDE - rows) * STRIDE) * (bit_at(columns) - 1);
}

static inline uint64_t all_boxes(const snk_boxes_position *position) {
    return rectangle(position->rows, position->columns);
}

/* The boxes with an undrawn side. Bits off the board mean nothing. */
static inline uint64_t open_boxes(const uint64_t undrawn[2]) {
    return undrawn[0] | undrawn[0] >> STRIDE | undrawn[1] | undrawn[1] >> 1;
}

#endif
