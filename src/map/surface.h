/* The surface of a placed model, as the game finds it: a ray straight down, and its highest hit. */
#ifndef WC3LOCO_MAP_SURFACE_H
#define WC3LOCO_MAP_SURFACE_H

#include "altitude/height_grid.h"
#include "formats/mdx.h"
#include "formats/placements.h"

/* The height where a ray hits nothing. Any ground lies above it, so a deck carries nobody there. */
#define NO_SURFACE (-WC3LOCO_MAX_LENGTH)

typedef struct placed_mesh {
    const mesh *model;
    wc3loco_vec3 position, scale;
    vec2 heading;
} placed_mesh;

/* A record with an impossible scale shrinks its model to nothing. */
placed_mesh wc3loco__place_mesh(const mesh *model, const placed_record *record);

/* The mesh has a triangle. */
wc3loco_rect wc3loco__mesh_bounds(const placed_mesh *placed);

/* Casts a ray at each sample of a grid, at least 2 by 2, that spans `area` from edge to edge. A test of one ray against
 * one triangle takes 1 from *work; false if that ran out. */
bool wc3loco__cast_rays(const placed_mesh *placed, wc3loco_rect area, const height_grid *hits, int64_t *work);

/* Copies the hits, and gives each miss the highest hit beside it. So the surface, read bilinearly, keeps its height up
 * to its true edge. False if there is no hit. */
bool wc3loco__spread_hits(const height_grid *hits, float *heights);

#endif
