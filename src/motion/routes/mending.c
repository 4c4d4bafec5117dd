#include "motion/routes/mending.h"

#include "motion/routes/route.h"
#include "motion/routes/walls.h"
#include "pathing/sweep.h"
#include "placement/rings.h"
#include "routing/smooth.h"

/* Lengths in cells. */
enum {
    WATCHED_AHEAD = 16,
    STRETCH = 48,
    STRETCH_MARGIN = 24,
    WALLS_IN_VIEW = 96,
    ENEMIES_IN_VIEW = 24,
    LONG_WAY_ROUND = 8
};
enum { SMOOTHING_WORK = 2000, MOST_NEW_POINTS = ROUTE_POINTS / 2 };

route_cut wc3loco__cut_ahead(const motion_context *context, const unit_record *self)
{
    const route *way = &plan_of(context, self)->route;
    const space room = wc3loco__walled_space(context, self);
    vec2 from = self->position;
    float left = WATCHED_AHEAD;
    for (int32_t i = way->next; i < way->count && left > 0; i++) {
        const vec2 to = route_point(context->map, way, i);
        const vec2 direction = vec_unit(vec_sub(to, from));
        const float cells = min_f32(cells_between(from, to), left);
        if (wc3loco__free_run(&room, from, direction, cells) < cells) {
            const uint32_t blocker = wc3loco__sweep(&room, from, to).blocker;
            if (blocker == NO_SLOT)
                return CUT_BY_GROUND;
            return is_chase(&self->task) && blocker == self->task.order.unit.slot ? CUT_BY_NOTHING : CUT_BY_UNITS;
        }
        /* Later legs were laid clear of the ground's walls. */
        left = room.layer == LAYER_NONE ? 0 : left - cells;
        from = to;
    }
    return CUT_BY_NOTHING;
}

static void lay_walls_in(const motion_context *context, const unit_record *self, cell_rect area, int32_t *work)
{
    overlay *cover = &context->routes->planner.overlay;
    const space room = wc3loco__walled_space(context, self);
    wc3loco__overlay_close_units(cover, &room, area, work);

    /* All or none of the enemies are laid, since the order of a scan must not show. */
    const cell_rect near = rect_grown(rect_of_cell(cell_under(context, self)), ENEMIES_IN_VIEW);
    for (int32_t pass = 0, enemies = 0;
         pass < 2 && (pass == 0 || (enemies > 0 && overlay_has_room(cover, enemies * 4 * MAX_BODY_SIDE, *work)));
         pass++) {
        occupant_scan scan = scan_bodies(context, self, near);
        for (const unit_record *other; (other = next_body(context, self, &scan));) {
            if (occupant_of(context, other)->stance != STANCE_STALLED || !is_wall_to(context, self, other))
                continue;
            if (pass == 0)
                enemies++;
            else
                wc3loco__overlay_close(cover, self->fit, cells_barred_by(context, self, other), work);
        }
    }
}

void wc3loco__lay_walls(const motion_context *context, const unit_record *self, cell middle, int32_t *work)
{
    lay_walls_in(context, self, rect_grown(rect_of_cell(middle), WALLS_IN_VIEW), work);
}

void wc3loco__lift_walls(const motion_context *context, const unit_record *self)
{
    wc3loco__overlay_lift(&context->routes->planner.overlay, self->fit);
}

bool wc3loco__uncover_request(const unit_record *self, route_request *request)
{
    const space room = static_space(self->fit);
    const wc3loco_place place = wc3loco__nearest_place(&room, request->end, WALLS_IN_VIEW);
    request->end = place.position;
    request->goal = cell_of(&self->fit->map, place.position);
    request->ending = place.ring > 0 ? ROUTE_GOES_ON : request->ending;
    return place.found && fit_has(self->fit, request->start);
}

/* Where the stretch ends: at the first free cell from its length on. */
typedef struct stretch {
    cell end;
    int32_t next; /* The first point of the route beyond it. */
    float length; /* In cells. */
    bool is_free;
} stretch;

static stretch next_stretch(const motion_context *context, unit_record *self)
{
    route_plan *own = plan_of(context, self);
    route_walk walk = wc3loco__walk_route(context->map, &own->route, self->position);
    stretch found = {.end = cell_under(context, self), .next = own->route.count};
    bool blocked = false;
    for (vec2 last = walk.at;
         !(found.is_free && found.length >= STRETCH) && found.length < 2 * STRETCH && route_walk_advance(&walk);
         last = walk.at) {
        const cell at = cell_of(context->map, walk.at);
        found = (stretch){at, walk.leg + (walk.steps_left == 0), found.length + cells_between(last, walk.at),
                          fit_has(self->fit, at)};
        if (!found.is_free && !blocked && !own->door.watched && frame_contains(context->map, at))
            own->door.at = pack_cell(at);
        blocked = blocked || !found.is_free;
    }
    return found;
}

static mend_outcome mend_with_walls(const motion_context *context, unit_record *self, cell_rect laid, int32_t *work)
{
    const stretch ahead = next_stretch(context, self);
    const cell start = cell_under(context, self);
    if (!fit_has(self->fit, start))
        return MEND_NOT_NEEDED;
    if (!ahead.is_free)
        return MEND_TOO_FAR;
    guided_search *seeker = &context->routes->planner.quick_search;
    int32_t allowed = max_i32(*work - SMOOTHING_WORK, 0) / 2;
    *work -= allowed;
    context->counters->searches++;
    wc3loco__guided_begin(seeker, self->fit, NO_GATES, start, ahead.end);
    const search_state state = wc3loco__guided_run(seeker, self->fit, &allowed);
    *work += allowed;
    if (state != SEARCH_FOUND)
        return MEND_TOO_FAR;

    const cell *corners = NULL;
    const int32_t corner_count = wc3loco__guided_corners(seeker, &corners, &(gate_hop){0});
    for (int32_t i = 0; i < corner_count; i++)
        if (!rect_contains(laid, corners[i]))
            return MEND_TOO_FAR;
    const space room = static_space(self->fit);
    cell points[MOST_NEW_POINTS] = {ahead.end};
    bool whole = true;
    const int32_t count = corner_count > 1 ? wc3loco__pull_straight(&room, self->position, corners, corner_count,
                                                                    points, MOST_NEW_POINTS, &whole, work)
                                           : 1;
    float length = cells_between(self->position, cell_centre(context->map, points[0]));
    for (int32_t i = 1; i < count; i++)
        length += cells_between(cell_centre(context->map, points[i - 1]), cell_centre(context->map, points[i]));
    if (!whole || (length > ahead.length + LONG_WAY_ROUND && ahead.next < plan_of(context, self)->route.count))
        return MEND_TOO_FAR;
    wc3loco__splice_route(context, self, points, count, ahead.next);
    return MEND_DONE;
}

mend_outcome wc3loco__mend_route(const motion_context *context, unit_record *self, int32_t *work)
{
    cell_rect area = rect_of_cell(cell_under(context, self));
    route_walk walk = wc3loco__walk_route(context->map, &plan_of(context, self)->route, self->position);
    for (int32_t cells = 0; cells < STRETCH && route_walk_advance(&walk); cells++)
        area = rect_union(area, rect_of_cell(cell_of(context->map, walk.at)));
    area = rect_grown(area, STRETCH_MARGIN);
    lay_walls_in(context, self, area, work);
    const mend_outcome outcome = mend_with_walls(context, self, rect_grown(area, -1), work);
    wc3loco__lift_walls(context, self);
    return outcome;
}

void wc3loco__note_way_round(const motion_context *context, unit_record *self, float old_length)
{
    door *shut = &plan_of(context, self)->door;
    const float added = remaining_length(context, self) - old_length;
    shut->turned_back = shut->turned_back || added < -cells_long(LONG_WAY_ROUND);
    shut->watched = !shut->turned_back && (shut->watched || added > cells_long(LONG_WAY_ROUND));
}

bool wc3loco__door_has_cleared(const motion_context *context, unit_record *self)
{
    door *shut = &plan_of(context, self)->door;
    if (!shut->watched)
        return false;
    occupant_scan scan = scan_bodies(context, self, rect_of_cell(unpack_cell(shut->at)));
    for (const unit_record *other; (other = next_body(context, self, &scan));)
        if (is_wall_to(context, self, other))
            return false;
    shut->watched = false;
    return true;
}
