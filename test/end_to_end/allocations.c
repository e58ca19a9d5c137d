/* Each allocation of a whole player fails in turn. The linker sends the library's calls here. */
#include "games.h"

#include <criterion/criterion.h>
#include <errno.h>
#include <snake/boxes_player.h>
#include <snake/snakes.h>

static long until_failure; /* the allocation that brings this to 0 fails */
static long live_blocks;

static bool fails(void) {
    return --until_failure == 0;
}

static void *counted(void *block) {
    live_blocks += block != NULL;
    return block;
}

/* The linker's --wrap fixes these names. */
#define WRAP(name, parameters, arguments)                                                          \
    void *__real_##name parameters, *__wrap_##name parameters;                                     \
    void *__wrap_##name parameters {                                                               \
        return fails() ? NULL : counted(__real_##name arguments);                                  \
    }
/* NOLINTBEGIN(bugprone-reserved-identifier) */
WRAP(malloc, (size_t size), (size))
WRAP(calloc, (size_t count, size_t size), (count, size))
WRAP(aligned_alloc, (size_t alignment, size_t size), (alignment, size))

void *__real_realloc(void *block, size_t size), *__wrap_realloc(void *block, size_t size);
void *__wrap_realloc(void *block, size_t size) {
    void *moved = fails() ? NULL : __real_realloc(block, size);
    return block ? moved : counted(moved);
}

int __real_posix_memalign(void **block, size_t alignment, size_t size);
int __wrap_posix_memalign(void **block, size_t alignment, size_t size);
int __wrap_posix_memalign(void **block, size_t alignment, size_t size) {
    int failure = fails() ? ENOMEM : __real_posix_memalign(block, alignment, size);
    live_blocks += !failure;
    return failure;
}

void __real_free(void *block), __wrap_free(void *block);
void __wrap_free(void *block) {
    live_blocks -= block != NULL;
    __real_free(block);
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* A player may carry on without the memory, or report it. It may not crash or leak. */
static void fail_each_allocation(snk_status (*play)(const snk_options *, int, int, snk_error *),
                                 snk_options options, int side) {
    options.threads = 1;
    options.simulations = 20;
    long reported = 0, failing = 0;
    do {
        snk_error error = {""};
        long live_before = live_blocks;
        until_failure = ++failing;
        snk_status status = play(&options, side, side, &error);
        bool failed = until_failure <= 0;
        until_failure = failed ? 0 : -1;
        cr_assert_eq(live_blocks, live_before, "allocation %ld leaks", failing);
        cr_assert(status == SNK_OK || (failed && status == SNK_NO_MEMORY && error.message[0]),
                  "allocation %ld: status %d, '%s'", failing, status, error.message);
        reported += status == SNK_NO_MEMORY;
    } while (until_failure == 0);
    cr_assert_gt(reported, 0);
}

Test(allocations, snakes) {
    fail_each_allocation(play_snakes, snk_snakes_default_options(), 14);
}

Test(allocations, boxes) {
    fail_each_allocation(play_boxes, snk_boxes_default_options(), 4);
}
