/* Lanes. Where traffic runs both ways between walls, units keep right before they meet: a packed head-on jam clears
 * very slowly. */
#ifndef WC3LOCO_MOTION_STEERING_LANES_H
#define WC3LOCO_MOTION_STEERING_LANES_H

#include "motion/steering/steering.h"

wc3loco_status wc3loco__headings_reserve(headings *seen, const wc3loco_allocator *allocator, const frame *map);
void wc3loco__headings_free(headings *seen, const wc3loco_allocator *allocator);

/* Once a second, forgets the headings of the second before. */
void wc3loco__age_headings(const motion_context *context);

/* Notes the unit's heading, and finds its lane if others are coming the opposite way. Returns whether they are. */
bool wc3loco__find_lane(const motion_context *context, unit_record *self);

/* A unit vector along the way, bent towards the unit's lane. */
vec2 wc3loco__bend_into_lane(const motion_context *context, const unit_record *self, vec2 way);

/* Whether others have of late gone against a direction near a cell of the map. */
bool wc3loco__has_oncoming_at(const motion_context *context, const unit_record *self, cell at, vec2 direction);

#endif
