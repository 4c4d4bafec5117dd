#include "motion/steering/detours.h"

#include "motion/places/march.h"
#include "motion/routes/route.h"
#include "motion/routes/walls.h"
#include "motion/steering/look_ahead.h"
#include "motion/steering/tuning.h"
#include "pathing/line.h"

enum { LOCAL_HALF = 16 };

/* Bodies that go our way, and get on, will have gone when we get there. */
static bool is_in_the_way(const motion_context *context, const unit_record *self, const unit_record *other, vec2 way)
{
    if (is_chase(&self->task) && other->slot == self->task.order.unit.slot && is_mover(other))
        return false;
    const pilot *state = pilot_of(context, other);
    if (!is_mover(other) || state->waits_on == self->slot ||
        (state->is_halted && seconds_since(context, state->halted_at) >= FLOWING_FOR))
        return true;
    return vec_dot(other->heading, way) * other->pace * other->speed < FLOWING_PACE * self->pace * self->speed;
}

/* The lowest that the unit would newly touch on a cell. With a `way`, only those count that are in it. */
static uint32_t body_on(const motion_context *context, const unit_record *self, cell at, const vec2 *way)
{
    const space bodies = space_among(context, self, STANCE_MOVING);
    uint32_t lowest = NO_SLOT;
    if (!frame_contains(context->map, at) || !wc3loco__space_is_taken(&bodies, at))
        return NO_SLOT;
    occupant_scan scan = scan_bodies(context, self, rect_of_cell(at));
    for (const unit_record *other; (other = next_body(context, self, &scan)); context->steering->effort--)
        if (other->slot < lowest && (!way || is_in_the_way(context, self, other, *way)))
            lowest = other->slot;
    return lowest;
}

static uint32_t first_body(const motion_context *context, const unit_record *self, vec2 towards, float cells,
                           const vec2 *way)
{
    const float share = cells / max_f32(cells_between(self->position, towards), cells);
    line_walk line = line_between(context->map, self->position,
                                  vec_add(self->position, vec_scale(vec_sub(towards, self->position), share)));
    uint32_t found = NO_SLOT;
    while (found == NO_SLOT && !line_is_done(&line)) {
        const cell last = line.at;
        line_advance(&line);
        if (last.x != line.at.x && last.y != line.at.y) {
            found = body_on(context, self, (cell){last.x, line.at.y}, way);
            found = found == NO_SLOT ? body_on(context, self, (cell){line.at.x, last.y}, way) : found;
        }
        found = found == NO_SLOT ? body_on(context, self, line.at, way) : found;
    }
    return found;
}

uint32_t wc3loco__body_ahead(const motion_context *context, const unit_record *self, float cells)
{
    return first_body(context, self, self->steering_point, cells, NULL);
}

/* Where the way that is left is measured to. */
typedef struct junction {
    vec2 at;
    bool found;
    bool meets_wall; /* The first leg does, within reach. */
} junction;

static junction last_free_point(const motion_context *context, const unit_record *self, const local_grid *walls,
                                vec2 from)
{
    const route *way = &plan_of(context, self)->route;
    junction last = {0};
    route_walk walk = wc3loco__walk_route(context->map, way, from);
    while (route_walk_advance(&walk)) {
        const cell at = cell_of(context->map, walk.at);
        if (ring_distance(cell_under(context, self), at) > JUNCTION_REACH)
            break;
        if (local_value(walls, at) != CLOSED_CELL)
            last = (junction){walk.at, true, last.meets_wall};
        else if (walk.leg == way->next && !fit_has(self->fit, at))
            last.meets_wall = true;
    }
    return last;
}

/* Earlier detours may have taken the unit off its leg. It goes back to that only if a wall hides the waypoint. */
static junction find_junction(const motion_context *context, const unit_record *self, const local_grid *walls)
{
    const junction direct = last_free_point(context, self, walls, self->position);
    return direct.meets_wall ? last_free_point(context, self, walls, wc3loco__nearest_on_leg(context, self)) : direct;
}

/* The two grids of a search, and how it measures the way that is left. */
typedef struct surroundings {
    local_grid walls, passable;
    vec2 aim;
    bool is_straight; /* To the aim. Else `walls` is flooded from it. */
} surroundings;

static surroundings look_round(const motion_context *context, const unit_record *self, vec2 way)
{
    const cell here = cell_under(context, self);
    surroundings near = {.walls = wc3loco__local_grid(&context->routes->scratch, 0, self->fit,
                                                      rect_grown(rect_of_cell(here), LOCAL_HALF))};
    near.passable = wc3loco__local_copy(&context->routes->scratch, &near.walls);
    occupant_scan scan = scan_bodies(context, self, near.walls.cells);
    for (const unit_record *other; (other = next_body(context, self, &scan)); context->steering->effort -= 4) {
        const bool is_wall = is_wall_to(context, self, other);
        if (is_wall)
            wc3loco__close_body(context, self, other, &near.walls);
        if (is_wall || other->slot == self->blocker || is_in_the_way(context, self, other, way))
            wc3loco__close_body(context, self, other, &near.passable);
    }
    return near;
}

/* False if walls part the unit from its route. */
static bool measure_way_left(const motion_context *context, const unit_record *self, surroundings *near)
{
    const junction join = find_junction(context, self, &near->walls);
    if (!join.found)
        return false;
    near->aim = join.at;
    near->is_straight = wc3loco__local_sees(&near->walls, context->map, self->position, join.at);
    if (near->is_straight)
        return true;
    local_flood spread = wc3loco__flood_begin(&context->routes->scratch, &near->walls);
    wc3loco__flood_seed(&spread, cell_of(context->map, join.at), FLOOD_START);
    const int32_t here = local_index(&near->walls, cell_under(context, self));
    for (int32_t index; (index = wc3loco__flood_next(&spread)) >= 0; context->steering->effort--)
        if (index == here)
            return true;
    return false;
}

static float way_left(const motion_context *context, const surroundings *near, cell at)
{
    if (near->is_straight)
        return cell_equal(at, cell_of(context->map, near->aim))
                   ? 0
                   : cells_between(cell_centre(context->map, at), near->aim);
    const uint16_t value = local_value(&near->walls, at);
    return is_reached(value) ? cells_flooded(value) : INFINITY;
}

static void take_best_detour(const motion_context *context, unit_record *self, const surroundings *near, vec2 way,
                             float least_gain)
{
    const cell here = cell_under(context, self);
    const float walk_cost =
        seconds_since(context, self->moved_at) > DESPERATE_AFTER || least_gain == 0 ? DESPERATE_COST : WALK_COST;
    float least = way_left(context, near, here) - least_gain;
    cell best = here;
    local_flood spread = wc3loco__flood_begin(&context->routes->scratch, &near->passable);
    wc3loco__flood_seed(&spread, here, FLOOD_START);
    (void)wc3loco__flood_next(&spread);
    for (int32_t index; (index = wc3loco__flood_next(&spread)) >= 0; context->steering->effort--) {
        const float walk = cells_flooded(near->passable.values[index]);
        if (walk > DETOUR_REACH + 1)
            break;
        const cell at = local_cell(&near->passable, index);
        const float left = way_left(context, near, at);
        if (left + walk_cost * walk - 1 > least)
            continue;
        const vec2 offset = {(float)(at.x - here.x), (float)(at.y - here.y)};
        const float cost = left + walk_cost * walk + KEEP_RIGHT * vec_cross(way, offset) -
                           KEEP_HEADING * vec_dot(vec_unit(offset), self->heading) - (left == 0 ? least_gain : 0);
        if (cost < least) {
            least = cost;
            best = at;
        }
    }
    vec2 points[DETOUR_POINTS];
    const int32_t count =
        wc3loco__local_path(&near->passable, context->map, self->position, best, points, DETOUR_POINTS);
    /* The route's exact end is a better last point than the centre of its cell. */
    const route *planned = &plan_of(context, self)->route;
    if (count > 0 && cell_equal(cell_of(context->map, points[count - 1]), cell_of(context->map, planned->end)))
        points[count - 1] = planned->end;
    if (count > 0)
        wc3loco__begin_detour(context, self, DETOUR_ROUND, points, count);
    else
        wc3loco__end_detour(context, self);
}

static bool may_search(const motion_context *context, const unit_record *self, bool is_stopped)
{
    const route_plan *own = plan_of(context, self);
    const bool has_stalled = occupant_of(context, self)->stance == STANCE_STALLED;
    const moment pause = (own->detour.kind == DETOUR_ROUND && !is_stopped) || has_stalled
                             ? context->steps.stall
                             : steps_in(SEARCH_AGAIN, context->rules->tick);
    return context->steering->effort > 0 && steps_since(context, own->avoided_at) >= pause &&
           fit_has(self->fit, cell_under(context, self));
}

static detour_outcome walk_round(const motion_context *context, unit_record *self, vec2 way, bool has_met_wall)
{
    plan_of(context, self)->avoided_at = context->now;
    context->counters->detours++;
    context->steering->effort -= 4 * LOCAL_HALF;
    surroundings near = look_round(context, self, way);
    if (!measure_way_left(context, self, &near)) {
        wc3loco__end_detour(context, self);
        return DETOUR_WALLED_IN;
    }
    take_best_detour(context, self, &near, way, has_met_wall ? 0 : LEAST_GAIN);
    return DETOUR_DECIDED;
}

detour_outcome wc3loco__get_past(const motion_context *context, unit_record *self)
{
    route_plan *own = plan_of(context, self);
    pilot *state = pilot_of(context, self);
    const bool goes_round = own->detour.kind == DETOUR_ROUND;
    const bool hit_ground = state->was_stopped && self->blocker == NO_SLOT;
    if (goes_round && self->moved_at == context->now)
        wc3loco__cut_corner(context, self, cells_long(REJOIN_AHEAD));
    const vec2 waypoint = next_waypoint(context, self);
    const vec2 way = vec_unit(vec_sub(waypoint, self->position));
    self->blocker = state->was_stopped ? self->blocker : NO_SLOT;
    state->waits_on = self->blocker;
    if ((own->detour.kind == DETOUR_SWERVE && !state->was_stopped) || context->steering->effort <= 0 ||
        (hit_ground && own->route.ending == ROUTE_PROVISIONAL))
        return DETOUR_DECIDED;

    const unit_record *met = unit_if_there(context, self->blocker);
    const bool is_held_up =
        met && (is_in_the_way(context, self, met, way) || occupant_of(context, self)->stance == STANCE_STALLED);
    const float reach = goes_round ? REJOIN_AHEAD : BODY_AHEAD;
    const unit_record *ahead =
        is_held_up ? met : unit_if_there(context, first_body(context, self, waypoint, reach, &way));
    if (!ahead && !hit_ground) {
        const space ground = static_space(self->fit);
        const float cells = min_f32(cells_between(self->position, waypoint), DETOUR_REACH);
        if (goes_round && wc3loco__free_run(&ground, self->position, way, cells) == cells)
            wc3loco__end_detour(context, self);
        return DETOUR_DECIDED;
    }
    if (is_held_up && !is_wall_to(context, self, met) && wc3loco__choose_heading(context, self, true))
        return DETOUR_DECIDED;
    if (ahead && !goes_round && marches_behind(context, self, ahead) &&
        seconds_since(context, self->moved_at) < FILE_PATIENCE) {
        state->waits_on = ahead->slot;
        return DETOUR_DECIDED;
    }
    detour_outcome outcome = DETOUR_DECIDED;
    if (may_search(context, self, state->was_stopped))
        outcome = walk_round(context, self, way, !ahead || is_wall_to(context, self, ahead));
    state->waits_on = wc3loco__body_ahead(context, self, own->detour.kind == DETOUR_ROUND ? 1.5f : 2.5f);
    return outcome;
}
