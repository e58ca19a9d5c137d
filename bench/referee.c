#include "referee.h"

#include "player.h"
#include "process.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <snake/clock.h>
#include <stdlib.h>
#include <string.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

/* The command's three streams, and the news that a child has ended. */
enum { INPUT = STDIN_FILENO, OUTPUT = STDOUT_FILENO, ERRORS = STDERR_FILENO, ENDINGS };
enum { CLOSED = -1, MAX_ERROR_BYTES = 64 << 20, MILLISECONDS = 1000 };

#define FAULT(watch, ...) snk_fail(&(watch)->fault, SNK_BAD_INPUT, __VA_ARGS__)

static bool has_fault(const referee *watch) {
    return watch->fault.message[0] != '\0';
}

static void close_channel(referee *watch, int channel) {
    if (watch->channels[channel].fd != CLOSED)
        close(watch->channels[channel].fd);
    watch->channels[channel].fd = CLOSED;
}

static void close_channels(referee *watch) {
    for (int channel = 0; channel < REFEREE_CHANNELS; channel++)
        close_channel(watch, channel);
}

static snk_status open_channels(referee *watch, int their_ends[STANDARD_STREAMS],
                                snk_error *error) {
    for (int channel = 0; channel < STANDARD_STREAMS; channel++) {
        int ends[2];
        if (pipe2(ends, O_CLOEXEC) != 0)
            return fail_system(error, "open", "a pipe");
        their_ends[channel] = ends[channel != INPUT];
        watch->channels[channel].fd = ends[channel == INPUT];
        fcntl(watch->channels[channel].fd, F_SETFL, O_NONBLOCK);
    }
    sigset_t endings;
    sigemptyset(&endings);
    sigaddset(&endings, SIGCHLD);
    watch->channels[ENDINGS].fd = signalfd(-1, &endings, SFD_NONBLOCK | SFD_CLOEXEC);
    return watch->channels[ENDINGS].fd < 0 ? fail_system(error, "watch", "a command") : SNK_OK;
}

static double judge_seconds(void) {
    return snk_cpu_seconds() + process_queued_seconds(getpid());
}

snk_status referee_start(referee *watch, const json_t *player, bool verbose, snk_error *error) {
    memset(watch, 0, offsetof(referee, output));
    watch->verbose = verbose;
    watch->cores = player_cores(player);
    watch->limit = number_field(player, "limit");
    for (int channel = 0; channel < REFEREE_CHANNELS; channel++)
        watch->channels[channel] = (struct pollfd){CLOSED, channel == INPUT ? 0 : POLLIN, 0};

    int their_ends[STANDARD_STREAMS] = {CLOSED, CLOSED, CLOSED};
    json_auto_t *words = player_command(player);
    char **argv = words_to_argv(words);
    snk_status status = open_channels(watch, their_ends, error);
    watch->started = snk_wall_seconds();
    watch->deadline = watch->started + watch->limit;
    watch->judge_at_start = judge_seconds();
    watch->children_at_start = process_reaped_cpu_seconds();
    if (status == SNK_OK)
        status = process_start(argv[0], argv, their_ends, &watch->pid, error);
    free(argv);
    for (int channel = 0; channel < STANDARD_STREAMS; channel++)
        if (their_ends[channel] != CLOSED)
            close(their_ends[channel]);
    if (status != SNK_OK)
        close_channels(watch);
    return status;
}

static void time_out(referee *watch) {
    FAULT(watch, "time-out: over %g s (--limit)", watch->limit);
}

/* The dear clocks are read only when the cheap one has run out. */
static double seconds_left(referee *watch) {
    double now = snk_wall_seconds();
    if (now >= watch->deadline && process_cpu_seconds(watch->pid) < watch->limit * watch->cores)
        watch->deadline = watch->started + watch->limit + judge_seconds() - watch->judge_at_start +
                          process_queued_seconds(watch->pid);
    return watch->deadline - now;
}

static size_t read_channel(referee *watch, int channel, char *buffer, size_t room) {
    ssize_t size = read(watch->channels[channel].fd, buffer, room);
    if (size == 0 || (size < 0 && errno != EAGAIN && errno != EINTR))
        close_channel(watch, channel);
    return size > 0 ? (size_t)size : 0;
}

static bool take_output(referee *watch) {
    memmove(watch->output, watch->output + watch->begin, watch->end - watch->begin);
    watch->end -= watch->begin;
    watch->begin = 0;
    if (watch->end == REFEREE_BUFFER) {
        FAULT(watch, "flood: over %d bytes that are not the move asked for", REFEREE_BUFFER);
        return false;
    }
    size_t size =
        read_channel(watch, OUTPUT, watch->output + watch->end, REFEREE_BUFFER - watch->end);
    watch->end += size;
    return size > 0;
}

static bool take_errors(referee *watch) {
    char block[REFEREE_BUFFER];
    size_t size = read_channel(watch, ERRORS, block, sizeof block);
    if (watch->verbose)
        write_all(STDERR_FILENO, block, size);
    for (size_t index = 0; index < size; index++) {
        if (block[index] == '\n' || block[index] == '\r') {
            watch->tail_length = 0;
        } else if (watch->tail_length < REFEREE_TAIL - 1) {
            watch->tail[watch->tail_length++] = block[index];
            watch->tail[watch->tail_length] = '\0';
        }
    }
    watch->error_bytes += size;
    if (watch->error_bytes > MAX_ERROR_BYTES)
        FAULT(watch, "flood: over %d bytes on stderr", MAX_ERROR_BYTES);
    return size > 0;
}

static void take_endings(referee *watch) {
    struct signalfd_siginfo news;
    read_channel(watch, ENDINGS, (char *)&news, sizeof news);
    if (!watch->ended && waitpid(watch->pid, &watch->wait_status, WNOHANG) == watch->pid) {
        watch->ended = true;
        /* What it left running would keep the pipes open. */
        process_kill_descendants();
    }
}

/* Waits until something happens, and takes it in. */
static void wait_for_news(referee *watch, bool to_write) {
    double left = seconds_left(watch);
    if (left <= 0) {
        time_out(watch);
        return;
    }
    watch->channels[INPUT].events = to_write ? POLLOUT : 0;
    if (poll(watch->channels, REFEREE_CHANNELS, (int)ceil(left * MILLISECONDS)) <= 0)
        return;
    if (watch->channels[INPUT].revents & POLLERR)
        close_channel(watch, INPUT);
    if (watch->channels[OUTPUT].revents)
        take_output(watch);
    if (watch->channels[ERRORS].revents)
        take_errors(watch);
    if (watch->channels[ENDINGS].revents)
        take_endings(watch);
}

void referee_send(referee *watch, const char *text, size_t size) {
    while (size > 0 && !has_fault(watch) && watch->channels[INPUT].fd != CLOSED) {
        ssize_t written = write(watch->channels[INPUT].fd, text, size);
        if (written > 0) {
            text += written;
            size -= (size_t)written;
        } else {
            wait_for_news(watch, true);
        }
    }
}

void referee_end_input(referee *watch) {
    close_channel(watch, INPUT);
}

static void blame_ending(referee *watch, const char *when) {
    while (watch->channels[ERRORS].fd != CLOSED && !has_fault(watch) && take_errors(watch))
        continue;
    char ending[SNK_TOKEN_SIZE];
    process_describe_end(watch->wait_status, ending, sizeof ending);
    FAULT(watch, "%s: %s %s%s%s", watch->wait_status ? "crash" : "no move", ending, when,
          watch->tail[0] ? "; stderr: " : "", watch->tail);
}

/* The length of the first unread line with its ending, or 0 if it is not all there yet. */
static size_t whole_line_length(const referee *watch) {
    for (size_t index = watch->begin; index < watch->end; index++)
        if (watch->output[index] == '\n' || watch->output[index] == '\r')
            return index + 1 - watch->begin;
    return watch->channels[OUTPUT].fd == CLOSED ? watch->end - watch->begin : 0;
}

bool referee_read_line(referee *watch, snk_reader *reader) {
    while (!has_fault(watch)) {
        size_t length = whole_line_length(watch);
        if (length == 0) {
            if (watch->ended && watch->channels[OUTPUT].fd == CLOSED)
                blame_ending(watch, "before it moved");
            else
                wait_for_news(watch, false);
            continue;
        }
        snk_reader_from_text(reader, watch->output + watch->begin, length);
        watch->begin += length;
        if (!snk_reader_at_line_end(reader)) {
            reader->line = reader->next_line = ++watch->lines;
            watch->blank_bytes = 0;
            return true;
        }
        watch->blank_bytes += length;
        if (watch->blank_bytes > REFEREE_BUFFER)
            FAULT(watch, "flood: over %d bytes of blank lines", REFEREE_BUFFER);
    }
    return false;
}

void referee_reject(referee *watch, const snk_error *cause) {
    FAULT(watch, "illegal move: %s", cause->message);
}

void referee_stop(referee *watch) {
    referee_end_input(watch);
    while (!has_fault(watch) && !watch->ended)
        wait_for_news(watch, false);
    if (!has_fault(watch) && watch->wait_status)
        blame_ending(watch, "after its last move");
    process_kill_descendants();
    close_channels(watch);
    if (!has_fault(watch) &&
        process_reaped_cpu_seconds() - watch->children_at_start > watch->limit * watch->cores)
        time_out(watch);
}
