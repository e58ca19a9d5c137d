/* Seeded random numbers (SplitMix64). A stream is a plain value: copy it to replay it. */
#ifndef SNAKE_RANDOM_H
#define SNAKE_RANDOM_H

#include <stdint.h>

typedef struct snk_random {
    uint64_t state;
} snk_random;

/* A bijection in which every input bit affects every output bit. */
static inline uint64_t snk_scramble(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9ULL;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebULL;
    return bits ^ bits >> 31;
}

/* Stream number `stream` of `seed`. Different pairs give unrelated streams. */
static inline snk_random snk_random_stream(uint64_t seed, uint64_t stream) {
    snk_random random = {snk_scramble(snk_scramble(seed + 1) + stream)};
    return random;
}

/* 64 uniform bits. */
static inline uint64_t snk_random_bits(snk_random *random) {
    return snk_scramble(random->state += 0x9e3779b97f4a7c15ULL);
}

/* Uniform in 0..limit-1, with a bias under limit / 2^32. Needs limit > 0. */
static inline uint32_t snk_random_below(snk_random *random, uint32_t limit) {
    return (uint32_t)((snk_random_bits(random) >> 32) * limit >> 32);
}

/* Uniform in [0, 1). */
static inline double snk_random_unit(snk_random *random) {
    return (double)(snk_random_bits(random) >> 11) * (1.0 / 9007199254740992.0);
}

#endif
