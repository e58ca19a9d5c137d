#include "boxes/table.h"

#include <sys/mman.h>

enum { LOG_SMALLEST = 10, HUGE_PAGE = 1 << 21 };

snk_status snk_boxes_table_reserve(snk_boxes_table *table, int log_entries, snk_error *error) {
    int log_size = LOG_SMALLEST;
    while (log_size < log_entries && sizeof(uint64_t) << log_size <= table->max_bytes / 2)
        log_size++;
    size_t bytes = sizeof(uint64_t) << log_size;
    if (bytes <= table->bytes)
        return SNK_OK;
    /* Random access wants huge pages, which must be aligned. Large blocks come already zeroed. */
    size_t alignment = bytes < HUGE_PAGE ? 2 * sizeof(uint64_t) : HUGE_PAGE;
    char *block = calloc(1, bytes + alignment);
    if (!block)
        return snk_fail(error, SNK_NO_MEMORY, "no memory for the solver's table");
    snk_boxes_table_free(table);
    table->block = block;
    table->entries = (uint64_t *)(block + -(uintptr_t)block % alignment);
    if (alignment == HUGE_PAGE)
        madvise(table->entries, bytes, MADV_HUGEPAGE);
    table->bytes = bytes;
    table->shift = 64 - (log_size - 1);
    return SNK_OK;
}

void snk_boxes_table_free(snk_boxes_table *table) {
    free(table->block);
    table->block = NULL;
    table->bytes = 0;
}
