/* The rules, sequential halving and paired simulations. */
#include "search/engine.h"
#include "support.h"

/* With no noise, UCT gives each worse arm the visits n at which c sqrt(ln N / n) makes up its gap.
 */
static void expect_uct_visits(snk_game game, const bandit *arms, bool vector) {
    enum { SIMULATIONS = 100000 };
    snk_search *search = create(game, small_options(), 0);
    search->has_avx2 &= vector;
    snk_configure(search);
    cr_assert_eq(run(search, arms, SIMULATIONS), arms->best);
    double scale = game.max_value > 0 ? arms->scale : arms->scale * arms->lead;
    double best_bonus = sqrt(log(SIMULATIONS) / snk_search_action(search, arms->best).visits);
    double expected = log(SIMULATIONS) / pow(arms->lead * arms->scale / scale + best_bonus, 2);
    for (int arm = 0; arm < arms->count; arm++)
        if (arm != arms->best)
            cr_assert_float_eq(snk_search_action(search, arm).visits, expected,
                               1.5 + expected / 50);
    snk_search_destroy(search);
}

Test(uct, visits_follow_the_formula_on_every_path) {
    static const int counts[] = {2, 8, 9, 37};
    for (size_t index = 0; index < sizeof counts / sizeof *counts; index++) {
        bandit arms = {counts[index], counts[index] - 1, 0.25, 0, 1000, 8};
        snk_game game = bandit_game(&arms);
        expect_uct_visits(game, &arms, true);
        game.min_value = 1000;
        game.max_value = 1008;
        expect_uct_visits(game, &arms, true);
        expect_uct_visits(game, &arms, false);
    }
}

static uint64_t search_with_vectors(snk_game game, const snk_rule *rule, const void *state,
                                    bool vector) {
    snk_search_options options = small_options();
    options.rule = rule;
    snk_search *search = create(game, options, 0);
    search->has_avx2 &= vector;
    snk_configure(search);
    run(search, state, 10000);
    uint64_t result = signature(search);
    snk_search_destroy(search);
    return result;
}

Test(uct, a_cpu_without_vectors_gets_the_same_result) {
    bandit arms = {45, 20, 0.1, 0, 0, 1};
    snk_game wide = bandit_game(&arms);
    wide.max_value = 1;
    const snk_rule *rules[] = {&snk_uct, &snk_puct};
    for (int index = 0; index < 2; index++) {
        cr_assert_eq(search_with_vectors(connect4_game(), rules[index], &(connect4){0}, true),
                     search_with_vectors(connect4_game(), rules[index], &(connect4){0}, false));
        cr_assert_eq(search_with_vectors(wide, rules[index], &arms, true),
                     search_with_vectors(wide, rules[index], &arms, false));
    }
}

Test(uct, every_action_is_as_likely_to_be_tried_first) {
    enum { ARMS = 30, TRIALS = 15000 };
    bandit arms = {ARMS, 0, 0, 0, 0, 1};
    snk_search *search = create(bandit_game(&arms), small_options(), 0);
    int firsts[ARMS] = {0};
    for (int trial = 0; trial < TRIALS; trial++)
        firsts[run(search, &arms, 1)]++;
    for (int arm = 0; arm < ARMS; arm++)
        cr_assert_float_eq(firsts[arm], (double)TRIALS / ARMS, 100);
    snk_search_destroy(search);
}

static void rising_priors(const void *state, const snk_action *arms, int count, float *priors) {
    (void)state;
    for (int index = 0; index < count; index++)
        priors[index] = (float)arms[index] + 1;
}

Test(puct, equal_actions_are_visited_as_their_priors_say) {
    bandit arms = {4, 0, 0, 0, 0, 1};
    snk_game game = bandit_game(&arms);
    game.priors = rising_priors;
    snk_search_options options = small_options();
    options.rule = &snk_puct;
    snk_search *search = create(game, options, 0);
    run(search, &arms, 1000);
    for (int arm = 0; arm < arms.count; arm++) {
        cr_assert_float_eq(snk_search_action(search, arm).prior, (arm + 1) / 10.0, 1e-6);
        cr_assert_float_eq(snk_search_action(search, arm).visits, (arm + 1) * 100, 2);
    }
    arms.lead = 0.3;
    cr_assert_eq(run(search, &arms, 1000), 0, "values overrule priors");
    snk_search_destroy(search);
}

/* Pick six of sixty tokens, of which one is golden, in any order. The first pick counts a little
 * more, so the golden token is the best first action. */
enum { TOKENS = 60, PICKS = 6, GOLDEN = 17 };

static int picker(const void *state) {
    return __builtin_popcountll(*(const uint64_t *)state) < PICKS ? 0 : SNK_GAME_OVER;
}

static int tokens_left(const void *state, snk_action *actions) {
    int count = 0;
    for (int token = 0; token < TOKENS; token++)
        if (!(*(const uint64_t *)state >> token & 1))
            actions[count++] = token;
    return count;
}

static void pick(void *state, snk_action token, snk_sim *sim) {
    (void)sim;
    *(uint64_t *)state |= 1ULL << token;
}

static void noisy_score(const void *state, double *values) {
    uint64_t picked = *(const uint64_t *)state;
    values[0] = (double)(picked >> GOLDEN & 1) + (double)(snk_scramble(picked) % 3);
}

static void pick_at_random(void *state, snk_sim *sim, double *values) {
    snk_action left[TOKENS];
    while (picker(state) != SNK_GAME_OVER) {
        snk_action token = left[snk_random_below(&sim->random, tokens_left(state, left))];
        snk_sim_played(sim, 0, token);
        pick(state, token, sim);
    }
    noisy_score(state, values);
}

static int times_golden(const snk_rule *rule, bool own_rollout) {
    snk_game game = {1,
                     TOKENS,
                     sizeof(uint64_t),
                     picker,
                     tokens_left,
                     pick,
                     noisy_score,
                     .max_value = 3,
                     .evaluate = own_rollout ? pick_at_random : NULL,
                     .action_limit = TOKENS};
    snk_search_options options = small_options();
    options.rule = rule;
    options.exploration = 0.3;
    snk_search *search = create(game, options, 0);
    int count = 0;
    for (int trial = 0; trial < 100; trial++)
        count += run(search, &(uint64_t){0}, 120) == GOLDEN;
    snk_search_destroy(search);
    return count;
}

Test(rave, learns_an_action_from_later_moves) {
    int plain = times_golden(&snk_uct, false);
    int with_rave = times_golden(&snk_rave, false);
    int reported = times_golden(&snk_rave, true);
    cr_assert(with_rave > plain + 20 && reported > plain + 20, "%d %d %d", plain, with_rave,
              reported);
}

static void prefer_the_worst(const snk_choice *choice, float *scores) {
    for (int lane = 0; lane < choice->count; lane++)
        scores[lane] =
            choice->visits[lane] > 0 ? *(const float *)choice->user * choice->means[lane] : 1;
}

Test(rule, a_users_own_decides_the_visits) {
    bandit arms = {3, 1, -0.2, 0, 0, 1};
    snk_search_options options = small_options();
    options.rule = &(snk_rule){.score = prefer_the_worst, .user = &(float){-1}};
    snk_action_stats most = best_of(bandit_game(&arms), options, 0, &arms, 100);
    cr_assert(most.action == 1 && most.visits == 98);
}

Test(halving, gives_each_round_an_equal_share) {
    bandit arms = {8, 6, 0.1, 0, 0, 1};
    snk_search_options options = small_options();
    options.shuffle = false;
    static const int expected[] = {70, 30, 30, 10, 10, 10, 70, 10};
    for (options.threads = 1; options.threads <= 2; options.threads++) {
        snk_search *search = create(bandit_game(&arms), options, WITH_HALVING);
        cr_assert_eq(run(search, &arms, 240), 6);
        for (int arm = 0; arm < arms.count; arm++)
            cr_assert_eq(snk_search_action(search, arm).visits, expected[arm]);
        snk_search_destroy(search);
    }
}

Test(halving, keeps_to_any_budget_and_starts_with_the_highest_priors) {
    bandit arms = {11, 10, 0.1, 0, 0, 1};
    snk_game game = bandit_game(&arms);
    game.priors = rising_priors;
    snk_search *search = create(game, small_options(), WITH_HALVING);
    for (int budget = 1; budget < 70; budget++) {
        cr_assert_eq(run(search, &arms, budget), 10);
        cr_assert(root_visits(search) <= budget && root_visits(search) > budget / 2);
    }
    snk_search_destroy(search);
}

static int times_right(snk_search_options options, int features, double lead) {
    bandit arms = {64, 3, lead, 1, 0, 1};
    snk_search *search = create(bandit_game(&arms), options, features);
    int count = 0;
    for (int trial = 0; trial < 200; trial++)
        count += run(search, &arms, 768) == arms.best;
    snk_search_destroy(search);
    return count;
}

Test(halving, finds_the_best_arm_more_often_than_uct) {
    int uct = times_right(small_options(), 0, 0.2);
    int halving = times_right(small_options(), WITH_HALVING, 0.2);
    cr_assert_gt(halving, uct + 10, "%d against %d", halving, uct);
}

Test(paired, luck_cancels_between_root_actions) {
    snk_search_options options = small_options();
    cr_assert_lt(times_right(options, WITH_HALVING, 1e-3), 40);
    options.paired = true;
    cr_assert_eq(times_right(options, WITH_HALVING, 1e-3), 200);
    cr_assert_eq(times_right(options, WITH_HALVING | WITH_BATCHES, 1e-3), 200);
    options.threads = 2;
    cr_assert_eq(times_right(options, WITH_HALVING, 1e-3), 200);
}
