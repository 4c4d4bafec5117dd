/* The quick way to move a unit to a neighbouring cell, where a sweep would find nothing in the way. */
#ifndef WC3LOCO_PATHING_SLIDE_H
#define WC3LOCO_PATHING_SLIDE_H

#include "pathing/fit_plane.h"
#include "pathing/occupancy.h"

static inline void flip_bytes(uint8_t *bytes, uint32_t flipped)
{
    uint16_t bits = 0;
    memcpy(&bits, bytes, sizeof bits);
    bits = (uint16_t)(bits ^ flipped);
    memcpy(bytes, &bits, sizeof bits);
}

/* Moves the body's bits if it is alone in the rectangle round both places. The loops do not depend on the direction, so
 * that the processor can predict them. */
static inline bool slide_bits(bitplane *bodies, int32_t side, cell from, cell to)
{
    const cell least = {min_i32(from.x, to.x), min_i32(from.y, to.y)};
    const cell corner = body_cells(least, side).min;
    const uint32_t row = (uint32_t)low_bits(side) << (uint32_t)corner.x % 8;
    const uint32_t before = row << (from.x - least.x);
    const uint32_t after = row << (to.x - least.x);
    const uint32_t both = before | after;
    const ptrdiff_t stride = bodies->stride * (ptrdiff_t)sizeof *bodies->words;
    uint8_t *south = plane_byte(bodies, corner.x, corner.y);
    uint8_t *old_rows = south + (from.y - least.y) * stride;
    uint8_t *new_rows = south + (to.y - least.y) * stride;

    /* The one row that the body does not cover yet, if there is one. */
    uint16_t bits = 0;
    memcpy(&bits, to.y > from.y ? south + side * stride : south, sizeof bits);
    uint32_t others = from.y != to.y ? bits & both : 0;
    for (int32_t y = 0; y < side; y++) {
        memcpy(&bits, old_rows + y * stride, sizeof bits);
        others |= bits & both & ~before;
    }
    if (others)
        return false;
    for (int32_t y = 0; y < side; y++) {
        flip_bytes(old_rows + y * stride, before);
        flip_bytes(new_rows + y * stride, after);
    }
    return true;
}

/* False, with nothing changed, unless the move is that simple. */
static inline bool slide(occupancy *units, const fit_plane *fit, uint32_t slot, cell to)
{
    occupant *body = &units->occupants[slot];
    const cell from = body->at;
    if (ring_distance(from, to) > 1 || !frame_contains(&fit->map, from))
        return false;
    const int32_t west = min_i32(from.x, to.x);
    const uint64_t columns = from.x == to.x ? 1 : 3;
    if (~(plane_peek(&fit->rows, west, from.y) & plane_peek(&fit->rows, west, to.y)) & columns)
        return false;
    if (body->layer != LAYER_NONE) {
        occupancy_layer *layer = &units->layers[body->layer];
        if (body->stance != STANCE_MOVING ||
            (layer->shared_count > 0 && !plane_is_all(&layer->shared, occupant_cells(body), false)) ||
            !slide_bits(&layer->covered, body->side, from, to))
            return false;
    }
    if (((from.x ^ to.x) | (from.y ^ to.y)) >= BIN_SIDE)
        wc3loco__occupancy_change_bin(units, slot, to);
    body->at = to;
    return true;
}

#endif
