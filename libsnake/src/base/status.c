#include <snake/status.h>
#include <stdarg.h>
#include <stdio.h>

snk_status snk_fail(snk_error *error, snk_status status, const char *format, ...) {
    if (error) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(error->message, sizeof error->message, format, arguments);
        va_end(arguments);
    }
    return status;
}

int snk_exit_code(snk_status status) {
    if (status == SNK_OK)
        return 0;
    return status == SNK_NO_MEMORY || status == SNK_IO_ERROR ? 1 : 2;
}

const char *snk_version(void) {
    return SNK_VERSION;
}
