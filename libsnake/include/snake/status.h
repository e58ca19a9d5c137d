/* How every fallible call reports: a status to branch on, and a message to show. */
#ifndef SNAKE_STATUS_H
#define SNAKE_STATUS_H

#ifdef __cplusplus
#define SNK_BEGIN_DECLS extern "C" {
#define SNK_END_DECLS }
#else
#define SNK_BEGIN_DECLS
#define SNK_END_DECLS
#endif

SNK_BEGIN_DECLS

typedef enum snk_status {
    SNK_OK,
    SNK_BAD_ARGUMENT, /* an option, parameter or callback that cannot work */
    SNK_BAD_INPUT,    /* text that cannot be understood, or is past a limit */
    SNK_ILLEGAL_MOVE,
    SNK_NO_MEMORY,
    SNK_IO_ERROR
} snk_status;

enum { SNK_MESSAGE_SIZE = 256 };

/* Filled only when a call fails. Every `snk_error *` argument may be NULL. */
typedef struct snk_error {
    char message[SNK_MESSAGE_SIZE];
} snk_error;

/* Writes a printf-style message into `error` and returns `status`. */
snk_status snk_fail(snk_error *error, snk_status status, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* What a program should exit with: 0 for SNK_OK, 2 for bad input or usage, otherwise 1. */
int snk_exit_code(snk_status status);

/* The library's version, as a static string such as "1.0.0". */
const char *snk_version(void);

SNK_END_DECLS
#endif
