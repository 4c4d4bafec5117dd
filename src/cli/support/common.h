/* Messages, memory and angles: what every part of the command needs. */
#ifndef CLI_COMMON_H
#define CLI_COMMON_H

#include <stdarg.h>
#include <stdio.h>

#include "wc3loco/map.h"
#include "wc3loco/wc3loco.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define PRINTS(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

enum { EXIT_BAD_INPUT = 1, EXIT_BAD_USAGE = 2 };

/* Prints an error and returns false, so that a caller can return it. */
PRINTS(1) bool fail(const char *format, ...);
PRINTS(1) void warn(const char *format, ...);

/* `source` is the map or file that the reader was given. */
bool fail_reading(const char *source, const wc3loco_error *error);

/* True for WC3LOCO_OK; else it fails with "cannot <action>" and the cause. */
bool check(wc3loco_status status, const char *action);

/* New text that the caller frees. Control characters become '?', so a name cannot drive the terminal. */
PRINTS(1) char *format_text(const char *format, ...);
__attribute__((format(printf, 1, 0))) char *format_list(const char *format, va_list arguments);

/* Replaces each byte outside ASCII with '?'. */
void keep_ascii(char *text);

/* These three end the program when memory runs out. */
void *require_memory(void *memory);
void *allocate_zeroed(size_t count, size_t size);
void *grow_array(void *items, size_t count, size_t *capacity, size_t size);

#define ARRAY(type)                                                                                                    \
    struct {                                                                                                           \
        type *items;                                                                                                   \
        size_t count, capacity;                                                                                        \
    }

#define APPEND(array, item)                                                                                            \
    do {                                                                                                               \
        const size_t item_size = sizeof(item); /* NOLINT(bugprone-sizeof-expression): items may be pointers. */        \
        (array).items = grow_array((array).items, (array).count, &(array).capacity, item_size);                        \
        (array).items[(array).count] = (item);                                                                         \
        (array).count++;                                                                                               \
    } while (0)

float to_radians(double degrees);
double to_degrees(float radians);

/* Unlike wc3loco_parse_move_type(), it tells a misspelling from "none". */
bool parse_move_type(const char *text, wc3loco_move_type *type);

#define MOVE_TYPE_NAMES "foot, horse, fly, hover, float, amph or none"

#endif
