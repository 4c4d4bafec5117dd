/* The public calls for flow fields. */
#include "routing/reach.h"
#include "world/world.h"

wc3loco_status wc3loco_request_field(wc3loco_world *world, wc3loco_body body, wc3loco_vec2 goal, wc3loco_field_id *id)
{
    if (!id || !valid_point(goal))
        return WC3LOCO_INVALID_ARGUMENT;
    space room;
    TRY(wc3loco__query_space(world, body, wc3loco_static_filter(), &room));
    TRY(wc3loco__find_destination(&room, goal, &goal));
    const field_key key = {room.fit, cell_of(&room.fit->map, goal)};
    return wc3loco__field_cache_request(&world->router.fields, &world->allocator, key, id);
}

wc3loco_status wc3loco_advance_fields(wc3loco_world *world, int32_t max_work, size_t *pending)
{
    if (!world || max_work < 1)
        return WC3LOCO_INVALID_ARGUMENT;
    TRY(wc3loco__field_cache_advance(&world->router.fields, &world->allocator, max_work));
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
    const int32_t direction = wc3loco__field_direction(&cached->flow, cached->key.fit, at);
    if (direction == NO_DIRECTION)
        return flow;
    const vec2 offset = vec_sub(cell_centre(map, cell_moved(at, octant_step(direction), 1)), point);
    flow.direction = vec_unit(offset);
    flow.distance = (float)(distance * (double)WC3LOCO_CELL_SIZE / FIELD_STRAIGHT);
    return flow;
}

wc3loco_status wc3loco_sample_field(const wc3loco_world *world, wc3loco_field_id id, wc3loco_vec2 point,
                                    wc3loco_flow *flow)
{
    if (!world || !flow || !valid_point(point))
        return WC3LOCO_INVALID_ARGUMENT;
    const cached_field *cached = wc3loco__field_cache_find(&world->router.fields, id);
    if (!cached)
        return WC3LOCO_STALE_ID;
    *flow = flow_at(cached, point);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_set_field_cache_bytes(wc3loco_world *world, size_t bytes)
{
    if (!world)
        return WC3LOCO_INVALID_ARGUMENT;
    wc3loco__field_cache_resize(&world->router.fields, &world->allocator, bytes);
    return WC3LOCO_OK;
}
