/* What a map's script, JASS or Lua, is sure to create at once: the straight path from `main`, through plain calls and
 * past every branch and loop. Nothing is run. */
#ifndef WC3LOCO_FORMATS_SCRIPT_H
#define WC3LOCO_FORMATS_SCRIPT_H

#include "formats/script_objects.h"

typedef struct script_file {
    wc3loco_bytes bytes;
    bool lua;
    uint32_t first_neutral_player; /* 12 or 24. */
} script_file;

/* Any bytes can be read, so only memory can fail. The caller releases objects->items, after a failure as well. */
wc3loco_status wc3loco__read_script(const script_file *script, const wc3loco_allocator *allocator,
                                    script_objects *objects);

#endif
