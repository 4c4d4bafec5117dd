#include "motion/sidestep.h"

#include "base/angles.h"
#include "motion/route.h"
#include "pathing/sweep.h"

static const float LONGEST_RUN = 32 * WC3LOCO_CELL_SIZE;

/* 1 for the left and -1 for the right: behind the blocker if it is crossing, and to the right if in doubt. */
static int32_t better_side(const unit_record *self, const unit_record *blocker, vec2 way)
{
    const vec2 soon = vec_add(blocker->position, vec_scale(blocker->heading, 2 * WC3LOCO_CELL_SIZE));
    return vec_cross(way, vec_sub(soon, self->position)) < -WC3LOCO_CELL_SIZE / 2 ? 1 : -1;
}

/* The point to run to beside a slower unit that is going our way, to get past it. False if it is not such a unit. */
static bool plan_overtaking(const scene *world, const unit_record *self, const unit_record *blocker, vec2 way,
                            cell from, cell *to)
{
    if (blocker->speed >= self->speed || vec_dot(way, blocker->heading) < 0.7f)
        return false;
    const float to_gain = (float)(self->fit->side + blocker->fit->side + 1) * WC3LOCO_CELL_SIZE;
    const float run = min_f32(to_gain * self->speed / (self->speed - blocker->speed), LONGEST_RUN);
    const float leg = vec_distance(self->position, next_waypoint(world->map, self));
    const vec2 start = cell_centre(world->map, from);
    const space room = static_space(self->fit);
    *to = cell_of(world->map, vec_add(start, vec_scale(blocker->heading, min_f32(run, leg / 2))));
    return wc3loco__line_is_clear(&room, start, cell_centre(world->map, *to));
}

bool wc3loco__sidestep(const scene *world, unit_record *self, const unit_record *blocker)
{
    const occupant *body = occupant_of(world, self);
    const occupant *other = occupant_of(world, blocker);
    /* Steps aside can go round in circles, so they are only for a unit that is gaining ground. */
    if (other->stance == STANCE_STANDING || self->lane.active ||
        steps_since(world, self->progress.best_at) > 2 * world->motion->steps.second)
        return false;

    const vec2 way = vec_unit(vec_sub(next_waypoint(world->map, self), self->position));
    const space room = room_among(world, self, STANCE_MOVING);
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
            const bool overtakes = plan_overtaking(world, self, blocker, way, to, &points[1]);
            wc3loco__begin_detour(world, self, DETOUR_ROUND, points, 1 + overtakes);
            return true;
        }
    }
    return false;
}
