/* The public calls that ask what obstacles do to a way. */
#include "routing/reach.h"
#include "world/world.h"

static wc3loco_status test_with_stamp(wc3loco_world *world, fit_plane *fit, const stamp *shape,
                                      wc3loco_cell_flags blocked_by, const vec2 ends[2], bool *blocks)
{
    TRY(wc3loco__trial_lay(&world->trial, &world->allocator, fit, shape, blocked_by));
    TRY(wc3loco__prepare_regions(fit, &world->allocator));
    *blocks = !wc3loco__can_reach(fit, &world->gates, cell_of(&fit->map, ends[0]), cell_of(&fit->map, ends[1]));
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_test_would_block(wc3loco_world *world, const wc3loco_obstacle_def *obstacle, wc3loco_body body,
                                        wc3loco_vec2 from, wc3loco_vec2 to, bool *blocks)
{
    if (!obstacle || !valid_size(obstacle->break_cost) || !blocks || !valid_point(from) || !valid_point(to))
        return WC3LOCO_INVALID_ARGUMENT;
    space room;
    TRY(wc3loco__query_space(world, body, wc3loco_static_filter(), &room));
    const stamp_def def = obstacle_stamp_def(obstacle);
    stamp shape;
    TRY(wc3loco__stamp_init(&shape, &world->allocator, &world->grid.map, &def));
    const wc3loco_cell_flags blocked_by = obstacle->enabled ? wc3loco_blocking_flags(body.move_type) : 0;
    const wc3loco_status status = test_with_stamp(world, room.fit, &shape, blocked_by, (vec2[]){from, to}, blocks);
    wc3loco__trial_undo(&world->trial, room.fit);
    wc3loco__stamp_free(&shape, &world->allocator);
    return status;
}

wc3loco_breach_def wc3loco_default_breach_def(void)
{
    return (wc3loco_breach_def){.body = wc3loco_default_unit_def().body, .max_work = INT32_MAX};
}

wc3loco_status wc3loco_find_breach(wc3loco_world *world, const wc3loco_breach_def *def, wc3loco_obstacle_id *ids,
                                   size_t capacity, wc3loco_breach *breach)
{
    if (!def || !breach || (!ids && capacity > 0) || !valid_point(def->from) || !valid_point(def->to) ||
        !valid_size(def->range) || def->max_work < 1)
        return WC3LOCO_INVALID_ARGUMENT;
    space room;
    TRY(wc3loco__query_space(world, def->body, wc3loco_static_filter(), &room));
    breach_ground ground = {&world->obstacles, wc3loco_blocking_flags(def->body.move_type), room.fit, NULL};
    TRY(wc3loco__grid_fit(&world->grid, ground.blocked_by, FROM_LASTING, room.fit->side, &ground.lasting));
    breach_query *query = &world->router.breach;
    wc3loco_breach found;
    TRY(wc3loco__find_breach(query, &world->allocator, &ground, &world->gates, def, &found));
    for (size_t i = 0; i < found.count && i < capacity; i++)
        ids[i] = obstacle_id_of(&world->obstacles, query->broken.slots[i]);
    *breach = found;
    return found.count > capacity ? WC3LOCO_BUFFER_TOO_SMALL : WC3LOCO_OK;
}
