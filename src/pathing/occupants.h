/* Where each body is, and coarse bins to find the bodies on some cells. */
#ifndef WC3LOCO_PATHING_OCCUPANTS_H
#define WC3LOCO_PATHING_OCCUPANTS_H

#include "base/bitplane.h"
#include "base/slot_set.h"
#include "pathing/footprint.h"

/* How firmly a body is in the way. */
typedef enum stance { STANCE_MOVING, STANCE_STALLED, STANCE_STANDING, STANCE_COUNT } stance;

enum { BIN_SIDE = 8 };

typedef struct occupancy_layer {
    bitplane covered, standing;           /* The cells under any body, and under one that stands. */
    bitplane shared;                      /* The cells under more than one body. */
    int32_t shared_count, standing_count; /* Cells, and bodies. */
    int32_t body_count;
    uint32_t *bins; /* The first occupant whose centre is in each bin. Null until first used. */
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
    occupancy_layer layers[LAYER_COUNT + 1]; /* That of LAYER_NONE has only bins. */
    occupant *occupants;                     /* By unit slot. */
    size_t capacity;
} occupancy;

/* Stalled bodies have no plane of their own, so `firmness` is one of the other two stances. */
static inline const bitplane *bodies_at_least(const occupancy_layer *layer, stance firmness)
{
    return firmness == STANCE_STANDING ? &layer->standing : &layer->covered;
}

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

/* Bodies off the map are kept in the nearest bin. */
static inline cell bin_of(const occupancy *units, cell at)
{
    return (cell){clamp_i32(at.x, 0, units->map.width - 1) / BIN_SIDE,
                  clamp_i32(at.y, 0, units->map.height - 1) / BIN_SIDE};
}

static inline uint32_t *bin_head(const occupancy *units, const occupant *body)
{
    const cell bin = bin_of(units, body->at);
    return &units->layers[body->layer].bins[bin.y * units->bin_columns + bin.x];
}

static inline void link_occupant(occupancy *units, uint32_t slot)
{
    occupant *body = &units->occupants[slot];
    uint32_t *head = bin_head(units, body);
    body->previous = NO_SLOT;
    body->next = *head;
    if (*head != NO_SLOT)
        units->occupants[*head].previous = slot;
    *head = slot;
}

static inline void unlink_occupant(occupancy *units, uint32_t slot)
{
    const occupant *body = &units->occupants[slot];
    *(body->previous == NO_SLOT ? bin_head(units, body) : &units->occupants[body->previous].next) = body->next;
    if (body->next != NO_SLOT)
        units->occupants[body->next].previous = body->previous;
}

#endif
