/* The main line, DOT, and the example programs. */
#include "support.h"
#include <stdlib.h>

static const chart_place ladder[] = {{0, 2, {{1}, {4}}},       {1, 2, {{3}, {2}}},
                                     {0, 2, {{5}, {4}}},       {.values = {1, 0}},
                                     {.values = {0.25, 0.75}}, {.values = {0.5, 0.5}}};

Test(line, is_best_play_for_both_sides) {
    for (int features = 0; features <= WITH_PROOFS; features++) {
        snk_search *search = create(chart_game(2), small_options(), features);
        run(search, &(chart){ladder}, 5000);
        snk_action_stats line[5];
        cr_assert_eq(snk_search_line(search, line, 5), 3);
        cr_assert(line[0].action == 0 && line[1].action == 1 && line[2].action == 0);
        cr_assert_eq(snk_search_line(search, line, 1), 1);
        cr_assert_eq(snk_search_get_stats(search).nodes, 3);
        snk_search_destroy(search);
    }
}

/* The caller frees the text. */
static char *draw(snk_game game, int features, const chart_place *places,
                  const snk_dot_options *options) {
    snk_search *search = create(game, small_options(), features);
    run(search, &(chart){places}, 1000);
    char *text;
    size_t size;
    FILE *file = open_memstream(&text, &size);
    cr_assert_eq(snk_search_write_dot(search, options, file, NULL), SNK_OK);
    fclose(file);
    snk_search_destroy(search);
    return text;
}

static void expect_count(char *text, const char *part, int expected) {
    int count = 0;
    for (const char *at = text; (at = strstr(at, part)); at++)
        count++;
    cr_assert_eq(count, expected, "%s in %s", part, text);
    free(text);
}

Test(dot, draws_what_is_asked_for) {
    snk_game game = chart_game(2);
    expect_count(draw(game, 0, ladder, NULL), " -> ", 6);
    expect_count(draw(game, WITH_PROOFS, ladder, NULL), "exactly", 6);
    expect_count(draw(game, 0, ladder, &(snk_dot_options){.max_depth = 2}), " -> ", 4);
    expect_count(draw(game, 0, ladder, &(snk_dot_options){.min_visits = 500}), " -> ", 3);
}

Test(dot, draws_a_shared_position_once_and_each_outcome) {
    static const chart_place loop[] = {
        {0, 2, {{1}, {1, 0, 0, 0.5}}}, {0, 2, {{0}, {2}}}, {.values = {1}}};
    snk_game game = chart_game(1);
    game.stochastic = true;
    expect_count(draw(game, WITH_TRANSPOSITIONS, loop, NULL), "player", 2);
    expect_count(draw(game, WITH_TRANSPOSITIONS, loop, NULL), "outcome", 4);
}

static void awkward_name(void *user, snk_action action, char *text, size_t size) {
    snprintf(text, size, "%s%d", (const char *)user, action);
}

Test(dot, labels_stay_text) {
    char name[] = "\"];\\N\n&lt;";
    snk_dot_options options = {.label = awkward_name, .user = name};
    expect_count(draw(chart_game(2), 0, ladder, &options), "\"\\\"];\\\\N\\n&amp;lt;1\\n", 3);
}

Test(dot, a_full_disk_is_an_error) {
    snk_search *search = create(chart_game(2), small_options(), 0);
    char room[8];
    FILE *file = fmemopen(room, sizeof room, "w");
    cr_assert_eq(snk_search_write_dot(search, NULL, file, NULL), SNK_IO_ERROR);
    fclose(file);
    snk_search_destroy(search);
}

enum { LINE_SIZE = 200 };

static void read_last_line(const char *command, char *line) {
    FILE *output = popen(command, "r"); // NOLINT(cert-env33-c)
    cr_assert(output);
    *line = '\0';
    while (fgets(line, LINE_SIZE, output))
        continue;
    cr_assert_eq(pclose(output), 0);
}

#define EXAMPLE(name) "'" BUILD_DIR "/libsnake/examples/" name "' "

Test(examples, nim_leaves_a_multiple_of_four) {
    char line[LINE_SIZE];
    read_last_line(EXAMPLE("nim"), line);
    cr_assert_str_eq(line, "From 14 stones, take 2.\n");
}

Test(examples, connect4_ends_with_its_rate) {
    char line[LINE_SIZE];
    char *rest;
    read_last_line(EXAMPLE("connect4") "--simulations 5000 --threads 2", line);
    cr_assert_gt(strtol(line, &rest, 10), 0);
    cr_assert_str_eq(rest, " simulations a second\n");
}

Test(examples, 2048_scores_far_more_than_random_play) {
    char line[LINE_SIZE];
    read_last_line(EXAMPLE("2048") "--simulations 20", line);
    cr_assert_gt(strtol(line, NULL, 10), 5000, "random play scores about 1,100; got %s", line);
}
