#include "motion/routes/changes.h"

#include "motion/routes/adoption.h"
#include "motion/routes/prices.h"
#include "motion/routes/requests.h"
#include "motion/routes/route.h"
#include "motion/routes/shared_fields.h"

/* What a step may spend on holding routes against single changes. Units that come after that are held against all the
 * changes as one, and leave the closer look to the planner, which has a budget. */
enum { HEEDING_WORK = 60000, SHORT_CUT_WORK = 3 };

/* Where bodies' centres may be concerned. */
typedef struct changed_area {
    wc3loco_rect bounds;
    wc3loco_cell_flags closed, opened;
} changed_area;

typedef struct change_list {
    int32_t count;
    changed_area areas[MAX_GRID_CHANGES];
} change_list;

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

static bool passes_closing(const change_list *changes, wc3loco_cell_flags flags, vec2 from, vec2 to)
{
    for (int32_t i = 0; i < changes->count; i++)
        if ((changes->areas[i].closed & flags) && passes_near(from, to, changes->areas[i].bounds))
            return true;
    return false;
}

/* REQUEST_ROUTE if the route is cut, and REQUEST_RECHECK if it may be and there is no work left to tell. */
static request_kind heed_closings(const motion_context *context, const unit_record *self, const change_list *changes,
                                  int32_t *work)
{
    const route *way = &plan_of(context, self)->route;
    vec2 from = self->position;
    for (int32_t i = way->next; i < way->count; i++) {
        const vec2 to = route_point(context->map, way, i);
        spend(work, changes->count - 1);
        if (passes_closing(changes, flags_that_block(self), from, to)) {
            if (*work == 0 && is_final(way->ending))
                return REQUEST_RECHECK;
            if (*work == 0 || !wc3loco__sees(self, from, to, work))
                return REQUEST_ROUTE;
        }
        from = to;
    }
    return REQUEST_NOTHING;
}

/* Whether a way through an opened area could save enough to be worth a search. */
static bool offers_short_cut(const motion_context *context, const unit_record *self, const change_list *changes,
                             int32_t *work)
{
    const vec2 goal = plan_of(context, self)->goal;
    const float now = remaining_length(context, self);
    const float to_beat = now - max_f32(now / 10, 2 * WC3LOCO_CELL_SIZE);
    if (vec_distance(self->position, goal) >= to_beat)
        return false;
    spend(work, (changes->count - 1) * SHORT_CUT_WORK);
    for (const changed_area *area = changes->areas; area < changes->areas + changes->count; area++)
        if ((area->opened & flags_that_block(self)) &&
            vec_distance(self->position, rect_nearest_point(area->bounds, self->position)) +
                    vec_distance(goal, rect_nearest_point(area->bounds, goal)) <
                to_beat)
            return true;
    return false;
}

static request_kind heed(const motion_context *context, const unit_record *self, const change_list *changes,
                         const changed_area *all, int32_t *work)
{
    const bool opened = all->opened & flags_that_block(self);
    if (opened && !is_waiting(self) && offers_short_cut(context, self, changes, work))
        return REQUEST_ROUTE;
    const request_kind wanted = (all->closed & flags_that_block(self)) && !is_waiting(self)
                                    ? heed_closings(context, self, changes, work)
                                    : REQUEST_NOTHING;
    return wanted == REQUEST_NOTHING && opened && plan_of(context, self)->route.ending == ROUTE_FALLS_SHORT
               ? REQUEST_RECHECK
               : wanted;
}

static changed_area area_of(const motion_context *context, grid_change change)
{
    return (changed_area){rect_bounds(context->map, rect_grown(centres_touching(change.cells, MAX_BODY_SIDE), 1)),
                          change.closed, change.opened};
}

void wc3loco__heed_grid_changes(const motion_context *context)
{
    grid *live = context->grid;
    if (live->change_count == 0)
        return;
    change_list each = {.count = live->change_count};
    grid_change merged = live->changes[0];
    for (int32_t i = 0; i < live->change_count; i++) {
        each.areas[i] = area_of(context, live->changes[i]);
        merge_change(&merged, live->changes[i]);
        wc3loco__patch_prices(context, live->changes[i].cells);
    }
    live->change_count = 0;
    wc3loco__drop_shared_fields(&context->routes->planner, merged.closed | merged.opened);
    const change_list as_one = {1, {area_of(context, merged)}};
    int32_t work = HEEDING_WORK;
    FOR_EACH_SLOT (slot, &context->units->busy) {
        unit_record *self = unit_in(context, slot);
        if (self->phase == PHASE_TURNING || plan_of(context, self)->ticket.wanted >= REQUEST_ROUTE)
            continue;
        const request_kind wanted = heed(context, self, work > 0 ? &each : &as_one, as_one.areas, &work);
        if (wanted != REQUEST_NOTHING)
            wc3loco__request(context, self, wanted);
    }
}

bool wc3loco__route_is_clear(const motion_context *context, const unit_record *self, int32_t *work)
{
    const route *way = &plan_of(context, self)->route;
    vec2 from = self->position;
    for (int32_t i = way->next; i < way->count; from = route_point(context->map, way, i++))
        if (*work == 0 || !wc3loco__sees(self, from, route_point(context->map, way, i), work))
            return false;
    return true;
}
