#include <criterion/criterion.h>
#include <snake/params.h>
#include <stdlib.h>
#include <string.h>

static snk_params two_params(void) {
    return (snk_params){2, {{"speed", 1, 0, 10}, {"pack.depth", 4, 1, 8}}};
}

static snk_status read_text(snk_params *params, const char *text, snk_error *error) {
    snk_reader reader;
    snk_reader_from_text(&reader, text, strlen(text));
    return snk_params_read(params, &reader, error);
}

Test(params, set_changes_one_value_or_nothing) {
    snk_params params = two_params();
    cr_expect_eq(snk_params_set(&params, "Pack.Depth = 6", NULL), SNK_OK);
    const char *refused[] = {"speed=11", "speed=nan", "speed", "speed=1,5", "sped=2", ""};
    for (size_t index = 0; index < sizeof refused / sizeof *refused; index++)
        cr_expect_neq(snk_params_set(&params, refused[index], NULL), SNK_OK, "%s", refused[index]);
    cr_expect_eq(params.entries[0].value, 1);
    cr_expect_eq(params.entries[1].value, 6);
}

Test(params, a_written_file_reads_back_exactly) {
    snk_params written = two_params(), read = two_params();
    written.entries[0].value = 1.0 / 3;
    written.entries[1].value = 1.1;
    char *text = NULL;
    size_t size = 0;
    FILE *file = open_memstream(&text, &size);
    cr_assert_eq(snk_params_write(&written, file, NULL), SNK_OK);
    fclose(file);
    cr_expect_not_null(strstr(text, "pack.depth 1.1\n"));
    cr_assert_eq(read_text(&read, text, NULL), SNK_OK);
    cr_expect_eq(read.entries[0].value, written.entries[0].value);
    cr_expect_eq(read.entries[1].value, written.entries[1].value);
    free(text);
}

Test(params, a_bad_file_changes_nothing) {
    const char *cases[][2] = {
        {"speed 2\n", "line 1: a parameter file starts with"},
        {"libsnake-parameters 2\n", "the format version"},
        {"libsnake-parameters 1\nspeed 2\nspeed 3\n", "line 3: speed is given twice"},
        {"libsnake-parameters 1\nspeed 2\nwidth 3\n", "line 3: unknown parameter"}};
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        snk_params params = two_params();
        snk_error error;
        cr_assert_eq(read_text(&params, cases[index][0], &error), SNK_BAD_INPUT);
        cr_expect_not_null(strstr(error.message, cases[index][1]), "%s", error.message);
        cr_expect_eq(params.entries[0].value, 1);
    }
}

Test(params, a_name_cannot_be_added_twice) {
    snk_params params = two_params();
    snk_param more[] = {{"width", 1, 0, 2}, {"speed", 1, 0, 2}};
    cr_expect_eq(snk_params_add(&params, more, 2, NULL), SNK_BAD_ARGUMENT);
    cr_expect_eq(params.count, 2);
    cr_expect_eq(snk_params_add(&params, more, 1, NULL), SNK_OK);
    cr_expect_eq(snk_params_find(&params, "WIDTH"), 2);
}
