#include "motion/places/aim.h"

#include "motion/places/formation.h"
#include "motion/places/tuning.h"
#include "motion/units/targets.h"
#include "pathing/sweep.h"
#include "routing/reach.h"

enum { RIM_TRIES = 16, MOST_SIGHTINGS = 16 };

/* The first cell in range on the straight way to the target that the unit can walk to; else the target itself. */
static vec2 nearest_in_range(const motion_context *context, const unit_record *self)
{
    const vec2 target = wc3loco__goal_of(context, self, &self->task);
    const float reach = min_f32(wc3loco__reach_of(context, &self->task, self->def.body.collision_size),
                                vec_distance(self->position, target)) -
                        WC3LOCO_CELL_SIZE;
    const vec2 outwards = vec_unit(vec_sub(self->position, target));
    for (int32_t i = RIM_TRIES; reach >= cells_long(LONG_REACH) && i > 0; i--) {
        const vec2 point = vec_add(target, vec_scale(outwards, reach * (float)i / RIM_TRIES));
        if (wc3loco__connected(self->fit, cell_under(context, self), cell_of(context->map, point)))
            return point;
    }
    return target;
}

/* A lone unit with a short reach needs no anchor until it meets trouble. The planner finds how near it can get. */
static bool walks_straight_up(const motion_context *context, const party *own, const unit_record *self)
{
    return own->count == 1 && !own->contested && !own->falls_short &&
           wc3loco__reach_of(context, &self->task, self->def.body.collision_size) < cells_long(LONG_REACH);
}

static bool anchor_towards(const motion_context *context, const roll *members, const unit_record *self, vec2 point)
{
    party *own = members->own;
    own->anchor = wc3loco__closest_through_gates(self->fit, context->gates, cell_under(context, self), point);
    return wc3loco__depth_in_range(context, &self->task, members->collision_size,
                                   cell_centre(context->map, own->anchor)) >= 0;
}

static void aim_at_range(const motion_context *context, const roll *members)
{
    const unit_record *nearest = members->model;
    float least = INFINITY;
    for (uint32_t i = 0; i < members->present->count; i++) {
        const unit_record *self = listed_unit(context, members->present, i);
        const float distance = vec_distance(self->position, wc3loco__goal_of(context, self, &self->task));
        if (distance < least && fit_has(self->fit, cell_under(context, self))) {
            least = distance;
            nearest = self;
        }
    }
    /* The near side of a building may be walled off, and another side open. */
    const wc3loco_rect bounds = wc3loco__target_bounds(context, &nearest->task);
    const vec2 middle = vec_scale(vec_add(bounds.min, bounds.max), 0.5f);
    const vec2 near_side = nearest_in_range(context, nearest);
    members->own->falls_short = !anchor_towards(context, members, nearest, near_side) &&
                                (vec_equal(near_side, middle) || !anchor_towards(context, members, nearest, middle));
}

static bool anchor_holds(const motion_context *context, const roll *members)
{
    return members->own->is_aimed && !ground_has_opened(context, members->own) &&
           wc3loco__connected(members->model->fit, cell_under(context, members->model), members->own->anchor);
}

void wc3loco__aim_party(const motion_context *context, const roll *members)
{
    party *own = members->own;
    const unit_record *model = members->model;
    if (!is_to_point(&model->task) && !walks_straight_up(context, own, model))
        aim_at_range(context, members);
    else if (is_to_point(&model->task) && own->falls_short && own->count > 1 && !anchor_holds(context, members))
        own->anchor =
            wc3loco__closest_through_gates(model->fit, context->gates, cell_under(context, model), model->task.place);
    if (own->is_aimed)
        return;
    const vec2 mean = mean_position(context, members->present);
    const vec2 anchor = anchor_point(context, own, &model->task);
    const space ground = static_space(model->fit);
    own->heading = vec_equal(mean, anchor) ? (vec2){1, 0} : vec_unit(vec_sub(anchor, mean));
    own->is_aimed = true;
    if (model->task.group == 0 || !is_to_point(&model->task))
        return;
    own->bends = !wc3loco__line_is_clear(&ground, mean, anchor);
    for (uint32_t i = 0; !own->bends && i < members->present->count;
         i += members->present->count / MOST_SIGHTINGS + 1) {
        /* Were the group moved as it stands, would this member pass? */
        const unit_record *self = listed_unit(context, members->present, i);
        const space room = static_space(self->fit);
        const vec2 offset = vec_sub(self->position, mean);
        const float short_of =
            max_f32(vec_distance(mean, anchor) - cells_long(NEAR_PLACES) - vec_dot(offset, own->heading), 0);
        own->bends =
            !wc3loco__line_is_clear(&room, self->position, vec_add(self->position, vec_scale(own->heading, short_of)));
    }
    own->may_march = true;
}

vec2 wc3loco__member_goal(const motion_context *context, const unit_record *self)
{
    const party *own = party_of(context, self);
    const party_member *state = member_of(context, self);
    if (!own || target_moves(context, own) || wc3loco__has_lost_target(context, &self->task))
        return wc3loco__goal_of(context, self, &self->task);
    /* Far off and round a corner, a large party shares its way to the anchor. */
    const bool shares_way = state->march.active || (own->bends && !state->is_near && own->notes.fellows == 0 &&
                                                    self->task.group_size > MAX_FORMATION);
    if (state->has_place && !shares_way)
        return state->place;
    if (is_to_point(&self->task) || own->falls_short)
        return anchor_point(context, own, &self->task);
    const vec2 near_side = nearest_in_range(context, self);
    return walks_straight_up(context, own, self) ||
                   wc3loco__connected(self->fit, cell_under(context, self), cell_of(context->map, near_side))
               ? near_side
               : cell_centre(context->map, own->anchor);
}
