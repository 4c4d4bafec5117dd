#include "motion/steering/veering.h"

#include "motion/routes/route.h"
#include "motion/steering/traffic.h"

#include "pathing/sweep.h"

enum { PROBES = 5, SHORTEST_LEG = 48, VEER_CELLS = 12 };

/* Right turns by twelfths of a circle, as far as back the way that it came: else a large jam would never dissolve. */
static const vec2 TURNS[] = {{0.87f, -0.5f}, {0.5f, -0.87f}, {0, -1}, {-0.5f, -0.87f}, {-0.87f, -0.5f}, {-1, 0}};

static int32_t jam_towards(const motion_context *context, vec2 from, vec2 direction)
{
    int32_t worst = 0;
    for (int32_t i = 1; i <= PROBES; i++) {
        const cell at =
            cell_of(context->map, vec_add(from, vec_scale(direction, (float)(i * JAM_TILE) * WC3LOCO_CELL_SIZE)));
        worst = max_i32(worst, frame_contains(context->map, at) ? jam_at(&context->steering->traffic, at) : 0);
    }
    return worst;
}

void wc3loco__veer_from_jams(const motion_context *context, unit_record *self)
{
    const vec2 leg = vec_sub(next_waypoint(context, self), self->position);
    const space room = static_space(self->fit);
    if (context->steering->traffic.closed_tiles == 0 || pilot_of(context, self)->lane.active ||
        plan_of(context, self)->detour.kind == DETOUR_YIELD ||
        space_among(context, self, STANCE_MOVING).layer != LAYER_GROUND ||
        vec_length(leg) < SHORTEST_LEG * WC3LOCO_CELL_SIZE)
        return;
    const vec2 way = vec_unit(leg);
    if (jam_towards(context, self->position, way) <= SLOWING_JAM)
        return;
    for (size_t i = 0; i < sizeof TURNS / sizeof *TURNS; i++) {
        const vec2 direction = vec_rotate(way, TURNS[i]);
        if (jam_towards(context, self->position, direction) > SLOWING_JAM)
            continue;
        const cell to =
            cell_of(context->map, vec_add(self->position, vec_scale(direction, VEER_CELLS * WC3LOCO_CELL_SIZE)));
        if (wc3loco__line_is_clear(&room, self->position, cell_centre(context->map, to)))
            wc3loco__begin_detour(context, self, DETOUR_LANE, &to, 1);
        return;
    }
}
