/* Places for one body, found by the ring search. */
#ifndef WC3LOCO_PLACEMENT_RINGS_H
#define WC3LOCO_PLACEMENT_RINGS_H

#include "placement/ring_search.h"
#include "terrain/terrain.h"
#include "wc3loco/placement.h"

/* What a place needs besides room. */
typedef struct place_terms {
    int32_t level;
    const cell_rect *promised; /* Cells where the body would overlap one that the world does not hold yet. */
    int32_t promised_count;
} place_terms;

/* The point itself, or else the first cell in ring order, where the body fits on these terms. */
wc3loco_place wc3loco__first_place(const space *room, const wc3loco_terrain *terrain, vec2 point, int32_t rings,
                                   const place_terms *terms);

/* The same on the point's own cliff level. */
wc3loco_place wc3loco__relocate(const space *room, const wc3loco_terrain *terrain, vec2 point, int32_t rings);

/* The point itself, or else the nearest centre in the first ring with room. Ties go south, then west. */
wc3loco_place wc3loco__nearest_place(const space *room, vec2 point, int32_t rings);

static inline wc3loco_place no_place(vec2 point)
{
    return (wc3loco_place){.position = point, .ring = -1};
}

static inline int32_t cliff_level_at(const wc3loco_terrain *terrain, vec2 point)
{
    return terrain_cliff_level(terrain, cell_of(&terrain->map, point));
}

#endif
