#include <errno.h>
#include <poll.h>
#include <snake/reader.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { END = -1, NO_DESCRIPTOR = -1, ENDLESS_GAP = -1, DELETE = 0x7f };

/* The bytes of a UTF-8 byte order mark. */
enum { MARK_FIRST = 0xef, MARK_SECOND = 0xbb, MARK_THIRD = 0xbf };

void snk_reader_from_text(snk_reader *reader, const char *text, size_t size) {
    memset(reader, 0, offsetof(snk_reader, buffer));
    reader->line = reader->next_line = 1;
    reader->descriptor = NO_DESCRIPTOR;
    reader->text = text;
    reader->size = size;
}

void snk_reader_from_descriptor(snk_reader *reader, int descriptor) {
    snk_reader_from_text(reader, NULL, 0);
    reader->descriptor = descriptor;
}

static bool refill(snk_reader *reader) {
    struct pollfd input = {reader->descriptor, POLLIN, 0};
    if (reader->descriptor == NO_DESCRIPTOR || (reader->impatient && poll(&input, 1, 0) <= 0))
        return false;
    ssize_t size;
    do
        size = read(reader->descriptor, reader->buffer, sizeof reader->buffer);
    while (size < 0 && errno == EINTR);
    if (size <= 0) {
        reader->failure = size < 0 ? errno : 0;
        reader->descriptor = NO_DESCRIPTOR;
        return false;
    }
    reader->position = 0;
    reader->size = (size_t)size;
    return true;
}

static inline int peek(snk_reader *reader) {
    if (reader->position == reader->size && !refill(reader))
        return END;
    return (unsigned char)(reader->text ? reader->text : reader->buffer)[reader->position];
}

static bool ends_line(int byte) {
    return byte == '\n' || byte == '\r' || byte == END;
}

static bool separates(int byte) {
    return byte == ' ' || byte == '\t' || byte == ',' || byte == ';' || byte == '=' || byte == '"';
}

/* Returns the first byte of the next token, without taking it. */
static int skip_gap(snk_reader *reader, bool across_lines) {
    for (int skipped = 0; skipped < SNK_READER_MAX_GAP; skipped++) {
        int byte = peek(reader);
        if (ends_line(byte)) {
            if (byte == END || !across_lines)
                return END;
            reader->next_line += byte == '\r' || !reader->after_return;
            reader->in_comment = false;
        } else if (byte == '#') {
            reader->in_comment = true;
        } else if (!reader->in_comment && !separates(byte)) {
            reader->after_return = false;
            return byte;
        }
        reader->after_return = byte == '\r';
        reader->position++;
    }
    reader->failure = ENDLESS_GAP;
    return END;
}

static bool take(snk_reader *reader, int byte) {
    if (peek(reader) != byte)
        return false;
    reader->position++;
    return true;
}

snk_status snk_read_token(snk_reader *reader, snk_error *error) {
    int byte = skip_gap(reader, true);
    if (take(reader, MARK_FIRST) && take(reader, MARK_SECOND) && take(reader, MARK_THIRD))
        byte = skip_gap(reader, true);
    reader->token[0] = '\0';
    if (byte != END)
        reader->line = reader->next_line;
    for (int length = 0; !ends_line(byte) && !separates(byte) && byte != '#'; length++) {
        if (byte < ' ' || byte >= DELETE)
            return snk_reader_fail(reader, error, "byte 0x%02x is not plain ASCII text", byte);
        if (length == SNK_TOKEN_SIZE - 1)
            return snk_reader_fail(reader, error, "a word is over %d characters long", length);
        reader->token[length] = (char)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
        reader->token[length + 1] = '\0';
        reader->position++;
        byte = peek(reader);
    }
    if (reader->failure == ENDLESS_GAP)
        return snk_reader_fail(reader, error, "over %d bytes without a word", SNK_READER_MAX_GAP);
    if (reader->failure)
        return snk_fail(error, SNK_IO_ERROR, "cannot read: %s", strerror(reader->failure));
    return SNK_OK;
}

bool snk_reader_at_line_end(snk_reader *reader) {
    return skip_gap(reader, false) == END;
}

bool snk_reader_token_waiting(snk_reader *reader) {
    reader->impatient = true;
    bool waiting = skip_gap(reader, true) != END;
    reader->impatient = false;
    return waiting;
}

static snk_status read_expected(snk_reader *reader, const char *what, snk_error *error) {
    snk_status status = snk_read_token(reader, error);
    if (status == SNK_OK && !reader->token[0])
        return snk_reader_fail(reader, error, "the input ends before %s", what);
    return status;
}

snk_status snk_read_integer(snk_reader *reader, const char *what, long low, long high, long *value,
                            snk_error *error) {
    snk_status status = read_expected(reader, what, error);
    if (status != SNK_OK)
        return status;
    char *rest;
    errno = 0;
    long number = strtol(reader->token, &rest, 10);
    if (*rest || errno || number < low || number > high)
        return snk_reader_fail(reader, error, "%s must be a whole number from %ld to %ld, not '%s'",
                               what, low, high, reader->token);
    *value = number;
    return SNK_OK;
}

snk_status snk_read_real(snk_reader *reader, const char *what, double low, double high,
                         double *value, snk_error *error) {
    snk_status status = read_expected(reader, what, error);
    if (status != SNK_OK)
        return status;
    char *rest;
    double number = strtod(reader->token, &rest);
    if (*rest || !(number >= low && number <= high))
        return snk_reader_fail(reader, error, "%s must be a number from %g to %g, not '%s'", what,
                               low, high, reader->token);
    *value = number;
    return SNK_OK;
}

snk_status snk_reader_fail(const snk_reader *reader, snk_error *error, const char *format, ...) {
    char cause[SNK_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    /* Line 0 is text from a command line, where a line number would only confuse. */
    if (!reader->line)
        return snk_fail(error, SNK_BAD_INPUT, "%s", cause);
    return snk_fail(error, SNK_BAD_INPUT, "line %ld: %s", reader->line, cause);
}

void snk_reader_from_argument(snk_reader *reader, const char *argument) {
    snk_reader_from_text(reader, argument, strlen(argument));
    reader->line = reader->next_line = 0;
}

snk_status snk_read_line_end(snk_reader *reader, snk_error *error) {
    if (snk_reader_at_line_end(reader))
        return SNK_OK;
    snk_status status = snk_read_token(reader, error);
    return status ? status : snk_reader_fail(reader, error, "unexpected '%s'", reader->token);
}
