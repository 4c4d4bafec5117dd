#include "motion/places/march_line.h"

#include "motion/routes/route.h"
#include "motion/routes/walls.h"
#include "pathing/sweep.h"

static const float BEND_SPAN = 3; /* A corner's direction is spread over this much on each side. */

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

/* An arc round the outside of a corner. */
static bool round_corner(const space *ground, packed_line *own, const vec2 turn[3], line_berth berth)
{
    const vec2 in = vec_unit(vec_sub(turn[1], turn[0]));
    const vec2 out = vec_unit(vec_sub(turn[2], turn[1]));
    const float side = vec_cross(in, out) > 0 ? 1 : -1;
    const vec2 normals[] = {vec_scale(vec_right(in), side), vec_unit(vec_scale(vec_right(vec_add(in, out)), side)),
                            vec_scale(vec_right(out), side)};
    const bool is_sharp = vec_dot(in, out) < 0.8f;
    bool extended = false;
    for (int32_t i = !is_sharp; i <= 1 + is_sharp; i++) {
        const float looked = min_f32(berth.width / berth.share, LONGEST_RUN);
        const float room = wc3loco__free_run(ground, turn[1], normals[i], looked);
        const vec2 point =
            vec_add(turn[1],
                    vec_scale(normals[i], cells_long(min_f32(room < looked ? room * berth.share : room, berth.width))));
        if (vec_dot(vec_sub(point, last_point(&ground->fit->map, own)), i == 2 ? out : in) > 0)
            extended = extend(ground, own, point) || extended;
    }
    return extended;
}

/* A line that swung wide at both ends of a short leg between opposite turns would zigzag. */
static float widest_at(const motion_context *context, const unit_record *leader, int32_t corner)
{
    const route *way = &plan_of(context, leader)->route;
    vec2 legs[4];
    for (int32_t i = 0; i < 4; i++) {
        const int32_t to = corner - 1 + i;
        const vec2 from =
            to <= way->next ? leader->position : route_point(context->map, way, min_i32(to - 1, way->count - 1));
        legs[i] = to < way->next || to >= way->count ? (vec2){0, 0}
                                                     : in_cells(vec_sub(route_point(context->map, way, to), from));
    }
    const float turn = vec_cross(legs[1], legs[2]);
    const float before = turn * vec_cross(legs[0], legs[1]) < 0 ? vec_length(legs[1]) : INFINITY;
    const float after = turn * vec_cross(legs[2], legs[3]) < 0 ? vec_length(legs[2]) : INFINITY;
    return min_f32(before, after) / 5;
}

void wc3loco__lay_line(const motion_context *context, packed_line *own, const unit_record *leader, vec2 start,
                       line_berth berth)
{
    const route *way = &plan_of(context, leader)->route;
    const space ground = static_space(leader->fit);
    vec2 turn[3] = {leader->position, next_waypoint(context, leader)};
    own->count = 0;
    if (!extend(&ground, own, wc3loco__line_is_clear(&ground, start, turn[1]) ? start : turn[0]))
        return;
    for (int32_t i = way->next; i < way->count; i++) {
        turn[2] = route_point(context->map, way, min_i32(i + 1, way->count - 1));
        /* Where a moved point loses sight of the next, the line goes back by the route's own corners. */
        const bool rounded =
            i + 1 < way->count &&
            round_corner(&ground, own, turn,
                         (line_berth){min_f32(berth.width, widest_at(context, leader, i)), berth.share});
        if (!rounded && !extend(&ground, own, turn[1]) &&
            !(extend(&ground, own, turn[0]) && extend(&ground, own, turn[1])))
            break;
        turn[0] = turn[1];
        turn[1] = turn[2];
    }
    own->count = own->count > 1 ? own->count : 0;
}

void wc3loco__measure_line(const frame *map, const packed_line *own, march_line *line)
{
    line->count = own->count;
    for (int32_t i = line->count - 1; i >= 0; i--) {
        line->points[i] = in_cells(cell_centre(map, unpack_cell(own->points[i])));
        line->along[i] = i + 1 < line->count
                             ? line->along[i + 1] - max_f32(vec_distance(line->points[i], line->points[i + 1]), 1)
                             : 0;
    }
}

vec2 wc3loco__line_point(const march_line *line, float along)
{
    int32_t leg = 0;
    while (leg + 2 < line->count && line->along[leg + 1] < along)
        leg++;
    const float share = (along - line->along[leg]) / (line->along[leg + 1] - line->along[leg]);
    return vec_add(line->points[leg], vec_scale(vec_sub(line->points[leg + 1], line->points[leg]), share));
}

vec2 wc3loco__line_direction(const march_line *line, float along)
{
    return vec_unit(
        vec_sub(wc3loco__line_point(line, along + BEND_SPAN), wc3loco__line_point(line, along - BEND_SPAN)));
}

vec2 wc3loco__project_on_line(const march_line *line, vec2 point, float least, float most)
{
    float best = least;
    float nearest = INFINITY;
    for (int32_t leg = 0; leg + 1 < line->count; leg++) {
        const float low = leg == 0 ? least : max_f32(line->along[leg], least);
        const float high = leg + 2 == line->count ? most : min_f32(line->along[leg + 1], most);
        const vec2 direction = vec_unit(vec_sub(line->points[leg + 1], line->points[leg]));
        const float along =
            clamp_f32(line->along[leg] + vec_dot(vec_sub(point, line->points[leg]), direction), low, high);
        const float distance =
            vec_distance(point, vec_add(line->points[leg], vec_scale(direction, along - line->along[leg])));
        if (low <= high && distance < nearest) {
            nearest = distance;
            best = along;
        }
    }
    return (vec2){best,
                  vec_cross(wc3loco__line_direction(line, best), vec_sub(point, wc3loco__line_point(line, best)))};
}
