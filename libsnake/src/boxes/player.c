/* Choosing a line: a quick try of the solver, then the tree, then the solver in the tree's order.
 */
#include "boxes/game.h"
#include "boxes/params.h"
#include "boxes/planner.h"

#include <math.h>
#include <snake/clock.h>
#include <snake/search.h>
#include <strings.h>

enum {
    TABLE_BYTES = 128 << 20,
    TREE_BYTES = 128 << 20,
    DEFAULT_THREADS = 4,   /* under the default limit on CPU time, more would only wait */
    LEAF_TABLE_TURNS = 13, /* sizes the table for the tree's leaves */
    NODES_PER_SIMULATION = 8,
    POLISH_NODES = 100000 /* about 30 ms */
};

/* 1.8 s, less start-up, exit and a loaded machine's delays. */
static const double DEFAULT_SECONDS = 1.65;
static const double USABLE_SHARE = 0.98, QUICK_SHARE = 0.1;
/* Rough figures, which only size the table and place the horizon. */
static const double NODES_PER_SECOND = 3e6, WORK_PER_TURN = 2.8;

struct snk_boxes_player {
    snk_boxes_planner planner;
    snk_search *search;
    snk_random random;
    bool searches;
    double seconds;      /* for a move; infinite under fixed work */
    int64_t simulations; /* for a move, or 0 */
    double started;      /* this move, on the wall clock */
};

static double param(const snk_boxes_player *player, int index) {
    return player->planner.params.entries[index].value;
}

static snk_status create_searches(snk_boxes_player *player, const snk_options *options,
                                  snk_error *error) {
    int threads = snk_settle_threads(options->threads);
    player->seconds = options->seconds > 0 ? options->seconds * USABLE_SHARE : DEFAULT_SECONDS;
    if (options->simulations) {
        player->seconds = INFINITY;
    } else if (options->seconds == 0 && !options->threads) {
        threads = smaller(threads, DEFAULT_THREADS);
        player->seconds /= threads;
    }
    snk_game game = snk_boxes_planner_game();
    snk_search_options settings = snk_search_default_options();
    settings.rule = &snk_puct;
    settings.exploration = param(player, PARAM_EXPLORATION);
    settings.seed = options->seed;
    settings.threads = threads;
    settings.memory = TREE_BYTES;
    snk_status status =
        snk_boxes_solver_create(&player->planner.solver, TABLE_BYTES, threads, error);
    if (status == SNK_OK)
        status = snk_search_create(&game, &settings, &player->search, error);
    return status ? status : snk_search_use_proofs(player->search, error);
}

snk_status snk_boxes_player_create(snk_boxes_player **player, const snk_options *options,
                                   const snk_boxes_policy *policy, snk_error *error) {
    *player = NULL;
    if (!policy || (options->policy && strcasecmp(options->policy, policy->name) != 0))
        policy = snk_boxes_find_policy(options->policy);
    if (!policy)
        return snk_fail(error, SNK_BAD_ARGUMENT, "the policy is chains or random, not '%s'",
                        options->policy);
    if (options->params.count < PARAM_COUNT || !(options->seconds >= 0) || options->simulations < 0)
        return snk_fail(error, SNK_BAD_ARGUMENT,
                        "start from snk_boxes_default_options(), and set no negative budget");
    snk_boxes_player *created = calloc(1, sizeof *created);
    if (!created)
        return snk_fail(error, SNK_NO_MEMORY, "no memory for the player");
    created->planner.params = options->params;
    created->planner.policy = policy;
    /* Whoever names another policy wants the search to use it. */
    if (policy != snk_boxes_find_policy(NULL) && param(created, PARAM_ROLLOUT_WEIGHT) == 0)
        created->planner.params.entries[PARAM_ROLLOUT_WEIGHT].value = 1;
    created->random = snk_random_stream(options->seed, 0);
    created->searches = options->search;
    created->simulations = options->simulations;
    snk_status status = options->search ? create_searches(created, options, error) : SNK_OK;
    if (status == SNK_OK)
        *player = created;
    else
        snk_boxes_player_destroy(created);
    return status;
}

void snk_boxes_player_destroy(snk_boxes_player *player) {
    if (!player)
        return;
    snk_search_destroy(player->search);
    snk_boxes_solver_destroy(player->planner.solver);
    free(player);
}

/* The solver's nodes that a whole move can afford. */
static double node_budget(const snk_boxes_player *player) {
    if (player->simulations)
        return (double)player->simulations * NODES_PER_SIMULATION;
    return player->seconds * NODES_PER_SECOND * player->planner.solver->threads;
}

/* Gives the solver a share of the move's fixed work, or the time until that share has passed. */
static snk_status solve_outcome(snk_boxes_player *player, snk_boxes_root *root, double share,
                                snk_error *error) {
    snk_boxes_solver *solver = player->planner.solver;
    double nodes = node_budget(player);
    snk_status status = snk_boxes_solver_prepare(solver, root->turns, nodes, error);
    snk_boxes_solver_limit(solver, player->simulations ? nodes * share / solver->threads : INFINITY,
                           player->started + player->seconds * share);
    if (status == SNK_OK)
        snk_boxes_root_narrow(solver, root, false);
    return status;
}

static snk_status rank_by_tree(snk_boxes_player *player, snk_boxes_root *root, double share,
                               snk_boxes_choice *choice, snk_error *error) {
    snk_boxes_solver *solver = player->planner.solver;
    snk_status status =
        snk_boxes_solver_prepare(solver, LEAF_TABLE_TURNS, node_budget(player), error);
    snk_boxes_solver_limit(solver, INFINITY, INFINITY);
    snk_budget budget = {.simulations = (int64_t)ceil((double)player->simulations * share)};
    double seconds_left = player->started + player->seconds - snk_wall_seconds();
    if (!player->simulations)
        budget.seconds = fmin(player->seconds * share, seconds_left);
    if (status != SNK_OK || seconds_left <= 0)
        return status;
    planner_state state = {root->position, &player->planner};
    status = snk_search_run(player->search, &state, budget, error);
    if (status != SNK_OK)
        return status;
    choice->simulations = snk_search_get_stats(player->search).simulations;
    snk_action best = snk_search_best(player->search);
    choice->value = snk_search_action(player->search, best).value;
    /* The best line may be the mirror image of the one that the root lists. */
    snk_boxes_root_prefer(root, best, INFINITY);
    for (root_line *next = root->lines; next < root->lines + root->count; next++)
        next->priority += snk_search_action(player->search, next->line).visits;
    return SNK_OK;
}

/* A decided game is played for the margin, if that is quickly found. A lost one gets as long again
 * as its proof took, since a narrow loss needs only one slip to turn. */
static int polish(snk_boxes_player *player, snk_boxes_root *root, double nodes_spent) {
    snk_boxes_solver *solver = player->planner.solver;
    double nodes = fmin((root->high < 0 ? nodes_spent : 0) + POLISH_NODES, node_budget(player));
    snk_boxes_solver_limit(solver, nodes / solver->threads, player->started + player->seconds);
    if (snk_boxes_root_narrow(solver, root, true) || root->low >= 0)
        return root->best_line;
    return snk_boxes_root_favourite(root, root->low)->line;
}

static snk_status think(snk_boxes_player *player, const snk_boxes_position *position,
                        snk_boxes_choice *choice, snk_error *error) {
    snk_boxes_root root;
    snk_boxes_root_start(player->planner.solver, &root, position);
    if (root.count == 1) {
        choice->line = root.best_line;
        return SNK_OK;
    }
    int64_t nodes_before = snk_boxes_solver_nodes(player->planner.solver);
    double tree_share = param(player, PARAM_TREE_SHARE);
    bool in_reach =
        root.turns <= param(player, PARAM_HORIZON) +
                          log(node_budget(player) / NODES_PER_SECOND) / log(WORK_PER_TURN);
    if (tree_share == 0 && !in_reach)
        return SNK_OK;
    if (tree_share == 0)
        snk_boxes_root_prefer(&root, choice->line, INFINITY);
    snk_status status = in_reach ? solve_outcome(player, &root, QUICK_SHARE, error) : SNK_OK;
    if (status == SNK_OK && !is_decided(&root) && tree_share > 0)
        status = rank_by_tree(player, &root, in_reach ? tree_share : 1, choice, error);
    if (status == SNK_OK && !is_decided(&root) && in_reach)
        status = solve_outcome(player, &root, 1, error);
    if (status != SNK_OK)
        return status;
    choice->proven = is_decided(&root);
    if (choice->proven)
        choice->value = outcome_of(root.low);
    if (choice->proven && in_reach)
        choice->line = polish(
            player, &root, (double)(snk_boxes_solver_nodes(player->planner.solver) - nodes_before));
    else if (root.low == 0)
        choice->line = root.best_line;
    else
        choice->line = snk_boxes_root_favourite(&root, smaller(root.high, 1))->line;
    choice->solver_nodes = snk_boxes_solver_nodes(player->planner.solver) - nodes_before;
    return SNK_OK;
}

snk_status snk_boxes_player_choose(snk_boxes_player *player, const snk_boxes_position *position,
                                   snk_boxes_choice *choice, snk_error *error) {
    player->started = snk_wall_seconds();
    if (snk_boxes_finished(position))
        return snk_fail(error, SNK_BAD_ARGUMENT, "the game is finished");
    const snk_boxes_policy *policy = player->planner.policy;
    int line = policy->choose(position, &player->random, &player->planner.params, policy->context);
    if (!snk_boxes_is_legal(position, line))
        return snk_fail(error, SNK_ILLEGAL_MOVE, "policy '%s' chose line %d, which is not undrawn",
                        policy->name, line);
    *choice = (snk_boxes_choice){.line = line, .value = outcome_of(0)};
    snk_status status = player->searches ? think(player, position, choice, error) : SNK_OK;
    choice->overruled = choice->line != line;
    return status;
}
