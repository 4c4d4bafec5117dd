
#include "support/common.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "support/progress.h"

static const double RADIANS_PER_DEGREE = 3.14159265358979323846 / 180;

char *format_list(const char *format, va_list arguments)
{
    va_list copy;
    va_copy(copy, arguments);
    const int length = vsnprintf(NULL, 0, format, copy);
    va_end(copy);

    const size_t size = length > 0 ? (size_t)length + 1 : 1;
    char *text = allocate_zeroed(size, 1);
    (void)vsnprintf(text, size, format, arguments);
    for (char *letter = text; *letter; letter++)
        if ((unsigned char)*letter < ' ' || *letter == 0x7F)
            *letter = '?';
    return text;
}

char *format_text(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = format_list(format, arguments);
    va_end(arguments);
    return text;
}

void keep_ascii(char *text)
{
    for (; *text; text++)
        if ((unsigned char)*text > '~')
            *text = '?';
}

__attribute__((format(printf, 2, 0))) static void complain(const char *kind, const char *format, va_list arguments)
{
    char *text = format_list(format, arguments);
    clear_progress();
    (void)fflush(NULL); /* Keeps the two streams in order where they share a pipe. */
    (void)fprintf(stderr, "wc3loco: %s%s\n", kind, text);
    free(text);
}

bool fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    complain("", format, arguments);
    va_end(arguments);
    return false;
}

void warn(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    complain("warning: ", format, arguments);
    va_end(arguments);
}

bool fail_reading(const char *source, const wc3loco_error *error)
{
    const bool inner_file = error->file[0] && strcmp(error->file, source) != 0;
    char place[48] = "";
    if (error->line > 0)
        (void)snprintf(place, sizeof place, ", line %" PRId32, error->line);
    else if (error->offset >= 0)
        (void)snprintf(place, sizeof place, ", byte %" PRId64, error->offset);
    return fail("%s%s%s%s: %s", source, inner_file ? ": " : "", inner_file ? error->file : "", place,
                error->cause[0] ? error->cause : wc3loco_status_text(error->status));
}

bool check(wc3loco_status status, const char *action)
{
    return status == WC3LOCO_OK || fail("cannot %s: %s", action, wc3loco_status_text(status));
}

void *require_memory(void *memory)
{
    if (memory)
        return memory;
    (void)fputs("wc3loco: out of memory\n", stderr);
    exit(EXIT_BAD_INPUT);
}

void *allocate_zeroed(size_t count, size_t size)
{
    return require_memory(calloc(count ? count : 1, size));
}

void *grow_array(void *items, size_t count, size_t *capacity, size_t size)
{
    if (count < *capacity)
        return items;
    *capacity = 2 * count + 2;
    return require_memory(realloc(items, *capacity * size));
}

float to_radians(double degrees)
{
    return (float)(degrees * RADIANS_PER_DEGREE);
}

/* Rounded, so that a facing given as 90 comes back as 90. */
double to_degrees(float radians)
{
    return fmod(round((double)radians / RADIANS_PER_DEGREE * 1e4) / 1e4, 360);
}

bool parse_move_type(const char *text, wc3loco_move_type *type)
{
    *type = wc3loco_parse_move_type(text);
    return *type != WC3LOCO_MOVE_NONE || strcasecmp(text, "none") == 0;
}
