/* The one token reader behind protocols, positions and parameter files.
 *
 * Spaces, tabs, commas, semicolons, '=' and double quotes separate tokens. LF, CRLF and CR end
 * lines. Blank lines, a UTF-8 byte order mark and comments from '#' to the line's end are skipped,
 * and letters are folded to lower case. It never waits for more input than the token needs. */
#ifndef SNAKE_READER_H
#define SNAKE_READER_H

#include <snake/status.h>
#include <stdbool.h>
#include <stddef.h>

SNK_BEGIN_DECLS

enum {
    SNK_TOKEN_SIZE = 64,          /* longest token, with its terminator */
    SNK_READER_BUFFER = 4096,     /* bytes asked of the descriptor at once */
    SNK_READER_MAX_GAP = 1 << 20, /* most bytes between two tokens */
};

/* Needs no freeing. Read `token` and `line`; the other fields are private. */
typedef struct snk_reader {
    char token[SNK_TOKEN_SIZE]; /* the last token read; empty at the end of the input */
    long line;                  /* its line, from 1 */
    long next_line;
    int descriptor;
    int failure;
    bool after_return, in_comment, impatient;
    const char *text;
    size_t position, size;
    char buffer[SNK_READER_BUFFER];
} snk_reader;

/* Reads from a file descriptor, which stays the caller's to close. */
void snk_reader_from_descriptor(snk_reader *reader, int descriptor);

/* Reads `size` bytes of `text`, which must outlive the reader. */
void snk_reader_from_text(snk_reader *reader, const char *text, size_t size);

/* Reads a command-line argument, which must outlive the reader. Messages then name no line. */
void snk_reader_from_argument(snk_reader *reader, const char *argument);

/* Moves to the next token, on any line. The end of the input is SNK_OK with an empty token. */
snk_status snk_read_token(snk_reader *reader, snk_error *error);

/* True when no other token follows on the last token's line. */
bool snk_reader_at_line_end(snk_reader *reader);

/* True when another token, on any line, has already arrived. Never waits. */
bool snk_reader_token_waiting(snk_reader *reader);

/* Fails, naming the token, if another follows on the last token's line. */
snk_status snk_read_line_end(snk_reader *reader, snk_error *error);

/* The next token, on any line, as a number in low..high. `what` names it in the message, as in
 * "the row". The end of the input is an error. Reals need LC_NUMERIC left as "C". */
snk_status snk_read_integer(snk_reader *reader, const char *what, long low, long high, long *value,
                            snk_error *error);
snk_status snk_read_real(snk_reader *reader, const char *what, double low, double high,
                         double *value, snk_error *error);

/* Returns SNK_BAD_INPUT, with "line N: " and a printf-style message in `error`. */
snk_status snk_reader_fail(const snk_reader *reader, snk_error *error, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

SNK_END_DECLS
#endif
