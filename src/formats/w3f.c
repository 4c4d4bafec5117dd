#include "formats/w3f.h"

#include "base/valid.h"
#include "formats/cursor.h"

enum { FIRST_VERSION = 1, LAST_VERSION = 3, SHORTEST_BUTTON = 7, SHORTEST_MAP = 2 };

static void skip_screen(cursor *in, int32_t version)
{
    cursor_skip(in, 8);       /* Save count and editor version. */
    cursor_skip_texts(in, 4); /* Name, difficulty, author and description. */
    cursor_skip(in, 8);       /* Flags and background. */
    cursor_skip_texts(in, 2);
    cursor_skip(in, 4); /* Sound. */
    cursor_skip_texts(in, 1);
    cursor_skip(in, version == LAST_VERSION ? 48 : 24); /* Fog and race. */
    cursor_skip(in, version > FIRST_VERSION ? 4 : 0);
    for (size_t buttons = cursor_count(in, SHORTEST_BUTTON); buttons > 0; buttons--) {
        cursor_skip(in, 4);
        cursor_skip_texts(in, 3);
    }
}

wc3loco_status wc3loco__read_w3f(wc3loco_bytes bytes, wc3loco_campaign_map *maps, size_t capacity, size_t *count,
                                 wc3loco_error *error)
{
    cursor in = cursor_on(bytes, NULL, error);
    const int32_t version = cursor_i32(&in);
    if (!in.overrun && !valid_between(version, FIRST_VERSION, LAST_VERSION))
        return wc3loco__fail(error, WC3LOCO_UNSUPPORTED_VERSION, cursor_place(&in, 0),
                             "version %d; only %d to %d can be read", version, FIRST_VERSION, LAST_VERSION);
    skip_screen(&in, version);
    const size_t listed = cursor_count(&in, SHORTEST_MAP);
    for (size_t i = 0; i < listed; i++) {
        const file_place place = cursor_place(&in, in.at);
        cursor_skip_texts(&in, 1);
        const char *name = cursor_text(&in);
        const size_t size = strlen(name) + 1;
        if (size > sizeof maps->name)
            return wc3loco__fail(error, WC3LOCO_DAMAGED, place, "a map's name is longer than the game allows");
        if (i < capacity)
            memcpy(maps[i].name, name, size);
    }
    TRY(cursor_check(&in, "its list of maps"));
    *count = listed;
    return WC3LOCO_OK;
}
