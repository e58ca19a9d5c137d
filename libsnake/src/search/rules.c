/* UCT and PUCT. Their loops have no branch, so that the compiler makes vector code of them. */
#include <float.h>
#include <math.h>
#include <snake/search_rule.h>

/* The spread is never 0, so an untried action scores infinity. */
static void score_uct(const snk_choice *choice, float *restrict scores) {
    float spread = choice->exploration * sqrtf(logf(choice->total_visits + 1)) + FLT_EPSILON;
    for (int lane = 0; lane < choice->count; lane++)
        scores[lane] = choice->means[lane] + spread / sqrtf(choice->visits[lane]);
}

const snk_rule snk_uct = {.score = score_uct};

static void score_puct(const snk_choice *choice, float *restrict scores) {
    const float *visits = choice->visits;
    int untried = 0;
    for (int lane = 0; lane < choice->count; lane++)
        untried += visits[lane] == 0;
    float total = 0;
    for (int lane = 0; lane < choice->count && untried; lane++)
        total += choice->means[lane] * visits[lane];
    float total_visits = choice->total_visits > 1 ? choice->total_visits : 1;
    float node_mean = total / total_visits;
    float spread = choice->exploration * sqrtf(total_visits);
    float even = 1 / (float)choice->count;
    for (int lane = 0; lane < choice->count; lane++) {
        float prior = choice->priors ? choice->priors[lane] : even;
        float mean = choice->means[lane] + (visits[lane] > 0 ? 0 : node_mean);
        scores[lane] = mean + spread * prior / (1 + visits[lane]);
    }
}

const snk_rule snk_puct = {.score = score_puct};
