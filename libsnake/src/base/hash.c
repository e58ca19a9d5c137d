#include "base/portable.h"
#include <snake/hash.h>

uint64_t snk_hash(const void *bytes, size_t size, uint64_t seed) {
    return snk_hash_inline(bytes, size, seed);
}
