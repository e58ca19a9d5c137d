/* The square of the board around the judge's live snake, and quick samples of the rest of its life.
 * A sample only marks cells. What it has cut off is for shore.h to say. */
#ifndef SNAKE_SNAKES_SCENE_H
#define SNAKE_SNAKES_SCENE_H

#include <snake/random.h>
#include <snake/snakes_board.h>

/* A cell of the scene: row * SNK_SCENE_SIDE + column. */
typedef uint16_t snk_spot;

enum {
    SNK_SCENE_SIDE = 128,
    SNK_SPOTS = SNK_SCENE_SIDE * SNK_SCENE_SIDE,
    SNK_SCENE_FRAME = 2,               /* closed spots on every side */
    SNK_OFFSTAGE = SNK_SCENE_SIDE + 1, /* stands for every other cell; it has no open neighbour */
    SNK_LONGEST_FUTURE = 400,          /* cells */
    SNK_EXIT_SETS = 256,               /* a bit for each direction from each end */
    SNK_DRAWS = 60                     /* which up to six exits share evenly */
};

typedef struct snk_scene {
    int64_t number; /* changes whenever the rest does */
    int top, left;  /* the board's row and column at spot 0 */
    snk_spot judge[2];
    int frozen; /* moves of ours before the judge's next */
    uint8_t open[SNK_SPOTS];
    uint8_t drawn_exits[SNK_EXIT_SETS][SNK_DRAWS];
} snk_scene;

void snk_scene_init(snk_scene *scene);

/* Needs the judge to have a snake. */
void snk_scene_set(snk_scene *scene, const snk_board *board);

/* Whether a row and column of the scene lie inside its frame. */
static inline bool snk_in_scene(int down, int across) {
    unsigned inside = SNK_SCENE_SIDE - 2 * SNK_SCENE_FRAME;
    return (unsigned)(down - SNK_SCENE_FRAME) < inside &&
           (unsigned)(across - SNK_SCENE_FRAME) < inside;
}

static inline snk_spot snk_spot_at(const snk_scene *scene, int row, int column) {
    int down = row - scene->top, across = column - scene->left;
    return snk_in_scene(down, across) ? (snk_spot)(down * SNK_SCENE_SIDE + across) : SNK_OFFSTAGE;
}

static inline snk_spot snk_spot_of(const snk_scene *scene, const snk_board *board, snk_cell cell) {
    return snk_spot_at(scene, snk_cell_row(board, cell), snk_cell_column(board, cell));
}

static inline snk_cell snk_cell_of(const snk_scene *scene, const snk_board *board, snk_spot spot) {
    return snk_cell_at(board, scene->top + spot / SNK_SCENE_SIDE,
                       scene->left + spot % SNK_SCENE_SIDE);
}

/* One sample, and the scratch for it. Starts zeroed, and belongs to one thread. */
typedef struct snk_future {
    int64_t scene_number;
    int played; /* steps of our run */
    int length;
    snk_spot spots[SNK_LONGEST_FUTURE]; /* that the judge took, in order */
    uint8_t open[SNK_SPOTS];
} snk_future;

/* Plays the `steps` spots of our `run` against a random judge, until its snake dies. A run that is
 * blocked stands still. Its spots must be open and distinct, or offstage. */
void snk_future_sample(snk_future *future, const snk_scene *scene, const snk_spot *run, int steps,
                       snk_random random);

#endif
