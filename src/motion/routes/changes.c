#include "motion/routes/changes.h"

#include "motion/routes/requests.h"
#include "motion/routes/route.h"
#include "motion/routes/shared_fields.h"

#include "pathing/sweep.h"

/* A cheap test that is never wrongly false. */
static bool passes_near(vec2 from, vec2 to, wc3loco_rect area)
{
    const vec2 half = vec_scale(vec_sub(area.max, area.min), 0.5f);
    const vec2 centre = vec_add(area.min, half);
    const vec2 leg = vec_sub(to, from);
    return min_f32(from.x, to.x) <= area.max.x && max_f32(from.x, to.x) >= area.min.x &&
           min_f32(from.y, to.y) <= area.max.y && max_f32(from.y, to.y) >= area.min.y &&
           fabsf(vec_cross(leg, vec_sub(centre, from))) <= fabsf(leg.x) * half.y + fabsf(leg.y) * half.x;
}

static bool is_cut(const motion_context *context, const unit_record *self, wc3loco_rect area)
{
    const space room = static_space(self->fit);
    vec2 from = self->position;
    for (int32_t i = plan_of(context, self)->route.next; i < plan_of(context, self)->route.count; i++) {
        const vec2 to = route_point(context->map, &plan_of(context, self)->route, i);
        if (passes_near(from, to, area) && !wc3loco__line_is_clear(&room, from, to))
            return true;
        from = to;
    }
    return false;
}

/* Whether a way through the area could save enough to be worth a search. */
static bool offers_short_cut(const motion_context *context, const unit_record *self, wc3loco_rect area)
{
    const float through =
        vec_distance(self->position, rect_nearest_point(area, self->position)) +
        vec_distance(plan_of(context, self)->goal, rect_nearest_point(area, plan_of(context, self)->goal));
    const float now = remaining_length(context, self);
    const float straight = vec_distance(self->position, plan_of(context, self)->goal);
    return now - max_f32(through, straight) > max_f32(now / 10, 2 * WC3LOCO_CELL_SIZE);
}

static void heed(const motion_context *context, unit_record *self, const grid_change *change)
{
    const wc3loco_cell_flags flags = flags_that_block(self);
    const wc3loco_rect area =
        rect_bounds(context->map, rect_grown(centres_touching(change->cells, self->fit->side), 1));
    if (((change->closed & flags) && !is_waiting(self) && is_cut(context, self, area)) ||
        ((change->opened & flags) && !is_waiting(self) && offers_short_cut(context, self, area)))
        wc3loco__request(context, self, REQUEST_ROUTE);
    else if ((change->opened & flags) && plan_of(context, self)->route.ending == ROUTE_FALLS_SHORT)
        wc3loco__request(context, self, REQUEST_RECHECK);
}

void wc3loco__heed_grid_changes(const motion_context *context)
{
    grid *live = context->grid;
    if (live->change_count == 0)
        return;
    for (int32_t i = 0; i < live->change_count; i++)
        wc3loco__drop_shared_fields(&context->routes->planner, live->changes[i].closed | live->changes[i].opened);
    FOR_EACH_SLOT (slot, &context->units->busy) {
        unit_record *self = unit_in(context, slot);
        if (self->phase == PHASE_TURNING)
            continue;
        for (int32_t i = 0; i < live->change_count && plan_of(context, self)->ticket.wanted < REQUEST_ROUTE; i++)
            heed(context, self, &live->changes[i]);
    }
    live->change_count = 0;
}
