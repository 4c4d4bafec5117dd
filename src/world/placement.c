/* The public calls that relocate a body, find an exit, or build. */
#include "placement/exits.h"
#include "placement/site.h"
#include "world/world.h"

static wc3loco_status report(wc3loco_place found, wc3loco_place *place)
{
    if (place)
        *place = found;
    return found.found ? WC3LOCO_OK : WC3LOCO_NO_ROOM;
}

wc3loco_status wc3loco_find_place(wc3loco_world *world, wc3loco_body body, wc3loco_filter filter, wc3loco_vec2 point,
                                  int32_t rings, wc3loco_place *place)
{
    if (!place || !valid_point(point) || !valid_rings(rings))
        return WC3LOCO_INVALID_ARGUMENT;
    space room;
    TRY(wc3loco__query_space(world, body, filter, &room));
    return report(wc3loco__relocate(&room, world->terrain, point, rings), place);
}

static wc3loco_place place_for_unit(const wc3loco_world *world, uint32_t slot, vec2 point)
{
    if (world->motion.units[slot].def.body.move_type == WC3LOCO_MOVE_NONE)
        return (wc3loco_place){.found = true, .position = point};
    const space room = wc3loco__unit_space(world, slot);
    return wc3loco__relocate(&room, world->terrain, point, world->rules.relocation_rings);
}

wc3loco_status wc3loco_place_unit(wc3loco_world *world, wc3loco_unit_id unit, wc3loco_vec2 point, wc3loco_place *place)
{
    if (!valid_point(point))
        return WC3LOCO_INVALID_ARGUMENT;
    TRY(check_unit(world, unit));
    const wc3loco_place found = place_for_unit(world, unit.slot, point);
    if (found.found) {
        wc3loco__cancel_orders(world, unit.slot);
        wc3loco__put_unit(world, unit.slot, found.position);
    }
    return report(found, place);
}

static wc3loco_place unstick(wc3loco_world *world, uint32_t slot)
{
    const wc3loco_place found = place_for_unit(world, slot, world->motion.units[slot].position);
    if (found.ring > 0)
        wc3loco__put_unit(world, slot, found.position);
    return found;
}

wc3loco_status wc3loco_unstick_unit(wc3loco_world *world, wc3loco_unit_id unit, wc3loco_place *place)
{
    TRY(check_unit(world, unit));
    return report(unstick(world, unit.slot), place);
}

wc3loco_exit_def wc3loco_default_exit_def(void)
{
    return (wc3loco_exit_def){.body = wc3loco_default_unit_def().body};
}

wc3loco_status wc3loco_find_exit(wc3loco_world *world, const wc3loco_exit_def *def, wc3loco_place *place)
{
    if (!def || !place || !valid_rect(def->building) || (def->has_rally && !valid_point(def->rally)))
        return WC3LOCO_INVALID_ARGUMENT;
    space room;
    TRY(wc3loco__query_space(world, def->body, wc3loco_default_filter(), &room));
    TRY(wc3loco__prepare_regions(room.fit, &world->allocator));
    return report(wc3loco__find_exit(&room, world->terrain, def, world->rules.relocation_rings), place);
}

wc3loco_build_def wc3loco_default_build_def(void)
{
    return (wc3loco_build_def){.obstacle = wc3loco_default_obstacle_def(), .forbidden_by = WC3LOCO_UNBUILDABLE};
}

const char *wc3loco_refusal_text(wc3loco_refusal refusal)
{
    switch (refusal) {
    case WC3LOCO_REFUSAL_NONE:
        return "not refused";
    case WC3LOCO_REFUSAL_OFF_MAP:
        return "off the map";
    case WC3LOCO_REFUSAL_TERRAIN:
        return "the terrain forbids it";
    case WC3LOCO_REFUSAL_OBSTACLE:
        return "an obstacle is in the way";
    case WC3LOCO_REFUSAL_UNIT:
        return "a unit is in the way";
    case WC3LOCO_REFUSAL_REQUIRED:
        return "the ground lacks a required flag";
    }
    return "unknown";
}

static bool has_builder(const wc3loco_build_def *def)
{
    return def->builder.generation != 0;
}

wc3loco_status wc3loco_check_site(wc3loco_world *world, const wc3loco_build_def *def, wc3loco_site *site)
{
    if (!world || !def || !site || !valid_point(def->obstacle.position) ||
        ((def->forbidden_by | def->required) & ~ALL_FLAGS))
        return WC3LOCO_INVALID_ARGUMENT;
    if (has_builder(def))
        TRY(check_unit(world, def->builder));
    const frame *map = &world->grid.map;
    stamp_def snapped = obstacle_stamp_def(&def->obstacle);
    snapped.position = wc3loco__snap_site(map, def);
    stamp shape;
    TRY(wc3loco__stamp_init(&shape, &world->allocator, map, &snapped));
    const site_fault fault = wc3loco__find_site_fault(&world->grid, &world->occupancy, def, &shape,
                                                      has_builder(def) ? def->builder.slot : NO_SLOT);
    wc3loco__stamp_free(&shape, &world->allocator);

    *site = (wc3loco_site){.position = snapped.position, .refusal = fault.refusal, .builder = no_place((vec2){0, 0})};
    if (fault.refusal == WC3LOCO_REFUSAL_NONE)
        return WC3LOCO_OK;
    site->refused_at = cell_centre(map, fault.at);
    site->blocker = unit_id_of(world, fault.blocker);
    return WC3LOCO_SITE_REFUSED;
}

wc3loco_status wc3loco_build(wc3loco_world *world, const wc3loco_build_def *def, wc3loco_site *site)
{
    if (!site)
        return WC3LOCO_INVALID_ARGUMENT;
    wc3loco_site built;
    const wc3loco_status status = wc3loco_check_site(world, def, &built);
    if (status == WC3LOCO_SITE_REFUSED)
        *site = built;
    TRY(status);
    wc3loco_obstacle_def obstacle = def->obstacle;
    obstacle.position = built.position;
    TRY(wc3loco_add_obstacle(world, &obstacle, &built.obstacle));
    if (has_builder(def))
        built.builder = unstick(world, def->builder.slot);
    *site = built;
    return WC3LOCO_OK;
}
