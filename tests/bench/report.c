/* All that the table prints. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "bench.h"

void give_up(int status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)fputs("wc3loco_bench: ", stderr);
    (void)vfprintf(stderr, format, arguments);
    (void)fputc('\n', stderr);
    va_end(arguments);
    exit(status);
}

void must_succeed(wc3loco_status status, const char *call)
{
    if (status != WC3LOCO_OK)
        give_up(EXIT_WRONG, "%s: %s", call, wc3loco_status_text(status));
}

void print_heading(void)
{
    print_row("Work", "Target", "Measured");
}

void print_row(const char *work, const char *target, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    printf("%-53s %-15s ", work, target);
    vprintf(format, arguments);
    putchar('\n');
    va_end(arguments);
    (void)fflush(stdout);
}

static int compare_values(const void *first, const void *second)
{
    const double a = *(const double *)first;
    const double b = *(const double *)second;
    return (a > b) - (a < b);
}

double sort_for_median(double *values, int32_t count)
{
    qsort(values, (size_t)count, sizeof *values, compare_values);
    return values[count / 2];
}
