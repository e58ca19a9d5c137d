/* Numbers that several threads read and write. Updates take `shared`, which is false when one
 * thread has the tree to itself, and are then ordinary instructions. */
#ifndef SNAKE_SEARCH_SHARED_H
#define SNAKE_SEARCH_SHARED_H

#include "base/portable.h"
#include <stdbool.h>

enum { SNK_CACHE_LINE = 64 };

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

/* Sets a link, unless another thread has changed it from `old`. */
static inline bool snk_replace_link(uint32_t *place, uint32_t old, uint32_t link, bool shared) {
    if (SNK_THREADS && shared)
        return __atomic_compare_exchange_n(place, &old, link, false, __ATOMIC_SEQ_CST,
                                           __ATOMIC_SEQ_CST);
    *place = link;
    return true;
}

#endif
