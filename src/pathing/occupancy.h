/* Which cells units cover, in two layers. Nothing is stored for each cell but bits. */
#ifndef WC3LOCO_PATHING_OCCUPANCY_H
#define WC3LOCO_PATHING_OCCUPANCY_H

#include "base/bitplane.h"
#include "base/slot_set.h"
#include "pathing/footprint.h"

/* How firmly a body is in the way. */
typedef enum stance { STANCE_MOVING, STANCE_STALLED, STANCE_STANDING, STANCE_COUNT } stance;

enum { BIN_SIDE = 8 };

typedef struct occupancy_layer {
    bitplane at_least[STANCE_COUNT];      /* The cells under bodies of this stance or a firmer one. */
    bitplane shared;                      /* The cells under more than one body. */
    int32_t shared_count, standing_count; /* Cells, and bodies. */
    uint32_t *bins;                       /* The first occupant whose centre is in each bin. Null until first used. */
} occupancy_layer;

typedef struct occupant {
    cell at;
    uint32_t next, previous; /* In its bin, in no particular order. */
    uint8_t side;
    uint8_t layer;  /* A layer_kind. */
    uint8_t stance; /* A stance. */
} occupant;

typedef struct occupancy {
    frame map;
    int32_t bin_columns, bin_rows;
    occupancy_layer layers[LAYER_COUNT];
    occupant *occupants; /* By unit slot. */
    size_t capacity;
} occupancy;

void wc3loco__occupancy_init(occupancy *units, const frame *map);
void wc3loco__occupancy_free(occupancy *units, const wc3loco_allocator *allocator);

/* After this, nothing below can fail for that layer and those slots. */
wc3loco_status wc3loco__occupancy_reserve(occupancy *units, const wc3loco_allocator *allocator, layer_kind layer,
                                          size_t slots);

/* A body may be anywhere, even far off the map, and on top of others. One of LAYER_NONE covers nothing. */
void wc3loco__occupancy_enter(occupancy *units, uint32_t slot, layer_kind layer, int32_t side, cell at,
                              stance firmness);
void wc3loco__occupancy_leave(occupancy *units, uint32_t slot);
void wc3loco__occupancy_move(occupancy *units, uint32_t slot, cell to, stance firmness);

/* Moves a body's entry and none of its bits; see slide.h. */
void wc3loco__occupancy_change_bin(occupancy *units, uint32_t slot, cell to);

/* Visits the bodies that overlap some cells. The order depends on history, so no result may depend on it. */
typedef struct occupant_scan {
    const occupancy *units;
    const uint32_t *bins;
    cell_rect cells, bin_range;
    cell bin;
    uint32_t upcoming;
} occupant_scan;

occupant_scan wc3loco__occupants_in(const occupancy *units, layer_kind layer, cell_rect cells);

/* NO_SLOT after the last. */
uint32_t wc3loco__next_occupant(occupant_scan *scan);

/* The lowest slot other than `ignored` that overlaps some cells, or NO_SLOT. */
uint32_t wc3loco__first_occupant(const occupancy *units, layer_kind layer, cell_rect cells, uint32_t ignored);

/* The body on a cell of the map that only one covers. */
uint32_t wc3loco__occupant_on(const occupancy *units, layer_kind layer, cell at);

/* The lowest slot that is `from` or more and overlaps some cells, or NO_SLOT. */
uint32_t wc3loco__lowest_occupant(const occupancy *units, layer_kind layer, cell_rect cells, uint32_t from);

static inline cell_rect occupant_cells(const occupant *body)
{
    return body_cells(body->at, body->side);
}

#endif
