#include "boxes/solver.h"
#include "boxes/chains.h"

#include <math.h>
#include <snake/options.h>

enum {
    DEFAULT_BYTES = 256 << 20,
    THREADED_TURNS = 11 /* smaller graphs are solved before a thread wakes */
};

/* The work of a full solve grows by about 2^1.5 a turn. */
static const double LOG_NODES_PER_TURN = 1.5, LOG_NODES_AT_ZERO = -3.5;

snk_status snk_boxes_solver_create(snk_boxes_solver **solver, size_t bytes, int threads,
                                   snk_error *error) {
    *solver = NULL;
    if (threads < 0 || threads > SNK_MAX_THREADS)
        return snk_fail(error, SNK_BAD_ARGUMENT, "threads must be 0 to %d", SNK_MAX_THREADS);
    threads = snk_settle_threads(threads);
    *solver = calloc(1, sizeof **solver + threads * sizeof(snk_boxes_prover));
    if (!*solver)
        return snk_fail(error, SNK_NO_MEMORY, "no memory for the solver");
    (*solver)->threads = threads;
    snk_boxes_network_load(&(*solver)->network);
    (*solver)->team.table.max_bytes = bytes ? bytes : DEFAULT_BYTES;
    for (int thread = 0; thread < threads; thread++)
        (*solver)->provers[thread].team = &(*solver)->team;
    return SNK_OK;
}

void snk_boxes_solver_destroy(snk_boxes_solver *solver) {
    if (solver)
        snk_boxes_table_free(&solver->team.table);
    free(solver);
}

snk_status snk_boxes_solver_prepare(snk_boxes_solver *solver, int turns, double nodes,
                                    snk_error *error) {
    double log_nodes = fmin(LOG_NODES_AT_ZERO + LOG_NODES_PER_TURN * turns, log2(nodes + 1));
    return snk_boxes_table_reserve(&solver->team.table, (int)log_nodes + 1, error);
}

void snk_boxes_solver_limit(snk_boxes_solver *solver, double nodes, double deadline) {
    solver->team.deadline = deadline;
    for (int thread = 0; thread < solver->threads; thread++) {
        solver->provers[thread].node_limit = (double)solver->provers[thread].nodes + nodes;
        solver->provers[thread].stopped = false;
    }
}

int64_t snk_boxes_solver_nodes(const snk_boxes_solver *solver) {
    int64_t nodes = 0;
    for (int thread = 0; thread < solver->threads; thread++)
        nodes += solver->provers[thread].nodes;
    return nodes;
}

int snk_boxes_prove_margin(snk_boxes_prover *prover, const snk_boxes_position *position,
                           int target) {
    snk_boxes_graph graph;
    graph_move opening = snk_boxes_reduce(&graph, position);
    int lead = snk_boxes_lead(position);
    return lead - snk_boxes_prove_move(prover, opening, &graph, 1 + lead - target);
}

static int prove_line(snk_boxes_prover *prover, snk_boxes_position position, int line, int target) {
    if (snk_boxes_apply(&position, line))
        return snk_boxes_prove_margin(prover, &position, target);
    return -snk_boxes_prove_margin(prover, &position, 1 - target);
}

/* Every thread works on the same line, and the first to finish stops the others. */
static bool prove_together(snk_boxes_solver *solver, const snk_boxes_root *root, int line,
                           int target, int *result) {
    prover_team *team = &solver->team;
    int threads = root->turns >= THREADED_TURNS ? solver->threads : 1;
    team->cooperating = threads > 1;
#pragma omp parallel for num_threads(threads) if (threads > 1)
    for (int thread = 0; thread < threads; thread++) {
        snk_boxes_prover *prover = &solver->provers[thread];
        int bound = prove_line(prover, root->position, line, target);
        if (!prover->stopped && !snk_add_int(&team->finished, 1, true))
            *result = bound;
        prover->stopped = false;
    }
    bool finished = team->finished;
    team->finished = 0;
    team->cooperating = false;
    return finished;
}

/* Writes a new entry after the last, and returns the first that is a mirror image of it. */
static root_line *find_line(snk_boxes_root *root, int line) {
    snk_boxes_position child = root->position;
    snk_boxes_apply(&child, line);
    uint64_t key = snk_boxes_symmetric_key(&child);
    root->lines[root->count] = (root_line){key, line, root->high, 0};
    root_line *twin = root->lines;
    while (twin->key != key)
        twin++;
    return twin;
}

static float estimate_line(const snk_boxes_solver *solver, snk_boxes_position position, int line) {
    bool captures = snk_boxes_apply(&position, line);
    float estimate = snk_boxes_estimate(&solver->network, &position);
    return captures ? estimate : 1 - estimate;
}

void snk_boxes_root_start(const snk_boxes_solver *solver, snk_boxes_root *root,
                          const snk_boxes_position *position) {
    int lines[MAX_MOVES], count = snk_boxes_useful_lines(position, lines);
    snk_boxes_graph graph;
    snk_boxes_reduce(&graph, position);
    root->position = *position;
    root->turns = graph.turns;
    root->low = snk_boxes_lead(position) - boxes_left(position);
    root->high = snk_boxes_lead(position) + boxes_left(position);
    root->count = 0;
    for (int index = 0; index < count; index++)
        if (find_line(root, lines[index]) == &root->lines[root->count])
            root->lines[root->count++].priority = estimate_line(solver, *position, lines[index]);
    root->best_line = snk_boxes_root_favourite(root, root->low)->line;
}

void snk_boxes_root_prefer(snk_boxes_root *root, int line, double priority) {
    find_line(root, line)->priority = priority;
}

root_line *snk_boxes_root_favourite(snk_boxes_root *root, int target) {
    root_line *best = NULL;
    for (root_line *next = root->lines; next < root->lines + root->count; next++)
        if (next->high >= target && (!best || next->priority > best->priority))
            best = next;
    return best;
}

bool snk_boxes_root_narrow(snk_boxes_solver *solver, snk_boxes_root *root, bool margin) {
    while (root->low < root->high && (margin || !is_decided(root))) {
        /* Ask for a win first, and then move away from it a step at a time. */
        int target = root->low > 0 ? root->low + 1 : root->high > 0 ? 1 : root->high;
        root_line *next = snk_boxes_root_favourite(root, target);
        int bound = 0;
        if (!prove_together(solver, root, next->line, target, &bound))
            return false;
        if (bound >= target) {
            root->low = bound;
            root->best_line = next->line;
            continue;
        }
        next->high = bound;
        while (!snk_boxes_root_favourite(root, root->high))
            root->high--;
    }
    return true;
}

snk_status snk_boxes_solve(snk_boxes_solver *solver, const snk_boxes_position *position,
                           snk_boxes_solution *solution, snk_error *error) {
    if (snk_boxes_finished(position))
        return snk_fail(error, SNK_BAD_ARGUMENT, "the game is finished");
    snk_boxes_root root;
    snk_boxes_root_start(solver, &root, position);
    snk_status status = snk_boxes_solver_prepare(solver, root.turns, INFINITY, error);
    if (status != SNK_OK)
        return status;
    int64_t nodes_before = snk_boxes_solver_nodes(solver);
    snk_boxes_solver_limit(solver, INFINITY, INFINITY);
    snk_boxes_root_narrow(solver, &root, true);
    *solution = (snk_boxes_solution){root.best_line, root.low,
                                     snk_boxes_solver_nodes(solver) - nodes_before};
    return SNK_OK;
}
