#include "motion/routes/route.h"

#include "motion/routes/walls.h"
#include "motion/units/walk.h"

#include "pathing/sweep.h"

static const float UNITS_IN_SIGHT = 16; /* Cells. */
static const float REACH_AFTER_DETOUR = 16 * WC3LOCO_CELL_SIZE;

static void aim(const motion_context *context, unit_record *self)
{
    const detour *aside = &plan_of(context, self)->detour;
    steer_at(self, aside->kind == DETOUR_NONE ? next_waypoint(context, self) : aside->points[aside->next]);
}

static void measure(const frame *map, route *way)
{
    way->after_next = is_final(way->ending) ? 0 : vec_distance(way->end, way->planned_for);
    for (int32_t i = way->next + 1; i < way->count; i++)
        way->after_next += vec_distance(route_point(map, way, i - 1), route_point(map, way, i));
}

static packed_cell pack_on_map(const frame *map, cell at)
{
    return pack_cell((cell){clamp_i32(at.x, 0, map->width - 1), clamp_i32(at.y, 0, map->height - 1)});
}

void wc3loco__restart_route(const motion_context *context, unit_record *self)
{
    self->rerouted = true;
    plan_of(context, self)->route.next = 0;
    plan_of(context, self)->route.leg_start = pack_on_map(context->map, cell_under(context, self));
    measure(context->map, &plan_of(context, self)->route);
    aim(context, self);
}

static void set_points(const motion_context *context, unit_record *self, const route_request *request,
                       const cell *points, int32_t count, bool complete)
{
    route *way = &plan_of(context, self)->route;
    const bool whole = complete && count <= ROUTE_POINTS;
    way->count = min_i32(count, ROUTE_POINTS);
    way->fine_count = 0;
    for (int32_t i = 0; i < way->count; i++)
        way->points[i] = pack_on_map(context->map, points[i]);
    way->end = whole ? request->end : cell_centre(context->map, points[way->count - 1]);
    way->ending = whole ? request->ending : ROUTE_GOES_ON;
    way->gate = request->gate;
    way->planned_for = request->planned_for;
    wc3loco__restart_route(context, self);
}

/* A new route must not lose ground that was gained on the old one and is not yet noted. */
static float unnoted_gain(const motion_context *context, const unit_record *self)
{
    return clamp_f32(plan_of(context, self)->progress.least_on_order - remaining_length(context, self), 0,
                     WC3LOCO_CELL_SIZE);
}

static void rebase_progress(const motion_context *context, unit_record *self, float unnoted)
{
    progress *gains = &plan_of(context, self)->progress;
    const float remaining = remaining_length(context, self);
    if (gains->stopped)
        gains->setback = max_f32(gains->setback, remaining - gains->least_on_order);
    /* Once a unit has been stopped, a route that merely ends sooner is no gain. */
    gains->least_on_order = gains->stopped ? min_f32(gains->least_on_order, remaining) : remaining + unnoted;
}

void wc3loco__adopt_route(const motion_context *context, unit_record *self, const route_request *request,
                          const cell *points, int32_t count, bool complete)
{
    detour *aside = &plan_of(context, self)->detour;
    const float unnoted = unnoted_gain(context, self);
    if (aside->kind == DETOUR_ROUND)
        aside->kind = DETOUR_NONE;
    set_points(context, self, request, points, count, complete);
    rebase_progress(context, self, unnoted);
}

void wc3loco__shift_route(const motion_context *context, unit_record *self, vec2 end, const cell *points, int32_t count)
{
    const route_request request = {.end = end,
                                   .planned_for = plan_of(context, self)->goal,
                                   .ending =
                                       vec_equal(end, plan_of(context, self)->goal) ? ROUTE_ARRIVES : ROUTE_GOES_ON};
    wc3loco__note_progress(context, self);
    set_points(context, self, &request, points, count, true);
    plan_of(context, self)->route.fine_count = count;
}

void wc3loco__splice_route(const motion_context *context, unit_record *self, const cell *cells, int32_t count,
                           int32_t next)
{
    route *way = &plan_of(context, self)->route;
    const float unnoted = unnoted_gain(context, self);
    const int32_t kept = min_i32(way->count - next, ROUTE_POINTS - count);
    if (kept < way->count - next) {
        way->end = cell_centre(context->map, unpack_cell(way->points[next + kept - 1]));
        way->ending = ROUTE_GOES_ON;
    }
    memmove(way->points + count, way->points + next, (size_t)kept * sizeof *way->points);
    for (int32_t i = 0; i < count; i++)
        way->points[i] = pack_cell(cells[i]);
    way->count = count + kept;
    way->fine_count = 0;
    wc3loco__restart_route(context, self);
    rebase_progress(context, self, unnoted);
}

void wc3loco__head_straight_for_goal(const motion_context *context, unit_record *self)
{
    const route_request request = {
        .end = plan_of(context, self)->goal, .planned_for = plan_of(context, self)->goal, .ending = ROUTE_PROVISIONAL};
    const cell goal = cell_of(context->map, plan_of(context, self)->goal);
    plan_of(context, self)->detour.kind = DETOUR_NONE;
    wc3loco__adopt_route(context, self, &request, &goal, 1, true);
}

void wc3loco__skip_to_point(const motion_context *context, unit_record *self, int32_t index)
{
    route *way = &plan_of(context, self)->route;
    if (index <= way->next)
        return;
    way->leg_start = way->points[index - 1];
    way->next = index;
    measure(context->map, way);
    aim(context, self);
}

void wc3loco__cut_corner(const motion_context *context, unit_record *self, float reach)
{
    const route *way = &plan_of(context, self)->route;
    while (way->next + 1 < way->count &&
           vec_distance(self->position, route_point(context->map, way, way->next)) <= reach) {
        const vec2 further = route_point(context->map, way, way->next + 1);
        const space ground = static_space(self->fit);
        const space room = wc3loco__walled_space(context, self);
        /* Units further on are met, and gone round, in their turn. */
        const float near = min_f32(cells_between(self->position, further), UNITS_IN_SIGHT);
        if (!wc3loco__line_is_clear(&ground, self->position, further) ||
            (room.layer != LAYER_NONE &&
             wc3loco__free_run(&room, self->position, vec_unit(vec_sub(further, self->position)), near) < near))
            return;
        wc3loco__skip_to_point(context, self, way->next + 1);
    }
}

void wc3loco__begin_detour(const motion_context *context, unit_record *self, detour_kind kind, const vec2 *points,
                           int32_t count)
{
    detour *aside = &plan_of(context, self)->detour;
    self->rerouted = true;
    aside->kind = kind;
    aside->count = count;
    aside->next = 0;
    memcpy(aside->points, points, (size_t)count * sizeof *points);
    aim(context, self);
}

void wc3loco__end_detour(const motion_context *context, unit_record *self)
{
    self->rerouted = self->rerouted || plan_of(context, self)->detour.kind != DETOUR_NONE;
    plan_of(context, self)->detour.kind = DETOUR_NONE;
    aim(context, self);
}

bool wc3loco__pass_target(const motion_context *context, unit_record *self)
{
    detour *aside = &plan_of(context, self)->detour;
    if (aside->kind == DETOUR_NONE) {
        const bool more = plan_of(context, self)->route.next + 1 < plan_of(context, self)->route.count;
        if (more)
            wc3loco__skip_to_point(context, self, plan_of(context, self)->route.next + 1);
        return more;
    }
    if (aside->next + 1 < aside->count) {
        aside->next++;
        aim(context, self);
        return true;
    }
    if (aside->kind == DETOUR_YIELD)
        return true;
    wc3loco__end_detour(context, self);
    wc3loco__cut_corner(context, self, REACH_AFTER_DETOUR);
    return true;
}

void wc3loco__restart_progress(const motion_context *context, unit_record *self)
{
    if (!has_order(self))
        return;
    plan_of(context, self)->progress =
        (progress){.least_on_order = remaining_length(context, self), .least_on_order_at = context->now};
}

void wc3loco__note_progress(const motion_context *context, unit_record *self)
{
    if (remaining_length(context, self) <= plan_of(context, self)->progress.least_on_order - WC3LOCO_CELL_SIZE)
        wc3loco__restart_progress(context, self);
}

static void begin_leg(route_walk *walk)
{
    const vec2 leg = vec_sub(route_point(walk->map, walk->way, walk->leg), walk->at);
    walk->steps_left = (int32_t)(vec_length(leg) / WC3LOCO_CELL_SIZE) + 1;
    walk->step = vec_scale(leg, 1 / (float)walk->steps_left);
}

route_walk wc3loco__walk_route(const frame *map, const route *way, vec2 from)
{
    route_walk walk = {.map = map, .way = way, .at = from, .leg = way->next};
    begin_leg(&walk);
    return walk;
}

bool wc3loco__begin_next_leg(route_walk *walk)
{
    if (walk->leg + 1 == walk->way->count)
        return false;
    walk->leg++;
    begin_leg(walk);
    return true;
}

vec2 wc3loco__nearest_on_leg(const motion_context *context, const unit_record *self)
{
    const vec2 start = cell_centre(context->map, unpack_cell(plan_of(context, self)->route.leg_start));
    const vec2 leg = vec_sub(next_waypoint(context, self), start);
    const float along = vec_dot(vec_sub(self->position, start), leg) / max_f32(vec_dot(leg, leg), 1);
    return vec_add(start, vec_scale(leg, clamp_f32(along, 0, 1)));
}
