/* war3map.wpm: what each cell of a map forbids. */
#ifndef WC3LOCO_FORMATS_WPM_H
#define WC3LOCO_FORMATS_WPM_H

#include "wc3loco/base.h"

#define WPM_NAME "war3map.wpm"

enum { WPM_SIZE_OFFSET = 8 };

/* A checked header, and a view of the cells behind it. */
typedef struct wpm_file {
    int32_t width, height;
    const uint8_t *cells;
} wpm_file;

wc3loco_status wc3loco__read_wpm(wc3loco_bytes bytes, wpm_file *wpm, wc3loco_error *error);

#endif
