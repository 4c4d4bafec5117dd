/* The one ring search. It yields the cells where a body can be, ring by ring, in the game's order. */
#ifndef WC3LOCO_PLACEMENT_RINGS_H
#define WC3LOCO_PLACEMENT_RINGS_H

#include "pathing/space.h"
#include "terrain/terrain.h"
#include "wc3loco/placement.h"

/* Ring r is the border of the core grown by r. It starts one cell east of its south-west corner and runs
 * anticlockwise. */
typedef struct ring_search {
    const space *room;
    cell_rect core;
    int32_t ring, last_ring; /* Lower last_ring at any time to stop sooner. */
    int32_t side;            /* 0 to 3: south, east, north, west. */
    int32_t line;            /* The side's row or column. */
    int32_t low, high;       /* What is left of the side, on the map. */
    int32_t word_start;
    uint64_t word; /* Cells from word_start that are still to be yielded. */
} ring_search;

/* Searches rings 1 to last_ring. */
ring_search wc3loco__rings_round(const space *room, cell_rect core, int32_t last_ring);

/* False when none is left. `search->ring` is the ring of the cell found. */
bool wc3loco__rings_next(ring_search *search, cell *found);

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
