/* The player's clock: how much search it can afford, and when to leave the game. */
#ifndef SNAKE_SNAKES_TIMER_H
#define SNAKE_SNAKES_TIMER_H

#include <snake/options.h>
#include <snake/snakes_board.h>

/* Times are seconds. A "share" is of whichever limit is nearest to running out. */
typedef struct snk_timer {
    double wall_limit;  /* on wall time, less the waits for the judge */
    double cpu_limit;   /* on the CPU time of the process */
    double total_limit; /* on wall time with the pipes' cost; only search stops for this one */
    double wall_start, cpu_start;
    double waited, piped;  /* all waits, and the part of them that is the pipes' doing */
    double wall, cpu;      /* used, at the last reading */
    double longest_move;   /* without its search */
    double first_share;    /* used before the first move */
    double search_share;   /* used by search */
    double search_budgets; /* the simulations allowed to all searches so far */
    int64_t moves, searches;
} snk_timer;

/* `over_pipes` says that the process does nothing but play, against a judge of its own. */
snk_timer snk_timer_start(const snk_options *options, bool over_pipes);

void snk_timer_waited(snk_timer *timer, double seconds);

/* Reads the clocks at the start of a move, and says whether there is time to play one. */
bool snk_timer_next_move(snk_timer *timer);

/* The size of the next search, or 0 if there is no time for one. It must end within `*seconds`. */
int64_t snk_timer_allowance(const snk_timer *timer, const snk_board *board, double *seconds);

/* Charges the time since snk_timer_next_move to a search of that size. */
void snk_timer_searched(snk_timer *timer, int64_t simulations);

#endif
