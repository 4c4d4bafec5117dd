/* What a host may ask about a unit that travels. */
#ifndef WC3LOCO_MOTION_GAME_REPORTS_H
#define WC3LOCO_MOTION_GAME_REPORTS_H

#include "motion/units/unit.h"

vec2 wc3loco__game_report_goal(const motion_context *context, const unit_record *self);
wc3loco_activity_kind wc3loco__game_report_activity(const motion_context *context, const unit_record *self,
                                                    uint32_t *blocker);

/* Its fine route, its coarse one, and then its convoy's. */
size_t wc3loco__game_report_route(const motion_context *context, const unit_record *self,
                                  vec2 points[WC3LOCO_MAX_ROUTE_POINTS]);

#endif
