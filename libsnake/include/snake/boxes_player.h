/* Playing Dots and Boxes: policies, the game as the engine sees it, and whole players. */
#ifndef SNAKE_BOXES_PLAYER_H
#define SNAKE_BOXES_PLAYER_H

#include <snake/boxes.h>
#include <snake/game.h>
#include <snake/options.h>

SNK_BEGIN_DECLS

/* Plays the rollouts and every move that is neither searched nor solved. */
typedef struct snk_boxes_policy {
    const char *name;
    /* Returns a legal line of an unfinished position. Several threads call it at once. */
    int (*choose)(const snk_boxes_position *position, snk_random *random, const snk_params *params,
                  void *context);
    void *context; /* stays the caller's */
} snk_boxes_policy;

/* The static policy called "chains" (the default, also for NULL) or "random"; otherwise NULL. */
const snk_boxes_policy *snk_boxes_find_policy(const char *name);

/* The game for snk_search. A state is a snk_boxes_position, an action is a line, and rollouts are
 * uniformly random. A win is worth 1, a tie 0.5 and a loss 0. */
snk_game snk_boxes_game(void);

/* The default clock, every core, and the parameter table. */
snk_options snk_boxes_default_options(void);

/* Keeps memory between moves and games, on boards of any size. One call at a time. */
typedef struct snk_boxes_player snk_boxes_player;

typedef struct snk_boxes_choice {
    int line;
    bool overruled; /* search or the solver chose another line than the policy */
    bool proven;    /* `value` is exact */
    double value;   /* expected result, 0 for a loss to 1 for a win; 0.5 if not searched */
    int64_t simulations, solver_nodes;
} snk_boxes_choice;

/* Copies `options`. `policy` plays unless options->policy names another; it must outlive the
 * player, and NULL is the default one. The caller destroys `*player`, which is NULL after a
 * failure. */
snk_status snk_boxes_player_create(snk_boxes_player **player, const snk_options *options,
                                   const snk_boxes_policy *policy, snk_error *error);

/* NULL is allowed. */
void snk_boxes_player_destroy(snk_boxes_player *player);

/* Chooses a line of an unfinished position; the clock starts at the call. With
 * options.simulations and one thread, a new player given the same positions repeats its lines. */
snk_status snk_boxes_player_choose(snk_boxes_player *player, const snk_boxes_position *position,
                                   snk_boxes_choice *choice, snk_error *error);

/* A whole program: applies the command line to `options`, reads one position from stdin and prints
 * "row column". It prints help, reports and errors too, and returns what `main` should. */
int snk_boxes_main(int argc, char **argv, snk_options *options, const snk_boxes_policy *policy);

SNK_END_DECLS
#endif
