/* Large groups. Places fixed in advance wall late comers out, so each member gets one only as it comes near, from the
 * far side first. */
#ifndef WC3LOCO_MOTION_PLACES_GROUPS_H
#define WC3LOCO_MOTION_PLACES_GROUPS_H

#include "motion/places/places.h"

/* Lays out a place for each of `members` round a point. `fit` is the plane of the largest. */
wc3loco_status wc3loco__group_init(group *made, const wc3loco_allocator *allocator, fit_plane *fit, vec2 point,
                                   uint32_t members);
void wc3loco__groups_free(groups *all, const wc3loco_allocator *allocator);

/* A task of the group has ended. Accepts NO_SLOT. */
void wc3loco__leave_group(const motion_context *context, uint32_t slot);

/* Gives a member that has come near a place, as its new goal. False if nothing changed. */
bool wc3loco__take_place(const motion_context *context, unit_record *self);

/* Its order has ended. The place stays taken if the unit stands on it. */
void wc3loco__give_up_place(const motion_context *context, unit_record *self, bool arrived);

/* Whether a member is near enough to its resting fellows to settle where it is. */
bool wc3loco__is_among_group(const motion_context *context, const unit_record *self);

/* Arrived; or fell short, if the unit was given another place and could not reach the ordered point. */
wc3loco_event_kind wc3loco__event_at_place(const motion_context *context, const unit_record *self);

#endif
