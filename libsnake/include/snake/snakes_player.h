/* A whole SNAKGAME player: a policy, the planner that searches over it, and their clock. */
#ifndef SNAKE_SNAKES_PLAYER_H
#define SNAKE_SNAKES_PLAYER_H

#include <snake/options.h>
#include <snake/snakes_policy.h>

SNK_BEGIN_DECLS

/* Good defaults, with the table of every tunable number. Add a policy's own with snk_params_add. */
snk_options snk_snakes_default_options(void);

typedef struct snk_snakes_report {
    int64_t moves;          /* played so far */
    int64_t searched_moves; /* of those, decided by search */
    int64_t searches;       /* against the judge's live snake; planned paths are not counted */
    int64_t simulations;    /* of those searches, each of 16 sampled futures */
    double search_seconds;  /* of those searches */
    bool overruled; /* the last move was an escape, in place of the policy's or a planned path's */
} snk_snakes_report;

/* Plays a game over two file descriptors, which stay the caller's. `policy` plays unless
 * options->policy names another; NULL is the default one. `report` may be NULL. Ignore SIGPIPE to
 * get a judge that has vanished as a status. */
snk_status snk_snakes_play(const snk_options *options, const snk_snakes_policy *policy, int input,
                           int output, snk_snakes_report *report, snk_error *error);

/* A whole program around snk_snakes_play: applies the command line to `options`, plays on stdin and
 * stdout, prints help, reports and errors, and returns what `main` should. */
int snk_snakes_main(int argc, char **argv, snk_options *options, const snk_snakes_policy *policy);

/* The same player in process, for one game. */
typedef struct snk_snakes_player snk_snakes_player;

/* Starts the clock. `board` may be in mid-game. It stays the caller's, who plays both sides' moves
 * on it, never rewinds it past a position that the player has seen, and keeps it until
 * snk_snakes_player_destroy. `options` is copied, and `policy` is as for snk_snakes_play.
 *
 * With options->simulations set there is no clock, that number is the size of each search, and on
 * one thread the same options give the same game. */
snk_status snk_snakes_player_create(const snk_options *options, const snk_snakes_policy *policy,
                                    snk_board *board, snk_snakes_player **player, snk_error *error);

/* Chooses a legal move, and leaves the board as it was. A policy's illegal move is
 * SNK_ILLEGAL_MOVE. Needs the player to be the side to move. */
snk_status snk_snakes_player_choose(snk_snakes_player *player, snk_move *move, snk_error *error);

/* Takes time spent waiting for the judge off the player's clock. */
void snk_snakes_player_waited(snk_snakes_player *player, double seconds);

/* Owned by the player, and kept up to date. */
const snk_snakes_report *snk_snakes_player_report(const snk_snakes_player *player);

/* NULL is safe. */
void snk_snakes_player_destroy(snk_snakes_player *player);

SNK_END_DECLS
#endif
