#include "formats/wpm.h"

#include "formats/cursor.h"

wc3loco_status wc3loco__read_wpm(wc3loco_bytes bytes, wpm_file *wpm, wc3loco_error *error)
{
    cursor in = cursor_on(bytes, WPM_NAME, error);
    TRY(cursor_begin(&in, "MP3W"));
    const int32_t version = cursor_i32(&in);
    wpm->width = cursor_i32(&in);
    wpm->height = cursor_i32(&in);
    TRY(cursor_check(&in, "its header"));
    if (version != 0)
        return wc3loco__fail(error, WC3LOCO_UNSUPPORTED_VERSION, cursor_place(&in, 4), "version %d; only 0 can be read",
                             version);
    const file_place size_place = cursor_place(&in, WPM_SIZE_OFFSET);
    if (wpm->width < 1 || wpm->height < 1)
        return wc3loco__fail(error, WC3LOCO_DAMAGED, size_place, "%d by %d cells make no map", wpm->width, wpm->height);
    if (wpm->width > WC3LOCO_MAX_MAP_SIDE || wpm->height > WC3LOCO_MAX_MAP_SIDE)
        return wc3loco__fail(error, WC3LOCO_LIMIT_EXCEEDED, size_place, "%d by %d cells is past the limit of %d a side",
                             wpm->width, wpm->height, WC3LOCO_MAX_MAP_SIDE);
    wpm->cells = cursor_take(&in, (size_t)wpm->height, (size_t)wpm->width);
    return cursor_check(&in, "its cells");
}
