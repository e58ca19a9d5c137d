/* Small games whose right answers are known. */
#ifndef TEST_SEARCH_GAMES_H
#define TEST_SEARCH_GAMES_H

#include <snake/search.h>

enum { TOY_PLAYERS = 3, CHART_ACTIONS = 8 };

/* A game written out as a chart of places. Place 0 is the start, and a place with no moves is an
 * end. The action of a move is its index plus the place's `first_action`. */
typedef struct chart_move {
    int to;
    double reward; /* the mover's */
    int or_to;     /* where chance leads instead, */
    double odds;   /* this often */
} chart_move;

typedef struct chart_place {
    int player;
    int count;
    chart_move moves[CHART_ACTIONS];
    double values[TOY_PLAYERS];
    snk_action first_action;
} chart_place;

typedef struct chart {
    const chart_place *places;
    int at;
    bool hides_outcomes;
} chart;

/* Keys are places. An illegal action aborts. */
snk_game chart_game(int players);

/* A game made up by a hash: movers, actions, rewards and results are all arbitrary. Each level has
 * `width` positions, so a small width gives many transpositions. */
typedef struct maze {
    uint64_t seed;
    int players, levels, width;
    bool rewards; /* along the way */
    bool chance;  /* each action has three outcomes */
    int grades;   /* a result is one of this many values in 0..1 */
    int level, spot;
} maze;

enum { MAZE_ACTIONS = 4, MAZE_ACTION_LIMIT = 16 };

/* With keys, priors and an action limit. An illegal action aborts. */
snk_game maze_game(const maze *start);

/* The values under best play, by plain minimax. Not for chance. */
void maze_values(const maze *state, double *values);

/* The mover's value of one action, under best play after it. */
double maze_action_value(const maze *state, snk_action action);

/* One choice among `count` arms. Arm i pays offset + scale * (mean + noise), where the mean is 0.5,
 * or 0.5 + lead for the best arm, and the noise is uniform and `noise` wide. */
typedef struct bandit {
    int count, best;
    double lead, noise, offset, scale;
    bool pulled;
    double payout;
} bandit;

snk_game bandit_game(const bandit *start);

/* The optional features, as bits, for tests that try them in every combination. */
enum {
    WITH_PROOFS = 1,
    WITH_TRANSPOSITIONS = 2,
    WITH_HALVING = 4,
    WITH_BATCHES = 8,
    ALL_FEATURES = 15,
    TOY_BATCH = 8
};

/* Creates a search and turns the features on. On failure `*search` may still need destroying. */
snk_status create_with(const snk_game *game, const snk_search_options *options, int features,
                       snk_search **search, snk_error *error);

#endif
