#include <criterion/criterion.h>
#include <snake/reader.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Every token as "line:token ". */
static const char *tokens_of(const char *text, char listed[SNK_MESSAGE_SIZE]) {
    snk_reader reader;
    snk_reader_from_text(&reader, text, strlen(text));
    size_t length = 0;
    listed[0] = '\0';
    while (snk_read_token(&reader, NULL) == SNK_OK && reader.token[0])
        length += (size_t)snprintf(listed + length, SNK_MESSAGE_SIZE - length, "%ld:%s ",
                                   reader.line, reader.token);
    return listed;
}

Test(reader, untidy_text_reads_as_clean_text) {
    const char *variants[] = {"new 1 2\n\nexit\n", "NEW 1 2\r\n\r\nExit", "New\t1,2 \r\rexit  \r",
                              "\xef\xbb\xbfnew \"1\";\"2\"\n# a note\nexit # another"};
    char listed[SNK_MESSAGE_SIZE];
    for (size_t index = 0; index < sizeof variants / sizeof *variants; index++)
        cr_expect_str_eq(tokens_of(variants[index], listed), "1:new 1:1 1:2 3:exit ");
}

static void expect_refusal(const char *text, size_t size, const char *message) {
    snk_reader reader;
    snk_error error;
    long value;
    snk_reader_from_text(&reader, text, size);
    cr_assert_eq(snk_read_integer(&reader, "the row", 1, 9, &value, &error), SNK_BAD_INPUT);
    cr_expect_not_null(strstr(error.message, message), "%s", error.message);
}

Test(reader, refusals_name_the_cause_and_the_line) {
    expect_refusal("\n\n10", 4, "line 3: the row must be a whole number from 1 to 9, not '10'");
    expect_refusal("1.5", 3, "not '1.5'");
    expect_refusal("99999999999999999999999", 23, "from 1 to 9");
    expect_refusal(" \n", 2, "the input ends before the row");
    expect_refusal("1\0", 2, "byte 0x00");
    expect_refusal("\xef"
                   "1",
                   2, "byte 0xef");
}

Test(reader, endless_words_and_gaps_are_refused) {
    size_t size = SNK_READER_MAX_GAP + 1;
    char *text = malloc(size);
    cr_assert_not_null(text);
    expect_refusal(memset(text, '1', size), size, "characters long");
    expect_refusal(memset(text, ' ', size), size, "without a word");
    free(text);
}

Test(reader, a_whole_line_is_read_without_waiting_for_more, .timeout = 60) {
    int ends[2];
    cr_assert_eq(pipe(ends), 0);
    cr_assert_eq(write(ends[1], "7\r", 2), 2);
    snk_reader reader;
    snk_reader_from_descriptor(&reader, ends[0]);
    long value = 0;
    cr_expect_eq(snk_read_integer(&reader, "it", 0, 9, &value, NULL), SNK_OK);
    cr_expect_eq(value, 7);
    cr_expect(snk_reader_at_line_end(&reader));
    cr_expect_not(snk_reader_token_waiting(&reader));
    cr_assert_eq(write(ends[1], "\n8\n", 3), 3);
    cr_expect(snk_reader_token_waiting(&reader));
    cr_expect_eq(snk_read_token(&reader, NULL), SNK_OK);
    cr_expect_eq(reader.line, 2);
}

Test(reader, a_comment_that_arrives_in_two_parts_is_still_skipped, .timeout = 60) {
    int ends[2];
    cr_assert_eq(pipe(ends), 0);
    snk_reader reader;
    snk_reader_from_descriptor(&reader, ends[0]);
    cr_assert_eq(write(ends[1], "# a no", 6), 6);
    cr_expect_not(snk_reader_token_waiting(&reader));
    cr_assert_eq(write(ends[1], "te\n8\n", 5), 5);
    cr_expect_eq(snk_read_token(&reader, NULL), SNK_OK);
    cr_expect_str_eq(reader.token, "8");
}
