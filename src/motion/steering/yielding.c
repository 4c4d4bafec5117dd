#include "motion/steering/yielding.h"

#include "motion/places/places.h"
#include "motion/routes/route.h"
#include "motion/routes/walls.h"
#include "motion/steering/detours.h"
#include "motion/steering/tuning.h"

enum { LONGEST_CHAIN = 32, NEAR_REFUGE_REACH = 10 };

/* The unit that this one gives way to, or null. */
static unit_record *asker_of(const motion_context *context, const unit_record *self)
{
    return is_yielding(context, self) ? unit_if_there(context, pilot_of(context, self)->yielding.to) : NULL;
}

static const unit_record *first_asker(const motion_context *context, const unit_record *self)
{
    for (int32_t i = 0; i < LONGEST_CHAIN && asker_of(context, self); i++)
        self = asker_of(context, self);
    return self;
}

/* Whether a unit is `other`, or gives way to it, if only through others. */
static bool serves(const motion_context *context, const unit_record *self, const unit_record *other)
{
    for (int32_t i = 0; i < LONGEST_CHAIN && self && self != other; i++)
        self = asker_of(context, self);
    return self == other;
}

/* Points one cell apart on the way that a unit needs cleared. */
typedef struct needed_way {
    int32_t count;
    vec2 points[WAY_TO_CLEAR + 1];
} needed_way;

static void extend_way(needed_way *way, vec2 to)
{
    const vec2 from = way->points[way->count - 1];
    const int32_t steps = (int32_t)min_f32(cells_between(from, to), WC3LOCO_MAX_MAP_SIDE) + 1;
    for (int32_t i = 1; i <= steps && way->count <= WAY_TO_CLEAR; i++)
        way->points[way->count++] = vec_add(from, vec_scale(vec_sub(to, from), (float)i / (float)steps));
}

static void trace_way(const motion_context *context, const unit_record *self, needed_way *way)
{
    const route_plan *own = plan_of(context, self);
    way->count = 1;
    way->points[0] = self->position;
    for (int32_t i = own->detour.next; own->detour.kind >= DETOUR_ROUND && i < own->detour.count; i++)
        extend_way(way, own->detour.points[i]);
    for (int32_t i = own->route.next; own->detour.kind != DETOUR_YIELD && i < own->route.count; i++)
        extend_way(way, route_point(context->map, &own->route, i));
}

/* Closes the cells where the unit would be on the way of an asker, or of those whom that one serves. */
static void close_needed_ways(const motion_context *context, const unit_record *self, const unit_record *asker,
                              const local_grid *refuges)
{
    for (int32_t i = 0; i < LONGEST_CHAIN && asker; i++, asker = asker_of(context, asker)) {
        needed_way way;
        trace_way(context, asker, &way);
        cell_rect last = occupant_cells(occupant_of(context, asker));
        for (int32_t k = 0; k < way.count; k++) {
            /* With the cells beside a corner, which a diagonal step needs too. */
            const cell_rect body = body_cells(cell_of(context->map, way.points[k]), asker->fit->side);
            wc3loco__local_close(refuges, centres_touching(rect_union(last, body), self->fit->side));
            last = body;
        }
        context->steering->effort -= way.count;
    }
}

typedef struct refuge {
    float cost;           /* INFINITY for none. */
    bool is_out_of_sight; /* A wider search may find one. */
    int32_t count;
    vec2 points[DETOUR_POINTS];
} refuge;

/* Half of those who have stood long, and another half in the next second. */
static bool may_be_trapped(const motion_context *context, const unit_record *other)
{
    const uint32_t draw = (other->slot + 1) * (context->now / context->steps.second + 1) * 2654435761U;
    return seconds_since(context, other->moved_at) > LONG_STUCK && draw >> 31;
}

static refuge search_refuge(const motion_context *context, const unit_record *self, const unit_record *asker,
                            int32_t reach, bool is_wary)
{
    const local_scratch *scratch = &context->routes->scratch;
    const cell here = cell_under(context, self);
    const local_grid ground = wc3loco__local_grid(scratch, 0, self->fit, rect_grown(rect_of_cell(here), reach));
    const local_grid refuges = wc3loco__local_copy(scratch, &ground);
    close_needed_ways(context, self, asker, &refuges);
    occupant_scan scan = scan_bodies(context, self, ground.cells);
    for (const unit_record *other; (other = next_body(context, self, &scan)); context->steering->effort -= 4) {
        if (!is_mover(other) || !are_allies(context, self, other) || serves(context, asker, other) ||
            (is_wary && may_be_trapped(context, other)))
            wc3loco__close_body(context, self, other, &ground);
        else
            wc3loco__local_toll(&ground, cells_barred_by(context, self, other));
    }
    context->steering->effort -= local_area(&ground) / 16;

    refuge found = {.cost = INFINITY};
    local_flood spread = wc3loco__flood_begin(scratch, &ground);
    wc3loco__flood_seed(&spread, here, FLOOD_START);
    for (int32_t index; (index = wc3loco__flood_next(&spread)) >= 0; context->steering->effort--) {
        const cell at = local_cell(&ground, index);
        const bool is_at_edge = ring_distance(here, at) == reach;
        /* A long lane is backed out of a stretch at a time. */
        if (is_at_edge && reach < REFUGE_REACH)
            return (refuge){INFINITY, .is_out_of_sight = true};
        if (refuges.values[index] == CLOSED_CELL && !is_at_edge)
            continue;
        found.cost = cells_flooded(ground.values[index]);
        found.count = wc3loco__local_path(&ground, context->map, self->position, at, found.points, DETOUR_POINTS);
        return found;
    }
    return found;
}

static refuge find_refuge(const motion_context *context, const unit_record *self, const unit_record *asker)
{
    if (!fit_has(self->fit, cell_under(context, self)))
        return (refuge){.cost = INFINITY};
    context->counters->detours++;
    /* The nearest refuge may lie behind one who has none itself, and the same plan would then fail for ever. */
    refuge found = {.cost = INFINITY};
    for (int32_t wary = seconds_since(context, self->moved_at) > LONG_STUCK; wary >= 0 && found.cost == INFINITY;
         wary--) {
        found = search_refuge(context, self, asker, NEAR_REFUGE_REACH, wary);
        if (found.is_out_of_sight)
            found = search_refuge(context, self, asker, REFUGE_REACH, wary);
    }
    return found;
}

static unit_record *give_way(const motion_context *context, unit_record *self, const unit_record *asker,
                             const refuge *found)
{
    if (found->cost == INFINITY)
        return NULL;
    const vec2 end = found->count > 0 ? found->points[found->count - 1] : self->position;
    const unit_record *first = first_asker(context, asker);
    needed_way way;
    trace_way(context, first, &way);
    float along = 0;
    float passed = 0;
    for (int32_t i = 1, nearest = 0; i < way.count; i++) {
        along += vec_distance(way.points[i - 1], way.points[i]);
        if (vec_distance(way.points[i], end) < vec_distance(way.points[nearest], end)) {
            nearest = i;
            passed = along;
        }
    }
    pilot *state = pilot_of(context, self);
    state->yielding = (yielding){asker->slot, context->now,
                                 max_f32(remaining_length(context, first) - passed - WC3LOCO_CELL_SIZE, 0)};
    state->waits_on = NO_SLOT;
    state->is_alert = true;
    share_progress(context, self, first->slot);
    wc3loco__begin_detour(context, self, DETOUR_YIELD, found->count > 0 ? found->points : &end,
                          max_i32(found->count, 1));
    return self;
}

static unit_record *ally_waited_on(const motion_context *context, const unit_record *self)
{
    unit_record *other = unit_if_there(context, pilot_of(context, self)->waits_on);
    return other && other != self && is_mover(other) && are_allies(context, self, other) ? other : NULL;
}

static unit_record *break_ring(const motion_context *context, unit_record *self)
{
    unit_record *last = ally_waited_on(context, self);
    for (int32_t i = 0; i < LONGEST_CHAIN / 2 && last && last != self; i++)
        last = ally_waited_on(context, last);
    if (last != self)
        return NULL;
    refuge best = {.cost = INFINITY};
    unit_record *best_asker = NULL;
    unit_record *asker = self;
    do {
        unit_record *other = ally_waited_on(context, asker);
        refuge found = serves(context, asker, other) ? (refuge){.cost = INFINITY} : find_refuge(context, other, asker);
        /* Of equals, the one with further to go. */
        found.cost += 0.01f * (remaining_length(context, asker) - remaining_length(context, other)) / WC3LOCO_CELL_SIZE;
        if (found.cost < best.cost) {
            best = found;
            best_asker = asker;
        }
        asker = other;
    } while (asker != self);
    return best_asker ? give_way(context, ally_waited_on(context, best_asker), best_asker, &best) : NULL;
}

static bool is_in_refuge(const motion_context *context, const unit_record *self)
{
    const detour *aside = &plan_of(context, self)->detour;
    return is_yielding(context, self) && vec_equal(self->position, aside->points[aside->count - 1]);
}

unit_record *wc3loco__break_deadlock(const motion_context *context, unit_record *self)
{
    unit_record *other = ally_waited_on(context, self);
    const float stood = seconds_since(context, self->moved_at);
    if (!other || stood <= DEADLOCK_AFTER || context->steering->effort <= 0)
        return NULL;
    /* One that stands on its place, in a queue or in a refuge waits on nobody, so it is simply asked. */
    const bool holds = member_of(context, other)->on_place || is_queueing(context, other);
    if (!is_yielding(context, self) && !holds && !(is_in_refuge(context, other) && !serves(context, other, self)))
        return break_ring(context, self);
    const bool is_fellow = member_of(context, other)->party == member_of(context, self)->party;
    if (serves(context, self, other) || (is_yielding(context, other) && !is_in_refuge(context, other)) ||
        (holds && is_fellow && stood < ASK_FELLOW_AFTER))
        return NULL;
    const refuge found = find_refuge(context, other, self);
    return give_way(context, other, self, &found);
}

static bool is_done_yielding(const motion_context *context, const unit_record *self)
{
    const yielding *state = &pilot_of(context, self)->yielding;
    const unit_record *first = first_asker(context, self);
    if (first == self || !is_mover(first) || member_of(context, first)->on_place)
        return true;
    const vec2 apart = vec_sub(first->position, self->position);
    const bool draws_away = vec_length(apart) > cells_long((float)(self->fit->side + first->fit->side)) &&
                            !pilot_of(context, first)->is_halted && vec_dot(first->heading, apart) > 0;
    const bool has_passed = remaining_length(context, first) <= state->passed_at &&
                            steps_since(context, first->moved_at) < steps_since(context, state->since);
    const float stood =
        min_f32(min_f32(seconds_since(context, self->moved_at), seconds_since(context, first->moved_at)),
                seconds_since(context, state->since));
    return draws_away || has_passed || stood > YIELD_LAPSES + context->rules->tick;
}

void wc3loco__keep_yielding(const motion_context *context, unit_record *self)
{
    pilot *state = pilot_of(context, self);
    if (is_done_yielding(context, self))
        wc3loco__end_detour(context, self);
    state->waits_on = state->was_stopped ? self->blocker : wc3loco__body_ahead(context, self, 1.5f);
}
