/* UCT and PUCT. */
#include <math.h>
#include <snake/search_rule.h>

static void score_uct(const snk_choice *choice, float *scores) {
    float spread = choice->exploration * sqrtf(logf(choice->total_visits + 1));
    for (int lane = 0; lane < choice->count; lane++) {
        float visits = choice->visits[lane];
        scores[lane] = visits > 0 ? choice->means[lane] + spread / sqrtf(visits) : INFINITY;
    }
}

const snk_rule snk_uct = {.score = score_uct};

static void score_puct(const snk_choice *choice, float *scores) {
    float total = 0;
    for (int lane = 0; lane < choice->count; lane++)
        total += choice->means[lane] * choice->visits[lane];
    float total_visits = choice->total_visits > 1 ? choice->total_visits : 1;
    float node_mean = total / total_visits;
    float spread = choice->exploration * sqrtf(total_visits);
    for (int lane = 0; lane < choice->count; lane++) {
        float visits = choice->visits[lane];
        float prior = choice->priors ? choice->priors[lane] : 1 / (float)choice->count;
        scores[lane] =
            (visits > 0 ? choice->means[lane] : node_mean) + spread * prior / (1 + visits);
    }
}

const snk_rule snk_puct = {.score = score_puct};
