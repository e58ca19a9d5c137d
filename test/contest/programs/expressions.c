/* Arithmetic whose result changes if a cast, a suffix or a parenthesis is dropped wrongly. */
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { NEGATIVE = -7, NEXT, SHIFTED = 1 << 20, WORD = (int)sizeof(long), AFTER_WORD };
static const double third = 1.0 / 3;
static volatile int three = 3, big = 2000000000;

static double half(double value) {
    return value / 2;
}

static uint8_t low_byte(int value) {
    return (uint8_t)value;
}

static bool truth(int value) {
    return value & 6;
}

static double either(int which) {
    if (which)
        return 1;
    return 0.5;
}

static void conversions(int n) {
    printf("%g %g %g %g\n", (double)n / 2, (double)n / (double)(n + 1), half(n), half(7));
    printf("%" PRId64 " %" PRIu64 "\n", (int64_t)big * n, (uint64_t)1 << (n + 40));
    printf("%d %d %d %d\n", low_byte(n + 254), truth(n), truth(4) + truth(2), (uint8_t)300);
    printf("%d %d %d\n", (unsigned)-n > 5U, -n > 5, (int)(n * 1.5) * 2);
    printf("%g %g %.9g %.9g\n", (WORD ? 1 : 2.5) / 2, either(n) / 2, 0.1F * (float)n, n * third);
    printf("%g %g %g %g %g\n", 1e-9 * n, 100.0 / n, 0.00025, 1234500.0, 1 / -0.0);
    printf("%llu %u\n", 0xffffffffffffffffULL >> n, 0x80000000 >> n);
}

static void operators(int n) {
    int values[] = {1, 2, 3, 4}, *at = &values[1];
    double unordered = sqrt(-n);
    printf("%d %d %d %d\n", NEGATIVE / 2, NEGATIVE % 3, NEXT >> 1, AFTER_WORD - WORD);
    printf("%d %d %d %d\n", n - -n, n - (n - 1), n + +n, n - NEGATIVE);
    printf("%d %d %d\n", 12 / *at, (n & 1) == 0, (n | 4) << 1);
    printf("%d %d %d %d\n", !!n, 1 && n, n || 0, (n != 0) + SHIFTED);
    printf("%d %d\n", !(unordered < 1), isnan(unordered) != 0);
    printf("%d %d\n", (n ? 0 : 1) ? 4 : 5, n > 5 ? 1 : n > 2 ? 2 : 3);
    at[0] += 1;
    at[0]++;
    int before = (*at)++;
    printf("%d %d %d %d\n", before, values[1], '\n' + 'a' + '\x01', INT_MAX - n);
    printf("%s %zu\n",
           "a\x1"
           "b /* not a comment */ "
           "\"c\"",
           strlen("two  spaces"));
}

int main(void) {
    conversions(three);
    operators(three);
    return 0;
}
