/* The two searches, as members and groups run them. */
#ifndef WC3LOCO_MOTION_GAME_SEARCHES_H
#define WC3LOCO_MOTION_GAME_SEARCHES_H

#include "motion/game/game.h"

/* A query for a unit's body. */
coarse_query wc3loco__coarse_query(const motion_context *context, const unit_record *self, vec2 start, vec2 goal,
                                   int32_t budget);

/* These three wait their turn. Each is false if it was refused, and has to be asked again. */
bool wc3loco__plan_convoy(const motion_context *context, convoy *group, vec2 start);
bool wc3loco__plan_course(const motion_context *context, unit_record *self, vec2 start);
bool wc3loco__plan_footpath(const motion_context *context, unit_record *self, vec2 start);

/* Moves a place that is not within a short walk of its group's point, and tells whether it did. */
bool wc3loco__correct_place(const motion_context *context, const unit_record *self, vec2 point, vec2 *place);

/* Takes the next waypoint, and then each further one that is in sight. */
void wc3loco__pass_waypoint(const motion_context *context, const unit_record *self, vec2 position);

bool wc3loco__touches_target(const motion_context *context, const unit_record *self, vec2 position);

/* For a member that has given up: whether only units are in its way. */
bool wc3loco__is_shut_out_by_units(const motion_context *context, const unit_record *self);

static inline vec2 waypoint_of(const footpath *path)
{
    return path->left > 0 ? cell_middle(path->waypoint) : path->end;
}

#endif
