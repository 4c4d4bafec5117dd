#include "motion/routes/prices_routes.h"

#include "motion/routes/prices_paths.h"
#include "motion/routes/route.h"
#include "pathing/sweep.h"

/* Shares of a route's price. */
static const float LEAST_TOLL = 0.33f;    /* A route with less is left alone. */
static const float URGENT_TOLL = 0.75f;   /* A route with more leads through a jam. */
static const float LEAST_GAIN = 0.1f;     /* Less is not worth a turn. */
static const float LEAST_PROMISE = 0.08f; /* By the field, before a path is made. */
static const float STRAIGHTENING = 0.04f; /* What one leg may cost more than the tiles that it skips. */

enum { UNIT_WORK = 60, FRACTION_BITS = 16 };

/* What a way costs, in the prices of single cells. */
typedef struct fare {
    float total, toll;
} fare;

typedef struct pricing {
    const priced_ground *ground;
    const frame *map;
    const local_scratch *scratch;
    int32_t work;
} pricing;

stretch wc3loco__stretch_ahead(const motion_context *context, const unit_record *self)
{
    const float reach = PRICING_REACH * TILE_SIDE * WC3LOCO_CELL_SIZE;
    const route *way = &plan_of(context, self)->route;
    vec2 from = self->position;
    for (int32_t i = way->next; i < way->count; i++) {
        const vec2 to = route_point(context->map, way, i);
        const vec2 offset = vec_sub(to, self->position);
        if (max_f32(fabsf(offset.x), fabsf(offset.y)) > reach) {
            const vec2 leg = vec_sub(to, from);
            const float share = min_f32(1 - max_f32(fabsf(offset.x) - reach, 0) / max_f32(fabsf(leg.x), 1),
                                        1 - max_f32(fabsf(offset.y) - reach, 0) / max_f32(fabsf(leg.y), 1));
            const cell at = cell_on_map(context->map, vec_add(from, vec_scale(leg, max_f32(share, 0))));
            return (stretch){cell_centre(context->map, at), i};
        }
        from = to;
    }
    return (stretch){way->end, way->count};
}

static fare add_fares(fare one, fare other)
{
    return (fare){one.total + other.total, one.toll + other.toll};
}

/* From the sums of some tolls along a line. */
static fare fare_of(cell from, cell to, int32_t means, cell flow, int32_t samples)
{
    const vec2 leg = {(float)(to.x - from.x), (float)(to.y - from.y)};
    const float length = vec_length(leg);
    const float tolls =
        (length * (float)means - vec_dot(leg, (vec2){(float)flow.x, (float)flow.y})) / (float)(samples * PLAIN_PRICE);
    return (fare){length + tolls, tolls};
}

/* It samples the line at least once a tile. *open tells that no wall is near it. */
static fare price_line(pricing *job, cell from, cell to, bool *open)
{
    const int32_t samples = ring_distance(from, to) * 5 / (4 * TILE_SIDE) + 1;
    const int32_t unit = 1 << FRACTION_BITS;
    const cell step = {(to.x - from.x) * unit / samples, (to.y - from.y) * unit / samples};
    cell fine = {from.x * unit + (unit + step.x) / 2, from.y * unit + (unit + step.y) / 2};
    int32_t means = 0;
    cell flow = {0, 0};
    bool all_open = true;
    for (int32_t i = 0; i < samples; i++, fine.x += step.x, fine.y += step.y) {
        const cell at = tile_under((cell){fine.x >> FRACTION_BITS, fine.y >> FRACTION_BITS});
        all_open &= tile_at(job->ground->graph, at)->open;
        const toll own = toll_at(job->ground, at);
        means += own.mean;
        flow = (cell){flow.x + own.flow_x, flow.y + own.flow_y};
    }
    *open = all_open;
    job->work += 2 + samples / 2;
    return fare_of(from, to, means, flow, samples);
}

static fare price_stretch(pricing *job, const route *way, cell from, stretch part)
{
    fare sum = {0, 0};
    for (int32_t i = way->next; i <= min_i32(part.rest, way->count - 1); i++) {
        const cell to = cell_on_map(job->map, i == part.rest ? part.end : route_point(job->map, way, i));
        bool open;
        sum = add_fares(sum, price_line(job, from, to, &open));
        from = to;
    }
    return sum;
}

static bool is_in_sight(pricing *job, const space *room, vec2 from, vec2 to)
{
    job->work += ring_distance(cell_of(job->map, from), cell_of(job->map, to)) / 2;
    return wc3loco__line_is_clear(room, from, to);
}

/* A path by way of hubs, between two points that need not be cells' centres. */
typedef struct polyline {
    vec2 start, end;
    int32_t count;
    cell cells[MOST_PATH_TILES + 2];
    fare so_far[MOST_PATH_TILES + 2];
} polyline;

static vec2 polyline_point(const frame *map, const polyline *line, int32_t index)
{
    if (index == 0)
        return line->start;
    return index == line->count - 1 ? line->end : cell_centre(map, line->cells[index]);
}

static void lay_polyline(pricing *job, polyline *line, const tile_path *path)
{
    line->count = path->count + 2;
    line->cells[0] = cell_of(job->map, line->start);
    line->so_far[0] = (fare){0, 0};
    toll last = toll_at(job->ground, path->tiles[0]);
    for (int32_t i = 1; i < line->count; i++) {
        const cell at = path->tiles[min_i32(i, path->count) - 1];
        line->cells[i] =
            i <= path->count ? hub_cell(at, tile_at(job->ground->graph, at)) : cell_of(job->map, line->end);
        const toll own = toll_at(job->ground, at);
        const cell flow = {last.flow_x + own.flow_x, last.flow_y + own.flow_y};
        line->so_far[i] =
            add_fares(line->so_far[i - 1], fare_of(line->cells[i - 1], line->cells[i], last.mean + own.mean, flow, 2));
        last = own;
    }
    job->work += line->count;
}

/* The furthest point that one leg from `from` may reach: in sight, and no dearer than the points that it skips. */
static int32_t stretch_leg(pricing *job, const polyline *line, int32_t from, fare *price)
{
    const space walls = static_space(job->ground->graph->fit);
    const fare before = line->so_far[from];
    int32_t reached = from + 1;
    *price = (fare){line->so_far[reached].total - before.total, line->so_far[reached].toll - before.toll};
    bool growing = true;
    for (int32_t stride = 2; stride > 0 && reached + 1 < line->count; stride = growing ? stride * 2 : stride / 2) {
        const int32_t tried = min_i32(reached + stride, line->count - 1);
        bool open;
        const fare direct = price_line(job, line->cells[from], line->cells[tried], &open);
        if (direct.total <= (line->so_far[tried].total - before.total) * (1 + STRAIGHTENING) &&
            (open ||
             is_in_sight(job, &walls, polyline_point(job->map, line, from), polyline_point(job->map, line, tried)))) {
            reached = tried;
            *price = direct;
        } else {
            growing = false;
        }
    }
    return reached;
}

/* The points that lead from one point to the next, which is joined to it but may be round a corner. 0 if there are
 * more than `most`. */
static int32_t follow_link(pricing *job, const polyline *line, int32_t from, cell *points, int32_t most)
{
    fit_plane *fit = job->ground->graph->fit;
    const space walls = static_space(fit);
    const vec2 start = polyline_point(job->map, line, from);
    const cell end = points[0] = line->cells[from + 1];
    if (is_in_sight(job, &walls, start, polyline_point(job->map, line, from + 1)))
        return 1;
    const local_grid box = wc3loco__local_grid(job->scratch, 0, fit, box_of_link(line->cells[from], end));
    local_flood spread = wc3loco__flood_begin(job->scratch, &box);
    wc3loco__flood_seed(&spread, line->cells[from], FLOOD_START);
    for (int32_t index = 0; index >= 0 && index != local_index(&box, end); job->work++)
        index = wc3loco__flood_next(&spread);
    vec2 corners[DETOUR_POINTS];
    const int32_t count = wc3loco__local_path(&box, job->map, start, end, corners, min_i32(most, DETOUR_POINTS));
    for (int32_t i = 0; i < count; i++)
        points[i] = cell_of(job->map, corners[i]);
    return count > 0 && cell_equal(points[count - 1], end) ? count : 0;
}

/* Returns the number of points, or 0 if there are more than `most`. */
static int32_t straighten(pricing *job, const polyline *line, cell *points, int32_t most, fare *price)
{
    int32_t count = 0;
    *price = (fare){0, 0};
    for (int32_t at = 0, next = 0; at + 1 < line->count; at = next) {
        if (count == most)
            return 0;
        fare leg;
        next = stretch_leg(job, line, at, &leg);
        points[count] = line->cells[next];
        const int32_t added = next == at + 1 ? follow_link(job, line, at, points + count, most - count) : 1;
        if (added == 0)
            return 0;
        count += added;
        *price = add_fares(*price, leg);
    }
    return count;
}

/* Finds the hubs of the cheapest way to the stretch's end, if the fields promise a gain. */
static bool find_polyline(pricing *job, price_fields *fields, polyline *line, fare to_beat)
{
    const int32_t ward = ward_of(tile_under(cell_of(job->map, line->end)));
    cell start;
    cell goal;
    if (!wc3loco__find_joined_tile(job->ground->graph, cell_of(job->map, line->start), &start) ||
        !wc3loco__find_joined_tile(job->ground->graph, cell_of(job->map, line->end), &goal) ||
        !rect_contains(fields->window, start) || !rect_contains(fields->window, goal))
        return false;
    const float promised = (float)cost_to_beacon(fields, start, ward) * PRICE_PER_COST / PLAIN_PRICE;
    const bool is_urgent = to_beat.toll > to_beat.total * URGENT_TOLL;
    if (!is_urgent && ring_distance(start, goal) > WARD_SIDE + 1 && promised * (1 + LEAST_PROMISE) > to_beat.total)
        return false;
    tile_path path;
    if (!wc3loco__find_tile_path(fields, ward, start, goal, is_urgent, &path, &job->work))
        return false;
    lay_polyline(job, line, &path);
    return true;
}

static void seek_cheaper_route(const motion_context *context, unit_record *self, pricing *job, price_fields *fields)
{
    const route *way = &plan_of(context, self)->route;
    const stretch part = wc3loco__stretch_ahead(context, self);
    const fare present = price_stretch(job, way, cell_under(context, self), part);
    polyline line;
    line.start = self->position;
    line.end = part.end;
    if (present.toll < present.total * LEAST_TOLL || !find_polyline(job, fields, &line, present))
        return;
    cell points[ROUTE_POINTS];
    fare found;
    int32_t count = straighten(job, &line, points, ROUTE_POINTS - (way->count - part.rest), &found);
    /* The gain must be in tolls too: tiles know nothing of standing units, which the route may be going round. */
    if (count == 0 || min_f32(present.total - found.total, present.toll - found.toll) < found.total * LEAST_GAIN)
        return;
    const space walls = static_space(self->fit);
    const space room = space_among(context, self, STANCE_STANDING);
    if ((part.rest < way->count && !is_in_sight(job, &walls, part.end, route_point(job->map, way, part.rest))) ||
        (context->occupancy->layers[LAYER_GROUND].standing_count > 0 &&
         !is_in_sight(job, &room, self->position, cell_centre(job->map, points[0]))))
        return;
    for (int32_t i = part.rest; i < way->count; i++)
        points[count++] = unpack_cell(way->points[i]);
    const route_request request = {.end = way->end, .planned_for = way->planned_for, .ending = way->ending};
    wc3loco__adopt_route(context, self, &request, points, count, true);
    context->counters->routes++;
}

int32_t wc3loco__reprice_route(const motion_context *context, unit_record *self, const priced_ground *ground,
                               price_fields *fields)
{
    pricing job = {ground, context->map, &context->routes->scratch, UNIT_WORK};
    seek_cheaper_route(context, self, &job, fields);
    return job.work;
}
