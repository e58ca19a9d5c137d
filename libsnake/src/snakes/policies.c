/* The two simplest policies, what all policies share, and their names. */
#include <snake/snakes_policy.h>
#include <strings.h>

enum { BAR_SLACK = 10 }; /* a large region is within one part in this of the largest */

/* Regions only shrink, so one sweep goes on through those that reach a bar, and the bar drops
 * after a whole round without any. */
const snk_region *snk_large_region(snk_policy_context *context, const snk_board *board) {
    int32_t count = board->state.region_count, largest = 1;
    for (int32_t looked = 0; looked < count; looked++) {
        if (context->region_cursor < 1 || context->region_cursor > count)
            context->region_cursor = 1;
        const snk_region *region = &board->regions[context->region_cursor];
        if (context->region_bar && region->size >= context->region_bar)
            return region;
        if (region->size > board->regions[largest].size)
            largest = context->region_cursor;
        context->region_cursor++;
    }
    context->region_bar = board->regions[largest].size - board->regions[largest].size / BAR_SLACK;
    return &board->regions[largest];
}

snk_move snk_start_in_large_region(snk_policy_context *context, const snk_board *board) {
    const snk_region *region = snk_large_region(context, board);
    return region->size < 2 ? snk_move_of(SNK_EXIT, 0, 0) : snk_move_of(SNK_NEW, 0, region->cell);
}

static snk_move choose_random(snk_policy_context *context, snk_board *board) {
    snk_move moves[SNK_MAX_EXTENSIONS];
    int count = snk_board_extensions(board, moves);
    return count ? moves[snk_random_below(&context->random, (uint32_t)count)]
                 : snk_start_in_large_region(context, board);
}

static snk_move choose_fewest_exits(snk_policy_context *context, snk_board *board) {
    snk_move moves[SNK_MAX_EXTENSIONS];
    int count = snk_board_extensions(board, moves), best = 0, fewest = SNK_DIRECTIONS + 1;
    for (int index = 0; index < count; index++) {
        int exits = snk_exits(board, moves[index].to);
        if (!exits) /* a dead end comes last */
            exits = SNK_DIRECTIONS;
        if (exits < fewest) {
            fewest = exits;
            best = index;
        }
    }
    return count ? moves[best] : snk_start_in_large_region(context, board);
}

const snk_snakes_policy snk_snakes_random = {.name = "random", .choose = choose_random};
const snk_snakes_policy snk_snakes_fewest_exits = {.name = "fewest-exits",
                                                   .choose = choose_fewest_exits};

const snk_snakes_policy *snk_snakes_find_policy(const char *name) {
    static const snk_snakes_policy *const policies[] = {&snk_snakes_sweep, &snk_snakes_baseline,
                                                        &snk_snakes_fewest_exits,
                                                        &snk_snakes_random, NULL};
    const snk_snakes_policy *const *policy = policies;
    while (name && *policy && strcasecmp(name, (*policy)->name) != 0)
        policy++;
    return *policy;
}
