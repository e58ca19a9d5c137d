/* The planner: searches when the judge's live snake could shut an end in, and otherwise leaves the
 * move to the policy. */
#ifndef SNAKE_SNAKES_PLANNER_H
#define SNAKE_SNAKES_PLANNER_H

#include "snakes/plan.h"
#include <snake/snakes_player.h>

typedef struct snk_planner snk_planner;

/* Borrows all its arguments, and counts its searches in `report`. The caller destroys `*planner`,
 * after a failure too. */
snk_status snk_planner_create(const snk_options *options, const snk_snakes_policy *policy,
                              snk_board *board, snk_snakes_report *report, snk_planner **planner,
                              snk_error *error);

/* NULL is safe. */
void snk_planner_destroy(snk_planner *planner);

/* Whether it is time to search. Cheap enough for every turn. */
bool snk_planner_wants_search(snk_planner *planner);

/* Searches within `simulations`, and `seconds` unless that is 0. The line to beat is `plan` if
 * there is one, and otherwise that of the policy with `context`. */
snk_status snk_planner_search(snk_planner *planner, const snk_policy_context *context,
                              const snk_plan *plan, int64_t simulations, double seconds,
                              snk_error *error);

/* Replaces the policy's `move` if the last search has decided this turn, and says whether it has.
 */
bool snk_planner_decide(snk_planner *planner, snk_move *move);

#endif
