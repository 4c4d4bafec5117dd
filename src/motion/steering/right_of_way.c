#include "motion/steering/right_of_way.h"

#include "motion/places/places.h"
#include "motion/routes/route.h"
#include "motion/routes/walls.h"
#include "motion/steering/tuning.h"

static bool is_standing_aside(const motion_context *context, const party *own)
{
    return own->aside.holds && !has_come(context, own->aside.until);
}

bool wc3loco__stands_aside(const motion_context *context, const unit_record *self)
{
    const party *own = party_of(context, self);
    return own && is_standing_aside(context, own) && remaining_length(context, self) > own->aside.beyond;
}

static vec2 way_of(const motion_context *context, const unit_record *self)
{
    return vec_sub(next_waypoint(context, self), self->position);
}

static void notice_wedge(const motion_context *context, const unit_record *self, party *own)
{
    const unit_record *other = unit_if_there(context, pilot_of(context, self)->waits_on);
    const party *others = other && is_mover(other) && are_allies(context, self, other) ? party_of(context, other) : NULL;
    if (!others || others == own || others->count < LEAST_WEDGED || is_standing_aside(context, others) ||
        seconds_since(context, plan_of(context, self)->progress.least_on_order_at) < WEDGED_AFTER || vec_dot(way_of(context, self), way_of(context, other)) >= 0)
        return;
    own->aside = (standing_aside){true, member_of(context, other)->party, context->now + context->steps.patience, remaining_length(context, self) - cells_long(THROUGH_AFTER)};
}

/* Whether a member of the other party has yet to pass this unit, and is getting on. */
static bool is_being_passed(const motion_context *context, const unit_record *self, const party *own)
{
    occupant_scan scan = scan_bodies(context, self, rect_grown(rect_of_cell(cell_under(context, self)), PASSING_SIGHT));
    for (const unit_record *other; (other = next_body(context, self, &scan));)
        if (is_mover(other) && member_of(context, other)->party == own->aside.to &&
            seconds_since(context, plan_of(context, other)->progress.least_on_order_at) < 2 * WEDGED_AFTER)
            return true;
    return false;
}

void wc3loco__heed_right_of_way(const motion_context *context, unit_record *self)
{
    party *own = party_of(context, self);
    if (!own || own->count < LEAST_WEDGED)
        return;
    if (!is_standing_aside(context, own)) {
        own->aside.holds = false;
        notice_wedge(context, self, own);
    } else if (wc3loco__stands_aside(context, self) && is_being_passed(context, self, own)) {
        own->aside.until = context->now + context->steps.second + context->steps.half_second;
    }
    if (!wc3loco__stands_aside(context, self))
        return;
    pilot_of(context, self)->is_alert = true;
    /* The wait is no fault of its order. */
    plan_of(context, self)->progress.least_on_order_at = context->now;
}
