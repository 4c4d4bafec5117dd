/* war3map.doo and war3mapUnits.doo: what the editor has placed on a map. */
#ifndef WC3LOCO_FORMATS_PLACEMENTS_H
#define WC3LOCO_FORMATS_PLACEMENTS_H

#include "formats/cursor.h"

typedef enum placement_file { DOODAD_FILE, UNIT_FILE } placement_file;

enum { SCENERY_LIFE = 255 };

typedef struct placed_record {
    type_id type;
    wc3loco_vec3 position;
    float facing;
    int32_t editor_id;
    uint32_t owner; /* Units only. */
    uint8_t life;   /* Doodads only: percent, or SCENERY_LIFE. */
} placed_record;

typedef struct placed_records {
    placed_record *items;
    size_t count;
} placed_records;

/* The caller releases records->items. After a failure there is nothing to release. */
wc3loco_status wc3loco__read_placements(wc3loco_bytes bytes, placement_file file, const wc3loco_allocator *allocator,
                                        placed_records *records, wc3loco_error *error);

#endif
