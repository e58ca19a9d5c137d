/* Threads for cheap simulations. Moving a cache line between cores can cost more than a whole
 * simulation, so each subtree is the territory of one thread, which alone touches it. Only the few
 * nodes above the territories are common ground.
 *
 * A thread works in tours. It asks the rule how the next stretch of simulations should be spread
 * over the territories, runs those that fall in its own, and adds their totals to the common nodes.
 * Only its owner ever divides a territory or gives it away, so there is no lock. */
#include "search/engine.h"
#include <sched.h>
#include <snake/clock.h>
#include <snake/options.h>

enum {
    TOUR_SHARE = 8, /* a tour plans one simulation for this many that the root has had */
    MIN_TOUR = 32,
    MAX_REACH = 2, /* a thread with little to do plans up to 2^this times as far ahead */
    TERRITORIES_PER_THREAD = 16,
    MIN_TO_DIVIDE = 128, /* visits */
    MAX_COMMON_DEPTH = 64,
    /* A node hands out its simulations in portions, none over a sixteenth of them, or over a
     * quarter of the lane's visits. Those left after the last portion wait for the next tour. */
    PORTION_SHARE = 16,
    GROWTH_SHARE = 4,
    MAX_PORTIONS = 32,
    TRIAL_SIMULATIONS = 3,
};

#define COMMON UINT32_MAX

static const double cheap_seconds = 20e-6; /* above this, sharing every node costs under a tenth */
static const double idle_seconds = 5e-6;

/* A thread is stalled if it has not looked at the clock for this long, plus a share of the run. */
static const double stall_seconds = 50e-6;
static const double stall_share = 1.0 / 16;

typedef struct tour {
    snk_walk *walk;
    uint32_t thread, threads;
    int reach;
    int unwatched;      /* simulations since the last look at the clock */
    int32_t large;      /* a territory with more visits is divided */
    int32_t surplus;    /* simulations' worth of territory to give away, */
    uint32_t recipient; /* and to whom */
    bool exhausted;     /* the span has no simulations left to claim */
    int32_t loads[SNK_MAX_THREADS];
} tour;

/* Simulations, and the sum of each player's values. */
typedef struct harvest {
    int32_t count;
    double totals[SNK_MAX_PLAYERS];
} harvest;

typedef struct portion {
    int lane;
    int32_t count;
} portion;

static int32_t least(int32_t one, int32_t other) {
    return one < other ? one : other;
}

void snk_replay_path(snk_walk *walk) {
    const snk_game *game = &walk->search->game;
    snk_return_to_root(walk);
    for (int depth = 0; depth < walk->floor; depth++) {
        if (game->step_rewards)
            memset(walk->sim.rewards, 0, sizeof walk->sim.rewards);
        game->apply(walk->state, walk->path[depth].action, &walk->sim);
        /* Above the floor, `earned` holds the rewards of each single step. */
        if (game->step_rewards)
            memcpy(snk_earned(walk, depth), walk->sim.rewards, game->players * sizeof(double));
    }
}

/* The end of the path has no node: evaluates it, and gives it one if that is due. */
static int visit_leaf(snk_walk *walk) {
    const snk_search *search = walk->search;
    const snk_step *step = &walk->path[walk->floor - 1];
    snk_start_simulation(walk);
    int player = search->game.player(walk->state);
    int32_t visits = snk_load_int(&snk_visits(step->node)[step->lane]);
    if (player != SNK_GAME_OVER && walk->floor < search->options.max_depth)
        snk_child(walk, &snk_children(step->node)[step->lane], player,
                  visits >= search->options.expand_after);
    if (player == SNK_GAME_OVER) {
        snk_value_leaf(walk, player);
        walk->exact = true;
    } else if (!(search->proofs && search->proofs->recall(walk)) && !snk_try_solver(walk)) {
        snk_evaluate(walk);
    }
    snk_back_up(walk);
    return 1;
}

/* Runs simulations from the end of the walk's path: in a territory, or at a leaf if NULL. */
static void cultivate(tour *trip, snk_node *territory, int32_t count, harvest *crop) {
    snk_walk *walk = trip->walk;
    snk_search *search = walk->search;
    int32_t left = trip->exhausted ? 0 : search->goal - snk_add_int(&search->claimed, count, true);
    trip->exhausted = left <= count;
    if (left <= 0)
        return;
    walk->top = territory;
    walk->floor = walk->depth;
    walk->totals = crop->totals;
    if (walk->checkpoint) {
        snk_replay_path(walk);
        memcpy(walk->checkpoint, walk->state, search->game.state_size);
    }
    for (left = least(left, count);
         left > 0 && !snk_load_int(&search->halt) && !snk_is_settled(walk);) {
        int done =
            territory ? search->simulate_alone(walk, 0, least(left, walk->pace)) : visit_leaf(walk);
        left -= done;
        crop->count += done;
        if ((trip->unwatched += done) >= walk->pace) {
            trip->unwatched = 0;
            snk_keep_pace(walk);
        }
    }
    walk->depth = walk->floor;
}

/* Spreads up to `count` simulations over the lanes as the rule would, if no mean changed. */
static int apportion(snk_walk *walk, const snk_node *node, int32_t count, portion *portions) {
    snk_choice choice = snk_describe(walk, node, true);
    float *visits = snk_scratch(walk, SNK_VISITS);
    int32_t largest = count / PORTION_SHARE + 1;
    int used = 0;
    for (int turn = 0; turn < MAX_PORTIONS && count; turn++) {
        int lane = snk_best_score(walk, node, &choice);
        int32_t size = least(least(count, largest), (int32_t)visits[lane] / GROWTH_SHARE + 1);
        visits[lane] += (float)size;
        choice.total_visits += (float)size;
        count -= size;
        int index = 0;
        while (index < used && portions[index].lane != lane)
            index++;
        if (index == used)
            portions[used++] = (portion){lane, 0};
        portions[index].count += size;
    }
    return used;
}

static void divide(const tour *trip, snk_node *node) {
    const snk_tree *tree = &trip->walk->search->tree;
    for (int lane = 0; lane < node->count; lane++)
        if (snk_children(node)[lane] && !(snk_children(node)[lane] & SNK_PROVEN))
            snk_node_at(tree, snk_children(node)[lane])->note = trip->thread;
    snk_store_link(&node->note, COMMON);
}

/* Treats the harvest as one simulation, with the mean values or the exact ones. */
static void pass_proofs(snk_walk *walk, harvest *crop) {
    const snk_search *search = walk->search;
    for (int player = 0; player < search->game.players && !walk->exact; player++)
        walk->values[player] = crop->totals[player] / crop->count;
    search->proofs->back_up(walk, walk->depth);
    for (int player = 0; player < search->game.players; player++)
        crop->totals[player] = walk->values[player] * crop->count;
}

/* Adds what came back through the walk's next step to its lane, and to `crop`. */
static void gather(snk_walk *walk, harvest *below, harvest *crop) {
    snk_search *search = walk->search;
    const snk_step *step = &walk->path[walk->depth];
    for (int player = 0; player < search->game.players; player++)
        below->totals[player] += below->count * snk_earned(walk, walk->depth)[player];
    double total = below->totals[step->node->player];
    snk_add_int(&snk_visits(step->node)[step->lane], below->count, true);
    snk_add_real(&step->node->sums[step->lane], total - below->count * search->base, true);
    if (!search->bounded)
        snk_widen_range(search, total / below->count);
    if (search->proofs)
        pass_proofs(walk, below);
    crop->count += below->count;
    for (int player = 0; player < search->game.players; player++)
        crop->totals[player] += below->totals[player];
}

static void visit(tour *trip, snk_node *node, int32_t visits, int32_t count, harvest *crop);

static void visit_lane(tour *trip, snk_node *node, portion share, harvest *crop) {
    snk_walk *walk = trip->walk;
    const snk_search *search = walk->search;
    snk_ref child = snk_load_link(&snk_children(node)[share.lane]);
    harvest below = {0};
    walk->exact = false;
    walk->path[walk->depth++] =
        (snk_step){.node = node, .lane = share.lane, .action = snk_actions(node)[share.lane]};
    if (child && !(child & SNK_PROVEN) && walk->depth < search->options.max_depth)
        visit(trip, snk_node_at(&search->tree, child), snk_load_int(&snk_visits(node)[share.lane]),
              share.count, &below);
    else
        cultivate(trip, NULL, (share.count - 1) / (int32_t)trip->threads + 1, &below);
    walk->depth--;
    if (below.count)
        gather(walk, &below, crop);
}

static uint32_t owner_of(const tour *trip, const snk_node *node) {
    uint32_t owner = snk_load_link(&node->note);
    /* OpenMP may grant fewer threads than it did last time. */
    return owner == COMMON ? COMMON : owner % trip->threads;
}

static void visit(tour *trip, snk_node *node, int32_t visits, int32_t count, harvest *crop) {
    uint32_t owner = owner_of(trip, node);
    if (owner == trip->thread && visits > trip->large && trip->walk->depth < MAX_COMMON_DEPTH) {
        divide(trip, node);
        owner = COMMON;
    } else if (owner == trip->thread && count <= trip->surplus) {
        trip->surplus -= count;
        owner = trip->recipient;
        snk_store_link(&node->note, owner);
    }
    if (owner != COMMON) {
        trip->loads[owner] += count;
        if (owner == trip->thread)
            cultivate(trip, node, count, crop);
        return;
    }
    portion portions[MAX_PORTIONS];
    int used = apportion(trip->walk, node, count, portions);
    for (int index = 0; index < used; index++) {
        snk_ref child = snk_load_link(&snk_children(node)[portions[index].lane]);
        __builtin_prefetch(snk_node_at(&trip->walk->search->tree, child));
    }
    for (int index = 0; index < used && !snk_is_settled(trip->walk); index++)
        visit_lane(trip, node, portions[index], crop);
}

static bool is_stalled(const tour *trip, uint32_t thread) {
    const snk_search *search = trip->walk->search;
    double now = trip->walk->last_look;
    return now - snk_load_real(&search->walks[thread].last_look) >
           stall_seconds + (now - search->start) * stall_share;
}

/* While the system keeps a thread from its territories, working on the others would skew the
 * means above them. */
static bool must_wait(const tour *trip) {
    for (uint32_t thread = 0; thread < trip->threads; thread++)
        if (trip->loads[thread] && is_stalled(trip, thread))
            return true;
    return false;
}

/* A thread that falls behind finds its load growing, since the rule favours what has been left
 * out. Small differences even out by themselves, and moving a territory is dear, so only a thread
 * with twice another's load acts, and it closes half of the gap. */
static void weigh_loads(tour *trip) {
    trip->recipient = trip->thread;
    for (uint32_t thread = 0; thread < trip->threads; thread++)
        if (trip->loads[thread] < trip->loads[trip->recipient] && !is_stalled(trip, thread))
            trip->recipient = thread;
    int32_t own = trip->loads[trip->thread];
    int32_t lightest = trip->loads[trip->recipient];
    trip->surplus = own / 2 > lightest ? (own - lightest) / 4 : 0;
}

/* Returns the simulations done. */
static int32_t make_tour(tour *trip, snk_node *root, int32_t left) {
    int32_t threads = (int32_t)trip->threads;
    int32_t visits = snk_total_visits(root);
    int32_t count = least(visits / TOUR_SHARE, left / 2) + MIN_TOUR;
    trip->large = visits / (TERRITORIES_PER_THREAD * threads) + MIN_TO_DIVIDE;
    memset(trip->loads, 0, trip->threads * sizeof *trip->loads);
    trip->walk->depth = 0;
    trip->walk->exact = false;
    harvest crop = {0};
    visit(trip, root, visits, count << trip->reach, &crop);
    weigh_loads(trip);
    /* With under a quarter of its share, a thread starts on what the rule will want later. */
    if (crop.count <= count / threads / 4)
        trip->reach += trip->reach < MAX_REACH;
    else
        trip->reach -= trip->reach > 0;
    return crop.count;
}

/* Looking again at once would keep taking the owners' cache lines. */
static void idle(snk_walk *walk) {
    double until = snk_wall_seconds() + idle_seconds;
    do
        sched_yield();
    while (snk_wall_seconds() < until);
    snk_store_real(&walk->last_look, snk_watch_clock(walk->search));
}

static void work_territories(snk_search *search) {
    tour trip = {.thread = snk_thread_number(), .threads = snk_team_size()};
    snk_walk *walk = trip.walk = snk_start_work(search, (int)trip.thread, false);
    snk_node *root = walk->top;
    int32_t done = 0;
    int32_t left;
    while ((left = search->goal - snk_load_int(&search->claimed)) > 0 &&
           !snk_load_int(&search->halt)) {
        uint32_t owner = owner_of(&trip, root);
        bool may_enter = (owner == COMMON || owner == trip.thread) && !must_wait(&trip);
        bool is_last_resort = !may_enter || trip.reach == MAX_REACH;
        int32_t count = may_enter ? make_tour(&trip, root, left) : 0;
        if (!count && is_last_resort)
            idle(walk);
        done += count;
    }
    walk->floor = 0;
    snk_add_int(&search->done, done, true);
}

/* Times a few simulations on one thread. The quickest counts, as any may be interrupted. */
static bool are_simulations_cheap(snk_search *search) {
    snk_walk *walk = snk_start_work(search, 0, false);
    while (search->done < least(TRIAL_SIMULATIONS, search->goal) && !search->halt) {
        double start = snk_wall_seconds();
        search->claimed = search->done += search->simulate_alone(walk, 0, 1);
        if (snk_watch_clock(search) - start < cheap_seconds)
            return true;
    }
    return false;
}

static void run_territories(snk_search *search) {
    if (are_simulations_cheap(search)) {
#pragma omp parallel num_threads(search->options.threads)
        work_territories(search);
    } else if (!search->halt) {
        snk_work_together(search);
    }
}

/* A path must always lead to one state, and what happens below must matter above only in sum. */
void snk_choose_territories(snk_search *search) {
    if (search->shared && !search->game.stochastic && !search->amaf && !search->graph &&
        !(search->proofs && search->game.step_rewards) && !search->halve && !search->options.paired)
        search->run_span = run_territories;
}
