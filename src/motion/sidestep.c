#include "motion/sidestep.h"

#include "base/angles.h"
#include "motion/route.h"

/* 1 for the left and -1 for the right: behind the blocker if it is crossing, and to the right if in doubt. */
static int32_t better_side(const unit_record *self, const unit_record *blocker, vec2 way)
{
    const vec2 soon = vec_add(blocker->position, vec_scale(blocker->heading, 2 * WC3LOCO_CELL_SIZE));
    return vec_cross(way, vec_sub(soon, self->position)) < -WC3LOCO_CELL_SIZE / 2 ? 1 : -1;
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
            wc3loco__begin_detour(world, self, DETOUR_ROUND, &to, 1);
            return true;
        }
    }
    return false;
}
