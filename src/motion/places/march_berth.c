#include "motion/places/march_berth.h"

#include "motion/places/march_line.h"
#include "motion/places/tuning.h"
#include "motion/routes/route.h"
#include "motion/routes/walls.h"
#include "pathing/sweep.h"

enum { MOST_PORTALS = 256 };

/* A cut across the road at one point of a route. Of each pair, the first is to the left. */
typedef struct portal {
    float along;
    int32_t leg;
    vec2 right;
    float room[2];
    vec2 ends[2]; /* The line passes between these. */
} portal;

/* Each corner has one. They come closed: both ends are on the route. */
static int32_t cut_portals(const space *ground, const march_line *way, portal all[MOST_PORTALS])
{
    const float spacing = max_f32(PORTAL_SPACING, -way->along[0] / (MOST_PORTALS - LINE_POINTS));
    int32_t count = 0;
    for (int32_t leg = 0; leg + 1 < way->count; leg++) {
        const float length = way->along[leg + 1] - way->along[leg];
        const int32_t parts = (int32_t)(length / spacing) + 1;
        for (int32_t left = parts - 1; left >= 0; left--) {
            const float along = way->along[leg + 1] - length * (float)left / (float)parts;
            const vec2 middle = wc3loco__line_point(way, along);
            const vec2 right = vec_right(wc3loco__line_direction(way, along));
            const vec2 room = room_across(ground, in_world_units(middle), right);
            all[count++] = (portal){along, leg, right, {room.x, room.y}, {middle, middle}};
        }
    }
    return count;
}

/* A cut just before a gate runs along the face of the wall, and must not count that as room. */
static void narrow_to(portal *own, const portal *next)
{
    for (int32_t side = 0; side < 2; side++)
        own->room[side] = min_f32(own->room[side], next->room[side] + BERTH_SLOPE * fabsf(own->along - next->along));
}

static void open_portal(portal *own, const march_line *way, line_berth berth)
{
    const float road = own->room[0] + own->room[1];
    /* A line may begin or end beside a wall, and draws away from it by degrees. */
    const float from_end = min_f32(own->along - way->along[0], -own->along);
    const float near = min_f32(min_f32(berth.width, BERTH_SLOPE * from_end), berth.share * road);
    const float far = min_f32(near, (1 - berth.share) * road);
    const int32_t nearer = own->room[1] < own->room[0];
    for (int32_t side = 0; side < 2 && road >= NARROWEST_ROAD; side++) {
        const float out = clamp_f32(own->room[side] - (side == nearer ? near : far), -berth.width, berth.width);
        own->ends[side] = vec_add(own->ends[side], vec_scale(own->right, side == 0 ? -out : out));
    }
}

static int32_t list_portals(const space *ground, const march_line *way, line_berth berth, portal all[MOST_PORTALS])
{
    const int32_t count = cut_portals(ground, way, all);
    for (int32_t i = 1; i < count; i++) {
        narrow_to(&all[i], &all[i - 1]);
        narrow_to(&all[count - 1 - i], &all[count - i]);
    }
    for (int32_t i = 0; i + 1 < count; i++)
        open_portal(&all[i], way, berth);
    return count;
}

/* Pulls a string from a point through the portals from `first` on. Returns the one that it first bends at, and
 * moves the point there. */
static int32_t next_bend(const portal *all, int32_t first, int32_t count, vec2 *point)
{
    int32_t tightest[2] = {first, first};
    for (int32_t i = first + 1; i < count; i++) {
        for (int32_t side = 0; side < 2; side++) {
            const float inwards = side == 0 ? -1 : 1;
            const vec2 to_end = vec_sub(all[i].ends[side], *point);
            const vec2 other = all[tightest[!side]].ends[!side];
            if (inwards * vec_cross(vec_sub(all[tightest[side]].ends[side], *point), to_end) < 0)
                continue;
            if (inwards * vec_cross(vec_sub(other, *point), to_end) > 0) {
                *point = other;
                return tightest[!side];
            }
            tightest[side] = i;
        }
    }
    *point = all[count - 1].ends[0];
    return count - 1;
}

static vec2 last_point(const frame *map, const packed_line *own)
{
    return cell_centre(map, unpack_cell(own->points[own->count - 1]));
}

static bool extend(const space *ground, packed_line *own, vec2 point)
{
    const frame *map = &ground->fit->map;
    const cell at = cell_of(map, point);
    if (own->count > 0 && cell_equal(at, unpack_cell(own->points[own->count - 1])))
        return true;
    if (own->count == LINE_POINTS || !fit_has(ground->fit, at) ||
        (own->count > 0 && !wc3loco__line_is_clear(ground, last_point(map, own), cell_centre(map, at))))
        return false;
    own->points[own->count++] = pack_cell(at);
    return true;
}

/* False if a bend cannot be reached. */
static bool pull_string(const space *ground, const march_line *way, line_berth berth, packed_line *own)
{
    portal all[MOST_PORTALS];
    const int32_t count = list_portals(ground, way, berth, all);
    vec2 point = way->points[0];
    for (int32_t bend = -1, leg = 0; bend + 1 < count; leg = max_i32(leg, all[bend].leg)) {
        bend = next_bend(all, bend + 1, count, &point);
        const vec2 at = in_world_units(point);
        if (bend + 1 < count && cells_between(last_point(&ground->fit->map, own), at) < SHORTEST_LEG)
            continue;
        /* Where a bend is out of sight, the line goes by the route's own corners. */
        while (!extend(ground, own, at))
            if (leg >= all[bend].leg || !extend(ground, own, in_world_units(way->points[++leg])))
                return own->count == LINE_POINTS;
    }
    return true;
}

/* The last point of a route that is in sight, or -1. */
static int32_t last_in_sight(const space *ground, const route *planned, vec2 from)
{
    for (int32_t i = planned->count - 1; i >= planned->next; i--)
        if (wc3loco__line_is_clear(ground, from, route_point(&ground->fit->map, planned, i)))
            return i;
    return -1;
}

void wc3loco__lay_line(const motion_context *context, packed_line *own, const unit_record *leader, line_ends ends,
                       line_berth berth)
{
    const route *planned = &plan_of(context, leader)->route;
    const space ground = static_space(leader->fit);
    /* The leader's first corners may lie behind the start. A line that hooked back to them would make a march mill. */
    const int32_t seen = last_in_sight(&ground, planned, ends.from);
    const vec2 start = seen >= 0 ? ends.from : leader->position;
    march_line way = {.count = 1, .points = {in_cells(start)}};
    for (int32_t i = max_i32(seen, planned->next); i < planned->count && way.count < LINE_POINTS; i++) {
        const bool is_end = i + 1 == planned->count &&
                            wc3loco__line_is_clear(&ground, in_world_units(way.points[way.count - 1]), ends.to);
        way.points[way.count++] = in_cells(is_end ? ends.to : route_point(context->map, planned, i));
    }
    wc3loco__measure_line(&way);
    own->count = 0;
    if (extend(&ground, own, start) && !pull_string(&ground, &way, berth, own)) {
        /* The bare route will do. */
        own->count = 1;
        for (int32_t i = 1; i < way.count && extend(&ground, own, in_world_units(way.points[i]));)
            i++;
    }
    own->count = own->count > 1 ? own->count : 0;
}
