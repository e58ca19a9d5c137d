/* Running a search within its budget. A run is a series of spans, in which the threads simulate;
 * between spans they rest, for upkeep of the tree and for the progress callback. */
#include "search/engine.h"
#include <math.h>
#include <snake/clock.h>

/* While simulations are cheap, a thread runs more of them between two looks at the clock. */
enum { MAX_PACE = 32 };
static const double seconds_between_looks = 20e-6;

static const double default_progress_seconds = 0.1;
static const double collecting_seconds_per_word = 20e-9; /* several times what it takes */

/* Atomic even without OpenMP, since a signal handler or a thread of the user's may set it. */
void snk_stop_request(snk_stop *stop) {
    __atomic_store_n(&stop->requested, true, __ATOMIC_RELAXED);
}

static bool is_over(const snk_search *search, double now) {
    const snk_stop *stop = search->budget.stop;
    return now >= search->deadline || (stop && __atomic_load_n(&stop->requested, __ATOMIC_RELAXED));
}

bool snk_sim_expired(const snk_sim *sim) {
    bool expired = sim->walk && is_over(sim->walk->search, snk_wall_seconds());
    if (expired)
        snk_halt(sim->walk->search);
    return expired;
}

double snk_watch_clock(snk_search *search) {
    double now = snk_wall_seconds();
    if (is_over(search, now) || now >= search->next_progress)
        snk_halt(search);
    return now;
}

snk_walk *snk_start_work(snk_search *search, int thread, bool contended) {
    snk_walk *walk = &search->walks[thread];
    walk->sim.thread = thread;
    walk->contended = contended;
    walk->pace = 1;
    snk_store_real(&walk->last_look, snk_wall_seconds());
    return walk;
}

void snk_keep_pace(snk_walk *walk) {
    double now = snk_watch_clock(walk->search);
    if (now - walk->last_look > seconds_between_looks)
        walk->pace -= walk->pace / 2;
    else if (walk->pace < MAX_PACE)
        walk->pace *= 2;
    snk_store_real(&walk->last_look, now);
}

static void work(snk_search *search, int thread) {
    snk_walk *walk = snk_start_work(search, thread, search->shared);
    int done = 0;
    do {
        int first = snk_add_int(&search->claimed, walk->pace, search->shared);
        int left = search->goal - first;
        if (left <= 0)
            break;
        done += (walk->contended ? snk_simulate : search->simulate_alone)(
            walk, first, walk->pace < left ? walk->pace : left);
        snk_keep_pace(walk);
    } while (!snk_load_int(&search->halt));
    snk_add_int(&search->done, done, search->shared);
}

void snk_work_together(snk_search *search) {
#pragma omp parallel num_threads(search->options.threads)
    work(search, snk_thread_number());
}

static void run_span(snk_search *search, int64_t count) {
    int32_t room = SNK_AGE_LIMIT - search->age;
    search->goal = count < room ? (int32_t)count : room;
    search->claimed = search->done = search->halt = search->overflowed = 0;
    for (int index = 0; index < search->walk_count; index++)
        search->walks[index].top = snk_node_at(&search->tree, search->tree.root);
    if (search->run_span)
        search->run_span(search);
    else
        work(search, 0);
    search->stats.simulations += search->done;
    search->age += search->done;
    for (int index = 0; index < search->walk_count; index++) {
        search->stats.nodes += search->walks[index].nodes;
        search->walks[index].nodes = 0;
    }
}

static bool has_time_to_collect(const snk_search *search, double now) {
    return now + search->tree.top * collecting_seconds_per_word < search->deadline;
}

static void keep_up(snk_search *search, double now) {
    snk_tree *tree = &search->tree;
    if (SNK_FULL_ENGINE && search->age == SNK_AGE_LIMIT)
        snk_halve_visits(search);
    if (search->overflowed && !search->full) {
        if (SNK_FULL_ENGINE && has_time_to_collect(search, now))
            snk_prune(search);
        else
            search->full = true;
    } else if (search->graph && tree->top > tree->attention) {
        search->graph->index(search);
    }
}

static void schedule_progress(snk_search *search, double now) {
    double seconds = search->budget.progress_seconds;
    search->next_progress = search->budget.progress
                                ? now + (seconds > 0 ? seconds : default_progress_seconds)
                                : INFINITY;
}

static bool is_solved(const snk_search *search) {
    return search->proofs &&
           search->proofs->solved(search, snk_node_at(&search->tree, search->tree.root));
}

void snk_spend(snk_search *search, int64_t count) {
    while (count > 0 && !search->finished) {
        run_span(search, count);
        count -= search->done;
        double now = snk_wall_seconds();
        search->stats.seconds = now - search->start;
        search->stats.solved = is_solved(search);
        search->finished = search->fault || search->stats.solved || is_over(search, now) ||
                           (!SNK_FULL_ENGINE && search->age == SNK_AGE_LIMIT);
        if (search->finished)
            return;
        keep_up(search, now);
        if (now >= search->next_progress) {
            search->finished = !search->budget.progress(search, search->budget.user);
            schedule_progress(search, snk_wall_seconds());
        }
    }
}

static snk_status check_budget(const snk_search *search, const snk_budget *budget,
                               snk_error *error) {
    if (budget->simulations < 0 || !(budget->seconds >= 0) || !(budget->progress_seconds >= 0))
        return snk_fail(error, SNK_BAD_ARGUMENT, "budget: a limit is negative");
    if (!budget->simulations && search->halve)
        return snk_fail(error, SNK_BAD_ARGUMENT, "budget: halving needs a number of simulations");
    if (!budget->simulations && budget->seconds == 0 && !budget->stop && !budget->progress)
        return snk_fail(error, SNK_BAD_ARGUMENT, "budget: no limit is set");
    return SNK_OK;
}

static void begin(snk_search *search, const void *state, const snk_budget *budget) {
    search->root_state = state;
    search->budget = *budget;
    search->start = snk_wall_seconds();
    search->deadline = budget->seconds > 0 ? search->start + budget->seconds : INFINITY;
    schedule_progress(search, search->start);
    search->stats = (snk_search_stats){.nodes = search->stats.nodes};
    search->full = false;
    search->fault = SNK_NO_FAULT;
    search->winner = -1;
    search->run_seed = snk_random_bits(&search->seeds);
    for (int index = 0; index < search->walk_count; index++) {
        snk_walk *walk = &search->walks[index];
        walk->copied = false;
        walk->random.state = snk_random_bits(&search->seeds);
        walk->sim.random.state = snk_random_bits(&search->seeds);
    }
}

/* If the garbage of earlier moves cannot be freed, a new tree is better than one that cannot grow.
 */
static void make_room(snk_search *search) {
    if (SNK_FULL_ENGINE && !search->moved)
        return;
    if (SNK_FULL_ENGINE && has_time_to_collect(search, search->start))
        snk_collect(search);
    else if (search->tree.top > search->tree.capacity / 2 || search->age > SNK_AGE_LIMIT / 2)
        snk_clear_tree(search);
}

static void plant_root(snk_search *search) {
    snk_walk *walk = search->walks;
    snk_return_to_root(walk);
    walk->depth = 0;
    search->root_key = search->run_seed;
    (search->graph ? search->graph->child : snk_child)(walk, &search->tree.root,
                                                       search->game.player(walk->state), true);
}

static snk_status report_fault(snk_search *search, snk_error *error) {
    snk_clear_tree(search);
    if (!SNK_FULL_ENGINE)
        return snk_fail(error, SNK_BAD_ARGUMENT, "broken game");
    return snk_fail(error, SNK_BAD_ARGUMENT, "%s; try snk_game_check",
                    search->fault == SNK_BAD_PLAYER ? "player: not one of the game's players"
                    : search->fault == SNK_BAD_ACTIONS
                        ? "actions: none before the end, or more than max_actions"
                        : "result: a value or a reward is not finite");
}

static bool has_finite_values(const snk_node *node) {
    double total = 0;
    for (int lane = 0; lane < node->count; lane++)
        total += node->sums[lane];
    return isfinite(total);
}

snk_status snk_run_tree(snk_search *search, const void *state, const snk_budget *budget,
                        snk_error *error) {
    if (SNK_FULL_ENGINE && check_budget(search, budget, error))
        return SNK_BAD_ARGUMENT;
    if (SNK_FULL_ENGINE && search->game.player(state) == SNK_GAME_OVER)
        return snk_fail(error, SNK_BAD_ARGUMENT, "state: the game is over");
    begin(search, state, budget);
    make_room(search);
    if (!search->tree.root)
        plant_root(search);
    if (search->fault)
        return report_fault(search, error);
    if (search->prepare_root)
        search->prepare_root(search);
    search->finished = search->stats.solved = is_solved(search);
    if (search->halve)
        search->halve(search);
    else
        snk_spend(search, budget->simulations ? budget->simulations : INT64_MAX);
    if (SNK_FULL_ENGINE && !has_finite_values(snk_node_at(&search->tree, search->tree.root)))
        search->fault = SNK_BAD_VALUES;
    return search->fault ? report_fault(search, error) : SNK_OK;
}

snk_status snk_search_run(snk_search *search, const void *state, snk_budget budget,
                          snk_error *error) {
    snk_clear_tree(search);
    return snk_run_tree(search, state, &budget, error);
}
