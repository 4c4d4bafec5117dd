/* Where a party gathers, and where a member heads for until it has a place. */
#ifndef WC3LOCO_MOTION_PLACES_AIM_H
#define WC3LOCO_MOTION_PLACES_AIM_H

#include "motion/places/places.h"

/* Sets the anchor, the heading, and whether the party falls short. */
void wc3loco__aim_party(const motion_context *context, const roll *members);

/* The point that a member should walk to now. The region labels must be fresh. */
vec2 wc3loco__member_goal(const motion_context *context, const unit_record *self);

/* The goal itself if that is the party's anchor. */
static inline vec2 anchor_point(const motion_context *context, const party *own, const task *given)
{
    return is_to_point(given) && !own->falls_short ? given->place : cell_centre(context->map, own->anchor);
}

#endif
