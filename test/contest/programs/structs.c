/* Data that goes wrong if a field is dropped, or taken for a constant, wrongly. */
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct link link;
struct link {
    int unread;
    link *next;
    int value;
};

typedef struct shape {
    int (*area)(const struct shape *self);
    void (*never_set)(void);
} shape;

typedef struct square {
    shape base;
    int side;
} square;

typedef struct key {
    int32_t row, column;
} key;

typedef struct settings {
    struct {
        int depth, width;
    } limits;
    double zero, tv_sec;
    int through_pointer, list[3];
} settings;

typedef struct word {
    union {
        uint32_t whole;
        uint8_t bytes[4];
    };
    unsigned flag : 1, : 2, rest : 3;
    _Alignas(32) char aligned;
} word;

typedef int lanes __attribute__((vector_size(16)));

static int square_area(const shape *self) {
    const square *whole = (const void *)self;
    return whole->side * whole->side;
}

static unsigned checksum(const void *bytes, size_t size) {
    unsigned words[2] = {0};
    memcpy(words, bytes, size);
    return words[0] * 31 + words[1];
}

static int by_value(const void *left, const void *right) {
    return ((const link *)left)->value - ((const link *)right)->value;
}

static void objects(void) {
    square tile = {{square_area, NULL}, 6};
    shape *any = (void *)&tile;
    if (any->never_set)
        any->never_set();
    link links[] = {{1, NULL, 9}, {2, NULL, 4}, {.value = 5}};
    qsort(links, 3, sizeof *links, by_value);
    links[0].next = &links[2];
    printf("%d %d\n", any->area(any), links->next->value);
}

static void bytes(void) {
    key place = {3, 4};
    struct {
        int first, second;
    } filled;
    memset(&filled, 1, sizeof filled);
    word packed = {{.whole = 0x01010101}, 1, 5, 0};
    printf("%u %d\n", checksum(&place, sizeof place), filled.second);
    printf("%d %d %d\n", packed.bytes[2], packed.flag + packed.rest, (int)offsetof(word, aligned));
}

int main(void) {
    objects();
    bytes();
    settings chosen = {.limits.width = 2, .tv_sec = 0.5, .limits.depth = 7, .list[1] = 8};
    int *alias = &chosen.through_pointer;
    *alias = 11;
    struct timespec pause = {.tv_sec = 4};
    lanes sums = (lanes){1, 2, 3, 4} + (lanes){4, 4, 4, 4};
    printf("%d %d %g %g %d %d %ld %d\n", chosen.limits.depth, chosen.limits.width, chosen.zero,
           chosen.tv_sec, chosen.through_pointer, chosen.list[1], (long)pause.tv_sec, sums[2]);
    return 0;
}
