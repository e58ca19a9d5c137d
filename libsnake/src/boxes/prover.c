/* Null-window alpha-beta. It looks every child up before it searches any, since most nodes are
 * settled by a transposition. Threads share the table and leave a busy child until last. */
#include "boxes/prover.h"

#include <snake/clock.h>

enum {
    CLOCK_INTERVAL = 1024, /* nodes between looks at the limits */
    LOOKAHEAD_TURNS = 12,  /* from here up, a look at the grandchildren repays its cost */
    SHARED_TURNS = 10,     /* smaller graphs are not worth a word between threads */
    LATER = 1 << 20        /* off the priority of a busy child */
};

/* Move priorities, fitted to the size of the search. A cheap proof matters more than a likely one,
 * so moves that shrink the graph come first. */
enum {
    PER_BOX_OFFERED = -85,
    PER_JUNCTION_GONE = 150,
    TO_GROUND = -120,
    PER_TURN_GONE = 70,
    HALF_REFUTED = -140, /* the table has a lower bound on the reply */
    PER_OPEN_REPLY = -300,
    HISTORY_TOP = 250,  /* for a move that always works */
    HISTORY_MEMORY = 16 /* tries that its history is averaged over */
};

typedef struct candidate {
    uint64_t key;
    graph_move move;
    int boxes; /* of the child */
    int priority;
} candidate;

/* A long chain hurts its opener least if the reply is worth minus the handout, or as near to that
 * as parity allows. */
static inline value_bounds move_bounds(graph_move move, value_bounds reply) {
    int kindest = move.handout ? (reply.low & 1) - move.handout : reply.low;
    return (value_bounds){smaller(move_value(move, reply.low), move_value(move, reply.high)),
                          move_value(move, larger(reply.low, smaller(kindest, reply.high)))};
}

static inline int16_t *history_of(snk_boxes_prover *prover, const snk_boxes_graph *graph,
                                  graph_move move) {
    unsigned code = ((move.near * 37U + move.far) * 3 + move.boxes) * 2 + graph->turns % 2;
    return &prover->history[code % HISTORY_SIZE];
}

static inline int32_t *busy_slot(const snk_boxes_prover *prover, uint64_t key) {
    return &prover->team->busy[(key >> 32) % BUSY_SLOTS];
}

static inline void count_node(snk_boxes_prover *prover) {
    if (++prover->nodes % CLOCK_INTERVAL)
        return;
    prover_team *team = prover->team;
    prover->stopped = (double)prover->nodes >= prover->node_limit ||
                      snk_wall_seconds() >= team->deadline || snk_load_int(&team->finished);
}

/* Lists the moves that may reach the target, and raises `*best` by the others. Stops as soon as
 * `*best` reaches the target. */
static int find_candidates(snk_boxes_prover *prover, const snk_boxes_graph *graph, int target,
                           candidate *candidates, int *best) {
    const snk_boxes_table *table = &prover->team->table;
    graph_move moves[MAX_MOVES];
    int move_count = snk_boxes_graph_moves(graph, moves), listed = 0, count = 0;
    for (int index = 0; index < move_count && *best < target; index++) {
        graph_move move = moves[index];
        int left = graph->boxes - move.boxes;
        int most = move_bounds(move, (value_bounds){-left, left}).high;
        if (most < target) {
            *best = larger(*best, most);
            continue;
        }
        snk_boxes_graph child;
        snk_boxes_graph_play(&child, graph, move);
        if (!child.junctions) {
            *best = larger(*best, move_value(move, snk_boxes_endgame_value(&child)));
            continue;
        }
        __builtin_prefetch(table_pair(table, child.key));
        uint64_t gone = graph->junctions ^ child.junctions;
        int priority = PER_BOX_OFFERED * move.boxes + TO_GROUND * (move.far == GROUND) +
                       PER_JUNCTION_GONE * (!!gone + !!(gone & (gone - 1))) +
                       PER_TURN_GONE * (graph->turns - child.turns);
        candidates[listed++] = (candidate){child.key, move, child.boxes, priority};
    }
    for (int index = 0; index < listed && *best < target; index++) {
        candidate next = candidates[index];
        value_bounds reply = table_probe(table, next.key, next.boxes);
        value_bounds bounds = move_bounds(next.move, reply);
        bool open = (bounds.low < target) & (bounds.high >= target);
        *best = larger(*best, bounds.high < target ? bounds.high : bounds.low);
        next.priority +=
            *history_of(prover, graph, next.move) + HALF_REFUTED * (reply.low > -next.boxes);
        candidates[count] = next;
        count += open;
    }
    return count;
}

static inline candidate *most_urgent(candidate *candidates, int count) {
    candidate *best = candidates;
    for (int index = 1; index < count; index++)
        best = candidates[index].priority > best->priority ? &candidates[index] : best;
    return best;
}

/* Favours the moves that leave the fewest replies still to refute. */
static void look_ahead(snk_boxes_prover *prover, const snk_boxes_graph *graph, int target,
                       candidate *candidates, int count) {
    const snk_boxes_table *table = &prover->team->table;
    for (candidate *next = candidates; next < candidates + count; next++) {
        snk_boxes_graph child;
        snk_boxes_graph_play(&child, graph, next->move);
        count_node(prover);
        candidate replies[MAX_MOVES];
        int best = -child.boxes, refuting = 2 - target - next->move.boxes;
        int open = find_candidates(prover, &child, refuting, replies, &best);
        if (best >= refuting) {
            value_bounds known = table_probe(table, child.key, child.boxes);
            table_store(table, &child, (value_bounds){larger(known.low, best), known.high});
            open = MAX_BOXES;
        }
        next->priority += PER_OPEN_REPLY * open;
    }
}

static int search(snk_boxes_prover *prover, const snk_boxes_graph *graph, int target) {
    candidate candidates[MAX_MOVES];
    int best = -graph->boxes;
    int count = find_candidates(prover, graph, target, candidates, &best);
    if (graph->turns >= LOOKAHEAD_TURNS && best < target && count > 1)
        look_ahead(prover, graph, target, candidates, count);
    bool shared = SNK_THREADS && prover->team->cooperating && graph->turns >= SHARED_TURNS;
    for (int tried = 0; count && best < target && !prover->stopped;) {
        candidate *next = most_urgent(candidates, count);
        int32_t *busy = busy_slot(prover, next->key), mark = (int32_t)next->key;
        if (shared && tried && next->priority > -LATER / 2 && snk_load_int(busy) == mark) {
            next->priority -= LATER;
            continue;
        }
        if (shared)
            snk_store_int(busy, mark);
        snk_boxes_graph child;
        snk_boxes_graph_play(&child, graph, next->move);
        best = larger(best, snk_boxes_prove_move(prover, next->move, &child, target));
        if (shared)
            snk_store_int(busy, 0);
        int16_t *history = history_of(prover, graph, next->move);
        *history += (int16_t)(((best >= target) * HISTORY_TOP - *history) / HISTORY_MEMORY);
        *next = candidates[--count];
        tried++;
    }
    return best;
}

int snk_boxes_prove(snk_boxes_prover *prover, const snk_boxes_graph *graph, int target) {
    if (!graph->junctions)
        return snk_boxes_endgame_value(graph);
    /* A value has the parity of the boxes. */
    target += (target ^ graph->boxes) & 1;
    value_bounds bounds = table_probe(&prover->team->table, graph->key, graph->boxes);
    if (bounds.low >= target)
        return bounds.low;
    if (bounds.high < target)
        return bounds.high;
    count_node(prover);
    int result = search(prover, graph, target);
    *(result >= target ? &bounds.low : &bounds.high) = result;
    if (!prover->stopped)
        table_store(&prover->team->table, graph, bounds);
    return result;
}

int snk_boxes_prove_move(snk_boxes_prover *prover, graph_move move, const snk_boxes_graph *child,
                         int target) {
    /* The move must be good enough both if the opponent takes all and if they decline. */
    int taken = -move.boxes - snk_boxes_prove(prover, child, 1 - target - move.boxes);
    if (!move.handout || taken < target)
        return taken;
    int refund = 2 * move.handout - move.boxes;
    return smaller(taken, refund + snk_boxes_prove(prover, child, target - refund));
}
