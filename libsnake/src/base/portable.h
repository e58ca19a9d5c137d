/* All that differs in a contest file, which has no xxHash and no OpenMP. */
#ifndef SNAKE_BASE_PORTABLE_H
#define SNAKE_BASE_PORTABLE_H

#include <snake/random.h>
#include <stddef.h>

#ifdef SNK_CONTEST
#include <string.h>

static inline uint64_t snk_hash_inline(const void *bytes, size_t size, uint64_t seed) {
    for (size_t at = 0; at < size; at += sizeof seed) {
        uint64_t word = 0;
        memcpy(&word, (const char *)bytes + at, size - at < sizeof word ? size - at : sizeof word);
        seed = snk_scramble((seed + size) ^ word);
    }
    return seed;
}
#else
#define XXH_INLINE_ALL
#include <xxhash.h>

/* snk_hash, for hot paths where the size is a constant. */
static inline uint64_t snk_hash_inline(const void *bytes, size_t size, uint64_t seed) {
    return XXH3_64bits_withSeed(bytes, size, seed);
}
#endif

#ifdef _OPENMP
#include <omp.h>

/* The threads that "every core" means here. */
static inline int snk_available_threads(void) {
    return omp_in_parallel() ? 1 : omp_get_max_threads();
}
#else
static inline int snk_available_threads(void) {
    return 1;
}
#endif

#endif
