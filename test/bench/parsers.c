#include "results.h"
#include "seeds.h"
#include "tunables.h"

#include <criterion/criterion.h>
#include <string.h>

Test(seeds, are_read_as_people_type_them) {
    const char *const spellings[] = {"3-5",   "3..5",     "3 - 5",     " 3:5 ",  "3,4,5",  "5, 3-4",
                                     "3 4 5", "3\u20135", "3-5,4\r\n", "3 TO 5", "003-005"};
    for (int index = 0; index < COUNT_OF(spellings); index++) {
        seed_list seeds = {0};
        cr_assert_eq(seeds_parse(&seeds, spellings[index], NULL), SNK_OK, "%s", spellings[index]);
        cr_assert_eq(seeds.count, 3);
        cr_assert_arr_eq(seeds.values, ((int64_t[]){3, 4, 5}), 3 * sizeof(int64_t));
        free(seeds.values);
    }
}

Test(seeds, that_are_unclear_or_too_many_are_refused) {
    const char *const cases[][2] = {{"", "ends before a seed"},
                                    {"5-3", "from 5"},
                                    {"-3", "not '-'"},
                                    {"1-", "ends before the last"},
                                    {"1-2-3", "not '-'"},
                                    {"1.5", "whole number"},
                                    {"1-1,000", "thousands"},
                                    {"1-2,500", "thousands"},
                                    {"0-1000000", "at most"},
                                    {"1-9007199254740991", "at most"},
                                    {"9007199254740992", "whole"}};
    for (int index = 0; index < COUNT_OF(cases); index++) {
        seed_list seeds = {0};
        snk_error error;
        cr_assert_eq(seeds_parse(&seeds, cases[index][0], &error), SNK_BAD_INPUT);
        cr_assert(strstr(error.message, cases[index][1]), "%s", error.message);
        free(seeds.values);
    }
}

#define HEADER "{\"format\":\"libsnake-results\",\"version\":1,\"settings\":{\"game\":\"boxes\"}}"
#define ROW(seed, margin) "{\"seed\":" #seed ",\"score\":1,\"margin\":" #margin "}"

static snk_status parse_text(results *store, const char *text, size_t size, snk_error *error) {
    FILE *stream = must(fmemopen((void *)text, size, "r"));
    snk_status status = results_parse(store, stream, error);
    fclose(stream);
    return status;
}

Test(results, are_read_as_people_save_them) {
    const char *const texts[] = {
        HEADER "\n" ROW(1, 3) "\n" ROW(2, 5) "\n",
        "\xef\xbb\xbf" HEADER "\r\n\r\n" ROW(2, 5) " \t\r\n" ROW(1, 3),
        HEADER "\r" ROW(1, 3) "\r{\r \"seed\": 2.0,\r \"score\": 1.0,\r \"margin\": 5\r}\r",
        HEADER "\n" ROW(1, 3) "\n" HEADER "\n" ROW(1, 3) "\n" ROW(2, 5) "\n",
    };
    for (int index = 0; index < COUNT_OF(texts); index++) {
        results store = {0};
        cr_assert_eq(parse_text(&store, texts[index], strlen(texts[index]), NULL), SNK_OK);
        cr_assert_eq(results_find(&store, 1)->values[1], 3);
        cr_assert_eq(results_find(&store, 2)->values[1], 5);
        cr_assert_eq(store.size, strlen(texts[index]));
        results_close(&store);
    }
}

Test(results, cut_at_any_byte_keep_their_whole_rows) {
    const char text[] = HEADER "\n" ROW(1, 3) "\n" ROW(2, 5);
    for (size_t size = 0; size < sizeof text; size++) {
        results store = {0};
        cr_assert_eq(parse_text(&store, text, size, NULL), SNK_OK);
        cr_assert_eq(results_find(&store, 1) != NULL, size >= strlen(HEADER "\n" ROW(1, 3)));
        cr_assert_eq(results_find(&store, 2) != NULL, size == strlen(text));
        cr_assert(store.size == 0 || strchr("}\n", text[store.size - 1]));
        results_close(&store);
    }
}

Test(results, that_are_damaged_name_the_line) {
    const char *const cases[][2] = {
        {"my notes", "line 1: not the JSON"},
        {"{\"mine\": tru", "line 1: not the JSON"},
        {"\xef\xbb" HEADER, "line 1: not the JSON"},
        {ROW(1, 3), "line 1: this is not the header"},
        {"{\"format\":\"libsnake-results\",\"version\":2}", "version is 2"},
        {HEADER "\r\n{\"seed\":1,\r\n" ROW(2, 5), "line 2: not the JSON"},
        {HEADER "\n\n{\"seed\":1,\"score\":1}", "line 3: the row has no number called 'margin'"},
        {HEADER "\n" ROW(-1, 3), "line 2: a row needs a seed"},
        {HEADER "\n" ROW(1, 3) "\n" ROW(1, 4), "line 3: seed 1 has a second"},
        {HEADER
         "\n{\"format\":\"libsnake-results\",\"version\":1,\"settings\":{\"game\":\"snakes\"}}",
         "line 2: was played with other settings: game"},
    };
    for (int index = 0; index < COUNT_OF(cases); index++) {
        results store = {0};
        snk_error error;
        cr_assert_eq(parse_text(&store, cases[index][0], strlen(cases[index][0]), &error),
                     SNK_BAD_INPUT);
        cr_assert(strstr(error.message, cases[index][1]), "%s", error.message);
        results_close(&store);
    }
}

static const snk_params known = {3, {{"a.x", 1, 0, 4}, {"a.y", 2, 0, 4}, {"b", 3, 0, 9}}};

Test(tunables, take_patterns_ranges_and_new_names) {
    char text[] = "A.*, b=2:5 Depth=7:-1:20";
    snk_params chosen;
    cr_assert_eq(tunables_parse(&chosen, text, &known, true, NULL), SNK_OK);
    const snk_param expected[] = {
        {"a.x", 1, 0, 4}, {"a.y", 2, 0, 4}, {"b", 3, 2, 5}, {"Depth", 7, -1, 20}};
    cr_assert_eq(chosen.count, COUNT_OF(expected));
    for (int index = 0; index < chosen.count; index++) {
        const snk_param *got = &chosen.entries[index], *wanted = &expected[index];
        cr_assert_str_eq(got->name, wanted->name);
        cr_assert(got->value == wanted->value && got->low == wanted->low &&
                  got->high == wanted->high);
    }
}

Test(tunables, that_cannot_work_are_refused) {
    char texts[][16] = {"", "c", "c=1:0:2", "b=4:5", "b=3:3", "b=0:10", "b=1", "b,b", "b=1:0:2:3"};
    for (int index = 0; index < COUNT_OF(texts); index++) {
        snk_params chosen;
        cr_assert_neq(tunables_parse(&chosen, texts[index], &known, false, NULL), SNK_OK, "%d",
                      index);
    }
}
