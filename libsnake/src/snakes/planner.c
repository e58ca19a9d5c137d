#include "snakes/planner.h"
#include "snakes/dilemma.h"
#include "snakes/escape.h"
#include "snakes/lookout.h"
#include "snakes/regions.h"
#include "snakes/tuning.h"
#include <math.h>
#include <snake/clock.h>
#include <string.h>

enum {
    SMALLEST_STAKE = 60,      /* cells in reach that are worth a search */
    SIMULATIONS_PER_TRAP = 8, /* that is solved: more options need more to tell them apart */
    TRIES_PER_TRAP = 3,       /* many give no escape, or a known one */
    SAMPLES_PER_CLOCK_READING = 4096,
    /* Over the simulations of a search, the turns that it rests after seeing no danger. */
    REST_TIMES_SIMULATIONS = 48
};

struct snk_planner {
    const snk_params *params;
    const snk_snakes_policy *policy;
    snk_board *board;
    snk_snakes_report *report;
    snk_random random;
    snk_lookout lookout;
    snk_escapes escapes;
    snk_threat threat;
    snk_search *search; /* of the threat's options */
    unsigned watched;   /* a bit for each end that the judge is near */
    snk_option chosen;
    int32_t chosen_turn, next_turn; /* when it was chosen, and when to look again */
    snk_cell judge_start;           /* of the snake that both of those are about */
};

snk_status snk_planner_create(const snk_options *options, const snk_snakes_policy *policy,
                              snk_board *board, snk_snakes_report *report, snk_planner **planner,
                              snk_error *error) {
    snk_planner *created = *planner = calloc(1, sizeof *created);
    if (!created || !snk_paths_init(&created->escapes.paths, board) ||
        !(created->escapes.closes = calloc((size_t)snk_cell_limit(board), sizeof(int32_t))))
        return snk_fail(error, SNK_NO_MEMORY, "no memory for the planner");
    created->params = &options->params;
    created->policy = policy;
    created->board = board;
    created->report = report;
    created->random = snk_random_stream(options->seed, 1);
    snk_threat_init(&created->threat, created->params, board);
    snk_lookout_init(&created->lookout, &created->threat, options->threads);
    return snk_dilemma_create(options->threads, snk_random_bits(&created->random), &created->search,
                              error);
}

void snk_planner_destroy(snk_planner *planner) {
    if (!planner)
        return;
    snk_search_destroy(planner->search);
    free(planner->escapes.paths.nodes);
    free(planner->escapes.closes);
    free(planner);
}

/* The steps from one of our ends to the nearest end of the judge's that shares its region. */
static int steps_to_judge(const snk_board *board, int end) {
    snk_cell ours = board->state.snakes[SNK_PLAYER].ends[end];
    int nearest = INT32_MAX;
    for (int side = 0; side < 2 && snk_reach(board, ours) >= SMALLEST_STAKE; side++) {
        snk_cell judge = board->state.snakes[SNK_JUDGE].ends[side];
        int steps = snk_steps_apart(board, judge, ours);
        if (steps < nearest && snk_touches(board, judge, snk_roomiest_neighbour(board, ours)))
            nearest = steps;
    }
    return nearest;
}

bool snk_planner_wants_search(snk_planner *planner) {
    const snk_board *board = planner->board;
    const snk_board_state *state = &board->state;
    const snk_snake *judge = &state->snakes[SNK_JUDGE];
    if (judge->length == 1 && judge->ends[0] != planner->judge_start) {
        planner->judge_start = judge->ends[0];
        planner->next_turn = planner->chosen.route.length = 0;
    }
    if (state->turn < planner->next_turn || !judge->length || !state->snakes[SNK_PLAYER].length)
        return false;
    int steps = INT32_MAX, range = snk_tuned_count(planner->params, PLAN_RANGE);
    planner->watched = 0;
    for (int end = 0; end < 2; end++) {
        int apart = steps_to_judge(board, end);
        planner->watched |= (unsigned)(apart <= range) << end;
        steps = apart < steps ? apart : steps;
    }
    if (steps > range) {
        planner->chosen.route.length = 0;
        /* The gap shrinks by at most two steps a turn. */
        planner->next_turn = state->turn + (steps == INT32_MAX ? 1 : (steps - range) / 2);
        return false;
    }
    planner->next_turn =
        state->turn + 1 + (int)(snk_tuned(planner->params, PLAN_PAUSE) * (float)steps);
    return true;
}

/* How we would go on if the judge stood still. */
static void lay_line(snk_planner *planner, snk_policy_context context, const snk_plan *plan) {
    snk_board *board = planner->board;
    snk_board_state mark = board->state;
    snk_option *line = &planner->threat.options[0];
    line->route.length = 0;
    while (line->route.length < snk_tuned_count(planner->params, PLAN_LINE) && board->state.empty) {
        snk_move move = plan->trail.length ? snk_plan_move(plan, line->route.length)
                                           : planner->policy->choose(&context, board);
        line->ends[line->route.length] = move.from != board->state.snakes[SNK_PLAYER].ends[0];
        if (move.kind != SNK_EXTEND || snk_board_play(board, move) != SNK_LEGAL)
            break;
        line->route.cells[line->route.length++] = move.to;
        board->state.mover = SNK_PLAYER;
    }
    line->shared = line->route.length;
    snk_board_rewind(board, &mark);
    snk_threat_keep(&planner->threat);
}

/* Offers the rest of the escape that an end is on, so that a better one has to beat it. */
static void offer_current_escape(snk_planner *planner) {
    const snk_option *current = &planner->chosen;
    int step = planner->board->state.turn - planner->chosen_turn;
    if (current->shared || step >= current->route.length)
        return;
    snk_option *rest = &planner->threat.options[planner->threat.count];
    *rest = *current; /* one end takes all its steps */
    rest->route.length -= step;
    memcpy(rest->route.cells, current->route.cells + step,
           (size_t)rest->route.length * sizeof(snk_cell));
    snk_threat_keep(&planner->threat);
}

/* Solves a sample that the lookout has flagged. An end that it shuts in gets two escapes: one that
 * starts now, and one that starts some way along the line. Returns whether any is new. */
static bool solve_trap(snk_planner *planner, int32_t sample) {
    snk_threat *threat = &planner->threat;
    snk_future *future = planner->lookout.futures;
    unsigned shut_in = snk_lookout_sample(&planner->lookout, sample, future);
    const snk_option *line = &threat->options[0];
    int found = 0, known = threat->count, wait = snk_tuned_count(planner->params, PLAN_WAIT);
    wait = wait < line->shared ? wait : line->shared;
    snk_option escapes[2 * 2];
    snk_trap trap = {planner->board->state, line, future->played, 0};
    snk_threat_replay(threat, 0, future);
    for (; trap.end < 2; trap.end++)
        if (shut_in >> trap.end & 1)
            for (int shared = 0; shared <= wait && shared <= trap.played; shared += wait)
                found += snk_escape_find(&planner->escapes, planner->board, planner->params, &trap,
                                         shared, &escapes[found]);
    snk_board_rewind(planner->board, &trap.mark);
    for (int index = 0; index < found && threat->count < SNK_MAX_OPTIONS - 1; index++) {
        threat->options[threat->count] = escapes[index];
        snk_threat_keep(threat);
    }
    return threat->count > known;
}

/* Samples futures of the line, until enough of them have suggested escapes. */
static void probe(snk_planner *planner, int64_t simulations, double deadline) {
    const snk_params *params = planner->params;
    double futures = (double)simulations * SNK_FUTURES_PER_SIMULATION;
    int32_t limit = (int32_t)fmin(ceil(snk_tuned(params, PLAN_PROBES) * futures), INT32_MAX / 2.0);
    int wanted = (int)fmin(snk_tuned_count(params, PLAN_ESCAPES),
                           ceil((double)simulations / SIMULATIONS_PER_TRAP));
    int tries = TRIES_PER_TRAP * wanted;
    planner->lookout.seed = snk_random_bits(&planner->random);
    int32_t next = 0;
    while (next < limit && wanted && tries && snk_wall_seconds() < deadline) {
        int32_t stop = (int32_t)fmin(limit, next + SAMPLES_PER_CLOCK_READING);
        next = snk_lookout_next_trap(&planner->lookout, next, stop);
        if (next < stop) {
            wanted -= solve_trap(planner, next++);
            tries--;
        }
    }
    planner->report->simulations += next / SNK_FUTURES_PER_SIMULATION;
}

snk_status snk_planner_search(snk_planner *planner, const snk_policy_context *context,
                              const snk_plan *plan, int64_t simulations, double seconds,
                              snk_error *error) {
    snk_threat *threat = &planner->threat;
    seconds /= 2; /* for each of the two parts */
    snk_threat_set(threat, planner->watched);
    lay_line(planner, *context, plan);
    if (threat->options[0].route.length)
        probe(planner, simulations, seconds > 0 ? snk_wall_seconds() + seconds : INFINITY);
    bool in_danger = threat->count > 1;
    if (in_danger)
        offer_current_escape(planner);
    planner->chosen.route.length = 0;
    if (!in_danger) {
        planner->next_turn += (int32_t)(REST_TIMES_SIMULATIONS / simulations);
        return SNK_OK;
    }

    snk_budget budget = {.simulations = simulations > threat->count ? simulations : threat->count,
                         .seconds = seconds};
    snk_status status = snk_dilemma_search(planner->search, threat, budget, error);
    if (status != SNK_OK)
        return status;
    planner->report->searches++;
    planner->report->simulations += snk_search_get_stats(planner->search).simulations;
    planner->chosen = threat->options[snk_search_best(planner->search)];
    planner->chosen_turn = planner->board->state.turn;
    int32_t latest = planner->chosen_turn + snk_tuned_count(planner->params, PLAN_KEPT);
    if (planner->next_turn > latest)
        planner->next_turn = latest;
    return SNK_OK;
}

bool snk_planner_decide(snk_planner *planner, snk_move *move) {
    const snk_board *board = planner->board;
    snk_option *chosen = &planner->chosen;
    int step = board->state.turn - planner->chosen_turn;
    if (step >= chosen->route.length || board->state.turn >= planner->next_turn)
        return false;
    if (step < chosen->shared)
        return true;
    snk_cell from = board->state.snakes[SNK_PLAYER].ends[chosen->ends[step]];
    snk_move planned = snk_move_of(SNK_EXTEND, from, chosen->route.cells[step]);
    if (snk_board_check(board, planned) != SNK_LEGAL ||
        snk_region_size(board, planned.to) < snk_reach(board, from)) {
        chosen->route.length = planner->next_turn = 0;
        return false;
    }
    *move = planned;
    return true;
}
