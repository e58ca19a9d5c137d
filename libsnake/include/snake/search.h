/* Monte Carlo tree search of any snk_game.
 *
 * Create a search once, run it for each move, and read the best action. Use a search from one
 * thread at a time; different searches share nothing. */
#ifndef SNAKE_SEARCH_H
#define SNAKE_SEARCH_H

#include <snake/search_rule.h>
#include <stdio.h>

SNK_BEGIN_DECLS

typedef struct snk_search snk_search;

/* Progressive widening: after n visits, 1 + factor * n^exponent choices are open. */
typedef struct snk_widening {
    double factor;   /* 0 opens all at once; usually 1 to 4 */
    double exponent; /* 0..1; usually 0.25 to 0.5 */
} snk_widening;

/* Start from snk_search_default_options(); the defaults are in brackets. A plain value. */
typedef struct snk_search_options {
    const snk_rule *rule; /* [&snk_uct] */
    double exploration;   /* [1] for values scaled to 0..1; usually 0.3 to 1.5 */
    uint64_t seed;        /* [0] */
    int threads;          /* [1] they share one tree; 0 is every core */
    size_t memory;        /* [256 MiB] cap on the tree, in bytes; touched only as it grows */
    int expand_after;     /* [1] evaluations of a leaf before it gets children */
    int max_depth;        /* [1000] most actions taken in the tree; 1 is a bandit at the root */
    int max_rollout;      /* [100000] moves before a default rollout is cut short */
    bool shuffle;         /* [true] try actions in random order; otherwise as the game lists them */
    /* [false] Common random numbers: the k-th simulation through each root action gets the same
     * sim->random, so that luck cancels when the actions are compared. */
    bool paired;
    snk_widening widen_actions;  /* [off] the highest priors open first */
    snk_widening widen_outcomes; /* [off] limits the distinct samples of each action's chance */
} snk_search_options;

snk_search_options snk_search_default_options(void);

/* Copies `game` and `options` (NULL for the defaults). The caller destroys `*search`, which is
 * NULL on failure. */
snk_status snk_search_create(const snk_game *game, const snk_search_options *options,
                             snk_search **search, snk_error *error);

/* Frees the search and its working states. NULL is allowed. */
void snk_search_destroy(snk_search *search);

/* Features. A program links only those that it calls. Each call drops the tree; one that fails
 * leaves the search as it was. */

/* Exact values, from finished games and from the game's `solve`, go up the tree, and a solved root
 * ends the run. One action worth `max_value` proves its node. Not for stochastic games. */
snk_status snk_search_use_proofs(snk_search *search, snk_error *error);

/* States with one key share one node. Needs the game's `key`. */
snk_status snk_search_use_transpositions(snk_search *search, snk_error *error);

/* Sequential halving at the root: rounds of equal visits, each dropping the worse half of the
 * actions. Every run then needs a budget of simulations. */
snk_status snk_search_use_halving(snk_search *search, snk_error *error);

/* Simulations go in rounds of `size` (1..4096, usually 8 to 256), each with a state of its own.
 * The leaves of a round go to the game's `evaluate_batch` in one call, or else are shared among the
 * threads. This is also the reproducible mode: a seed, a size and a number of simulations give one
 * result at any thread count. */
snk_status snk_search_use_batches(snk_search *search, int size, snk_error *error);

/* Running. */

/* A flag that ends the runs whose budget points to it. Zero it before use. */
typedef struct snk_stop {
    int requested; /* private */
} snk_stop;

/* Safe from any thread or a signal handler, before or during a run. */
void snk_stop_request(snk_stop *stop);

/* A run ends at the first limit reached. Zero is no limit, but one must be set. */
typedef struct snk_budget {
    int64_t simulations;
    double seconds; /* of wall time */
    const snk_stop *stop;
    /* Called on the caller's thread while the others rest, so it may read the results. Returns
     * false to end the run. */
    bool (*progress)(const snk_search *search, void *user);
    void *user;
    double progress_seconds; /* between calls; 0 is 0.1 */
} snk_budget;

/* Searches `state` with a new tree; starting costs under a microsecond and allocates nothing.
 * `state` is only read, and only during the call. A finished game is SNK_BAD_ARGUMENT. After
 * SNK_OK there is a legal best action, however short the run. */
snk_status snk_search_run(snk_search *search, const void *state, snk_budget budget,
                          snk_error *error);

/* Moves the root down by an action that was really played, by anyone. `outcome` is the id of what
 * chance did, or 0. Returns whether any of the tree is left. */
bool snk_search_advance(snk_search *search, snk_action action, uint64_t outcome);

/* As snk_search_run, but adds to the present tree. `state` must be the last run's, after the
 * actions given to snk_search_advance since. */
snk_status snk_search_resume(snk_search *search, const void *state, snk_budget budget,
                             snk_error *error);

/* Each run draws new random numbers. This restarts them, as if created with `seed`. */
void snk_search_seed(snk_search *search, uint64_t seed);

/* Results. */

typedef struct snk_action_stats {
    snk_action action;
    int visits;
    double value; /* the mover's mean in the game's units, or the exact value; 0 if untried */
    double prior;
    bool proven;
} snk_action_stats;

/* The action to play: the most visited, or halving's winner, unless a proof knows better.
 * SNK_NO_ACTION if there is no tree. */
snk_action snk_search_best(const snk_search *search);

/* The statistics of one root action; all 0, with SNK_NO_ACTION, if the root has no such action. */
snk_action_stats snk_search_action(const snk_search *search, snk_action action);

/* Writes up to `capacity` root actions, in the order first tried, and returns how many it wrote. */
int snk_search_actions(const snk_search *search, snk_action_stats *stats, int capacity);

/* Writes up to `capacity` steps of the main line, through the most visited outcomes of chance, and
 * returns how many it wrote. */
int snk_search_line(const snk_search *search, snk_action_stats *line, int capacity);

typedef struct snk_search_stats {
    int64_t simulations; /* of the last run */
    double seconds;      /* of the last run */
    int64_t nodes;       /* positions that have children */
    size_t bytes;        /* of the cap, in use */
    int prunings;        /* times that the last run met the cap and dropped its least used nodes */
    int threads;         /* every sim->thread is below this */
    bool solved;         /* the best action and its value are exact */
} snk_search_stats;

snk_search_stats snk_search_get_stats(const snk_search *search);

/* What to draw. All zero draws the whole tree, with actions as numbers. */
typedef struct snk_dot_options {
    int max_depth;
    int min_visits;
    /* Writes an action's name, as snprintf would. Any text is safe. */
    void (*label)(void *user, snk_action action, char *text, size_t size);
    void *user;
} snk_dot_options;

/* Writes the tree as Graphviz DOT, and flushes. `options` may be NULL. The caller closes `file`. */
snk_status snk_search_write_dot(const snk_search *search, const snk_dot_options *options,
                                FILE *file, snk_error *error);

SNK_END_DECLS
#endif
