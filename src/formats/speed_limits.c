#include "formats/speed_limits.h"

#include <ini.h>

#include "base/vector.h"
#include "formats/lines.h"

static const char KEYS[SPEED_LIMIT_COUNT][13] = {"MinUnitSpeed", "MaxUnitSpeed", "MinBldgSpeed", "MaxBldgSpeed"};

typedef struct limit_reader {
    line_reader lines;
    speed_limits limits;
    span pending; /* A line that names a limit, until inih has understood it. */
    wc3loco_status status;
} limit_reader;

static void refuse(limit_reader *reader, span text, const char *fault)
{
    const excerpt shown = wc3loco__excerpt(text);
    reader->status =
        wc3loco__fail(reader->lines.error, WC3LOCO_DAMAGED, line_place(&reader->lines), "\"%s\" %s", shown.text, fault);
}

static span without_comment(span line)
{
    for (size_t i = 0; i < line.length; i++)
        if (line.text[i] == '#' || line.text[i] == ';' || wc3loco__span_starts_with(span_from(line, i), "//"))
            return wc3loco__trim((span){line.text, i});
    return line;
}

static bool names_a_limit(span line)
{
    for (size_t i = 0; i < SPEED_LIMIT_COUNT; i++)
        if (wc3loco__span_starts_with(line, KEYS[i]))
            return true;
    return false;
}

/* Gives inih the next section or limit, without its comment. Like the game, it lets other lines hold
 * anything. */
static char *feed_line(char *buffer, int size, void *context)
{
    limit_reader *reader = context;
    if (reader->pending.text)
        refuse(reader, reader->pending, "is not a setting; write it like MaxUnitSpeed=522");
    span line;
    while (reader->status == WC3LOCO_OK && wc3loco__next_line(&reader->lines, &line)) {
        line = without_comment(line);
        const bool is_section = wc3loco__span_starts_with(line, "[");
        if (!is_section && !names_a_limit(line))
            continue;
        if (line.length >= (size_t)size - 1) {
            refuse(reader, line, "starts a line that is too long");
        } else if (is_section && !memchr(line.text, ']', line.length)) {
            refuse(reader, line, "lacks its closing bracket");
        } else {
            reader->pending = is_section ? (span){0} : line;
            memcpy(buffer, line.text, line.length);
            buffer[line.length] = '\0';
            return buffer;
        }
    }
    return NULL;
}

static int take_setting(void *context, const char *section, const char *key, const char *value)
{
    limit_reader *reader = context;
    reader->pending = (span){0};
    for (size_t i = 0; i < SPEED_LIMIT_COUNT; i++) {
        float speed = 0;
        if (!wc3loco__span_is(span_of(key), KEYS[i]))
            continue;
        if (section[0] == '\0') {
            refuse(reader, span_of(key), "is in no section; put [Misc] above it");
        } else if (!wc3loco__span_is(wc3loco__trim(span_of(section)), "Misc")) {
            break;
        } else if (wc3loco__parse_number(wc3loco__unquote(span_of(value)), &speed)) {
            reader->limits.given[i] = true;
            reader->limits.values[i] = clamp_f32(speed, 0, WC3LOCO_MAX_LENGTH);
        } else {
            refuse(reader, span_of(value), "is not a speed; write it like 522 or 522.5");
        }
    }
    return 1;
}

wc3loco_status wc3loco__read_speed_limits(wc3loco_bytes ini, speed_limits *limits, wc3loco_error *error)
{
    limit_reader reader = {.limits = *limits};
    TRY(wc3loco__begin_lines(ini, &reader.lines, error));
    if (ini_parse_stream(feed_line, &reader, take_setting, &reader) < 0)
        return WC3LOCO_OUT_OF_MEMORY;
    TRY(reader.status);
    *limits = reader.limits;
    return WC3LOCO_OK;
}
