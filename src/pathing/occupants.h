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
    /* Bodies on the very same cells are a stack, and lie side by side in the bin, so that a scan can pass over them
     * all. Each end of a stack names the other, and a lone body itself. In between it is NO_SLOT. */
    uint32_t other_end;
    bool is_top; /* The first of its stack. */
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

/* Passes over the rest of a stack, given the body that the scan has just returned. */
static inline void skip_stack(occupant_scan *scan, const occupant *body)
{
    if (body->is_top)
        scan->upcoming = scan->units->occupants[body->other_end].next;
}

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

/* As a lone body, before `next`, which is the top of a stack or the bin's head. */
static inline void link_before(occupancy *units, uint32_t slot, uint32_t next)
{
    occupant *body = &units->occupants[slot];
    body->next = next;
    body->previous = next == NO_SLOT ? NO_SLOT : units->occupants[next].previous;
    body->other_end = slot;
    body->is_top = true;
    *(body->previous == NO_SLOT ? bin_head(units, body) : &units->occupants[body->previous].next) = slot;
    if (next != NO_SLOT)
        units->occupants[next].previous = slot;
}

static inline void link_occupant(occupancy *units, uint32_t slot)
{
    link_before(units, slot, *bin_head(units, &units->occupants[slot]));
}

/* As link_occupant(), but on top of any stack that has the body's cells. */
void wc3loco__stack_occupant(occupancy *units, uint32_t slot);

static inline void unlink_occupant(occupancy *units, uint32_t slot)
{
    const occupant *body = &units->occupants[slot];
    if (body->other_end != slot && body->other_end != NO_SLOT) {
        const uint32_t heir = body->is_top ? body->next : body->previous;
        units->occupants[heir].is_top |= body->is_top;
        units->occupants[heir].other_end = body->other_end;
        units->occupants[body->other_end].other_end = heir;
    }
    *(body->previous == NO_SLOT ? bin_head(units, body) : &units->occupants[body->previous].next) = body->next;
    if (body->next != NO_SLOT)
        units->occupants[body->next].previous = body->previous;
}

#endif
