#include "snakes/player.h"
#include "snakes/planner.h"
#include "snakes/tuning.h"
#include <math.h>
#include <snake/clock.h>
#include <stdlib.h>
#include <strings.h>

/* Seconds for each cell of the board, below which the clock ends a game long before the judge can.
 * The sweep's maps and the planner's copy of the board would then only cost time. */
static const double shortest_useful_clock = 1.5e-6;

struct snk_snakes_player {
    snk_options options;
    const snk_snakes_policy *policy;
    snk_board *board;
    snk_planner *planner; /* NULL with --search off */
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
                        "unknown policy '%s': try sweep, baseline, fewest-exits or random", name);
    if (!(*policy)->choose || options->params.count < SNK_TUNING_COUNT)
        return snk_fail(error, SNK_BAD_ARGUMENT,
                        "a policy needs `choose`, and options start from the game's defaults");
    return SNK_OK;
}

snk_status snk_snakes_player_create(const snk_options *options, const snk_snakes_policy *policy,
                                    snk_board *board, snk_snakes_player **player,
                                    snk_error *error) {
    *player = NULL;
    snk_timer timer = snk_timer_start(options, false);
    bool hurried = timer.wall_limit < shortest_useful_clock * board->playable;
    if (hurried && !policy)
        policy = &snk_snakes_baseline;
    snk_status status = snk_snakes_resolve_policy(options, &policy, error);
    if (status != SNK_OK)
        return status;
    snk_snakes_player *created = calloc(1, sizeof *created);
    if (!created)
        return snk_fail(error, SNK_NO_MEMORY, "no memory for the player");
    created->options = *options;
    created->policy = policy;
    created->board = board;
    created->timer = timer;
    created->context.params = &created->options.params;
    created->context.random = snk_random_stream(options->seed, 0);
    if (policy->create &&
        !(created->context.memory = policy->create(board, created->context.params)))
        status = snk_fail(error, SNK_NO_MEMORY, "no memory for the policy");
    if (status == SNK_OK && options->search && !hurried)
        status = snk_planner_create(&created->options, policy, board, &created->report,
                                    &created->planner, error);
    if (status == SNK_OK)
        *player = created;
    else
        snk_snakes_player_destroy(created);
    return status;
}

static snk_status search(snk_snakes_player *player, snk_error *error) {
    if (!snk_planner_wants_search(player->planner))
        return SNK_OK;
    int64_t simulations = player->options.simulations;
    double seconds = 0, started = snk_wall_seconds();
    if (player->timer.wall_limit < INFINITY) {
        int64_t allowed = snk_timer_allowance(&player->timer, player->board, &seconds);
        if (!simulations || !allowed)
            simulations = allowed;
    }
    player->context.watched = simulations > 0;
    if (!simulations)
        return SNK_OK;
    snk_status status =
        snk_planner_search(player->planner, &player->context, simulations, seconds, error);
    snk_timer_searched(&player->timer, simulations);
    player->report.search_seconds += snk_wall_seconds() - started;
    return status;
}

snk_status snk_snakes_player_choose(snk_snakes_player *player, snk_move *move, snk_error *error) {
    snk_board *board = player->board;
    player->report.moves++;
    *move = snk_move_of(SNK_EXIT, 0, 0);
    player->report.overruled = false;
    if (!board->state.empty || !snk_timer_next_move(&player->timer))
        return SNK_OK;
    if (player->policy->observe)
        player->policy->observe(player->context.memory, board);
    snk_status status = player->planner ? search(player, error) : SNK_OK;
    if (status != SNK_OK)
        return status;
    snk_move own = player->policy->choose(&player->context, board);
    snk_legality legality = snk_board_check(board, own);
    if (legality != SNK_LEGAL)
        return snk_fail(error, SNK_ILLEGAL_MOVE, "the policy chose an illegal move at turn %d: %s",
                        board->state.turn + 1, snk_legality_text(legality));
    *move = own;
    if (player->planner && snk_planner_decide(player->planner, move)) {
        player->report.searched_moves++;
        player->report.overruled = move->to != own.to || move->from != own.from;
    }
    return SNK_OK;
}

void snk_snakes_player_set_timer(snk_snakes_player *player, snk_timer timer) {
    player->timer = timer;
}

void snk_snakes_player_waited(snk_snakes_player *player, double seconds) {
    snk_timer_waited(&player->timer, seconds);
}

const snk_snakes_report *snk_snakes_player_report(const snk_snakes_player *player) {
    return &player->report;
}

void snk_snakes_player_destroy(snk_snakes_player *player) {
    if (!player)
        return;
    snk_planner_destroy(player->planner);
    if (player->context.memory && player->policy->destroy)
        player->policy->destroy(player->context.memory);
    free(player);
}
