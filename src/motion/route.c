#include "motion/route.h"

#include "pathing/sweep.h"

static const float REACH_AFTER_DETOUR = 16 * WC3LOCO_CELL_SIZE;

static void aim(const frame *map, unit_record *self)
{
    const detour *aside = &self->detour;
    const vec2 target = aside->kind == DETOUR_NONE ? next_waypoint(map, self)
                                                   : cell_centre(map, unpack_cell(aside->points[aside->next]));
    self->aligned = self->aligned && vec_equal(target, self->target);
    self->target = target;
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

void wc3loco__restart_route(const scene *world, unit_record *self)
{
    self->route.next = 0;
    self->route.leg_start = pack_on_map(world->map, cell_under(world, self));
    measure(world->map, &self->route);
    aim(world->map, self);
}

void wc3loco__adopt_route(const scene *world, unit_record *self, const errand *trip, const cell *points, int32_t count,
                          bool complete)
{
    route *way = &self->route;
    /* A new route must not lose ground that was gained on the old one and is not yet noted. */
    const float unnoted = clamp_f32(self->progress.record - remaining_length(world->map, self), 0, WC3LOCO_CELL_SIZE);
    const bool whole = complete && count <= ROUTE_POINTS;
    way->count = min_i32(count, ROUTE_POINTS);
    way->fine_count = 0;
    for (int32_t i = 0; i < way->count; i++)
        way->points[i] = pack_on_map(world->map, points[i]);
    way->end = whole ? trip->end : cell_centre(world->map, points[way->count - 1]);
    way->ending = whole ? trip->ending : ROUTE_GOES_ON;
    way->planned_for = trip->planned_for;
    if (self->detour.kind != DETOUR_YIELD)
        self->detour.kind = DETOUR_NONE;
    wc3loco__restart_route(world, self);

    progress *gains = &self->progress;
    gains->best = remaining_length(world->map, self);
    gains->best_at = world->motion->now;
    if (gains->stopped)
        gains->setback = max_f32(gains->setback, gains->best - gains->record);
    /* Once a unit has been stopped, a route that merely ends sooner is no gain. */
    gains->record = gains->stopped ? min_f32(gains->record, gains->best) : gains->best + unnoted;
}

void wc3loco__head_straight_for_goal(const scene *world, unit_record *self)
{
    const errand trip = {.end = self->goal, .planned_for = self->goal, .ending = ROUTE_PROVISIONAL};
    const cell goal = cell_of(world->map, self->goal);
    self->detour.kind = DETOUR_NONE;
    self->lane = (lane){0};
    wc3loco__adopt_route(world, self, &trip, &goal, 1, true);
}

void wc3loco__skip_to_point(const scene *world, unit_record *self, int32_t index)
{
    route *way = &self->route;
    if (index <= way->next)
        return;
    way->leg_start = way->points[index - 1];
    way->next = index;
    measure(world->map, way);
    aim(world->map, self);
}

void wc3loco__cut_corner(const scene *world, unit_record *self, float reach)
{
    const route *way = &self->route;
    const space room = self->progress.hindered ? room_among(world, self, STANCE_STANDING) : static_space(self->fit);
    while (way->next + 1 < way->count &&
           vec_distance(self->position, route_point(world->map, way, way->next)) <= reach &&
           wc3loco__line_is_clear(&room, self->position, route_point(world->map, way, way->next + 1)))
        wc3loco__skip_to_point(world, self, way->next + 1);
}

void wc3loco__begin_detour(const scene *world, unit_record *self, detour_kind kind, const cell *points, int32_t count)
{
    self->detour = (detour){.kind = kind, .count = min_i32(count, DETOUR_POINTS)};
    for (int32_t i = 0; i < self->detour.count; i++)
        self->detour.points[i] = pack_cell(points[i]);
    aim(world->map, self);
}

void wc3loco__end_detour(const scene *world, unit_record *self)
{
    self->detour.kind = DETOUR_NONE;
    aim(world->map, self);
}

bool wc3loco__pass_target(const scene *world, unit_record *self)
{
    detour *aside = &self->detour;
    if (aside->kind == DETOUR_NONE) {
        const bool more = self->route.next + 1 < self->route.count;
        if (more)
            wc3loco__skip_to_point(world, self, self->route.next + 1);
        return more;
    }
    if (aside->next + 1 < aside->count) {
        aside->next++;
        aim(world->map, self);
        return true;
    }
    if (aside->kind == DETOUR_YIELD)
        self->held_until = world->motion->now + world->motion->steps.stall;
    wc3loco__end_detour(world, self);
    wc3loco__cut_corner(world, self, REACH_AFTER_DETOUR);
    return true;
}

void wc3loco__restart_progress(const scene *world, unit_record *self)
{
    if (!self->has_order)
        return;
    const float remaining = remaining_length(world->map, self);
    const moment now = world->motion->now;
    self->progress = (progress){.best = remaining, .best_at = now, .record = remaining, .record_at = now};
}

void wc3loco__note_progress(const scene *world, unit_record *self)
{
    progress *gains = &self->progress;
    const float remaining = remaining_length(world->map, self);
    if (remaining <= gains->record - WC3LOCO_CELL_SIZE) {
        wc3loco__restart_progress(world, self);
    } else if (remaining <= gains->best - WC3LOCO_CELL_SIZE) {
        gains->best = remaining;
        gains->best_at = world->motion->now;
    }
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

vec2 wc3loco__nearest_on_leg(const frame *map, const unit_record *self)
{
    const vec2 start = cell_centre(map, unpack_cell(self->route.leg_start));
    const vec2 leg = vec_sub(next_waypoint(map, self), start);
    const float along = vec_dot(vec_sub(self->position, start), leg) / max_f32(vec_dot(leg, leg), 1);
    return vec_add(start, vec_scale(leg, clamp_f32(along, 0, 1)));
}
