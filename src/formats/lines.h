/* What the text formats share: lines, spans of text, and numbers. None of it depends on the host's locale. */
#ifndef WC3LOCO_FORMATS_LINES_H
#define WC3LOCO_FORMATS_LINES_H

#include "formats/cursor.h"

typedef struct span {
    const char *text;
    size_t length;
} span;

static inline span span_of(const char *text)
{
    return (span){text, strlen(text)};
}

static inline span span_from(span whole, size_t start)
{
    return (span){whole.text + start, whole.length - start};
}

/* Without the spaces and tabs at both ends. */
span wc3loco__trim(span text);

/* Trimmed, and without the double quotes round it, if it has them. */
span wc3loco__unquote(span text);

/* Gives what follows the first `mark`, and in *before what precedes it, both trimmed. Without one, *before is the whole
 * and the result's text is null. */
span wc3loco__split(span whole, char mark, span *before);

/* In any letter case. */
bool wc3loco__span_starts_with(span text, const char *prefix);
bool wc3loco__span_is(span text, const char *word);

/* A decimal number, with an optional sign, point and exponent, that a float can hold. */
bool wc3loco__parse_number(span text, float *number);

/* The start of a file's text, for a message. Bytes that a terminal could act on become '?'. */
typedef struct excerpt {
    char text[64];
} excerpt;

excerpt wc3loco__excerpt(span text);

typedef struct line_reader {
    span rest;
    int32_t line; /* Of the last one given. */
    wc3loco_error *error;
} line_reader;

/* Skips a byte-order mark, and fails for a file that is not 8-bit text. */
wc3loco_status wc3loco__begin_lines(wc3loco_bytes bytes, line_reader *lines, wc3loco_error *error);

/* The next line, trimmed. Lines end with LF, CRLF or CR. */
bool wc3loco__next_line(line_reader *lines, span *line);

/* Whether it is text, with nothing but spaces in its lines. */
bool wc3loco__is_blank_file(wc3loco_bytes bytes);

static inline file_place line_place(const line_reader *lines)
{
    return (file_place){.offset = -1, .line = lines->line};
}

#endif
