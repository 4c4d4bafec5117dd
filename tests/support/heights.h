/* Scenes with water and decks. Each call asserts that it succeeds. Null rules are the default ones. */
#ifndef HEIGHTS_H
#define HEIGHTS_H

#include "support/bodies.h"
#include "wc3loco/wc3loco.h"

/* Saved pathing bytes. */
enum { LAND = WC3LOCO_UNSWIMMABLE, SHALLOW_WATER = 0, DEEP_WATER = WC3LOCO_UNWALKABLE };

/* 64 by 64 like cells round (0, 0), flat. A water height that is not a number means none. */
wc3loco_world *flat_world(float ground, float water, uint8_t cell, const wc3loco_rules *rules);

/* 64 by 64 cells from (0, 0), with a river that runs north. The ground falls from RIVER_BANK at x = 768 to RIVER_BED at
 * 896, and rises again from 1152 to 1280. Columns 26 to 37 are water, the outer `shallows` of them shallow. */
#define RIVER_BANK 64.0f
#define RIVER_WATER (-32.0f)
#define RIVER_BED (-128.0f)
wc3loco_world *river_world(int32_t shallows, const wc3loco_rules *rules);

/* From bank to bank at RIVER_BANK, on rows 28 to 35. With rails, the first and last of those are red. */
wc3loco_deck_def river_bridge(bool rails);

/* Clear, and not an elevator. */
wc3loco_deck_def platform(int32_t width, int32_t height, wc3loco_vec3 position);
wc3loco_deck_id add_deck(wc3loco_world *world, wc3loco_deck_def def);

/* At fly height 0. */
wc3loco_altitude ground_at(const wc3loco_world *world, wc3loco_body body, wc3loco_vec2 point);

/* Just where it is asked. */
wc3loco_unit_id add_unit_aloft(wc3loco_world *world, wc3loco_body body, wc3loco_vec2 position, float fly_height);

/* Terrain and obstacles only. */
bool can_stand(wc3loco_world *world, wc3loco_body body, wc3loco_vec2 point);
bool can_cross(wc3loco_world *world, wc3loco_body body, wc3loco_vec2 from, wc3loco_vec2 to);

static inline wc3loco_vec3 xyz(float x, float y, float z)
{
    return (wc3loco_vec3){x, y, z};
}

#endif
