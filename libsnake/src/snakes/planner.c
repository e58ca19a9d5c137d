#include "snakes/planner.h"
#include "snakes/dilemma.h"
#include "snakes/lookout.h"
#include "snakes/regions.h"
#include "snakes/tuning.h"
#include <math.h>
#include <snake/clock.h>
#include <string.h>

enum {
    SMALLEST_STAKE = 60, /* cells in reach that are worth a search */
    /* The judge finds an empty cell by trying cells, which is slow on a board this full. */
    SPARSEST_BOARD = 16
};

struct snk_planner {
    const snk_params *params;
    const snk_snakes_policy *policy;
    snk_board *board;
    snk_snakes_report *report;
    snk_random random;
    snk_lookout lookout;
    snk_escapes escapes;
    snk_dilemma dilemma;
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
    created->dilemma.params = created->params;
    created->dilemma.board = board;
    snk_status status = snk_dilemma_prepare(&created->dilemma, options->threads,
                                            snk_random_bits(&created->random), error);
    return status ? status
                  : snk_lookout_init(&created->lookout, created->params, board, options->threads,
                                     error);
}

void snk_planner_destroy(snk_planner *planner) {
    if (!planner)
        return;
    snk_search_destroy(planner->dilemma.search);
    snk_lookout_release(&planner->lookout);
    free(planner->escapes.paths.nodes);
    free(planner->escapes.closes);
    free(planner);
}

/* The steps from one of our ends to the nearest end of the judge's that shares its region. */
static int steps_to_judge(const snk_board *board) {
    int nearest = INT32_MAX;
    for (int side = 0; side < 2; side++)
        for (int end = 0; end < 2; end++) {
            snk_cell judge = board->state.snakes[SNK_JUDGE].ends[side];
            snk_cell ours = board->state.snakes[SNK_PLAYER].ends[end];
            int steps = snk_steps_apart(board, judge, ours);
            if (steps < nearest && snk_reach(board, ours) >= SMALLEST_STAKE &&
                snk_touches(board, judge, snk_roomiest_neighbour(board, ours)))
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
    if (state->turn < planner->next_turn || !judge->length || !state->snakes[SNK_PLAYER].length ||
        state->empty < snk_cell_limit(board) / SPARSEST_BOARD)
        return false;
    int steps = steps_to_judge(board), range = snk_tuned_count(planner->params, PLAN_RANGE);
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
    snk_option *line = &planner->dilemma.options[0];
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
    planner->dilemma.count = 1;
    snk_board_rewind(board, &mark);
}

/* Offers the rest of the escape that an end is on, so that a better one has to beat it. */
static void offer_current_escape(snk_planner *planner) {
    const snk_option *current = &planner->chosen;
    int step = planner->board->state.turn - planner->chosen_turn;
    if (current->shared || step >= current->route.length)
        return;
    snk_option *rest = &planner->dilemma.options[planner->dilemma.count];
    *rest = *current; /* one end takes all its steps */
    rest->route.length -= step;
    memcpy(rest->route.cells, current->route.cells + step,
           (size_t)rest->route.length * sizeof(snk_cell));
    snk_dilemma_keep(&planner->dilemma);
}

/* With a future on the board that has shut `end` in, offers two escapes: one that starts now, and
 * one that starts some way along the line. Returns whether either is new. */
static bool offer_escapes(snk_planner *planner, const snk_board_state *mark, int end) {
    snk_dilemma *dilemma = &planner->dilemma;
    const snk_option *line = &dilemma->options[0];
    int known = dilemma->count, wait = snk_tuned_count(planner->params, PLAN_WAIT);
    wait = wait < line->shared ? wait : line->shared;
    for (int shared = 0; shared <= wait; shared += wait)
        if (dilemma->count < SNK_MAX_OPTIONS - 1 &&
            snk_threat_escape(&planner->escapes, planner->board, mark, planner->params, line,
                              shared, end, &dilemma->options[dilemma->count]))
            snk_dilemma_keep(dilemma);
    return dilemma->count > known;
}

/* Solves a sample that the lookout has flagged. Returns for how many ends it found a new escape. */
static int solve_trap(snk_planner *planner, int64_t sample) {
    snk_board_state mark = planner->board->state;
    unsigned shut_in = snk_lookout_play(&planner->lookout, planner->board, sample);
    int solved = 0;
    for (int end = 0; end < 2; end++)
        solved += shut_in >> end & 1 && offer_escapes(planner, &mark, end);
    snk_board_rewind(planner->board, &mark);
    return solved;
}

/* Samples futures of the line, until enough of them have suggested escapes. */
static void probe(snk_planner *planner, int64_t limit, double deadline) {
    snk_lookout *lookout = &planner->lookout;
    snk_lookout_watch(lookout, &planner->dilemma.options[0], snk_random_bits(&planner->random));
    int traps_left = snk_tuned_count(planner->params, PLAN_ESCAPES);
    int64_t done = 0;
    do {
        int count = (int)fmin(SNK_SAMPLES_PER_LOOKOUT * lookout->threads, (double)(limit - done));
        for (uint64_t traps = snk_lookout_scan(lookout, done, count); traps && traps_left > 0;
             traps &= traps - 1)
            traps_left -= solve_trap(planner, done + __builtin_ctzll(traps));
        done += count;
    } while (done < limit && traps_left > 0 && snk_wall_seconds() < deadline);
    planner->report->simulations += done;
}

snk_status snk_planner_search(snk_planner *planner, const snk_policy_context *context,
                              const snk_plan *plan, int64_t simulations, double seconds,
                              snk_error *error) {
    snk_dilemma *dilemma = &planner->dilemma;
    seconds /= 2; /* for each of the two parts */
    lay_line(planner, *context, plan);
    if (dilemma->options[0].route.length)
        probe(planner, (int64_t)ceilf(snk_tuned(planner->params, PLAN_PROBES) * (float)simulations),
              seconds > 0 ? snk_wall_seconds() + seconds : INFINITY);
    bool in_danger = dilemma->count > 1;
    if (in_danger)
        offer_current_escape(planner);
    planner->chosen.route.length = 0;
    if (!in_danger)
        return SNK_OK;

    snk_budget budget = {.simulations = simulations, .seconds = seconds};
    snk_status status = snk_dilemma_search(dilemma, budget, error);
    if (status != SNK_OK)
        return status;
    planner->report->searches++;
    planner->report->simulations += snk_search_get_stats(dilemma->search).simulations;
    planner->chosen = dilemma->options[snk_search_best(dilemma->search)];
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
