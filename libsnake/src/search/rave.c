/* RAVE: an action also learns from every simulation in which its player made it later. */
#include "search/engine.h"
#include <math.h>

enum { COUNTS, SUMS, DEFAULT_EQUIVALENCE = 1000 };

/* NULL for an action that is past the game's limit, and so is left out. */
static uint32_t *last_played(const snk_walk *walk, int player, snk_action action) {
    const snk_game *game = &walk->search->game;
    if (action < 0 || action >= game->action_limit || player < 0 || player >= game->players)
        return NULL;
    return &walk->played[(size_t)player * game->action_limit + action];
}

/* The walk's serial number counts finished simulations, so this one's mark is one more. */
void snk_sim_played(snk_sim *sim, int player, snk_action action) {
    if (!sim->walk || !sim->walk->search->amaf)
        return;
    uint32_t *mark = last_played(sim->walk, player, action);
    if (mark)
        *mark = sim->walk->serial + 1;
}

static void back_up(snk_walk *walk) {
    const snk_search *search = walk->search;
    for (int depth = walk->depth - 1; depth >= 0; depth--) {
        const snk_node *node = walk->path[depth].node;
        const snk_action *actions = snk_actions(node);
        double *counts = snk_wide_array(&search->tree, node, COUNTS);
        double *sums = snk_wide_array(&search->tree, node, SUMS);
        double value = snk_value_from(walk, depth, node->player);
        snk_sim_played(&walk->sim, node->player, actions[walk->path[depth].lane]);
        for (int lane = 0; lane < node->count; lane++) {
            const uint32_t *mark = last_played(walk, node->player, actions[lane]);
            if (mark && *mark == walk->serial + 1) {
                snk_add_real(&counts[lane], 1, search->shared);
                snk_add_real(&sums[lane], value, search->shared);
            }
        }
    }
    walk->serial++;
}

static void describe(snk_walk *walk, const snk_node *node, snk_choice *choice) {
    const snk_search *search = walk->search;
    const double *counts = snk_wide_array(&search->tree, node, COUNTS);
    const double *sums = snk_wide_array(&search->tree, node, SUMS);
    float *visits = snk_scratch(walk, SNK_RAVE_VISITS);
    float *means = snk_scratch(walk, SNK_RAVE_MEANS);
    double low = snk_load_real(&search->low);
    double scale = snk_value_scale(search);
    for (int lane = 0; lane < choice->count; lane++) {
        double count = snk_load_real(&counts[lane]);
        visits[lane] = (float)count;
        means[lane] = count > 0 && scale > 0
                          ? (float)((snk_load_real(&sums[lane]) / count - low) * scale)
                          : 0;
    }
    choice->rave_visits = visits;
    choice->rave_means = means;
}

/* The schedule is Gelly and Silver's: sqrt(k / (3 visits + k)) is a half at k visits. */
static void score_rave(const snk_choice *choice, float *scores) {
    float equivalence = choice->user ? *(const float *)choice->user : DEFAULT_EQUIVALENCE;
    float spread = choice->exploration * sqrtf(logf(choice->total_visits + 1));
    for (int lane = 0; lane < choice->count; lane++) {
        float visits = choice->visits[lane];
        float mean = choice->means[lane];
        if (choice->rave_visits[lane] > 0) {
            float weight = visits > 0 ? sqrtf(equivalence / (3 * visits + equivalence)) : 1;
            mean += weight * (choice->rave_means[lane] - mean);
        } else if (visits == 0) {
            mean = INFINITY;
        }
        scores[lane] = mean + spread / sqrtf(visits + 1);
    }
}

static const snk_amaf amaf = {.played = snk_sim_played, .describe = describe, .back_up = back_up};

const snk_rule snk_rave = {.score = score_rave, .amaf = &amaf};
