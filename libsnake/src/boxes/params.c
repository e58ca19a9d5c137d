#include "boxes/params.h"

#include <snake/boxes_player.h>

snk_options snk_boxes_default_options(void) {
    static const snk_param defaults[PARAM_COUNT] = {
        /* Of a move's time, what the tree gets before the solver; 0 leaves the tree out. */
        [PARAM_TREE_SHARE] = {"tree_share", 0.3, 0, 1},
        /* The solver is tried up to this many turns from the end, given one second. */
        [PARAM_HORIZON] = {"horizon", 20, 0, 40},
        [PARAM_EXPLORATION] = {"exploration", 1.4, 0.05, 5},
        /* Leaves and rollouts are solved from this many turns. */
        [PARAM_LEAF_TURNS] = {"leaf_turns", 7, 0, 12},
        /* A leaf's value is this much the policy's rollout, and the rest the network's. With a
         * policy other than the default, 0 stands for 1. */
        [PARAM_ROLLOUT_WEIGHT] = {"rollout_weight", 0, 0, 1},
        /* Each box that a move offers multiplies its prior by this. */
        [PARAM_OFFER_PRIOR] = {"offer_prior", 0.6, 0.01, 1}};
    snk_options options = {.search = true};
    snk_params_add(&options.params, defaults, PARAM_COUNT, NULL);
    return options;
}
