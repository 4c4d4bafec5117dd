#include "motion/steering/closing_in.h"

#include "motion/places/groups.h"
#include "motion/routes/route.h"
#include "motion/steering/nearby.h"

#include "placement/rings.h"

enum { NEAR_GOAL = 13, WALK_RINGS = 30 };

/* The path to the cell nearest a goal that standing units let this one reach. Returns the rings left to the goal. */
static int32_t close_in(const motion_context *context, const unit_record *self, vec2 goal, nearby_path *path)
{
    const cell centre = cell_under(context, self);
    const cell wanted = to_view(centre, cell_of(context->map, goal));
    const space room = space_among(context, self, STANCE_STANDING);
    view free_cells;
    flood reach;
    wc3loco__view_round(&free_cells, &room, centre);
    wc3loco__flood(&reach, &free_cells, VIEW_CENTRE, NULL, WALK_RINGS);

    /* Of the cells on the nearest ring round the goal, the one that needs the shortest walk. */
    cell best = VIEW_CENTRE;
    for (int32_t ring = 1; ring <= reach.last; ring++) {
        const int32_t gap = ring_distance(best, wanted);
        view nearer = reach.rings[ring];
        view further = nearer;
        wc3loco__view_close(&further, rect_grown(rect_of_cell(wanted), gap - 1));
        for (int32_t y = 1; y <= VIEW_SIDE; y++)
            nearer.rows[y] ^= further.rows[y];
        wc3loco__view_pick(&nearer, &nearer, vec_sub(goal, self->position), &best);
    }
    wc3loco__path_from_seed(context, self, &reach, &free_cells, best, path);
    return ring_distance(best, wanted);
}

static void end_at(const motion_context *context, unit_record *self, const nearby_path *path, route_ending ending)
{
    const cell last = path->points[path->count - 1];
    const bool stays = cell_equal(last, cell_under(context, self));
    const route_request request = {.end = stays ? self->position : cell_centre(context->map, last),
                                   .planned_for = plan_of(context, self)->goal,
                                   .ending = ending};
    wc3loco__adopt_route(context, self, &request, path->points, path->count, true);
    plan_of(context, self)->route.fine_count = plan_of(context, self)->route.count;
}

void wc3loco__go_as_near_as_units_allow(const motion_context *context, unit_record *self, const route_request *request)
{
    nearby_path path = {1, {cell_under(context, self)}};
    route_ending ending = ROUTE_BLOCKED;
    if (fit_has(self->fit, path.points[0])) {
        /* At the edge of a crowd that covers the goal, a unit has come as near as any could. */
        const space room = space_among(context, self, STANCE_STANDING);
        const int32_t gap = close_in(context, self, request->end, &path);
        const wc3loco_place free_place = wc3loco__nearest_place(&room, request->end, gap);
        if ((free_place.ring != 0 && gap <= VIEW_MIDDLE) || !free_place.found ||
            member_of(context, self)->group_place >= 0 || wc3loco__is_among_group(context, self))
            ending = request->ending;
    }
    end_at(context, self, &path, ending);
}

bool wc3loco__stop_beside_goal(const motion_context *context, unit_record *self)
{
    const route *way = &plan_of(context, self)->route;
    const space room = space_among(context, self, STANCE_STANDING);
    const cell end = cell_of(context->map, way->end);
    if (!is_final(way->ending) || remaining_length(context, self) > NEAR_GOAL * WC3LOCO_CELL_SIZE ||
        !fit_has(self->fit, end) || !wc3loco__space_is_taken(&room, end))
        return false;
    nearby_path path;
    const int32_t gap = close_in(context, self, way->end, &path);
    const wc3loco_place free_place = wc3loco__nearest_place(&room, way->end, gap);
    if (gap > free_place.ring + self->fit->side)
        return false;
    end_at(context, self, &path, way->ending);
    return true;
}
