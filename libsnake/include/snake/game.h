/* A game as the engine sees it: one struct of callbacks. Zero it, and fill in what you have.
 *
 * The engine keeps one working state for each thread, and never stores a state in its tree. With
 * several threads, callbacks run at the same time on different states. */
#ifndef SNAKE_GAME_H
#define SNAKE_GAME_H

#include <snake/random.h>
#include <snake/status.h>
#include <stdbool.h>
#include <stddef.h>

SNK_BEGIN_DECLS

/* Any number but SNK_NO_ACTION, with whatever meaning the game gives it. */
typedef int32_t snk_action;

enum {
    SNK_NO_ACTION = INT32_MIN,
    SNK_GAME_OVER = -1, /* what `player` returns at the end */
    SNK_MAX_PLAYERS = 16,
    SNK_MAX_ACTIONS = 65535 /* in one state */
};

/* The simulation that a callback is part of. The engine owns it. To call your own callbacks
 * outside a search, zero one and seed `random`. */
typedef struct snk_sim {
    snk_random random; /* the only source of chance that a callback may use */
    void *user;        /* the game's `user` */
    int thread;        /* 0..threads-1, and never shared at one time: an index for scratch space */
    uint64_t outcome;  /* 0 before `apply`, which may name here what chance did */
    double rewards[SNK_MAX_PLAYERS]; /* with `step_rewards`, `apply` adds to each player's */
    struct snk_walk *walk;           /* private */
} snk_sim;

/* One position for `evaluate_batch`. The game is not over in it. */
typedef struct snk_leaf {
    void *state; /* may be changed */
    snk_sim *sim;
    const snk_action *actions;
    int action_count;
    float *priors;  /* out, optional: a weight for each action; all 1 on entry */
    double *values; /* out: as for `evaluate` */
} snk_leaf;

/* Every player maximises their own value: the step rewards still to come, plus the result.
 * A `values` argument has an entry for each player, all 0 on entry. Values must be finite. */
typedef struct snk_game {
    /* Required. */

    int players;       /* 1..SNK_MAX_PLAYERS */
    int max_actions;   /* the most that `actions` ever lists */
    size_t state_size; /* bytes of a state; not needed with `create` and `copy` */

    /* Who moves, from 0, or SNK_GAME_OVER. A player may move many times in a row. */
    int (*player)(const void *state);
    /* Writes the distinct legal actions and returns their number: at least 1 before the end. */
    int (*actions)(const void *state, snk_action *actions);
    /* Plays a legal action, and then whatever chance does in reply. */
    void (*apply)(void *state, snk_action action, snk_sim *sim);
    /* The values of a finished game. May be NULL if `step_rewards` are all there is. */
    void (*result)(const void *state, double *values);

    /* States that memcpy cannot copy, or that are too large to. */

    void *user;                  /* for `create`, `evaluate_batch` and every snk_sim */
    void *(*create)(void *user); /* a state to copy into; NULL if out of memory */
    void (*destroy)(void *state);
    /* Makes `to`, which is new (zeroed, without `create`) or was used before, equal to `from`.
     * Several threads may copy from one state at once. */
    void (*copy)(void *to, const void *from);
    /* A cheaper `copy`, for a state that was copied from `root` and has only been played on. */
    void (*rewind)(void *state, const void *root);

    /* Values. */

    /* Bounds on every value, such as 0 and 1. Left equal, the range seen so far is used. */
    double min_value, max_value;
    bool step_rewards; /* `apply` adds to sim->rewards */

    /* Chance. Set this if `apply` draws from sim->random. Each sim->outcome of an action gets its
     * own subtree. Outcomes left with one id share statistics (open loop) as long as the mover and
     * the list of actions are the same, so an action is never played where it is illegal. */
    bool stochastic;

    /* Leaves. With neither `evaluate` nor `evaluate_batch`, the engine plays at random. */

    /* Your rollout or estimate of an unfinished game. It may play on `state`. What it adds to
     * sim->rewards counts as well as `values`. */
    void (*evaluate)(void *state, snk_sim *sim, double *values);
    /* A costly evaluator, given many leaves at once: see snk_search_use_batches. */
    void (*evaluate_batch)(void *user, snk_leaf *leaves, int count);
    /* Exact values of an unfinished game under best play. Returns false to give up, leaving the
     * position as it was. Asked before each evaluation: see snk_search_use_proofs. */
    bool (*solve)(void *state, snk_sim *sim, double *values);

    /* Knowledge. */

    /* Writes a weight >= 0 for each action; the engine scales them to sum to 1. */
    void (*priors)(const void *state, const snk_action *actions, int count, float *priors);
    /* Equal for states with the same mover, actions and values to come, such as snk_hash of the
     * position. Mirror images number their actions differently, so they need different keys. */
    uint64_t (*key)(const void *state);
    int action_limit; /* for RAVE: every action is in 0..action_limit-1 */
} snk_game;

/* For RAVE, `evaluate` reports each move of its rollout with this. Otherwise it does nothing. */
void snk_sim_played(snk_sim *sim, int player, snk_action action);

/* True once the search is out of time or was told to stop: a slow callback should then give up.
 * It reads the clock. False outside a search. */
bool snk_sim_expired(const snk_sim *sim);

/* Plays `games` random games from `start`, trying every callback that `game` has. A broken one
 * gives SNK_BAD_ARGUMENT and a message that starts with its name. `start` is not changed. */
snk_status snk_game_check(const snk_game *game, const void *start, int games, uint64_t seed,
                          snk_error *error);

SNK_END_DECLS
#endif
