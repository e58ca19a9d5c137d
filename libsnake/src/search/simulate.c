/* One simulation, with every feature: down the tree, a value at the leaf, and back up. */
#include "search/engine.h"

/* Records a step and counts its visit at once, as a loss, so that overlapping simulations spread
 * out. Returns the visits before it. */
static int32_t take_step(snk_walk *walk, snk_node *node, int lane) {
    const snk_search *search = walk->search;
    snk_step *step = &walk->path[walk->depth];
    *step = (snk_step){.node = node, .lane = lane};
    if (((SNK_THREADS && walk->contended) || search->leaves) && !search->bounded) {
        double low = snk_load_real(&search->low);
        step->advance = low <= snk_load_real(&search->high) ? low - search->base : 0;
        snk_add_real(&node->sums[lane], step->advance, walk->contended);
    }
    if (search->game.step_rewards)
        memcpy(snk_earned(walk, walk->depth), walk->sim.rewards,
               search->game.players * sizeof(double));
    walk->depth++;
    return snk_add_int(&snk_visits(node)[lane], 1, walk->contended);
}

void snk_start_simulation(snk_walk *walk) {
    snk_return_to_top(walk);
    snk_clear_values(walk);
    if (walk->search->game.step_rewards)
        memset(walk->sim.rewards, 0, sizeof walk->sim.rewards);
    walk->depth = walk->floor;
    walk->exact = false;
    walk->pending = NULL;
    if (walk->search->options.widen_outcomes.factor > 0)
        walk->path_key = walk->search->root_key;
}

static void play(snk_walk *walk, snk_action action, int32_t visits) {
    const snk_search *search = walk->search;
    if (walk->depth == 1 && search->options.paired)
        walk->sim.random = snk_random_stream(search->run_seed, visits);
    walk->sim.outcome = 0;
    if (search->options.widen_outcomes.factor > 0 && search->game.stochastic)
        snk_apply_widened(walk, action, visits);
    else
        search->game.apply(walk->state, action, &walk->sim);
}

/* Halving's contenders take turns. */
static int contender_for(const snk_search *search, int number) {
    return search->contenders[(search->stats.simulations + number) % search->contender_count].lane;
}

bool snk_descend(snk_walk *walk, int number) {
    const snk_search *search = walk->search;
    const snk_game *game = &search->game;
    snk_start_simulation(walk);
    snk_node *node = walk->top;
    while (node && node->kind != SNK_PENDING) {
        int lane = search->halve && !walk->depth ? contender_for(search, number)
                                                 : snk_choose_lane(walk, node);
        int32_t visits = take_step(walk, node, lane);
        if (search->proofs && search->proofs->recall(walk))
            return false;
        play(walk, snk_actions(node)[lane], visits);
        int player = game->player(walk->state);
        if (player == SNK_GAME_OVER) {
            snk_value_leaf(walk, player);
            walk->exact = true;
            return false;
        }
        if (walk->depth == search->options.max_depth)
            return true;
        bool expand = visits >= search->options.expand_after || game->evaluate_batch;
        node = (search->graph ? search->graph->child : snk_child)(walk, &snk_children(node)[lane],
                                                                  player, expand);
    }
    walk->pending = node;
    return true;
}

bool snk_try_solver(snk_walk *walk) {
    const snk_search *search = walk->search;
    if (search->proofs && search->game.solve) {
        walk->exact = search->game.solve(walk->state, &walk->sim, walk->values);
        if (!walk->exact)
            snk_clear_values(walk);
    }
    return walk->exact;
}

void snk_roll_out(snk_walk *walk) {
    const snk_search *search = walk->search;
    const snk_game *game = &search->game;
    int moves_left = search->options.max_rollout;
    int player;
    while ((player = game->player(walk->state)) != SNK_GAME_OVER) {
        if (!moves_left-- || !snk_list_actions(walk, player)) {
            /* A game cut short is worth its rewards so far, or else the middle of the range. */
            for (player = 0; player < game->players && !game->step_rewards; player++)
                walk->values[player] = (game->min_value + game->max_value) / 2;
            return;
        }
        snk_action action = walk->actions[snk_random_below(&walk->sim.random, walk->action_count)];
        if (search->amaf)
            search->amaf->played(&walk->sim, player, action);
        game->apply(walk->state, action, &walk->sim);
    }
    if (game->result)
        game->result(walk->state, walk->values);
}

void snk_back_up(snk_walk *walk) {
    snk_search *search = walk->search;
    for (int player = 0; player < search->game.players && search->game.step_rewards; player++)
        walk->values[player] += walk->sim.rewards[player];
    if (search->amaf)
        search->amaf->back_up(walk);
    for (int depth = walk->depth - 1; depth >= walk->floor; depth--) {
        const snk_step *step = &walk->path[depth];
        double value = snk_value_from(walk, depth, step->node->player);
        snk_add_real(&step->node->sums[step->lane], value - search->base - step->advance,
                     walk->contended);
        if (!search->bounded)
            snk_widen_range(search, value);
        if (search->proofs)
            search->proofs->back_up(walk, depth);
        if (search->graph)
            search->graph->back_up(walk, depth);
    }
    snk_add_to_totals(walk);
}

int snk_simulate(snk_walk *walk, int first, int count) {
    const snk_search *search = walk->search;
    /* Other threads have claimed the turns after these, so halving must not skip any. */
    bool may_halt = !(walk->contended && search->halve);
    int done = 0;
    do {
        if (snk_descend(walk, first + done) && !snk_try_solver(walk))
            snk_evaluate(walk);
        snk_back_up(walk);
    } while (++done < count && !snk_is_settled(walk) && !(may_halt && snk_load_int(&search->halt)));
    return done;
}
