#include "snakes/player.h"
#include "snakes/decoy.h"
#include "snakes/harvest.h"
#include "snakes/planner.h"
#include "snakes/tuning.h"
#include <math.h>
#include <snake/clock.h>
#include <stdlib.h>
#include <strings.h>

/* Seconds for each cell of the board, below which the clock ends a game long before the judge can.
 * The maps of the sweep and the search would then only cost time. */
static const double shortest_useful_clock = 1.5e-6;

/* A larger search saves no more ends, so whole paths get the rest of the clock. */
enum { MOST_USEFUL_SIMULATIONS = 64 };

struct snk_snakes_player {
    snk_options options;
    const snk_snakes_policy *policy;
    snk_board *board;
    snk_planner *planner; /* NULL with --search off */
    snk_harvest harvest;  /* the harvest and the decoys write `plan`, only beside the planner */
    snk_decoys decoys;
    snk_plan plan;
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

snk_status snk_snakes_player_create_timed(const snk_options *options,
                                          const snk_snakes_policy *policy, snk_board *board,
                                          snk_timer timer, snk_snakes_player **player,
                                          snk_error *error) {
    *player = NULL;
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
    if (status == SNK_OK && created->planner &&
        !(snk_harvest_init(&created->harvest, &created->options, board) &&
          snk_decoys_init(&created->decoys, &created->options.params, created->harvest.finders[0],
                          board)))
        status = snk_fail(error, SNK_NO_MEMORY, "no memory for planned paths");
    if (status == SNK_OK)
        *player = created;
    else
        snk_snakes_player_destroy(created);
    return status;
}

snk_status snk_snakes_player_create(const snk_options *options, const snk_snakes_policy *policy,
                                    snk_board *board, snk_snakes_player **player,
                                    snk_error *error) {
    return snk_snakes_player_create_timed(options, policy, board, snk_timer_start(options, false),
                                          player, error);
}

/* The size of the next search, or 0 if there is no time. `*seconds` is its limit, or 0 for none. */
static int64_t allowance(const snk_snakes_player *player, double *seconds) {
    int64_t simulations = player->options.simulations;
    *seconds = 0;
    if (player->timer.wall_limit == INFINITY)
        return simulations;
    int64_t allowed = snk_timer_allowance(&player->timer, player->board, seconds);
    return simulations && allowed ? simulations : allowed;
}

static snk_status watch_judge(snk_snakes_player *player, snk_error *error) {
    if (!snk_planner_wants_search(player->planner))
        return SNK_OK;
    double seconds, started = snk_wall_seconds();
    int64_t simulations = allowance(player, &seconds);
    if (!player->options.simulations && simulations > MOST_USEFUL_SIMULATIONS)
        simulations = MOST_USEFUL_SIMULATIONS;
    player->context.watched = simulations > 0;
    if (!simulations)
        return SNK_OK;
    snk_status status = snk_planner_search(player->planner, &player->context, &player->plan,
                                           simulations, seconds, error);
    snk_timer_searched(&player->timer, simulations);
    player->report.search_seconds += snk_wall_seconds() - started;
    return status;
}

/* Replaces the policy's `move` if it is time to plan a path, and says whether it has. */
static bool start_plan(snk_snakes_player *player, snk_move *move) {
    snk_board *board = player->board;
    snk_plan *plan = &player->plan;
    bool harvests = snk_harvest_wants(&player->harvest, board, *move);
    if (!harvests && !snk_decoys_want(&player->decoys, board, *move))
        return false;
    double seconds;
    int64_t simulations = allowance(player, &seconds);
    plan->reached = plan->room = 0;
    if (!simulations || !(harvests ? snk_harvest_plan(&player->harvest, board, simulations, seconds,
                                                      *move, &plan->trail)
                                   : snk_decoys_plan(&player->decoys, board, move->from, plan)))
        return false;
    /* Walls cost little more than the policy that they replace, and count as moves. */
    if (harvests)
        snk_timer_searched(&player->timer, 0);
    move->to = plan->trail.cells[move->kind == SNK_EXTEND];
    return true;
}

snk_status snk_snakes_player_choose(snk_snakes_player *player, snk_move *move, snk_error *error) {
    snk_board *board = player->board;
    player->report.moves++;
    *move = snk_move_of(SNK_EXIT, 0, 0);
    player->report.overruled = false;
    if (!board->state.empty || !snk_timer_next_move(&player->timer))
        return SNK_OK;
    bool planned = player->planner && snk_plan_follow(&player->plan, board);
    if (!planned && player->policy->observe)
        player->policy->observe(player->context.memory, board);
    snk_status status = player->planner ? watch_judge(player, error) : SNK_OK;
    if (status != SNK_OK)
        return status;
    snk_move own =
        planned ? snk_plan_move(&player->plan, 0) : player->policy->choose(&player->context, board);
    snk_legality legality = snk_board_check(board, own);
    if (legality != SNK_LEGAL)
        return snk_fail(error, SNK_ILLEGAL_MOVE, "the policy chose an illegal move at turn %d: %s",
                        board->state.turn + 1, snk_legality_text(legality));
    *move = own;
    if (!player->planner)
        return SNK_OK;
    bool decided = snk_planner_decide(player->planner, move);
    player->report.overruled = move->to != own.to || move->from != own.from;
    player->report.searched_moves += decided || planned || start_plan(player, move);
    return SNK_OK;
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
    snk_harvest_release(&player->harvest);
    snk_decoys_release(&player->decoys);
    if (player->context.memory && player->policy->destroy)
        player->policy->destroy(player->context.memory);
    free(player);
}
