/* SNAKGAME policies: quick rules that play the rollouts and every move that is not searched. */
#ifndef SNAKE_SNAKES_POLICY_H
#define SNAKE_SNAKES_POLICY_H

#include <snake/params.h>
#include <snake/random.h>
#include <snake/snakes_board.h>

SNK_BEGIN_DECLS

enum { SNK_POLICY_NOTES = 16 };

/* What a policy keeps along one line of play. When the planner asks how the policy would go on, it
 * does so with a copy. */
typedef struct snk_policy_context {
    const snk_params *params;
    snk_random random;
    void *memory;                      /* what `create` returned */
    bool watched;                      /* the planner is looking out for the judge's snake */
    int32_t notes[SNK_POLICY_NOTES];   /* the policy's own; all 0 at the first move */
    int32_t region_cursor, region_bar; /* snk_large_region's */
} snk_policy_context;

/* A policy's callbacks are never called from two threads at once. */
typedef struct snk_snakes_policy {
    const char *name;

    /* Returns a legal move for the player. It may try moves on `board`, but must rewind them.
     * The position may be an imagined one, up to 90 moves past the last that `observe` saw. */
    snk_move (*choose)(snk_policy_context *context, snk_board *board);

    /* Optional: memory for a whole game, such as a map of the board. `create` returns NULL when out
     * of memory. `observe` sees each real position before `choose` does; neither is called while
     * the search has a path planned. */
    void *(*create)(const snk_board *board, const snk_params *params);
    void (*observe)(void *memory, snk_board *board);
    void (*destroy)(void *memory);
} snk_snakes_policy;

/* The default. One end waits as a second life, and the other fills tightly, starting with what is
 * farthest from it. */
extern const snk_snakes_policy snk_snakes_sweep;

/* Any extension, with equal chances. */
extern const snk_snakes_policy snk_snakes_random;

/* The step to the cell with the fewest exits. */
extern const snk_snakes_policy snk_snakes_fewest_exits;

/* Fills from the rim inwards, and avoids cutting cells off. The fixed reference. */
extern const snk_snakes_policy snk_snakes_baseline;

/* The library's policy of that name, in any letter case, or NULL. NULL names the default. */
const snk_snakes_policy *snk_snakes_find_policy(const char *name);

/* A region within a tenth of the largest, in constant time on average. Needs an empty cell. */
const snk_region *snk_large_region(snk_policy_context *context, const snk_board *board);

/* NEW in such a region, or EXIT when no region has the two cells that it takes to score. */
snk_move snk_start_in_large_region(snk_policy_context *context, const snk_board *board);

SNK_END_DECLS
#endif
