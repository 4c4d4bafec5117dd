/* The public calls that search for a path. */
#include <string.h>

#include "world/world.h"

wc3loco_path_def wc3loco_default_path_def(void)
{
    return (wc3loco_path_def){.body = wc3loco_default_unit_def().body,
                              .filter = wc3loco_static_filter(),
                              .smooth = true,
                              .max_work = INT32_MAX};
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
    TRY(wc3loco__path_query_run(query, &world->allocator, &room, def, resuming, path));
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
