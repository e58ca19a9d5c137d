/* Indices into the parameter table of snk_boxes_default_options(). */
#ifndef SNAKE_BOXES_PARAMS_H
#define SNAKE_BOXES_PARAMS_H

enum {
    PARAM_TREE_SHARE,
    PARAM_HORIZON,
    PARAM_EXPLORATION,
    PARAM_LEAF_TURNS,
    PARAM_ROLLOUT_WEIGHT,
    PARAM_OFFER_PRIOR,
    PARAM_COUNT
};

#endif
