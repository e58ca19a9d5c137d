/* What the files of the engine share. An optional feature is a set of hooks, which are NULL until
 * it is asked for, so that a program neither runs nor links what it does not use. */
#ifndef SNAKE_SEARCH_ENGINE_H
#define SNAKE_SEARCH_ENGINE_H

#include "search/tree.h"
#include <snake/search.h>
#include <string.h>

enum {
    /* Visits are 32-bit. All are halved whenever a tree has had this many simulations. */
    SNK_AGE_LIMIT = 1 << 30,
    SNK_VECTOR_LANES = 8,
    /* The plain path looks up sqrt(ln(visits)) by a float's exponent and its next few bits. */
    SNK_BONUS_BITS = 4,
    SNK_BONUS_ENTRIES = 32 << SNK_BONUS_BITS,
};

/* One action taken in the tree. */
typedef struct snk_step {
    snk_node *node;
    int lane;
    snk_action action; /* only above the floor */
    int32_t visits;    /* of the node, with this step; only on the plain path */
    double advance;    /* added to the lane's sum on the way down, as a virtual loss */
} snk_step;

/* A simulation and its working memory. Each thread has one, or each place in a batch. */
typedef struct snk_walk {
    snk_search *search;
    void *state;
    /* Simulations start at `top`: the root, or a territory that is `floor` steps down the path. */
    snk_node *top;
    int floor;
    void *checkpoint; /* the state at the floor, if states are plain bytes */
    double *totals;   /* where a territory's values add up */
    bool contended;   /* other threads change the nodes below `top` */
    bool copied;      /* the state has been copied from this run's root */
    bool exact;       /* `values` are proven */
    bool waiting;     /* in a batch: the leaf has no values yet */
    int depth;
    int action_count;
    int pace; /* simulations between two looks at the clock */
    double last_look;
    snk_ref next, end; /* what is left of this thread's chunk of the arena */
    snk_node *pending; /* the leaf's node, if it waits for priors */
    int nodes;         /* made in this span */
    snk_random random; /* the engine's own, so that the game's stream stays paired */
    uint64_t path_key; /* a hash of the actions and outcomes so far, for widening */
    snk_step *path;
    double *earned;      /* sim.rewards before each step */
    snk_action *actions; /* of the state, once listed */
    float *scratch;      /* SNK_SCRATCH_ARRAYS arrays, each `max_actions` long */
    uint32_t *played;    /* RAVE: the last `serial` in which each player played each action */
    uint32_t serial;
    double values[SNK_MAX_PLAYERS]; /* the leaf's, to which backing up adds the rewards */
    snk_sim sim;
    char apart[SNK_CACHE_LINE];
} snk_walk;

/* A walk's scratch arrays. */
enum {
    SNK_SUMS, /* doubles, so it takes two */
    SNK_COUNTS = 2,
    SNK_SCORES,
    SNK_VISITS,
    SNK_MEANS,
    SNK_RAVE_VISITS,
    SNK_RAVE_MEANS,
    SNK_SCRATCH_ARRAYS
};

/* RAVE's all-moves-as-first statistics. */
typedef struct snk_amaf {
    void (*played)(snk_sim *sim, int player, snk_action action);
    void (*describe)(snk_walk *walk, const snk_node *node, snk_choice *choice);
    void (*back_up)(snk_walk *walk);
} snk_amaf;

typedef struct snk_graph {
    snk_node *(*child)(snk_walk *walk, snk_ref *slot, int player, bool expand);
    /* Replaces the sums of `count` lanes, from `first`, with what all parents have learnt. */
    void (*share)(const snk_search *search, const snk_node *node, int first, int count,
                  const int32_t *visits, double *sums);
    void (*back_up)(snk_walk *walk, int depth);
    void (*index)(snk_search *search); /* after the tree has changed or grown */
} snk_graph;

typedef struct snk_proofs {
    /* Takes proven actions out of the running. */
    void (*restrict_scores)(const snk_search *search, const snk_node *node, int count,
                            float *scores);
    /* If the step about to be played is proven, sets the walk's values. */
    bool (*recall)(snk_walk *walk);
    void (*back_up)(snk_walk *walk, int depth);
    /* The lane to play, given the best one that is not proven. */
    int (*best_lane)(const snk_search *search, const snk_node *node, int lane);
    bool (*solved)(const snk_search *search, const snk_node *node);
} snk_proofs;

/* A root action that sequential halving still considers. */
typedef struct snk_contender {
    double value;
    int lane;
} snk_contender;

struct snk_search {
    snk_game game;
    snk_search_options options;
    bool shared;  /* threads change the tree at the same time */
    bool bounded; /* the game gives its range of values */
    bool has_priors;
    bool has_avx2;
    double base; /* taken from every value in a sum: with bounds, a visit alone is a loss */
    int walk_count;
    snk_walk *walks;

    /* Features. */
    const snk_amaf *amaf;
    const snk_graph *graph;
    const snk_proofs *proofs;
    void (*halve)(snk_search *search);
    void (*run_span)(snk_search *search); /* NULL for one thread and no batches */
    void (*prepare_root)(snk_search *search);
    snk_ref *buckets;
    uint32_t bucket_count;
    snk_leaf *leaves; /* NULL without batches */
    bool cheap_leaves;
    snk_contender *contenders;
    int contender_count;
    float bonus[SNK_BONUS_ENTRIES]; /* the plain path's table */
    /* snk_simulate, or a faster way for a walk that has its nodes to itself. */
    int (*simulate_alone)(snk_walk *walk, int first, int count);

    /* The present run. */
    const void *root_state;
    snk_budget budget;
    snk_random seeds;
    uint64_t run_seed;
    uint64_t root_key; /* the root's `path_key` */
    double start, deadline, next_progress;
    bool finished;
    bool moved;   /* the root has advanced, which left garbage */
    bool full;    /* the tree will not grow any more in this run */
    int winner;   /* halving's lane, or -1 */
    int32_t age;  /* at least the visits of any node */
    int32_t goal; /* simulations of this span, which lasts until the threads next rest */
    snk_search_stats stats;

    /* Written by any thread, but seldom. */
    int32_t halt;
    int32_t overflowed; /* a node did not fit */
    int32_t fault;      /* a snk_fault */
    double low, high;

    snk_tree tree;
    int32_t claimed, done; /* simulations of this span */
    char apart[SNK_CACHE_LINE];
};

typedef enum snk_fault { SNK_NO_FAULT, SNK_BAD_PLAYER, SNK_BAD_ACTIONS, SNK_BAD_VALUES } snk_fault;

/* search.c */
snk_status snk_validate_game(const snk_game *game, snk_error *error);
snk_status snk_out_of_memory(snk_error *error);
void *snk_create_state(const snk_game *game);
void snk_destroy_state(const snk_game *game, void *state);
/* Replaces the walks with `count` new ones, or fails and changes nothing. */
snk_status snk_create_walks(snk_search *search, int count, snk_error *error);
/* Drops the tree, and settles all that depends on the features in use. */
void snk_configure(snk_search *search);

/* expand.c */
void snk_clear_tree(snk_search *search);
void snk_forget_chunks(snk_search *search);
/* Zeroed, with `count` lanes. NULL at the cap on memory. */
snk_node *snk_allocate(snk_walk *walk, int count);
/* Fills walk->actions. False, with the run's fault set, if the game answers nonsense. */
bool snk_list_actions(snk_walk *walk, int player);
/* A node for the listed actions, not yet linked. */
snk_node *snk_create_node(snk_walk *walk, int player);
/* Turns the weights that the game wrote into priors. */
void snk_set_priors(snk_walk *walk, snk_node *node);
/* Links `node` into an empty slot and returns it, or NULL if another thread was first. */
snk_node *snk_attach(snk_walk *walk, snk_ref *slot, snk_node *node, uint64_t tag);
uint64_t snk_tag_actions(const snk_walk *walk, int player, uint64_t salt);
/* The outcome with `tag` in the trie at `*slot`, or NULL with `*slot` where it belongs. */
snk_node *snk_find_outcome(const snk_tree *tree, snk_ref **slot, uint64_t tag);
/* The node that `slot` leads to in the walk's state, made if `expand`. NULL is a leaf. */
snk_node *snk_child(snk_walk *walk, snk_ref *slot, int player, bool expand);

/* choose.c */
/* Valid until the walk next uses its scratch arrays. */
snk_choice snk_describe(snk_walk *walk, const snk_node *node, bool contended);
int snk_best_score(snk_walk *walk, const snk_node *node, const snk_choice *choice);
int snk_choose_lane(snk_walk *walk, const snk_node *node);
/* The mover's mean, in the game's units. Needs a visit. */
double snk_lane_mean(const snk_search *search, const snk_node *node, int lane);

/* simulate.c */
void snk_start_simulation(snk_walk *walk);
/* Goes down to a leaf. Returns true if it needs evaluating; otherwise the values are set. */
bool snk_descend(snk_walk *walk, int number);
bool snk_try_solver(snk_walk *walk);
void snk_roll_out(snk_walk *walk);
void snk_back_up(snk_walk *walk);
/* Runs simulations `first` and up, `count` of them unless halted. Returns how many. */
int snk_simulate(snk_walk *walk, int first, int count);

/* plain.c: takes over `simulate_alone` if the search is nothing but UCT. */
void snk_choose_plain_path(snk_search *search);

/* territory.c: gives each thread subtrees of its own, if the features allow it. */
void snk_choose_territories(snk_search *search);
/* Brings the state from the root down to the floor. */
void snk_replay_path(snk_walk *walk);

/* widen.c */
int snk_open_lanes(const snk_search *search, const snk_node *node);
void snk_apply_widened(snk_walk *walk, snk_action action, int32_t visits);
void snk_sort_by_prior(snk_walk *walk, snk_node *node);

/* run.c */
/* Searches with the tree as it is, or a new one if there is no root. */
snk_status snk_run_tree(snk_search *search, const void *state, const snk_budget *budget,
                        snk_error *error);
/* Runs `count` more simulations, unless the run finishes first. */
void snk_spend(snk_search *search, int64_t count);
/* The thread's walk, ready for a span. */
snk_walk *snk_start_work(snk_search *search, int thread, bool contended);
/* Watches the clock, and fits the walk's pace to the cost of its simulations. */
void snk_keep_pace(snk_walk *walk);
/* Runs a span on several threads that share every node. */
void snk_work_together(snk_search *search);
/* Halts the span if the threads should rest, and returns the time. */
double snk_watch_clock(snk_search *search);

/* collect.c */
/* Frees what the root no longer reaches. */
void snk_collect(snk_search *search);
/* Frees the least visited nodes too, down to half the cap. */
void snk_prune(snk_search *search);
void snk_halve_visits(snk_search *search);

/* results.c */
snk_action_stats snk_lane_stats(const snk_search *search, const snk_node *node, int lane);
/* What lies under a lane, past its proof: a position, a trie of outcomes, or 0. */
snk_ref snk_subtree(const snk_tree *tree, const snk_node *node, int lane);
/* The most visited position under a lane, or 0. `outcome`, unless NULL, is the one wanted. */
snk_ref snk_position_after(const snk_search *search, const snk_node *node, int lane,
                           const uint64_t *outcome);

static inline uint64_t snk_extend_key(uint64_t key, snk_action action, uint64_t outcome) {
    return snk_random_stream(key + (uint32_t)action, outcome).state;
}

static inline void snk_halt(snk_search *search) {
    snk_store_int(&search->halt, true);
}

static inline float *snk_scratch(const snk_walk *walk, int array) {
    return walk->scratch + (size_t)array * walk->search->game.max_actions;
}

/* Each player's step rewards before the step at `depth`. */
static inline double *snk_earned(const snk_walk *walk, int depth) {
    return walk->earned + (size_t)depth * walk->search->game.players;
}

/* A player's value from the step at `depth` onwards. */
static inline double snk_value_from(const snk_walk *walk, int depth, int player) {
    return walk->values[player] - snk_earned(walk, depth)[player];
}

/* What scales a difference of values into 0..1. */
static inline double snk_value_scale(const snk_search *search) {
    double range = snk_load_real(&search->high) - snk_load_real(&search->low);
    return range > 0 ? 1 / range : 0;
}

/* Threads may lose each other's updates here, and a later value repairs that. */
static inline void snk_widen_range(snk_search *search, double value) {
    if (value < snk_load_real(&search->low))
        snk_store_real(&search->low, value);
    if (value > snk_load_real(&search->high))
        snk_store_real(&search->high, value);
}

static inline void snk_copy_state(const snk_game *game, void *to, const void *from) {
    if (game->copy)
        game->copy(to, from);
    else
        memcpy(to, from, game->state_size);
}

static inline void snk_return_to_root(snk_walk *walk) {
    const snk_search *search = walk->search;
    if (search->game.rewind && walk->copied)
        search->game.rewind(walk->state, search->root_state);
    else
        snk_copy_state(&search->game, walk->state, search->root_state);
    walk->copied = true;
}

static inline void snk_clear_values(snk_walk *walk) {
    /* Most games have one or two players, and this size needs no call. */
    if (SNK_FULL_ENGINE && walk->search->game.players <= 2)
        walk->values[0] = walk->values[1] = 0;
    else
        memset(walk->values, 0, sizeof walk->values);
}

static inline void snk_evaluate(snk_walk *walk) {
    const snk_game *game = &walk->search->game;
    if (game->evaluate)
        game->evaluate(walk->state, &walk->sim, walk->values);
    else
        snk_roll_out(walk);
}

static inline void snk_value_leaf(snk_walk *walk, int player) {
    const snk_game *game = &walk->search->game;
    if (player != SNK_GAME_OVER)
        snk_evaluate(walk);
    else if (game->result)
        game->result(walk->state, walk->values);
}

static inline void snk_return_to_top(snk_walk *walk) {
    if (!SNK_THREADS || !walk->floor)
        snk_return_to_root(walk);
    else if (walk->checkpoint)
        memcpy(walk->state, walk->checkpoint, walk->search->game.state_size);
    else
        snk_replay_path(walk);
}

/* After backing up: the node where that stopped is solved. */
static inline bool snk_is_settled(const snk_walk *walk) {
    return walk->exact && walk->search->proofs;
}

static inline void snk_add_to_totals(snk_walk *walk) {
    if (SNK_THREADS && walk->floor)
        for (int player = 0; player < walk->search->game.players; player++)
            walk->totals[player] += walk->values[player];
}

#endif
