/* Simulations in rounds. One thread goes down and back up in a fixed order, and each place in the
 * round has its own random stream, so the result cannot depend on who evaluates which leaf. */
#include "search/engine.h"
#include <snake/clock.h>
#include <stdlib.h>

enum { MAX_BATCH = 4096 };

/* What it costs to hand a leaf, and a round, to other cores. */
static const double min_shared_leaf_seconds = 2e-6;
static const double min_shared_round_seconds = 20e-6;

/* Describes the walk's leaf. Its actions are in the order of its node, if it has one. */
static bool describe_leaf(snk_walk *walk, snk_leaf *leaf) {
    const snk_node *node = walk->pending;
    if (!node && !snk_list_actions(walk, walk->search->game.player(walk->state)))
        return false;
    *leaf = (snk_leaf){.state = walk->state,
                       .sim = &walk->sim,
                       .actions = node ? snk_actions(node) : walk->actions,
                       .action_count = node ? node->count : walk->action_count,
                       .priors = walk->scratch,
                       .values = walk->values};
    for (int index = 0; index < leaf->action_count; index++)
        leaf->priors[index] = 1;
    if (walk->search->game.priors)
        walk->search->game.priors(walk->state, leaf->actions, leaf->action_count, leaf->priors);
    return true;
}

static void evaluate_together(snk_search *search, int size) {
    int count = 0;
    for (int index = 0; index < size; index++) {
        snk_walk *walk = &search->walks[index];
        walk->sim.thread = 0;
        walk->waiting = walk->waiting && describe_leaf(walk, &search->leaves[count]);
        count += walk->waiting;
    }
    if (count)
        search->game.evaluate_batch(search->game.user, search->leaves, count);
    for (int index = 0; index < size; index++) {
        snk_walk *walk = &search->walks[index];
        snk_node *node = walk->pending;
        if (walk->waiting && node && node->kind == SNK_PENDING) {
            memcpy(snk_priors(node), walk->scratch, node->count * sizeof(float));
            snk_set_priors(walk, node);
            node->kind = SNK_POSITION;
        }
    }
}

static void evaluate_alone(snk_walk *walk, int thread) {
    walk->sim.thread = thread;
    walk->waiting = walk->waiting && !snk_try_solver(walk);
    if (walk->waiting && !walk->search->game.evaluate_batch)
        snk_evaluate(walk);
}

static double time_evaluation(snk_walk *walk, int thread) {
    double start = snk_wall_seconds();
    evaluate_alone(walk, thread);
    return snk_wall_seconds() - start;
}

/* The other threads are woken only if the last round's leaves were worth it. */
static void evaluate_each(snk_search *search, int size) {
    snk_walk *walks = search->walks;
    double seconds = 0;
    if (search->options.threads > 1 && !search->cheap_leaves) {
#pragma omp parallel for schedule(dynamic) num_threads(search->options.threads) reduction(+ : seconds)
        for (int index = 0; index < size; index++)
            seconds += time_evaluation(&walks[index], snk_thread_number());
    } else {
        double start = snk_wall_seconds();
        for (int index = 0; index < size; index++)
            evaluate_alone(&walks[index], 0);
        seconds = snk_wall_seconds() - start;
    }
    search->cheap_leaves = seconds < size * min_shared_leaf_seconds + min_shared_round_seconds;
}

static void run_round(snk_search *search, int size) {
    snk_walk *walks = search->walks;
    for (int index = 0; index < size; index++) {
        walks[index].sim.thread = 0;
        walks[index].waiting = snk_descend(&walks[index], search->done + index);
    }
    evaluate_each(search, size);
    if (search->game.evaluate_batch)
        evaluate_together(search, size);
    for (int index = 0; index < size; index++)
        snk_back_up(&walks[index]);
    search->done += size;
}

/* The root's priors come from a batch of its own, which is no simulation. */
static void fetch_root_priors(snk_search *search) {
    snk_walk *walk = search->walks;
    walk->top = snk_node_at(&search->tree, search->tree.root);
    if (walk->top->kind == SNK_PENDING) {
        walk->waiting = snk_descend(walk, 0);
        evaluate_together(search, 1);
    }
}

static void run_batches(snk_search *search) {
    do {
        int left = search->goal - search->done;
        run_round(search, left < search->walk_count ? left : search->walk_count);
        snk_watch_clock(search);
    } while (search->done < search->goal && !search->halt);
}

snk_status snk_search_use_batches(snk_search *search, int size, snk_error *error) {
    if (size < 1 || size > MAX_BATCH)
        return snk_fail(error, SNK_BAD_ARGUMENT, "size: a batch holds 1 to %d leaves", MAX_BATCH);
    snk_leaf *leaves = calloc(size, sizeof *leaves);
    snk_status status = leaves ? snk_create_walks(search, size, error) : snk_out_of_memory(error);
    if (status) {
        free(leaves);
        return status;
    }
    free(search->leaves);
    search->leaves = leaves;
    search->run_span = run_batches;
    search->prepare_root = fetch_root_priors;
    snk_configure(search);
    return SNK_OK;
}
