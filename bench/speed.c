/* `speed`: rates, and signatures of fixed work. */
#include "speed.h"

#include "commands.h"
#include "game.h"
#include "process.h"

#include <inttypes.h>
#include <math.h>
#include <snake/hash.h>
#include <snake/search.h>
#include <stdlib.h>
#include <strings.h>

#define CONNECT4_NO_MAIN
#include "connect4.c" /* NOLINT(bugprone-suspicious-include): an example is one file */

#define ROW_FORMAT(count, rate) "%-9s %-22s %7" count " %12" rate " %-14s %s\n"

void timing_sign(timing *row, int64_t number) {
    row->signature = snk_hash(&number, sizeof number, row->signature);
}

void timing_print(const timing *row) {
    char signature[SNK_TOKEN_SIZE] = "-";
    if (row->threads == 1)
        snprintf(signature, sizeof signature, "%016" PRIx64, row->signature);
    printf(ROW_FORMAT("d", ".0f"), row->game, row->work, row->threads,
           row->seconds > 0 ? (double)row->count / row->seconds : 0, row->unit, signature);
    fflush(stdout);
}

int64_t scaled(int64_t amount, double scale) {
    return (int64_t)ceil((double)amount * scale);
}

static snk_status time_searches(timing row, const snk_game *game, snk_search_options options,
                                const void *state, double scale, snk_error *error) {
    enum { SIMULATIONS = 200000, REPEATS = 5 };
    options.threads = row.threads;
    snk_search *search;
    TRY(snk_search_create(game, &options, &search, error));
    snk_status status = SNK_OK;
    for (int repeat = 0; repeat < REPEATS && status == SNK_OK; repeat++) {
        status = snk_search_run(search, state,
                                (snk_budget){.simulations = scaled(SIMULATIONS, scale)}, error);
        snk_search_stats stats = snk_search_get_stats(search);
        row.count += stats.simulations;
        row.seconds += stats.seconds;
        timing_sign(&row, stats.nodes);
        timing_sign(&row, snk_search_best(search));
        timing_sign(&row, snk_search_action(search, snk_search_best(search)).visits);
    }
    snk_search_destroy(search);
    if (status == SNK_OK)
        timing_print(&row);
    return status;
}

snk_status time_plain_search(const char *name, const snk_game *game,
                             const snk_search_options *options, const void *state, double scale,
                             int threads, snk_error *error) {
    timing row = {name, "plain UCT, empty board", "simulations", 1, 0, 0, 0};
    TRY(time_searches(row, game, *options, state, scale, error));
    row.threads = threads;
    return threads > 1 ? time_searches(row, game, *options, state, scale, error) : SNK_OK;
}

snk_status speed_command(const arguments *parsed, snk_error *error) {
    const double least_scale = 0.0001, most_scale = 1000;
    double scale = 1;
    long threads = process_core_count() < SNK_MAX_THREADS ? process_core_count() : SNK_MAX_THREADS;
    TRY(real_option(parsed, OPTION_SCALE, least_scale, most_scale, &scale, error));
    TRY(integer_option(parsed, OPTION_SPEED_THREADS, 1, SNK_MAX_THREADS, &threads, error));
    const char *name = parsed->values[OPTION_GAME];
    bool with_connect4 = !name || strcasecmp(name, "connect4") == 0;
    const bench_game *chosen = NULL;
    if (!with_connect4)
        TRY(find_game(name, &chosen, error));

    printf(ROW_FORMAT("s", "s"), "game", "work", "threads", "a second", "", "signature");
    for (int index = 0; all_games[index]; index++)
        if (!name || all_games[index] == chosen)
            TRY(all_games[index]->time_work(scale, (int)threads, error));
    if (!with_connect4)
        return SNK_OK;
    snk_game game = connect4_game();
    snk_search_options options = connect4_options();
    return time_plain_search("connect4", &game, &options, &(connect4){0}, scale, (int)threads,
                             error);
}
