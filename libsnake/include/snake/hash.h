/* Position keys. */
#ifndef SNAKE_HASH_H
#define SNAKE_HASH_H

#include <snake/status.h>
#include <stddef.h>
#include <stdint.h>

SNK_BEGIN_DECLS

/* XXH3 of `size` bytes. A contest file has another hash, so its keys differ. */
uint64_t snk_hash(const void *bytes, size_t size, uint64_t seed);

SNK_END_DECLS
#endif
