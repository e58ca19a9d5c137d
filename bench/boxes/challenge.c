/* `challenge`: a person plays the engine in the terminal. */
#include "boxes/record.h"
#include "commands.h"
#include "player.h"

#include <snake/boxes_player.h>
#include <string.h>
#include <unistd.h>

enum { PERCENT = 100 };

typedef struct challenge {
    snk_boxes_player *engine;
    int person; /* which seat */
    snk_boxes_position position;
    snk_boxes_position history[SNK_BOXES_MAX_LINES]; /* before each of the person's lines */
    int history_count;
    bool resigned;
} challenge;

static const char instructions[] =
    "Type a line as its row and column, such as 0 1. Or type hint, undo or quit.\n";

static void print_styled(const char *text, const char *style) {
    if (style && isatty(STDOUT_FILENO))
        printf("\033[%sm%s\033[m", style, text);
    else
        fputs(text, stdout);
}

static void print_cell(const challenge *game, int row, int column) {
    static const char yours[] = "1;33", engines[] = "1;36";
    const snk_boxes_position *position = &game->position;
    int value = snk_boxes_cell(position, row, column);
    int line = snk_boxes_line_at(position, row, column);
    bool is_new = game->history_count > 0 &&
                  snk_boxes_is_legal(&game->history[game->history_count - 1], line);
    if (row % 2 == 0 && column % 2 == 0)
        fputs("+", stdout);
    else if (!value)
        fputs(column % 2 ? "     " : " ", stdout);
    else if (line != SNK_BOXES_NO_LINE)
        print_styled(column % 2 ? "-----" : "|", is_new ? engines : NULL);
    else if (value - 1 == game->person)
        print_styled(" YOU ", yours);
    else
        print_styled(" ENG ", engines);
}

static void print_board(const challenge *game) {
    const snk_boxes_position *position = &game->position;
    fputs("\n   ", stdout);
    for (int column = 0; column <= 2 * position->columns; column++)
        printf("%3d", column);
    for (int row = 0; row <= 2 * position->rows; row++) {
        printf("\n%3d  ", row);
        for (int column = 0; column <= 2 * position->columns; column++)
            print_cell(game, row, column);
    }
    printf("\n\nYou %d, engine %d\n", snk_boxes_score(position, game->person),
           snk_boxes_score(position, !game->person));
}

/* Prints the engine's choice for whoever is to move. */
static snk_status think(challenge *game, const char *opening_words, int *line, snk_error *error) {
    snk_boxes_choice choice;
    TRY(snk_boxes_player_choose(game->engine, &game->position, &choice, error));
    *line = choice.line;
    printf("%s %d %d", opening_words, snk_boxes_line_row(*line), snk_boxes_line_column(*line));
    double yours = game->position.mover == game->person ? choice.value : 1 - choice.value;
    if (choice.proven || choice.simulations)
        printf(" (your chances: %.0f%%%s)", yours * PERCENT, choice.proven ? ", proven" : "");
    putchar('\n');
    return SNK_OK;
}

/* Returns false at the end of the input. The rest of an overlong line is dropped. */
static bool prompt(char *text, int size) {
    fputs("Your line> ", stdout);
    if (fflush(stdout) != 0 || !fgets(text, size, stdin))
        return false;
    for (int letter = strchr(text, '\n') ? '\n' : 0; letter != '\n' && letter != EOF;)
        letter = getchar();
    return true;
}

/* Asks until the position changes, or the person leaves. */
static snk_status take_turn(challenge *game, snk_error *error) {
    for (char text[SNK_MESSAGE_SIZE]; prompt(text, sizeof text);) {
        snk_reader reader;
        snk_error cause;
        int line;
        snk_reader_from_argument(&reader, text);
        snk_reader first_word = reader;
        snk_read_token(&first_word, NULL);
        if (strcmp(first_word.token, "quit") == 0 || strcmp(first_word.token, "q") == 0)
            break;
        if (strcmp(first_word.token, "hint") == 0) {
            TRY(think(game, "Try", &line, error));
        } else if (strcmp(first_word.token, "undo") == 0) {
            if (game->history_count > 0)
                game->position = game->history[--game->history_count];
            return SNK_OK;
        } else if (boxes_read_line(&reader, &game->position, &line, &cause) == SNK_OK) {
            game->history[game->history_count++] = game->position;
            snk_boxes_apply(&game->position, line);
            return SNK_OK;
        } else if (first_word.token[0]) {
            printf("%s\n%s", cause.message, instructions);
        }
    }
    game->resigned = true;
    return SNK_OK;
}

static snk_status play_person(challenge *game, snk_error *error) {
    fputs(instructions, stdout);
    while (!snk_boxes_finished(&game->position) && !game->resigned) {
        int line;
        if (game->position.mover == game->person) {
            print_board(game);
            TRY(take_turn(game, error));
        } else {
            fflush(stdout);
            TRY(think(game, "The engine draws", &line, error));
            snk_boxes_apply(&game->position, line);
        }
    }
    if (game->resigned) {
        puts("\nYou leave the game.");
        return SNK_OK;
    }
    print_board(game);
    int lead = snk_boxes_lead(&game->position) * (game->position.mover == game->person ? 1 : -1);
    puts(lead > 0 ? "You win." : lead < 0 ? "The engine wins." : "It is a tie.");
    return SNK_OK;
}

snk_status challenge_command(const arguments *parsed, snk_error *error) {
    json_auto_t *board = json_object(), *player = NULL;
    boxes_record empty;
    TRY(boxes_game.choose_board(parsed, board, error));
    TRY(boxes_record_start(&empty, board, error));
    TRY(player_describe(&boxes_game, parsed, parsed->operands[0], &player, error));
    if (player_is_command(player))
        return snk_fail(error, SNK_BAD_ARGUMENT, "challenge takes our options, not a command");
    challenge game = {.person = parsed->values[OPTION_SECOND] != NULL, .position = empty.position};
    snk_options options = player_options(&boxes_game, player);
    TRY(snk_boxes_player_create(&game.engine, &options, NULL, error));
    snk_status status = play_person(&game, error);
    snk_boxes_player_destroy(game.engine);
    return status;
}
