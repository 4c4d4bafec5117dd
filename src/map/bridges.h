/* What the terrain round a bridge tells about it. The editor saves the cells under a deck as a hole that forbids
 * nothing. */
#ifndef WC3LOCO_MAP_BRIDGES_H
#define WC3LOCO_MAP_BRIDGES_H

#include "terrain/terrain.h"
#include "wc3loco/altitude.h"

enum { WIDEST_DIAGONAL = 40, PROFILE_HEIGHTS = (WIDEST_DIAGONAL + 1) * (WIDEST_DIAGONAL + 1) }; /* Cells. */

/* The surface of a deck that lies on `cells`: a plane from one bank to the other, which leaves out the corners of a
 * diagonal bridge's square. It has no heights if the deck is too small to be a bridge, or if its authored z is not
 * below that plane. */
wc3loco_deck_profile wc3loco__estimate_profile(const wc3loco_terrain *terrain, const wc3loco_deck_def *deck,
                                               cell_rect cells, float heights[PROFILE_HEIGHTS]);

/* Fills a texture, unturned, that is solid over the hole inside `cells`. */
void wc3loco__trace_hole(const wc3loco_terrain *terrain, cell_rect cells, wc3loco_cell_flags *texture);

#endif
