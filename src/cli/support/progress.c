#include "support/progress.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

static const double FIRST_DELAY = 1, DELAY = 0.2;

static struct {
    bool has_begun, is_wanted, is_shown;
    double due;
} line;

void show_progress(const char *format, ...)
{
    if (line.has_begun && !line.is_wanted)
        return;
    struct timespec clock;
    (void)clock_gettime(CLOCK_MONOTONIC, &clock);
    const double now = (double)clock.tv_sec + (double)clock.tv_nsec / 1e9;
    if (!line.has_begun) {
        line.has_begun = true;
        line.is_wanted = isatty(STDERR_FILENO);
        line.due = now + FIRST_DELAY;
    }
    if (now < line.due)
        return;
    line.due = now + DELAY;
    clear_progress();
    va_list arguments;
    va_start(arguments, format);
    (void)vfprintf(stderr, format, arguments);
    va_end(arguments);
    line.is_shown = true;
}

void clear_progress(void)
{
    if (line.is_shown)
        (void)fputs("\r\033[K", stderr);
    line.is_shown = false;
}
