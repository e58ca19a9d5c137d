/* Control flow and scopes that go wrong if a brace is dropped or a name is shared wrongly. */
#include <stdarg.h>
#include <stdio.h>

#define SAY(value)                                                                                 \
    do {                                                                                           \
        printf("%d ", (value));                                                                    \
    } while (0)

static volatile int three = 3;
static int counter;
static int is_odd(int n);

static int is_even(int n) {
    return n == 0 ? 1 : is_odd(n - 1);
}

static int is_odd(int n) {
    return n == 0 ? 0 : is_even(n - 1);
}

static int next(void) {
    static int calls;
    return ++calls;
}

static int twice(int value) {
    return value + value;
}

static int after_bump(int value) {
    return ++counter + value;
}

static int first_of(int first, int second) {
    (void)second;
    return first;
}

static int count_down(int from) {
    int steps = 0;
    while (from > 0) {
        from--;
        steps += 2;
    }
    return steps;
}

static int sum(int count, ...) {
    va_list rest;
    va_start(rest, count);
    int total = 0;
    for (int index = 0; index < 3; index++)
        total += va_arg(rest, int);
    va_end(rest);
    return total;
}

static void branches(int n) {
    if (n > 1) {
        for (int index = 0; index < 1; index++)
            if (n > 2)
                SAY(1);
    } else {
        SAY(2);
    }
    switch (n) {
    case 0:
        SAY(3);
        __attribute__((fallthrough));
    case 1: {
        int doubled = n * 2;
        SAY(doubled);
        break;
    }
    default:
        if (n == 2)
            goto done;
        do {
            if (n == 3)
                break;
            SAY(4);
        } while (0);
        SAY(5);
    }
    return;
done:
    SAY(6);
}

static void fixed_switch(int mode) {
    switch (mode) {
    case 1:
        SAY(7);
        break;
    case 2:
        SAY(8);
        __attribute__((fallthrough));
    default:
        SAY(9);
        break;
    }
}

int main(void) {
    for (int n = 0; n <= three + 1; n++)
        branches(n);
    fixed_switch(2);
    SAY(is_even(three));
    SAY(twice(next()));
    SAY(after_bump(counter));
    SAY(first_of(three, next()));
    int start = three, steps = count_down(start);
    for (int ignored = next(), index = 0; index < 2; index++) {
        (void)ignored;
        SAY(start + steps);
    }
    SAY(next());
    SAY(sum(3, start, 10, 100));
    SAY(__extension__({
        int inner = start * 2;
        inner + 1;
    }));
    return 0;
}
