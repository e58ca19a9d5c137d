/* Tries a SNAKGAME policy of your own against the baseline, in process, on the same judges. */
#include <math.h>
#include <snake/snakes.h>

enum { GAMES = 20, SIDE = 100 };

/* Keeps the most cells in reach, and hugs the walls when that makes no difference. */
static snk_move keep_room(snk_policy_context *context, snk_board *board) {
    snk_move moves[SNK_MAX_EXTENSIONS], best = snk_move_of(SNK_EXIT, 0, 0);
    int best_worth = 0;
    for (int index = snk_board_extensions(board, moves); index--;) {
        snk_cell to = moves[index].to;
        int room = snk_region_size(board, to) - snk_board_cut_off(board, to, INT32_MAX);
        int worth = room * SNK_DIRECTIONS - snk_exits(board, to);
        if (worth > best_worth) {
            best_worth = worth;
            best = moves[index];
        }
    }
    return best_worth ? best : snk_start_in_large_region(context, board);
}

/* Plays one game, and gives its score over (playable cells)^1.5. */
static snk_status play(const snk_snakes_policy *policy, uint64_t seed, double *norm,
                       snk_error *error) {
    snk_options options = snk_snakes_default_options();
    options.search = false;
    snk_judge judge = snk_judge_seeded(seed);
    snk_board *board;
    snk_snakes_player *player = NULL;
    snk_status status = snk_judge_deal(SIDE, SIDE, seed, &board, error);
    if (status == SNK_OK)
        status = snk_snakes_player_create(&options, policy, board, &player, error);
    while (status == SNK_OK && !board->state.over) {
        snk_move move;
        if (board->state.mover == SNK_PLAYER)
            status = snk_snakes_player_choose(player, &move, error);
        else
            move = snk_judge_move(&judge, board);
        if (status == SNK_OK)
            snk_board_apply(board, move);
        *norm = (double)snk_board_score(board) / pow(board->playable, 1.5);
    }
    snk_snakes_player_destroy(player);
    snk_board_destroy(board);
    return status;
}

int main(void) {
    snk_snakes_policy mine = {"keep-room", keep_room, NULL, NULL, NULL};
    double sum = 0, sum_of_squares = 0;
    for (uint64_t seed = 1; seed <= GAMES; seed++) {
        double ours = 0, reference = 0;
        snk_error error;
        if (play(&mine, seed, &ours, &error) != SNK_OK ||
            play(&snk_snakes_baseline, seed, &reference, &error) != SNK_OK) {
            fprintf(stderr, "%s\n", error.message);
            return EXIT_FAILURE;
        }
        sum += ours - reference;
        sum_of_squares += (ours - reference) * (ours - reference);
    }
    double mean = sum / GAMES, variance = (sum_of_squares - sum * mean) / (GAMES - 1);
    printf("%s against the baseline: %+.4f +- %.4f of norm over %d games\n", mine.name, mean,
           sqrt(variance / GAMES), GAMES);
    return EXIT_SUCCESS;
}
