#include "snakes/timer.h"
#include <math.h>
#include <snake/clock.h>

/* The contest allows 4 s, and does not say of which clock. */
static const double default_seconds = 3.3, default_cpu_seconds = 3.7, default_total_seconds = 3.7;

/* A busy machine can make a wait this long. Any more is a slow judge, and is not our cost. */
static const double longest_pipe_wait = 0.02;

/* Shares of the clock: search plans to stop at the first, and EXIT is played at the second. */
static const double planned_share = 0.94, last_share = 0.98;

/* Measured on contest boards, as shares of the playable cells: how long the first snake may last,
 * and what is left when no region is worth a snake. */
static const double first_snake_turns = 0.37, empty_at_the_end = 0.06;

/* Also measured: the searches of a game. Their number hardly depends on the board's size, but small
 * ones are rarer, so it only counts until this share of the first snake has shown its own rate. */
static const double searches_per_game = 2000, fewest_searches_left = 200, warm_up = 0.05;
/* The rate still rises, as the judge has fewer cells to land on. */
static const double later_rate = 1.3;
/* The time kept for planning whole paths, in searches. */
static const double searches_for_harvest = 300;
static const double usual_simulation_seconds = 5e-6;

enum {
    MOVES_PER_CPU_READING = 64, /* that clock costs as much as several moves */
    WARM_UP_PARTS = 100,        /* the first hundredth of a game says little about its pace */
    FEWEST_SIMULATIONS = 8,
    CELLS_PER_SIMULATION = 4, /* more search than this gains nothing on a small board */
    LATER_SNAKE_PARTS = 8     /* a cell of a later snake is worth this much less */
};

snk_timer snk_timer_start(const snk_options *options, bool over_pipes) {
    bool timed = options->seconds > 0, fixed_work = !timed && options->simulations > 0;
    bool in_contest = over_pipes && !timed && !fixed_work && !options->threads;
    return (snk_timer){.wall_limit = timed        ? options->seconds
                                     : fixed_work ? INFINITY
                                                  : default_seconds,
                       .cpu_limit = in_contest ? default_cpu_seconds : INFINITY,
                       .total_limit = in_contest ? default_total_seconds : INFINITY,
                       .wall_start = snk_wall_seconds(),
                       .cpu_start = snk_cpu_seconds()};
}

void snk_timer_waited(snk_timer *timer, double seconds) {
    timer->waited += seconds;
    timer->piped += fmin(seconds, longest_pipe_wait);
}

/* Returns the wall time used since the last reading. */
static double read_clocks(snk_timer *timer, bool with_cpu) {
    double before = timer->wall;
    timer->wall = snk_wall_seconds() - timer->wall_start - timer->waited;
    if (with_cpu && timer->cpu_limit < INFINITY)
        timer->cpu = snk_cpu_seconds() - timer->cpu_start;
    else
        timer->cpu += timer->wall - before;
    return timer->wall - before;
}

static double share_after(const snk_timer *timer, double seconds) {
    return fmax((timer->wall + seconds) / timer->wall_limit,
                (timer->cpu + seconds) / timer->cpu_limit);
}

static double share_with_pipes(const snk_timer *timer) {
    return fmax(share_after(timer, 0), (timer->wall + timer->piped) / timer->total_limit);
}

bool snk_timer_next_move(snk_timer *timer) {
    if (timer->wall_limit == INFINITY)
        return true;
    double spent = read_clocks(timer, timer->moves % MOVES_PER_CPU_READING == 0);
    if (timer->moves++)
        timer->longest_move = fmax(timer->longest_move, spent);
    else
        timer->first_share = share_with_pipes(timer);
    return share_after(timer, timer->longest_move) < last_share;
}

int64_t snk_timer_allowance(const snk_timer *timer, const snk_board *board, double *seconds) {
    const snk_board_state *state = &board->state;
    double used = share_with_pipes(timer), cells = board->playable;
    double share_per_move = (used - timer->first_share - timer->search_share) /
                            ((double)timer->moves + cells / WARM_UP_PARTS);
    double moves_left = fmax(0, state->empty - empty_at_the_end * cells) / 2;
    double spare = planned_share - used - share_per_move * moves_left;
    *seconds = spare * timer->wall_limit / 2;

    double share_per_simulation =
        (timer->search_share + searches_per_game * usual_simulation_seconds / timer->wall_limit) /
        (timer->search_budgets + searches_per_game);
    double past = state->turn / (first_snake_turns * cells);
    double rate = ((double)timer->searches + warm_up * searches_per_game) / (past + warm_up);
    double searches_left = later_rate * rate * (1 - past);
    double simulations = spare / share_per_simulation /
                         (fmax(searches_left, fewest_searches_left) + searches_for_harvest);
    simulations = fmin(simulations, FEWEST_SIMULATIONS + cells / CELLS_PER_SIMULATION);
    if (state->snake_count > 1)
        simulations = fmin(simulations, FEWEST_SIMULATIONS + simulations / LATER_SNAKE_PARTS);
    return simulations < FEWEST_SIMULATIONS ? 0 : (int64_t)simulations;
}

void snk_timer_searched(snk_timer *timer, int64_t simulations) {
    double before = share_with_pipes(timer);
    read_clocks(timer, true);
    timer->search_share += share_with_pipes(timer) - before;
    timer->searches += simulations > 0;
    timer->search_budgets += (double)simulations;
}
