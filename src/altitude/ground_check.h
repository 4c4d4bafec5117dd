/* Which surface carries a body. */
#ifndef WC3LOCO_ALTITUDE_GROUND_CHECK_H
#define WC3LOCO_ALTITUDE_GROUND_CHECK_H

#include "altitude/altitude.h"

static inline bool stays_above_water(wc3loco_move_type type)
{
    return type == WC3LOCO_MOVE_FLY || type == WC3LOCO_MOVE_HOVER || type == WC3LOCO_MOVE_FLOAT;
}

static inline bool stands_on_decks(const altitude *heights, wc3loco_move_type type)
{
    return type != WC3LOCO_MOVE_FLOAT || heights->boats_stand_on_decks;
}

static inline bool follows_field(const altitude *heights, wc3loco_move_type type)
{
    return heights->flyer_field.heights && type == WC3LOCO_MOVE_FLY;
}

/* Only the saved terrain counts: a building does not make an amphibian swim. */
static inline bool is_deep_water(const wc3loco_terrain *terrain, vec2 point)
{
    const uint8_t saved = terrain_wpm(terrain, cell_of(&terrain->map, point));
    return (saved & (WC3LOCO_UNWALKABLE | WC3LOCO_UNSWIMMABLE)) == WC3LOCO_UNWALKABLE;
}

/* Raises a result for ground and water to the decks at its point. */
void wc3loco__climb_decks(const altitude *heights, int32_t tile, vec2 point, float collision_size, float fly_height,
                          wc3loco_altitude *result);

/* The ground check on ground, water and decks, whether or not flyers follow a field. */
static inline void check_surface(const altitude *heights, wc3loco_body body, vec2 point, float fly_height,
                                 wc3loco_altitude *result)
{
    const wc3loco_terrain *terrain = heights->terrain;
    const tile_point at = terrain_locate(terrain, point);
    const float ground = bilinear(terrain->ground, terrain->columns, at);
    const bool deep = body.move_type == WC3LOCO_MOVE_AMPH && is_deep_water(terrain, point);
    const float support = deep || stays_above_water(body.move_type) ? terrain_above_water(terrain, at, ground) : ground;
    const float depth = support - ground; /* Comparing the two would make compilers branch for the maximum. */
    *result = (wc3loco_altitude){.z = support + fly_height,
                                 .support = support,
                                 .visible_z = support + fly_height,
                                 .surface = depth > 0 ? WC3LOCO_SURFACE_WATER : WC3LOCO_SURFACE_GROUND,
                                 .swimming = deep};
    if (stands_on_decks(heights, body.move_type) &&
        may_have_decks(&heights->decks.index, at.vertex, body.collision_size))
        wc3loco__climb_decks(heights, at.vertex, point, body.collision_size, fly_height, result);
}

/* The ground check of a flyer that follows the field. `share`, from 0 to 1, is how fully it does. */
void wc3loco__check_field(const altitude *heights, wc3loco_body body, vec2 point, float fly_height, float share,
                          wc3loco_altitude *result);

static inline void check_ground(const altitude *heights, wc3loco_body body, vec2 point, float fly_height,
                                float field_share, wc3loco_altitude *result)
{
    if (follows_field(heights, body.move_type))
        wc3loco__check_field(heights, body, point, fly_height, field_share, result);
    else
        check_surface(heights, body, point, fly_height, result);
}

/* The supports of check_ground() at a field share of 1. It checks the points. */
wc3loco_status wc3loco__find_supports(const altitude *heights, wc3loco_body body, const vec2 *points, size_t count,
                                      float *supports);

#endif
