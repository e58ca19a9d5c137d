/* An outside command under watch: it cannot make the bench wait for ever, or run out of memory.
 *
 * Its wall time and its CPU time per core are both limited. Our own work as the judge does not
 * count, and nor does the time that either of us waits for a busy core.
 *
 * The first fault is kept, and every later call then does nothing. It kills all of the process's
 * descendants when it stops, so a process runs one at a time. */
#ifndef BENCH_REFEREE_H
#define BENCH_REFEREE_H

#include "support.h"

#include <poll.h>
#include <snake/reader.h>
#include <sys/types.h>

enum { REFEREE_BUFFER = 1 << 16, REFEREE_CHANNELS = 4, REFEREE_TAIL = 100 };

/* Read `fault`; the other fields are private. */
typedef struct referee {
    snk_error fault; /* empty while all is well */
    pid_t pid;
    bool ended, verbose;
    int wait_status;
    struct pollfd channels[REFEREE_CHANNELS];
    int cores;
    double limit, started, deadline;
    double judge_at_start, children_at_start; /* readings of the clocks in process.h */
    long lines;
    size_t begin, end;       /* the unread part of `output` */
    size_t blank_bytes;      /* since the last line with a word in it */
    size_t error_bytes;      /* on stderr */
    char tail[REFEREE_TAIL]; /* the start of the last line there */
    size_t tail_length;
    char output[REFEREE_BUFFER];
} referee;

/* Starts the player's command and its clock. After a success, referee_stop must follow. */
snk_status referee_start(referee *watch, const json_t *player, bool verbose, snk_error *error);

/* Writes to its stdin. A command that has stopped reading may still have answered. */
void referee_send(referee *watch, const char *text, size_t size);

/* Closes its stdin. */
void referee_end_input(referee *watch);

/* Waits for a line that holds a word. `reader` is valid until the next call. False on a fault. */
bool referee_read_line(referee *watch, snk_reader *reader);

/* Records that the last line was no legal move. */
void referee_reject(referee *watch, const snk_error *cause);

/* Lets the command exit within its time, and then kills whatever is left of it. */
void referee_stop(referee *watch);

#endif
