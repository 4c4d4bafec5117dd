/* Where one body can be: its fit plane, with the units that count laid over it. */
#ifndef WC3LOCO_PATHING_SPACE_H
#define WC3LOCO_PATHING_SPACE_H

#include "pathing/occupancy.h"
#include "pathing/regions.h"

typedef struct space {
    fit_plane *fit;
    const occupancy *units;
    layer_kind layer; /* LAYER_NONE if no unit counts. */
    stance firmness;  /* Only bodies at least this firm count. Never STANCE_STALLED. */
    uint32_t ignored; /* A unit's slot, or NO_SLOT. */
} space;

/* Terrain and obstacles only. */
static inline space static_space(fit_plane *fit)
{
    return (space){.fit = fit, .layer = LAYER_NONE, .ignored = NO_SLOT};
}

/* All units of a layer count, but one. */
static inline space crowded_space(fit_plane *fit, const occupancy *units, layer_kind layer, uint32_t ignored)
{
    const bool in_use = layer != LAYER_NONE && units->layers[layer].bins;
    return (space){.fit = fit, .units = units, .layer = in_use ? layer : LAYER_NONE, .ignored = ignored};
}

/* Whether a unit is in the way of the body at a cell, which must be on the map. */
bool wc3loco__space_is_taken(const space *room, cell at);

/* The same for any cell of a rectangle that touches the map and is at most 32 cells a side. */
bool wc3loco__space_is_taken_in(const space *room, cell_rect centres);

/* A bit for each of 64 cells of a row where the body can be; bit 0 is cell x, which must be on the map. */
uint64_t wc3loco__space_row(const space *room, int32_t x, int32_t y);

static inline bool space_has(const space *room, cell at)
{
    return fit_has(room->fit, at) && (room->layer == LAYER_NONE || !wc3loco__space_is_taken(room, at));
}

#endif
