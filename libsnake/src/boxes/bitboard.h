/* Questions about all the boxes of a position at once. */
#ifndef SNAKE_BOXES_BITBOARD_H
#define SNAKE_BOXES_BITBOARD_H

#include <snake/boxes.h>

enum { STRIDE = SNK_BOXES_STRIDE, VERTICAL = SNK_BOXES_VERTICAL };

static const uint64_t FIRST_COLUMN = 0x0101010101010101ULL;

static inline int larger(int first, int second) {
    return first > second ? first : second;
}

static inline int smaller(int first, int second) {
    return first < second ? first : second;
}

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

static inline int boxes_left(const snk_boxes_position *position) {
    return count_bits(open_boxes(position->undrawn) & all_boxes(position));
}

/* The boxes by their number of undrawn sides. */
typedef struct box_classes {
    uint64_t capturable; /* one */
    uint64_t links;      /* two: parts of chains and loops */
    uint64_t junctions;  /* three or four */
} box_classes;

static inline box_classes classify_boxes(const snk_boxes_position *position) {
    uint64_t top = position->undrawn[0], bottom = top >> STRIDE;
    uint64_t left = position->undrawn[1], right = left >> 1;
    uint64_t open = open_boxes(position->undrawn) & all_boxes(position);
    uint64_t odd = (top ^ bottom ^ left ^ right) & open;
    uint64_t junctions = ((top & bottom & (left | right)) | (left & right & (top | bottom))) & open;
    return (box_classes){odd & ~junctions, open & ~odd & ~junctions, junctions};
}

/* Writes the sides of `boxes` that are among `lines`. */
static inline void sides_of(uint64_t boxes, const uint64_t lines[2], uint64_t sides[2]) {
    sides[0] = (boxes | boxes << STRIDE) & lines[0];
    sides[1] = (boxes | boxes << 1) & lines[1];
}

/* The one or two boxes beside a line. Bits off the board mean nothing. */
static inline uint64_t boxes_beside(int line) {
    uint64_t bit = bit_at(line & (VERTICAL - 1));
    return bit | bit >> (line < VERTICAL ? STRIDE : 1);
}

static inline void toggle_line(uint64_t lines[2], int line) {
    lines[line >= VERTICAL] ^= bit_at(line & (VERTICAL - 1));
}

/* SNK_BOXES_NO_LINE if there is none. */
static inline int first_line(const uint64_t lines[2]) {
    if (lines[0])
        return lowest_bit(lines[0]);
    return lines[1] ? VERTICAL + lowest_bit(lines[1]) : SNK_BOXES_NO_LINE;
}

/* The first side of `boxes` that is among `lines`, or SNK_BOXES_NO_LINE. */
static inline int first_side(uint64_t boxes, const uint64_t lines[2]) {
    uint64_t sides[2];
    sides_of(boxes, lines, sides);
    return first_line(sides);
}

#endif
