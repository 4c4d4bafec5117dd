/* The public calls that choose where to go. */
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
    *reachable = wc3loco__connected(room.fit, cell_of(&room.fit->map, from), cell_of(&room.fit->map, to));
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
    wc3loco__reach_towards(room.fit, from, to, closest);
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
