/* war3map.w3i: what a map says about itself. */
#ifndef WC3LOCO_FORMATS_W3I_H
#define WC3LOCO_FORMATS_W3I_H

#include "formats/lookup.h"
#include "formats/placements.h"
#include "wc3loco/map.h"

/* The game's sets of tables. A file that a set lacks comes from the base. */
typedef enum data_set { BASE_DATA, CUSTOM_V0, CUSTOM_V1, MELEE_V0, DATA_SET_COUNT } data_set;

typedef enum margin_side { WEST_MARGIN, EAST_MARGIN, SOUTH_MARGIN, NORTH_MARGIN, MARGIN_COUNT } margin_side;

/* All zero is what a map without the file says. */
typedef struct w3i_file {
    int32_t version, editor_version;
    wc3loco_rect camera_bounds;
    int32_t margins[MARGIN_COUNT]; /* Unplayable tiles. */
    bool melee;
    data_set tables;
    bool has_lua;
    wc3loco_start_location *starts;
    size_t start_count;
    lookup random_types; /* By group and column: the type in the group's likeliest row. */
} w3i_file;

/* Release it after a failure too. */
wc3loco_status wc3loco__read_w3i(wc3loco_bytes bytes, const wc3loco_allocator *allocator, w3i_file *info,
                                 wc3loco_error *error);

/* Leaves it all zero. */
void wc3loco__release_w3i(const wc3loco_allocator *allocator, w3i_file *info);

/* The likeliest type of a random record, where 0 is nothing. False if the map does not name one. */
bool wc3loco__likeliest_type(const w3i_file *info, const random_choice *choice, type_id *type);

/* The name of a set's folder, such as "Custom_V1"; empty for the base. */
const char *wc3loco__data_set_name(data_set set);

#endif
