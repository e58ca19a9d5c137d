/* All that differs in a contest file, which has no xxHash and no OpenMP: the hash, threads and
 * atomics. */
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

/* The threads to use when an option asks for `wanted`, of which 0 means every core. */
static inline int snk_settle_threads(int wanted) {
    return SNK_THREADS && wanted ? wanted : snk_available_threads();
}

/* Numbers that several threads read and write. Updates take `shared`, which is false when one
 * thread has the number to itself, and are then ordinary instructions. */

static inline int32_t snk_load_int(const int32_t *place) {
    return SNK_THREADS ? __atomic_load_n(place, __ATOMIC_RELAXED) : *place;
}

static inline void snk_store_int(int32_t *place, int32_t value) {
    if (SNK_THREADS)
        __atomic_store_n(place, value, __ATOMIC_RELAXED);
    else
        *place = value;
}

/* Returns the old value. */
static inline int32_t snk_add_int(int32_t *place, int32_t amount, bool shared) {
    if (SNK_THREADS && shared)
        return __atomic_fetch_add(place, amount, __ATOMIC_RELAXED);
    return (*place += amount) - amount;
}

static inline uint64_t snk_load_word(const uint64_t *place) {
    return SNK_THREADS ? __atomic_load_n(place, __ATOMIC_RELAXED) : *place;
}

static inline void snk_store_word(uint64_t *place, uint64_t value) {
    if (SNK_THREADS)
        __atomic_store_n(place, value, __ATOMIC_RELAXED);
    else
        *place = value;
}

static inline double snk_load_real(const double *place) {
    if (SNK_THREADS) {
        double value;
        __atomic_load(place, &value, __ATOMIC_RELAXED);
        return value;
    }
    return *place;
}

static inline void snk_store_real(double *place, double value) {
    if (SNK_THREADS)
        __atomic_store(place, &value, __ATOMIC_RELAXED);
    else
        *place = value;
}

static inline void snk_add_real(double *place, double amount, bool shared) {
    if (SNK_THREADS && shared) {
        double old = snk_load_real(place);
        double sum;
        do
            sum = old + amount;
        while (!__atomic_compare_exchange(place, &old, &sum, true, __ATOMIC_RELAXED,
                                          __ATOMIC_RELAXED));
    } else {
        *place += amount;
    }
}

/* Whoever loads a link sees all that was written before it was set. */
static inline uint32_t snk_load_link(const uint32_t *place) {
    return SNK_THREADS ? __atomic_load_n(place, __ATOMIC_SEQ_CST) : *place;
}

static inline void snk_store_link(uint32_t *place, uint32_t link) {
    if (SNK_THREADS)
        __atomic_store_n(place, link, __ATOMIC_RELEASE);
    else
        *place = link;
}

/* Sets a link, unless another thread has changed it from `old`. */
static inline bool snk_replace_link(uint32_t *place, uint32_t old, uint32_t link, bool shared) {
    if (SNK_THREADS && shared)
        return __atomic_compare_exchange_n(place, &old, link, false, __ATOMIC_SEQ_CST,
                                           __ATOMIC_SEQ_CST);
    *place = link;
    return true;
}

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
