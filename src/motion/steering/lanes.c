#include "motion/steering/lanes.h"

#include "motion/routes/route.h"
#include "motion/steering/traffic.h"

#include "pathing/sweep.h"

enum { LOOK_AHEAD = 8, WALL_REACH = 16, NEAR_GOAL = 6 };

/* Free cells from a point in one direction, up to WALL_REACH. */
static int32_t room_beside(const space *room, vec2 from, vec2 direction)
{
    const vec2 step = vec_scale(direction, WC3LOCO_CELL_SIZE);
    int32_t cells = 0;
    while (cells < WALL_REACH &&
           space_has(room, cell_of(&room->fit->map, vec_add(from, vec_scale(step, (float)(cells + 1))))))
        cells++;
    return cells;
}

/* A quick way to know that room_beside() would find nothing. */
static bool is_wide_open(const space *room, vec2 from, vec2 direction)
{
    const frame *map = &room->fit->map;
    const vec2 to = vec_add(from, vec_scale(direction, WALL_REACH * WC3LOCO_CELL_SIZE));
    const cell_rect span = rect_union(rect_of_cell(cell_of(map, from)), rect_of_cell(cell_of(map, to)));
    const occupancy_layer *layer = &room->units->layers[room->layer];
    return fit_has_all(room->fit, span) &&
           (layer->standing_count == 0 ||
            plane_is_all(&layer->at_least[STANCE_STANDING], rect_grown(span, room->fit->side / 2), false));
}

static vec2 point_ahead(const motion_context *context, const unit_record *self)
{
    const vec2 leg = vec_sub(next_waypoint(context, self), self->position);
    const float fraction = LOOK_AHEAD * WC3LOCO_CELL_SIZE / max_f32(vec_length(leg), 1);
    if (fraction <= 1)
        return vec_add(self->position, vec_scale(leg, fraction));
    route_walk walk = wc3loco__walk_route(context->map, &plan_of(context, self)->route, self->position);
    for (int32_t cells = 0; cells < LOOK_AHEAD && route_walk_advance(&walk);)
        cells++;
    return walk.at;
}

void wc3loco__keep_to_lane(const motion_context *context, unit_record *self)
{
    const space room = space_among(context, self, STANCE_STANDING);
    const cell at = cell_under(context, self);
    pilot_of(context, self)->lane.active = false;
    if (room.layer != LAYER_GROUND || !frame_contains(context->map, at) ||
        remaining_length(context, self) < (LOOK_AHEAD + NEAR_GOAL) * WC3LOCO_CELL_SIZE)
        return;
    /* The way to a near waypoint can point anywhere, and would look like oncoming traffic. */
    const vec2 ahead = point_ahead(context, self);
    const vec2 direction = vec_unit(vec_sub(ahead, self->position));
    if (!wc3loco__meets_oncoming(&context->steering->traffic, context->map, at, direction,
                                 &pilot_of(context, self)->lane.own_headings))
        return;

    const vec2 right = vec_right(direction);
    if (is_wide_open(&room, ahead, vec_scale(right, -1)))
        return;
    const int32_t on_left = room_beside(&room, ahead, vec_scale(right, -1));
    if (on_left == WALL_REACH || !space_has(&room, cell_of(context->map, ahead)))
        return;
    const int32_t on_right = room_beside(&room, ahead, right);
    const float half = (float)(on_left + on_right + self->fit->side) / 2;
    const float shift = min_f32(half - (float)on_left, (float)on_right);
    pilot_of(context, self)->lane = (lane){true, vec_add(ahead, vec_scale(right, shift * WC3LOCO_CELL_SIZE)), direction,
                                           pilot_of(context, self)->lane.own_headings};

    const cell edge = cell_of(context->map, pilot_of(context, self)->lane.edge);
    if (shift > 0 &&
        (plan_of(context, self)->detour.kind == DETOUR_NONE || plan_of(context, self)->detour.kind == DETOUR_LANE) &&
        wc3loco__line_is_clear(&room, self->position, cell_centre(context->map, edge))) {
        wc3loco__cut_corner(context, self, WALL_REACH * WC3LOCO_CELL_SIZE);
        wc3loco__begin_detour(context, self, DETOUR_LANE, &edge, 1);
    }
}

/* How far a cell's centre lies to the left of the lane's edge, in cells. */
static float left_of_edge(const motion_context *context, const unit_record *self, cell in_view)
{
    const vec2 point = cell_centre(context->map, from_view(cell_under(context, self), in_view));
    return vec_cross(pilot_of(context, self)->lane.direction, vec_sub(point, pilot_of(context, self)->lane.edge)) /
           WC3LOCO_CELL_SIZE;
}

cell wc3loco__shift_into_lane(const motion_context *context, const unit_record *self, const view *free_cells,
                              cell target)
{
    const vec2 right = vec_right(pilot_of(context, self)->lane.direction);
    for (int32_t cells = (int32_t)clamp_f32(left_of_edge(context, self, target) + 0.5f, 0, VIEW_SIDE); cells > 0;
         cells--) {
        const cell shifted = {target.x + (int32_t)floorf(right.x * (float)cells + 0.5f),
                              target.y + (int32_t)floorf(right.y * (float)cells + 0.5f)};
        if (view_has(free_cells, shifted) && !cell_equal(shifted, VIEW_CENTRE))
            return shifted;
    }
    return target;
}

void wc3loco__close_oncoming_lane(const motion_context *context, const unit_record *self, view *free_cells)
{
    /* A unit that is over the edge already may stay as far over, but go no further. */
    const float allowed = max_f32(left_of_edge(context, self, VIEW_CENTRE), 0) + 0.75f;
    const vec2 direction = pilot_of(context, self)->lane.direction;
    const float spare_in_corner = allowed - left_of_edge(context, self, (cell){0, 0});
    for (int32_t y = 0; y < VIEW_SIDE; y++) {
        const float spare = spare_in_corner - (float)y * direction.x;
        /* Cell x of this row stays open while -direction.y * x is at most `spare`. */
        const float crossing = clamp_f32(spare / max_f32(fabsf(direction.y), 1e-6f), -VIEW_SIDE, VIEW_SIDE);
        const int32_t western = direction.y > 0 ? (int32_t)(1 - crossing) : (int32_t)(crossing + 1);
        const uint32_t west = western > 0 ? (uint32_t)low_bits(western) : 0;
        free_cells->rows[y + 1] &= direction.y > 0 ? ~west : west;
    }
}
