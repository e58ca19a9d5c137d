/* All that differs in a contest file, which has no xxHash and no OpenMP. */
#ifndef SNAKE_BASE_PORTABLE_H
#define SNAKE_BASE_PORTABLE_H

#include <snake/random.h>
#include <stdbool.h>
#include <stddef.h>

#ifdef SNK_CONTEST
#include <string.h>

/* Without the full engine options are not checked, and there is no plain path and no pruning: at
 * its cap on memory a tree stops growing. */
enum { SNK_FULL_ENGINE = 0 };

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

enum { SNK_FULL_ENGINE = 1 };

/* snk_hash, for hot paths where the size is a constant. */
static inline uint64_t snk_hash_inline(const void *bytes, size_t size, uint64_t seed) {
    return XXH3_64bits_withSeed(bytes, size, seed);
}
#endif

#ifdef _OPENMP
#include <omp.h>
#include <snake/options.h>

enum { SNK_THREADS = 1 };

/* The caller's place in the innermost team of threads. */
static inline int snk_thread_number(void) {
    return omp_get_thread_num();
}

static inline int snk_team_size(void) {
    return omp_get_num_threads();
}

/* The threads that "every core" means here. */
static inline int snk_available_threads(void) {
    int threads = omp_in_parallel() ? 1 : omp_get_max_threads();
    return threads < SNK_MAX_THREADS ? threads : SNK_MAX_THREADS;
}
#else
enum { SNK_THREADS = 0 };

static inline int snk_thread_number(void) {
    return 0;
}

static inline int snk_team_size(void) {
    return 1;
}

static inline int snk_available_threads(void) {
    return 1;
}
#endif

/* Whether AVX2 code can be compiled. The CPU is still asked before any of it runs. */
#if defined(__x86_64__) && !defined(SNK_CONTEST)
#define SNK_AVX2 1

static inline bool snk_cpu_has_avx2(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi");
}
#else
#define SNK_AVX2 0

static inline bool snk_cpu_has_avx2(void) {
    return false;
}
#endif

#endif
