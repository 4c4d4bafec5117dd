#include "motion/steering/nearby.h"

/* A sixteenth of a turn clockwise. */
static const vec2 TO_THE_RIGHT = {0.92f, -0.38f};

static vec2 between(cell from, cell to)
{
    return (vec2){(float)(to.x - from.x), (float)(to.y - from.y)};
}

static void straighten(const motion_context *context, const unit_record *self, const view *free_cells,
                       nearby_path *path)
{
    const cell centre = cell_under(context, self);
    /* Rounding must not move the start out of the view's centre. */
    const vec2 in_cell = rect_nearest_point((wc3loco_rect){{0, 0}, {31.99f, 31.99f}},
                                            vec_sub(self->position, cell_corner(context->map, centre)));
    const float middle = VIEW_MIDDLE * WC3LOCO_CELL_SIZE;
    path->count =
        wc3loco__view_straighten(free_cells, vec_add(in_cell, (vec2){middle, middle}), path->points, path->count);
    if (path->count == 0)
        path->points[path->count++] = VIEW_CENTRE;
    for (int32_t i = 0; i < path->count; i++)
        path->points[i] = from_view(centre, path->points[i]);
}

void wc3loco__path_to_seed(const motion_context *context, const unit_record *self, const flood *rings_out,
                           const view *free_cells, cell seed, nearby_path *path)
{
    const vec2 lean = vec_rotate(between(VIEW_CENTRE, seed), TO_THE_RIGHT);
    path->count = wc3loco__flood_path(rings_out, free_cells, VIEW_CENTRE, lean, path->points);
    straighten(context, self, free_cells, path);
}

void wc3loco__path_from_seed(const motion_context *context, const unit_record *self, const flood *rings_out,
                             const view *free_cells, cell to, nearby_path *path)
{
    cell backwards[MAX_FLOOD_RINGS + 1];
    path->count = wc3loco__flood_path(rings_out, free_cells, to, between(to, VIEW_CENTRE), backwards);
    for (int32_t i = 0; i < path->count; i++)
        path->points[i] = backwards[path->count - 1 - i];
    straighten(context, self, free_cells, path);
}
