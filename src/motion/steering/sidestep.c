#include "motion/steering/sidestep.h"

#include "motion/routes/route.h"

#include "base/angles.h"
#include "pathing/sweep.h"

static const float LONGEST_RUN = 32 * WC3LOCO_CELL_SIZE;

/* 1 for the left and -1 for the right: behind the blocker if it is crossing, and to the right if in doubt. */
static int32_t better_side(const unit_record *self, const unit_record *blocker, vec2 way)
{
    const vec2 soon = vec_add(blocker->position, vec_scale(blocker->heading, 2 * WC3LOCO_CELL_SIZE));
    return vec_cross(way, vec_sub(soon, self->position)) < -WC3LOCO_CELL_SIZE / 2 ? 1 : -1;
}

/* The point to run to beside a slower unit that is going our way, to get past it. False if it is not such a unit. */
static bool plan_overtaking(const motion_context *context, const unit_record *self, const unit_record *blocker,
                            vec2 way, cell from, cell *to)
{
    if (blocker->speed >= self->speed || vec_dot(way, blocker->heading) < 0.7f)
        return false;
    const float to_gain = (float)(self->fit->side + blocker->fit->side + 1) * WC3LOCO_CELL_SIZE;
    const float run = min_f32(to_gain * self->speed / (self->speed - blocker->speed), LONGEST_RUN);
    const float leg = vec_distance(self->position, next_waypoint(context, self));
    const vec2 start = cell_centre(context->map, from);
    const space room = static_space(self->fit);
    *to = cell_of(context->map, vec_add(start, vec_scale(blocker->heading, min_f32(run, leg / 2))));
    return wc3loco__line_is_clear(&room, start, cell_centre(context->map, *to));
}

bool wc3loco__sidestep(const motion_context *context, unit_record *self, const unit_record *blocker)
{
    const occupant *body = occupant_of(context, self);
    const occupant *other = occupant_of(context, blocker);
    /* Steps aside can go round in circles, so they are only for a unit that is gaining ground. */
    if (other->stance == STANCE_STANDING || pilot_of(context, self)->lane.active ||
        steps_since(context, plan_of(context, self)->progress.least_on_route_at) > 2 * context->steps.second)
        return false;

    const vec2 way = vec_unit(vec_sub(next_waypoint(context, self), self->position));
    const space room = space_among(context, self, STANCE_MOVING);
    const int32_t ahead = octant_of(way);
    const int32_t side = better_side(self, blocker, way);
    const int32_t cells = (body->side + other->side + 1) / 2;
    const int32_t turns[] = {side, 2 * side, -side, -2 * side};
    for (size_t i = 0; i < sizeof turns / sizeof *turns; i++) {
        const cell step = octant_step(ahead + turns[i]);
        const cell to = {body->at.x + cells * step.x, body->at.y + cells * step.y};
        const cell_rect between = rect_union(rect_of_cell(body->at), rect_of_cell(to));
        if (fit_has_all(self->fit, between) && !wc3loco__space_is_taken_in(&room, between)) {
            cell points[] = {to, to};
            const bool overtakes = plan_overtaking(context, self, blocker, way, to, &points[1]);
            wc3loco__begin_detour(context, self, DETOUR_ROUND, points, 1 + overtakes);
            return true;
        }
    }
    return false;
}
