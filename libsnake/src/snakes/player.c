#include "snakes/player.h"
#include "snakes/tuning.h"
#include <stdlib.h>
#include <strings.h>

enum { MOVES_PER_READING = 64 }; /* the CPU clock costs as much as several moves */

/* The share of the clock after which only EXIT is safe. */
static const double last_call = 0.985;

struct snk_snakes_player {
    snk_options options;
    const snk_snakes_policy *policy;
    snk_board *board;
    void *shared;
    snk_policy_context context;
    snk_timer timer;
    snk_snakes_report report;
};

snk_status snk_snakes_resolve_policy(const snk_options *options, const snk_snakes_policy **policy,
                                     snk_error *error) {
    const char *name = options->policy;
    if (!*policy || (name && (!(*policy)->name || strcasecmp(name, (*policy)->name) != 0)))
        *policy = snk_snakes_find_policy(name);
    if (!*policy)
        return snk_fail(error, SNK_BAD_ARGUMENT,
                        "unknown policy '%s': try baseline, fewest-exits or random", name);
    if (!(*policy)->choose || options->params.count < SNK_TUNING_COUNT)
        return snk_fail(error, SNK_BAD_ARGUMENT,
                        "a policy needs `choose`, and options start from the game's defaults");
    return SNK_OK;
}

snk_status snk_snakes_player_create(const snk_options *options, const snk_snakes_policy *policy,
                                    snk_board *board, snk_snakes_player **player,
                                    snk_error *error) {
    *player = NULL;
    snk_status status = snk_snakes_resolve_policy(options, &policy, error);
    if (status != SNK_OK)
        return status;
    snk_snakes_player *created = calloc(1, sizeof *created);
    if (!created)
        return snk_fail(error, SNK_NO_MEMORY, "no memory for the player");
    created->options = *options;
    created->policy = policy;
    created->board = board;
    created->timer = snk_timer_start(options, false);
    created->context.params = &created->options.params;
    created->context.random = snk_random_stream(options->seed, 0);
    if (policy->create) {
        created->context.shared = created->shared = policy->create(board, created->context.params);
        if (!created->shared) {
            snk_snakes_player_destroy(created);
            return snk_fail(error, SNK_NO_MEMORY, "no memory for the policy");
        }
    }
    *player = created;
    return SNK_OK;
}

snk_status snk_snakes_player_choose(snk_snakes_player *player, snk_move *move, snk_error *error) {
    snk_board *board = player->board;
    if (player->report.moves++ % MOVES_PER_READING == 0)
        snk_timer_read(&player->timer);
    *move = snk_move_of(SNK_EXIT, 0, 0);
    if (!board->state.empty || player->timer.used > last_call)
        return SNK_OK;
    if (player->policy->observe)
        player->policy->observe(player->shared, board);
    snk_move chosen = player->policy->choose(&player->context, board);
    snk_legality legality = snk_board_check(board, chosen);
    if (legality != SNK_LEGAL)
        return snk_fail(error, SNK_ILLEGAL_MOVE, "the policy chose an illegal move at turn %d: %s",
                        board->state.turn + 1, snk_legality_text(legality));
    *move = chosen;
    return SNK_OK;
}

void snk_snakes_player_set_timer(snk_snakes_player *player, snk_timer timer) {
    player->timer = timer;
}

void snk_snakes_player_waited(snk_snakes_player *player, double seconds) {
    player->timer.waited += seconds;
}

const snk_snakes_report *snk_snakes_player_report(const snk_snakes_player *player) {
    return &player->report;
}

void snk_snakes_player_destroy(snk_snakes_player *player) {
    if (player && player->shared && player->policy->destroy)
        player->policy->destroy(player->shared);
    free(player);
}
