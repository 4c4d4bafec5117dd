/* Checks of arguments at the public boundary. Each is false for a value that is not a number. */
#ifndef WC3LOCO_BASE_VALID_H
#define WC3LOCO_BASE_VALID_H

#include "base/vector.h"
#include "wc3loco/rules.h"

static inline bool valid_length(float value)
{
    return fabsf(value) <= WC3LOCO_MAX_LENGTH;
}

static inline bool valid_size(float value)
{
    return value >= 0 && value <= WC3LOCO_MAX_LENGTH;
}

static inline bool valid_point(vec2 point)
{
    return valid_length(point.x) && valid_length(point.y);
}

static inline vec2 nearest_valid_point(vec2 point)
{
    const vec2 most = {WC3LOCO_MAX_LENGTH, WC3LOCO_MAX_LENGTH};
    return rect_nearest_point((wc3loco_rect){vec_scale(most, -1), most}, point);
}

static inline bool valid_point3(wc3loco_vec3 point)
{
    return valid_length(point.x) && valid_length(point.y) && valid_length(point.z);
}

static inline bool valid_rect(wc3loco_rect rect)
{
    return valid_point(rect.min) && valid_point(rect.max) && rect.min.x <= rect.max.x && rect.min.y <= rect.max.y;
}

static inline bool valid_between(int32_t value, int32_t low, int32_t high)
{
    return value >= low && value <= high;
}

static inline bool valid_rings(int32_t rings)
{
    return valid_between(rings, 0, WC3LOCO_MAX_RINGS);
}

static inline bool valid_body(wc3loco_body body)
{
    return (uint32_t)body.move_type <= WC3LOCO_MOVE_AMPH && valid_size(body.collision_size);
}

static inline bool valid_allocator(const wc3loco_allocator *allocator)
{
    return (allocator->allocate == NULL) == (allocator->release == NULL);
}

bool wc3loco__valid_rules(const wc3loco_rules *rules);

static inline bool tick_suits_mover(const wc3loco_rules *rules)
{
    return rules->mover != WC3LOCO_MOVER_GAME || rules->tick == WC3LOCO_GAME_TICK;
}

#endif
