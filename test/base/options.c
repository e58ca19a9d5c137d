#include <criterion/criterion.h>
#include <snake/options.h>
#include <string.h>

static snk_options defaults(void) {
    return (snk_options){.search = true, .params = {1, {{"speed", 1, 0, 10}}}};
}

Test(options, every_option_lands_in_its_field) {
    char *words[] = {"player",   "--time=1.5", "--threads", "3",        "--simulations",
                     "40",       "--seed",     "7",         "--policy", "random",
                     "--search", "OFF",        "--set",     "speed=2",  "--verbose",
                     "--rows",   "5"};
    const char *rows = NULL;
    snk_extra_option extras[] = {{"rows", true, &rows}, {NULL, false, NULL}};
    snk_options options = defaults();
    cr_assert_eq(snk_options_parse(&options, sizeof words / sizeof *words, words, extras, NULL),
                 SNK_OK);
    cr_expect(options.seconds == 1.5 && options.threads == 3 && options.simulations == 40);
    cr_expect(options.seed == 7 && !options.search && options.verbose);
    cr_expect_str_eq(options.policy, "random");
    cr_expect_eq(options.params.entries[0].value, 2);
    cr_expect_str_eq(rows, "5");
}

Test(options, mistakes_are_named) {
    char *cases[][2] = {{"--time=0", "--time must be"},
                        {"--time=1,5", "not one plain number"},
                        {"--threads", "needs a value"},
                        {"--search=maybe", "on or off"},
                        {"--quick", "unknown option '--quick'"},
                        {"fast", "unexpected argument"},
                        {"--params=/no/such/file", "/no/such/file"}};
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        char *words[] = {"player", cases[index][0]};
        snk_options options = defaults();
        snk_error error;
        cr_assert_eq(snk_options_parse(&options, 2, words, NULL, &error), SNK_BAD_ARGUMENT);
        cr_expect_not_null(strstr(error.message, cases[index][1]), "%s", error.message);
    }
}
