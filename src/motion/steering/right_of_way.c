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
    return has_fellows(member_of(context, self)) && is_standing_aside(context, own) &&
           remaining_length(context, self) > own->aside.beyond;
}

static vec2 way_of(const motion_context *context, const unit_record *self)
{
    return vec_sub(next_waypoint(context, self), self->position);
}

static void notice_wedge(const motion_context *context, const unit_record *self, party *own)
{
    const unit_record *other = unit_if_there(context, pilot_of(context, self)->waits_on);
    const party *others =
        other && is_mover(other) && are_allies(context, self, other) ? party_of(context, other) : NULL;
    if (!others || others == own || others->count < LEAST_WEDGED || is_standing_aside(context, others) ||
        vec_dot(way_of(context, self), way_of(context, other)) >= 0)
        return;
    /* On a wider road they get past each other in lanes, and a party that stood still would only fill it. */
    const space ground = static_space(self->fit);
    const vec2 room = room_across(&ground, self->position, vec_right(vec_unit(way_of(context, self))));
    if (room.x + room.y > (float)(self->fit->side + other->fit->side) + NARROW_SLACK)
        return;
    own->aside = (standing_aside){true, member_of(context, other)->party, context->now + context->steps.patience,
                                  remaining_length(context, self) - cells_long(THROUGH_AFTER)};
}

static bool is_in_way_of(const motion_context *context, const unit_record *self, const unit_record *other)
{
    const vec2 off = in_cells(vec_sub(self->position, other->position));
    const vec2 way = vec_unit(way_of(context, other));
    return !is_yielding(context, other) && vec_dot(way, off) > 0 &&
           fabsf(vec_cross(way, off)) < (float)(self->fit->side + other->fit->side) / 2 + 1;
}

/* The nearest member of the other party that is getting on, or null. Those that need the unit's room come first. */
static const unit_record *nearest_passer(const motion_context *context, const unit_record *self, const party *own)
{
    const unit_record *nearest = NULL;
    float least = INFINITY;
    occupant_scan scan = scan_bodies(context, self, rect_grown(rect_of_cell(cell_under(context, self)), PASSING_SIGHT));
    for (const unit_record *other; (other = next_body(context, self, &scan));) {
        const float distance = cells_between(self->position, other->position) +
                               (is_in_way_of(context, self, other) ? 0 : 2 * PASSING_SIGHT);
        if (is_mover(other) && member_of(context, other)->party == own->aside.to &&
            seconds_since(context, plan_of(context, other)->progress.least_on_order_at) < PASSING_LAPSES &&
            (!nearest || distance < least || (distance == least && other->slot < nearest->slot))) {
            nearest = other;
            least = distance;
        }
    }
    return nearest;
}

const unit_record *wc3loco__heed_right_of_way(const motion_context *context, unit_record *self)
{
    if (!has_fellows(member_of(context, self)))
        return NULL;
    party *own = party_of(context, self);
    if (!is_standing_aside(context, own)) {
        own->aside.holds = false;
        if (own->count >= LEAST_WEDGED)
            notice_wedge(context, self, own);
    }
    if (!wc3loco__stands_aside(context, self))
        return NULL;
    pilot_of(context, self)->is_alert = true;
    /* The wait is no fault of its order. */
    plan_of(context, self)->progress.least_on_order_at = context->now;
    const unit_record *passer = nearest_passer(context, self, own);
    if (passer)
        own->aside.until = context->now + context->steps.second;
    /* One that made room for passer after passer would be herded all the way to their goal. */
    const bool is_near_wedge =
        remaining_length(context, self) < own->aside.beyond + cells_long(THROUGH_AFTER + ROOM_WITHIN);
    return is_near_wedge ? passer : NULL;
}
