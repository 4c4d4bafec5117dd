#include "motion/routes/walls.h"

#include "pathing/sweep.h"

static int32_t overlap_at(cell at, int32_t side, cell_rect body)
{
    return rect_area(rect_intersection(body_cells(at, side), body));
}

void wc3loco__close_body(const motion_context *context, const unit_record *self, const unit_record *other,
                         const local_grid *local)
{
    const cell_rect barred = cells_barred_by(context, self, other);
    if (!rect_contains(barred, cell_under(context, self))) {
        wc3loco__local_close(local, barred);
        return;
    }
    const cell_rect body = occupant_cells(occupant_of(context, other));
    const int32_t now = overlap_at(cell_under(context, self), self->fit->side, body);
    for (int32_t y = barred.min.y;
         now < min_i32(rect_area(body), self->fit->side * self->fit->side) && y <= barred.max.y; y++)
        for (int32_t x = barred.min.x; x <= barred.max.x; x++)
            if (overlap_at((cell){x, y}, self->fit->side, body) > now)
                wc3loco__local_close(local, rect_of_cell((cell){x, y}));
}

space wc3loco__walled_space(const motion_context *context, const unit_record *self)
{
    const space room = space_among(context, self, STANCE_STANDING);
    return room.layer != LAYER_NONE && context->occupancy->layers[room.layer].standing_count > 0
               ? room
               : static_space(self->fit);
}

float wc3loco__free_run(const space *room, vec2 from, vec2 direction, float most)
{
    const frame *map = &room->fit->map;
    const vec2 to = vec_add(from, vec_scale(direction, cells_long(most)));
    const cell start = cell_of(map, from);
    const cell_rect span = rect_union(rect_of_cell(start), rect_of_cell(cell_of(map, to)));
    const bool is_on_map = frame_contains(map, start);
    const bool meets_units = !is_on_map || wc3loco__space_is_taken_in(room, span);
    if (!meets_units && fit_has_all(room->fit, span))
        return most;
    const space ground = static_space(room->fit);
    const sweep_result swept = wc3loco__sweep(meets_units ? room : &ground, from, to);
    return swept.clear ? most : cells_between(from, swept.end);
}
