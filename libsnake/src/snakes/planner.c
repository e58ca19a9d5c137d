#include "snakes/planner.h"
#include "snakes/regions.h"
#include "snakes/threat.h"
#include "snakes/tuning.h"
#include <math.h>
#include <snake/clock.h>
#include <snake/search.h>
#include <string.h>

enum {
    SEARCH_MEMORY = 1 << 20,
    SMALLEST_STAKE = 60, /* cells in reach that are worth a search */
    /* The judge finds an empty cell by trying cells, which is slow on a board this full. */
    SPARSEST_BOARD = 16
};

struct snk_planner {
    const snk_params *params;
    const snk_snakes_policy *policy;
    snk_board *board;
    snk_snakes_report *report;
    snk_search *search;
    snk_random random;
    snk_escapes escapes;
    snk_option options[SNK_MAX_OPTIONS]; /* the first is the policy's line */
    int option_count;
    snk_option chosen;
    int32_t chosen_turn, next_turn; /* when it was chosen, and when to look again */
    snk_cell judge_start;           /* of the snake that both of those are about */
};

/* The engine's state. Each thread's has a board of its own, which trails the real one. */
typedef struct position {
    const snk_planner *planner;
    snk_board *board;
    snk_board_state root;
    double value;
    bool finished;
} position;

static float worth_of_end(const snk_board *board, const snk_params *params, int end) {
    return snk_threat_worth(board, params,
                            snk_reach(board, board->state.snakes[SNK_PLAYER].ends[end]));
}

static void *create_position(void *user) {
    const snk_planner *planner = user;
    position *created = calloc(1, sizeof *created);
    if (!created || snk_board_clone(planner->board, &created->board, NULL) != SNK_OK) {
        free(created);
        return NULL;
    }
    created->planner = planner;
    created->root = created->board->state;
    return created;
}

static void destroy_position(void *state) {
    snk_board_destroy(((position *)state)->board);
    free(state);
}

static void copy_position(void *to, const void *from) {
    position *copy = to;
    snk_board_rewind(copy->board, &copy->root);
    snk_board_follow(copy->board, ((const position *)from)->board);
    copy->root = copy->board->state;
    copy->finished = false;
}

static int mover(const void *state) {
    return ((const position *)state)->finished ? SNK_GAME_OVER : 0;
}

static int list_options(const void *state, snk_action *actions) {
    int count = ((const position *)state)->planner->option_count;
    for (int index = 0; index < count; index++)
        actions[index] = index;
    return count;
}

static void play_option(void *state, snk_action action, snk_sim *sim) {
    position *now = state;
    const snk_params *params = now->planner->params;
    const snk_option *option = &now->planner->options[action];
    int played = snk_threat_play(now->board, option, &sim->random);
    /* Running wastes space, and waiting lets us see more of the snake before deciding. */
    float cost = option->shared ? 0 : snk_tuned(params, PLAN_BIAS);
    if (played > option->shared)
        cost += snk_tuned(params, PLAN_STEP) * (float)(played - option->shared);
    now->value = worth_of_end(now->board, params, 0) + worth_of_end(now->board, params, 1) - cost;
    now->finished = true;
}

static void report_value(const void *state, double *values) {
    values[0] = ((const position *)state)->value;
}

static snk_status create_search(snk_planner *planner, const snk_options *options,
                                snk_error *error) {
    snk_game game = {.players = 1,
                     .max_actions = SNK_MAX_OPTIONS,
                     .player = mover,
                     .actions = list_options,
                     .apply = play_option,
                     .result = report_value,
                     .user = planner,
                     .create = create_position,
                     .destroy = destroy_position,
                     .copy = copy_position,
                     .stochastic = true};
    snk_search_options settings = snk_search_default_options();
    settings.seed = snk_random_bits(&planner->random);
    settings.threads = options->threads;
    settings.memory = SEARCH_MEMORY;
    settings.shuffle = false;
    settings.paired = true;
    snk_status status = snk_search_create(&game, &settings, &planner->search, error);
    return status ? status : snk_search_use_halving(planner->search, error);
}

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
    return create_search(created, options, error);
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
    planner->chosen.route.length = 0;
    int steps = steps_to_judge(board), range = snk_tuned_count(planner->params, PLAN_RANGE);
    if (steps > range) {
        /* The gap shrinks by at most two steps a turn. */
        planner->next_turn = state->turn + (steps == INT32_MAX ? 1 : (steps - range) / 2);
        return false;
    }
    planner->next_turn =
        state->turn + 1 + (int)(snk_tuned(planner->params, PLAN_PAUSE) * (float)steps);
    return true;
}

/* How the policy would go on if the judge stood still. */
static void ask_policy(snk_planner *planner, snk_policy_context context) {
    snk_board *board = planner->board;
    snk_board_state mark = board->state;
    snk_option *line = &planner->options[0];
    line->route.length = 0;
    while (line->route.length < snk_tuned_count(planner->params, PLAN_LINE) && board->state.empty) {
        snk_move move = planner->policy->choose(&context, board);
        line->ends[line->route.length] = move.from != board->state.snakes[SNK_PLAYER].ends[0];
        if (move.kind != SNK_EXTEND || snk_board_play(board, move) != SNK_LEGAL)
            break;
        line->route.cells[line->route.length++] = move.to;
        board->state.mover = SNK_PLAYER;
    }
    line->shared = line->route.length;
    planner->option_count = 1;
    snk_board_rewind(board, &mark);
}

static void add_escape(snk_planner *planner, const snk_board_state *mark, int shared, int end) {
    snk_option *escape = &planner->options[planner->option_count];
    if (planner->option_count == SNK_MAX_OPTIONS ||
        !snk_threat_escape(&planner->escapes, planner->board, mark, planner->params,
                           planner->options, shared, end, escape))
        return;
    for (const snk_option *known = planner->options; known < escape; known++)
        if (known->route.length == escape->route.length &&
            !memcmp(known->route.cells, escape->route.cells,
                    (size_t)escape->route.length * sizeof(snk_cell)))
            return;
    planner->option_count++;
}

/* Samples futures of the policy's line. Each that shuts an end in suggests two escapes: one that
 * starts now, and one that starts after the line. Returns the number sampled. */
static int64_t probe(snk_planner *planner, int64_t limit, double deadline) {
    const snk_params *params = planner->params;
    snk_board *board = planner->board;
    snk_board_state mark = board->state;
    const snk_option *line = &planner->options[0];
    float alarms[2];
    for (int end = 0; end < 2; end++)
        alarms[end] = snk_threat_worth(board, params,
                                       snk_reach(board, mark.snakes[SNK_PLAYER].ends[end]) -
                                           line->shared - SMALLEST_STAKE / 4) *
                      (1 - snk_tuned(params, PLAN_ALARM));
    int64_t sampled = 0;
    for (int traps = 0; sampled < limit && traps < snk_tuned_count(params, PLAN_ESCAPES);
         sampled++) {
        snk_threat_play(board, line, &planner->random);
        for (int end = 0; end < 2; end++)
            if (worth_of_end(board, params, end) < alarms[end]) {
                int known = planner->option_count;
                add_escape(planner, &mark, 0, end);
                add_escape(planner, &mark, line->shared, end);
                traps += planner->option_count > known;
            }
        snk_board_rewind(board, &mark);
        if (snk_wall_seconds() > deadline)
            break;
    }
    return sampled;
}

snk_status snk_planner_search(snk_planner *planner, const snk_policy_context *context,
                              int64_t simulations, double seconds, snk_error *error) {
    snk_snakes_report *report = planner->report;
    ask_policy(planner, *context);
    if (!planner->options[0].route.length)
        return SNK_OK;
    int64_t probes = 1 + (int64_t)(snk_tuned(planner->params, PLAN_PROBES) * (float)simulations);
    seconds /= 2; /* for each of the two parts */
    report->simulations +=
        probe(planner, probes, seconds > 0 ? snk_wall_seconds() + seconds : INFINITY);
    if (planner->option_count == 1)
        return SNK_OK;

    position root = {.planner = planner, .board = planner->board};
    snk_budget budget = {.simulations = simulations, .seconds = seconds};
    snk_status status = snk_search_run(planner->search, &root, budget, error);
    if (status != SNK_OK)
        return status;
    report->searches++;
    report->simulations += snk_search_get_stats(planner->search).simulations;
    planner->chosen = planner->options[snk_search_best(planner->search)];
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
    if (step >= chosen->route.length)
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
