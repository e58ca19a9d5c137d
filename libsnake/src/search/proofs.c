/* Exact values. A proven action's child is a proof: its value for every player, which never
 * changes, and a link to the subtree that it replaced. A node links to its mover's best proof. */
#include "search/engine.h"
#include <math.h>

static const double *proven_values(const snk_search *search, snk_ref proof) {
    return snk_node_at(&search->tree, proof)->sums;
}

static snk_ref best_proof(const snk_node *node) {
    return snk_load_link(&node->links[SNK_BEST_PROOF]);
}

static bool is_proven(const snk_node *node, int lane) {
    return snk_load_link(&snk_children(node)[lane]) & SNK_PROVEN;
}

static bool is_won(const snk_search *search, const snk_node *node) {
    snk_ref best = best_proof(node);
    return best && search->bounded &&
           proven_values(search, best)[node->player] >= search->game.max_value;
}

static bool solved(const snk_search *search, const snk_node *node) {
    int lane = 0;
    while (lane < node->count && is_proven(node, lane))
        lane++;
    return lane == node->count || is_won(search, node);
}

/* A won node is entered only by way of another parent, and any proven lane brings its value back.
 */
static void restrict_scores(const snk_search *search, const snk_node *node, int count,
                            float *scores) {
    if (!best_proof(node))
        return;
    bool won = is_won(search, node);
    for (int lane = 0; lane < count; lane++)
        if (is_proven(node, lane) != won)
            scores[lane] = -INFINITY;
}

static bool recall(snk_walk *walk) {
    const snk_search *search = walk->search;
    const snk_step *step = &walk->path[walk->depth - 1];
    snk_ref child = snk_load_link(&snk_children(step->node)[step->lane]);
    walk->exact = child & SNK_PROVEN;
    if (walk->exact)
        memcpy(walk->values, proven_values(search, child), search->game.players * sizeof(double));
    return walk->exact;
}

static void prove(snk_walk *walk, int depth) {
    const snk_search *search = walk->search;
    snk_node *node = walk->path[depth].node;
    snk_ref *slot = &snk_children(node)[walk->path[depth].lane];
    snk_node *proof = snk_load_link(slot) & SNK_PROVEN ? NULL : snk_allocate(walk, 0);
    if (!proof)
        return;
    snk_ref ref = snk_ref_of(&search->tree, proof) | SNK_PROVEN;
    proof->kind = SNK_PROOF;
    for (int player = 0; player < search->game.players; player++)
        proof->sums[player] = snk_value_from(walk, depth, player);

    /* The best comes first: whoever sees every lane proven must see the best of them. */
    snk_ref old;
    do
        old = best_proof(node);
    while ((!old || proof->sums[node->player] > proven_values(search, old)[node->player]) &&
           !snk_replace_link(&node->links[SNK_BEST_PROOF], old, ref, search->shared));
    do {
        old = snk_load_link(slot);
        if (old & SNK_PROVEN)
            return;
        proof->links[SNK_PROOF_SUBTREE] = old;
    } while (!snk_replace_link(slot, old, ref, search->shared));
}

/* Simulations go only to unproven actions. When the mover would rather take a proven one, its
 * value is what goes on up. */
static void back_up(snk_walk *walk, int depth) {
    snk_search *search = walk->search;
    const snk_node *node = walk->path[depth].node;
    int lane = walk->path[depth].lane;
    if (walk->exact)
        prove(walk, depth);
    walk->exact = best_proof(node) && solved(search, node);
    snk_ref best = best_proof(node);
    if (!best)
        return;
    const double *values = proven_values(search, best);
    bool lost = search->bounded && values[node->player] <= search->game.min_value;
    if (walk->exact || (!lost && values[node->player] >= snk_lane_mean(search, node, lane)))
        for (int player = 0; player < search->game.players; player++)
            walk->values[player] = snk_earned(walk, depth)[player] + values[player];
    if (walk->exact && !depth)
        snk_halt(search);
}

/* Among equal proofs, the one that took the most simulations puts off a loss the longest. */
static int best_lane(const snk_search *search, const snk_node *node, int lane) {
    if (!best_proof(node))
        return lane;
    double value = proven_values(search, best_proof(node))[node->player];
    bool lost = search->bounded && value <= search->game.min_value;
    if (!solved(search, node) && !is_proven(node, lane) &&
        (lost || (snk_visits(node)[lane] && snk_lane_mean(search, node, lane) > value)))
        return lane;
    int best = -1;
    for (int other = 0; other < node->count; other++)
        if (is_proven(node, other) &&
            proven_values(search, snk_children(node)[other])[node->player] >= value &&
            (best < 0 || (lost && snk_visits(node)[other] > snk_visits(node)[best])))
            best = other;
    return best < 0 ? lane : best;
}

static const snk_proofs proofs = {.restrict_scores = restrict_scores,
                                  .recall = recall,
                                  .back_up = back_up,
                                  .best_lane = best_lane,
                                  .solved = solved};

snk_status snk_search_use_proofs(snk_search *search, snk_error *error) {
    if (search->game.stochastic)
        return snk_fail(error, SNK_BAD_ARGUMENT, "proofs need a game without chance");
    search->proofs = &proofs;
    snk_configure(search);
    return SNK_OK;
}
