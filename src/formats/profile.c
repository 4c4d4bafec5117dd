#include "formats/profile.h"

/* The game knows only "//". The others are what people type in any such file. */
static span without_comment(span line)
{
    for (size_t i = 0; i < line.length; i++) {
        const char letter = line.text[i];
        if (letter == '#' || letter == ';' || (letter == '/' && i + 1 < line.length && line.text[i + 1] == '/'))
            return wc3loco__trim((span){line.text, i});
    }
    return line;
}

wc3loco_status wc3loco__profile_refuse(const profile_reader *profile, span text, const char *fault)
{
    const excerpt shown = wc3loco__excerpt(text);
    return wc3loco__fail(profile->lines.error, WC3LOCO_DAMAGED, line_place(&profile->lines), "\"%s\" %s", shown.text,
                         fault);
}

wc3loco_status wc3loco__profile_next(profile_reader *profile)
{
    span line;
    while (wc3loco__next_line(&profile->lines, &line)) {
        line = without_comment(line);
        if (line.length == 0)
            continue;
        if (line.text[0] != '[') {
            const span value = wc3loco__split(line, '=', &profile->key);
            profile->value = value.text ? wc3loco__unquote(value) : value;
            return WC3LOCO_OK;
        }
        if (!wc3loco__split(span_from(line, 1), ']', &profile->section).text)
            return wc3loco__profile_refuse(profile, line, "lacks its closing bracket");
    }
    profile->ended = true;
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__profile_first(wc3loco_bytes bytes, profile_reader *profile, wc3loco_error *error)
{
    *profile = (profile_reader){0};
    TRY(wc3loco__begin_lines(bytes, &profile->lines, error));
    return wc3loco__profile_next(profile);
}
