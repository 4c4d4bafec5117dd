/* war3map.doo and war3mapUnits.doo: what the editor has placed on a map. */
#ifndef WC3LOCO_FORMATS_PLACEMENTS_H
#define WC3LOCO_FORMATS_PLACEMENTS_H

#include "formats/cursor.h"

typedef enum placement_file { DOODAD_FILE, UNIT_FILE } placement_file;

enum { SCENERY_LIFE = 255 };

typedef enum random_kind { RANDOM_NONE = -1, RANDOM_BY_LEVEL, RANDOM_FROM_GROUP, RANDOM_FROM_LIST } random_kind;

/* Every unit record has this, but only the types uDNR, bDNR and iDNR heed it. */
typedef struct random_choice {
    random_kind kind;
    int32_t group, column; /* In the map's info. */
    type_id likeliest;     /* Of a list; the first of equals. 0 is nothing. */
} random_choice;

typedef struct placed_record {
    type_id type;
    uint32_t variation;
    wc3loco_vec3 position, scale;
    float facing;
    int32_t editor_id;
    uint8_t life; /* Doodads only: percent, or SCENERY_LIFE. */
    /* Units only. */
    uint32_t owner;
    int32_t gate_region; /* A region's id, or -1. Units that are no gates may hold a stale 0. */
    random_choice random;
} placed_record;

typedef struct placed_records {
    placed_record *items;
    size_t count;
} placed_records;

/* The caller releases records->items. After a failure there is nothing to release. */
wc3loco_status wc3loco__read_placements(wc3loco_bytes bytes, placement_file file, const wc3loco_allocator *allocator,
                                        placed_records *records, wc3loco_error *error);

#endif
