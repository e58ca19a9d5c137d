/* Selection rules: which action a simulation takes at a node of the tree. */
#ifndef SNAKE_SEARCH_RULE_H
#define SNAKE_SEARCH_RULE_H

#include <snake/game.h>

SNK_BEGIN_DECLS

/* A snapshot of one node, valid during the call. Each array has `count` entries. Means are the
 * mover's, scaled so that the range of values is 0..1, and are 0 where there are no visits.
 * Simulations still under way count as losses. */
typedef struct snk_choice {
    int count;
    int player;
    int depth; /* 0 at the root */
    const snk_action *actions;
    const float *visits;
    const float *means;
    const float *priors;      /* sum to 1; NULL if the game has none */
    const float *rave_visits; /* all-moves-as-first statistics; NULL unless the rule asks */
    const float *rave_means;
    float total_visits;
    float exploration; /* from the options */
    const void *user;  /* from the rule */
} snk_choice;

/* To write your own, zero one and set `score`. It must outlive the searches that use it. */
typedef struct snk_rule {
    /* Writes a score for each action. The highest is taken, and the first of equals. */
    void (*score)(const snk_choice *choice, float *scores);
    const void *user;
    const struct snk_amaf *amaf; /* snk_rave.amaf to be given RAVE statistics, or NULL */
} snk_rule;

/* Every action once, and then mean + exploration * sqrt(ln(total_visits) / visits). */
extern const snk_rule snk_uct;

/* mean + exploration * prior * sqrt(total_visits) / (1 + visits). An untried action is taken to
 * have the node's mean. */
extern const snk_rule snk_puct;

/* UCT on a blend of the mean with the all-moves-as-first mean, which fades as visits grow. Needs
 * the game's `action_limit`, and likes little exploration. To tune it, copy it and point `user` to
 * a float: the visits at which both means weigh the same (1000 otherwise). */
extern const snk_rule snk_rave;

SNK_END_DECLS
#endif
