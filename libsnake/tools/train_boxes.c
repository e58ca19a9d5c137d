/* Trains the Dots and Boxes network from nothing, and prints src/boxes/weights.c.
 *
 * It plays itself, looking one move ahead, for a random target margin. The prover labels the small
 * graphs, and TD(lambda) carries those labels back to the large ones.
 *
 * It is part of the library's sources and is never installed: it writes one of them, and needs the
 * private layout of the features and the network. */
#include "boxes/chains.h"
#include "boxes/network.h"
#include "boxes/solver.h"

#include <math.h>
#include <snake/boxes_player.h>

enum {
    PROVEN_TURNS = 10, /* graphs up to this size get exact labels */
    LAST_TURNS = 6,    /* smaller ones are never estimated in play */
    FIRST_TURNS = 14,  /* games start with at least this many turns left */
    CONTEST_SIDE = 5,
    OTHER_BOARD_ODDS = 8, /* one game in this many is on a board of another size */
    RANDOM_MOVE_ODDS = 6,
    TARGET_SPREAD = 4,
    MEMORY = 1 << 16, /* samples kept for replay */
    REPLAYS = 8,      /* of each sample */
    BATCH = 512,
    TABLE_TURNS = 14 /* sizes the prover's table to stay in the cache */
};

static const float LAMBDA = 0.6F, LOPSIDED = 0.47F, FIRST_WEIGHTS = 0.2F;
/* AdamW, with a rate that falls to zero. */
static const float RATE = 0.006F, MOMENTUM = 0.9F, SMOOTHING = 0.99F, EPSILON = 0.01F,
                   DECAY = 0.01F;

typedef struct sample {
    float label;
    bool followed; /* the game went on by the best move, with the same target */
    graph_features features;
} sample;

typedef struct trainer {
    snk_boxes_network network, gradient, mean, variance;
    snk_boxes_solver *solver;
    snk_random random;
    long samples, steps;
    sample memory[MEMORY];
} trainer;

static int random_below(trainer *self, int limit) {
    return (int)snk_random_below(&self->random, (uint32_t)limit);
}

static void start_graph(trainer *self, snk_boxes_graph *graph) {
    int rows = CONTEST_SIDE, columns = CONTEST_SIDE;
    if (!random_below(self, OTHER_BOARD_ODDS)) {
        rows = SNK_BOXES_MAX_SIDE - random_below(self, CONTEST_SIDE);
        columns = SNK_BOXES_MAX_SIDE - random_below(self, CONTEST_SIDE);
    }
    snk_boxes_position position;
    snk_boxes_empty(&position, rows, columns, NULL);
    int lines = rows * columns + FIRST_TURNS + random_below(self, TRAINED_TURNS - FIRST_TURNS + 1);
    while (snk_boxes_undrawn_count(&position) + snk_boxes_score(&position, 0) +
               snk_boxes_score(&position, 1) >
           lines)
        snk_boxes_apply(&position,
                        snk_boxes_find_policy(NULL)->choose(&position, &self->random, NULL, NULL));
    snk_boxes_reduce(graph, &position);
}

/* Records the graph, and plays a move on it. Returns the opponent's target. */
static int play_move(trainer *self, snk_boxes_graph *graph, int target, sample *record) {
    graph_move moves[MAX_MOVES];
    snk_boxes_graph child;
    int count = snk_boxes_graph_moves(graph, moves), best = 0;
    float best_chance = -1;
    for (int index = 0; index < count; index++) {
        snk_boxes_graph_play(&child, graph, moves[index]);
        float chance = snk_boxes_move_chance(&self->network, moves[index], &child, target);
        if (chance > best_chance) {
            best_chance = chance;
            best = index;
        }
    }
    snk_boxes_find_features(&record->features, graph, target);
    bool proven = graph->turns <= PROVEN_TURNS;
    record->label = proven
                        ? (float)(snk_boxes_prove(self->solver->provers, graph, target) >= target)
                        : best_chance;
    /* A decided game teaches little, so its target moves towards the balance. */
    int shift = fabsf(best_chance - 0.5F) < LOPSIDED ? 0 : best_chance > 0.5F ? 2 : -2;
    graph_move move =
        moves[random_below(self, RANDOM_MOVE_ODDS) ? best : random_below(self, count)];
    record->followed =
        !proven && !shift && !move.handout && !memcmp(&move, &moves[best], sizeof move);
    snk_boxes_graph_play(&child, graph, move);
    *graph = child;
    return 1 - (target + shift) - move.boxes;
}

/* Returns the number of new samples. */
static int play_game(trainer *self) {
    snk_boxes_graph graph;
    start_graph(self, &graph);
    int target = random_below(self, TARGET_SPREAD + 1) - random_below(self, TARGET_SPREAD);
    long first = self->samples;
    while (graph.junctions && graph.turns >= LAST_TURNS)
        target = play_move(self, &graph, target, &self->memory[self->samples++ % MEMORY]);
    for (long index = self->samples - 2; index >= first; index--) {
        sample *record = &self->memory[index % MEMORY];
        if (record->followed)
            record->label +=
                LAMBDA * (1 - self->memory[(index + 1) % MEMORY].label - record->label);
    }
    return (int)(self->samples - first);
}

static void add_scaled(float *restrict row, const float *restrict other, float factor) {
    for (int unit = 0; unit < WIDTH; unit++)
        row[unit] += factor * other[unit];
}

/* Back-propagates the cross-entropy of one sample. */
static void add_gradient(trainer *self, const sample *record) {
    network_layers layers;
    float error = snk_boxes_network_run(&self->network, &record->features, &layers) - record->label;
    int head_row = FEATURE_ROWS + record->features.parity * HEAD_ROWS;
    float(*head)[WIDTH] = self->network.rows + head_row;
    float(*head_gradient)[WIDTH] = self->gradient.rows + head_row;
    network_layers errors = {{0}, {0}};
    add_scaled(head_gradient[OUTPUT_ROW], layers.second, error);
    for (int unit = 0; unit < WIDTH; unit++)
        errors.second[unit] = layers.second[unit] > 0 ? error * head[OUTPUT_ROW][unit] : 0;
    add_scaled(head_gradient[BIAS_ROW], errors.second, 1);
    for (int input = 0; input < WIDTH; input++) {
        if (layers.first[input] <= 0)
            continue;
        add_scaled(head_gradient[input], errors.second, layers.first[input]);
        for (int unit = 0; unit < WIDTH; unit++)
            errors.first[input] += errors.second[unit] * head[input][unit];
    }
    for (int index = 0; index < record->features.count; index++)
        add_scaled(self->gradient.rows[record->features.rows[index]], errors.first, 1);
}

static void descend(trainer *self, float rate) {
    for (int row = 0; row < NETWORK_ROWS; row++)
        for (int unit = 0; unit < WIDTH; unit++) {
            float gradient = self->gradient.rows[row][unit];
            float *weight = &self->network.rows[row][unit], *mean = &self->mean.rows[row][unit];
            float *variance = &self->variance.rows[row][unit];
            *mean = gradient + MOMENTUM * (*mean - gradient);
            *variance = gradient * gradient + SMOOTHING * (*variance - gradient * gradient);
            *weight -= rate * (*mean / (sqrtf(*variance) + EPSILON) + DECAY * *weight);
        }
    memset(&self->gradient, 0, sizeof self->gradient);
}

static void train(trainer *self, long games) {
    for (int row = 0; row < NETWORK_ROWS; row++)
        for (int unit = 0; unit < WIDTH; unit++)
            self->network.rows[row][unit] =
                FIRST_WEIGHTS * (float)(2 * snk_random_unit(&self->random) - 1);
    for (long game = 0; game < games; game++)
        for (int replays = play_game(self) * REPLAYS; replays; replays--) {
            int kept = self->samples < MEMORY ? (int)self->samples : MEMORY;
            add_gradient(self, &self->memory[random_below(self, kept)]);
            if (++self->steps % BATCH == 0)
                descend(self, RATE * (float)(games - game) / (float)games);
        }
}

static void print_code(long value) {
    int code = CODE_ZERO + (int)value;
    printf(code == '\\' || code == '?' ? "\\%c" : "%c", code);
}

static void print_weights(const snk_boxes_network *network, long games) {
    printf("/* Written by `train-boxes %ld`. network.h gives the format. */\n"
           "#include \"boxes/network.h\"\n\n// clang-format off\n"
           "const char snk_boxes_weights[NETWORK_ROWS][1 + WIDTH + 1] = {\n",
           games);
    for (int row = 0; row < NETWORK_ROWS; row++) {
        float largest = exp2f(-(float)CODE_RANGE / SCALE_STEPS);
        for (int unit = 0; unit < WIDTH; unit++)
            largest = fmaxf(largest, fabsf(network->rows[row][unit]));
        float scale = ceilf(log2f(largest) * SCALE_STEPS);
        printf("    \"");
        print_code(lroundf(scale));
        for (int unit = 0; unit < WIDTH; unit++)
            print_code(lroundf(network->rows[row][unit] * CODE_RANGE / exp2f(scale / SCALE_STEPS)));
        printf("\",\n");
    }
    printf("};\n");
}

int main(int argc, char **argv) {
    static trainer self;
    snk_error error;
    snk_reader reader;
    long games = 0;
    snk_reader_from_argument(&reader, argc == 2 ? argv[1] : "");
    snk_status status =
        snk_read_integer(&reader, "the number of games", 1, INT32_MAX, &games, &error);
    if (status == SNK_OK)
        status = snk_boxes_solver_create(&self.solver, 0, 1, &error);
    if (status == SNK_OK)
        status = snk_boxes_solver_prepare(self.solver, TABLE_TURNS, INFINITY, &error);
    if (status == SNK_OK) {
        snk_boxes_solver_limit(self.solver, INFINITY, INFINITY);
        train(&self, games);
        print_weights(&self.network, games);
        if (fflush(stdout) != 0 || ferror(stdout)) {
            perror("cannot write the weights");
            status = SNK_IO_ERROR;
        }
    } else {
        fprintf(stderr, "usage: %s GAMES > weights.c\n%s\n", argv[0], error.message);
    }
    snk_boxes_solver_destroy(self.solver);
    return snk_exit_code(status);
}
