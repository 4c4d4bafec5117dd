/* The public calls that choose where to go, search for a path, and keep flow fields. */
#include <string.h>

#include "routing/approach.h"
#include "routing/reach.h"
#include "world/world.h"

wc3loco_status wc3loco_find_destination(wc3loco_world *world, wc3loco_body body, wc3loco_filter filter,
                                        wc3loco_vec2 point, wc3loco_vec2 *destination)
{
    if (!destination || !valid_point(point))
        return WC3LOCO_INVALID_ARGUMENT;
    space room;
    TRY(wc3loco__query_space(world, body, filter, &room));
    return wc3loco__find_destination(&room, point, destination);
}

static wc3loco_status labelled_space(wc3loco_world *world, wc3loco_body body, space *room)
{
    TRY(wc3loco__query_space(world, body, wc3loco_static_filter(), room));
    return wc3loco__prepare_regions(room->fit, &world->allocator);
}

wc3loco_status wc3loco_test_reachable(wc3loco_world *world, wc3loco_body body, wc3loco_vec2 from, wc3loco_vec2 to,
                                      bool *reachable)
{
    if (!reachable || !valid_point(from) || !valid_point(to))
        return WC3LOCO_INVALID_ARGUMENT;
    space room;
    TRY(labelled_space(world, body, &room));
    *reachable =
        wc3loco__can_reach(room.fit, &world->gates, cell_of(&room.fit->map, from), cell_of(&room.fit->map, to));
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_find_closest_reachable(wc3loco_world *world, wc3loco_body body, wc3loco_vec2 from,
                                              wc3loco_vec2 to, wc3loco_vec2 *closest)
{
    if (!closest || !valid_point(from) || !valid_point(to))
        return WC3LOCO_INVALID_ARGUMENT;
    space room;
    TRY(labelled_space(world, body, &room));
    TRY(wc3loco__find_destination(&room, from, &from));
    wc3loco__reach_towards(room.fit, &world->gates, from, to, closest);
    return WC3LOCO_OK;
}

wc3loco_approach_def wc3loco_default_approach_def(void)
{
    return (wc3loco_approach_def){.body = wc3loco_default_path_def().body};
}

wc3loco_status wc3loco_find_approach(wc3loco_world *world, const wc3loco_approach_def *def, wc3loco_vec2 *point)
{
    if (!def || !point || !valid_point(def->from) || !valid_rect(def->area) || !valid_size(def->range))
        return WC3LOCO_INVALID_ARGUMENT;
    space room;
    TRY(wc3loco__query_space(world, def->body, wc3loco_static_filter(), &room));
    const obstacle_record *target = obstacles_find(&world->obstacles, def->obstacle);
    if (!target && (def->obstacle.slot != 0 || def->obstacle.generation != 0))
        return WC3LOCO_STALE_ID;
    return wc3loco__find_approach(&room, def, target ? &target->shape : NULL, point) ? WC3LOCO_OK : WC3LOCO_NO_ROOM;
}

wc3loco_path_def wc3loco_default_path_def(void)
{
    return (wc3loco_path_def){.body = wc3loco_default_unit_def().body,
                              .filter = wc3loco_static_filter(),
                              .smooth = true,
                              .max_work = INT32_MAX,
                              .use_gates = true};
}

static wc3loco_status run_query(wc3loco_world *world, const wc3loco_path_def *def, bool resuming, wc3loco_vec2 *points,
                                size_t capacity, wc3loco_path *path)
{
    if (!def || !path || (!points && capacity > 0) || !valid_point(def->from) || !valid_point(def->to) ||
        def->max_work < 1)
        return WC3LOCO_INVALID_ARGUMENT;
    space room;
    TRY(wc3loco__query_space(world, def->body, def->filter, &room));
    room.firmness = STANCE_STANDING;
    path_query *query = &world->router.path;
    TRY(wc3loco__path_query_run(query, &world->allocator, &room, def->use_gates ? &world->gates : NO_GATES, def,
                                resuming, path));
    if (!points || path->count > capacity)
        return WC3LOCO_BUFFER_TOO_SMALL;
    memcpy(points, query->points, path->count * sizeof *points);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_find_path(wc3loco_world *world, const wc3loco_path_def *def, wc3loco_vec2 *points,
                                 size_t capacity, wc3loco_path *path)
{
    return run_query(world, def, false, points, capacity, path);
}

wc3loco_status wc3loco_resume_path(wc3loco_world *world, const wc3loco_path_def *def, wc3loco_vec2 *points,
                                   size_t capacity, wc3loco_path *path)
{
    return run_query(world, def, true, points, capacity, path);
}

wc3loco_status wc3loco_get_path_jumps(const wc3loco_world *world, wc3loco_path_jump *jumps, size_t capacity,
                                      size_t *count)
{
    if (!world || !count || (!jumps && capacity > 0))
        return WC3LOCO_INVALID_ARGUMENT;
    const path_query *query = &world->router.path;
    *count = query->fit ? query->jump_count : 0;
    if (*count > capacity)
        return WC3LOCO_BUFFER_TOO_SMALL;
    for (size_t i = 0; i < *count; i++)
        jumps[i] = query->jumps[i];
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_request_field(wc3loco_world *world, wc3loco_body body, wc3loco_vec2 goal, wc3loco_field_id *id)
{
    if (!id || !valid_point(goal))
        return WC3LOCO_INVALID_ARGUMENT;
    space room;
    TRY(wc3loco__query_space(world, body, wc3loco_static_filter(), &room));
    TRY(wc3loco__find_destination(&room, goal, &goal));
    const field_key key = {room.fit, cell_of(&room.fit->map, goal)};
    return wc3loco__field_cache_request(&world->router.fields, &world->allocator, &world->gates, key, id);
}

wc3loco_status wc3loco_advance_fields(wc3loco_world *world, int32_t max_work, size_t *pending)
{
    if (!world || max_work < 1)
        return WC3LOCO_INVALID_ARGUMENT;
    TRY(wc3loco__field_cache_advance(&world->router.fields, &world->allocator, &world->gates, max_work));
    if (pending)
        *pending = world->router.fields.queued;
    return WC3LOCO_OK;
}

static wc3loco_flow flow_at(const cached_field *cached, vec2 point)
{
    const frame *map = &cached->key.fit->map;
    const cell at = cell_of(map, point);
    const uint32_t distance = field_distance(&cached->flow, at);
    wc3loco_flow flow = {
        .reachable = distance != FIELD_UNREACHED, .at_goal = distance == 0, .goal = cell_centre(map, cached->key.goal)};
    if (!flow.reachable)
        return flow;
    flow.distance = (float)(distance * (double)WC3LOCO_CELL_SIZE / FIELD_STRAIGHT);
    const int32_t direction = wc3loco__field_direction(&cached->flow, cached->key.fit, at);
    if (direction != NO_DIRECTION) {
        flow.direction = vec_unit(vec_sub(cell_centre(map, cell_moved(at, octant_step(direction), 1)), point));
        return flow;
    }
    const gate_hop hop = wc3loco__field_hop(&cached->flow, cached->key.fit, at);
    flow.gate = hop.gate;
    flow.landing = hop.landing;
    return flow;
}

wc3loco_status wc3loco_sample_field(const wc3loco_world *world, wc3loco_field_id id, wc3loco_vec2 point,
                                    wc3loco_flow *flow)
{
    if (!world || !flow || !valid_point(point))
        return WC3LOCO_INVALID_ARGUMENT;
    const cached_field *cached = wc3loco__field_cache_find(&world->router.fields, &world->gates, id);
    if (!cached)
        return WC3LOCO_STALE_ID;
    *flow = flow_at(cached, point);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_set_field_cache_bytes(wc3loco_world *world, size_t bytes)
{
    if (!world)
        return WC3LOCO_INVALID_ARGUMENT;
    wc3loco__field_cache_resize(&world->router.fields, &world->allocator, &world->gates, bytes);
    return WC3LOCO_OK;
}
