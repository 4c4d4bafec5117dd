/* The public calls that relocate a body, find an exit, build, and cast Mirror Image. */
#include "placement/exits.h"
#include "placement/mirror.h"
#include "placement/site.h"
#include "world/placing.h"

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

wc3loco_status wc3loco_place_unit(wc3loco_world *world, wc3loco_unit_id unit, wc3loco_vec2 point, wc3loco_place *place)
{
    if (!valid_point(point))
        return WC3LOCO_INVALID_ARGUMENT;
    TRY(check_unit(world, unit));
    return report(wc3loco__place_unit(world, unit.slot, point), place);
}

wc3loco_status wc3loco_unstick_unit(wc3loco_world *world, wc3loco_unit_id unit, wc3loco_place *place)
{
    TRY(check_unit(world, unit));
    return report(wc3loco__unstick_unit(world, unit.slot), place);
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

static uint32_t builder_slot(const wc3loco_build_def *def)
{
    return has_builder(def) ? def->builder.slot : NO_SLOT;
}

/* Checks the def, and makes its stamp at the snapped position. The caller frees that. */
static wc3loco_status snap_stamp(const wc3loco_world *world, const wc3loco_build_def *def, stamp *shape)
{
    if (!world || !def || !valid_point(def->obstacle.position) || !valid_size(def->obstacle.break_cost) ||
        ((def->forbidden_by | def->required) & ~ALL_FLAGS))
        return WC3LOCO_INVALID_ARGUMENT;
    if (has_builder(def))
        TRY(check_unit(world, def->builder));
    stamp_def snapped = obstacle_stamp_def(&def->obstacle);
    snapped.position = wc3loco__snap_site(&world->grid.map, def, def->obstacle.position);
    return wc3loco__stamp_init(shape, &world->allocator, &world->grid.map, &snapped);
}

static wc3loco_site judge_site(const wc3loco_world *world, const wc3loco_build_def *def, const stamp *shape)
{
    const frame *map = &world->grid.map;
    const site_fault fault = wc3loco__find_site_fault(&world->grid, &world->occupancy, def, shape, builder_slot(def));
    wc3loco_site site = {.position = wc3loco__snap_site(map, def, def->obstacle.position),
                         .refusal = fault.refusal,
                         .blocker = unit_id_of(world, fault.blocker),
                         .builder = no_place((vec2){0, 0})};
    if (fault.refusal != WC3LOCO_REFUSAL_NONE)
        site.refused_at = cell_centre(map, fault.at);
    if (fault.refusal == WC3LOCO_REFUSAL_OBSTACLE)
        site.blocking_obstacle =
            obstacle_id_of(&world->obstacles,
                           wc3loco__obstacle_on(&world->obstacles, map, rect_of_cell(fault.at), def->forbidden_by, 0));
    return site;
}

static wc3loco_status report_site(wc3loco_site found, wc3loco_site *site)
{
    *site = found;
    return found.refusal == WC3LOCO_REFUSAL_NONE ? WC3LOCO_OK : WC3LOCO_SITE_REFUSED;
}

wc3loco_status wc3loco_check_site(wc3loco_world *world, const wc3loco_build_def *def, wc3loco_site *site)
{
    return wc3loco_find_site(world, def, 0, site);
}

static wc3loco_status move_site(wc3loco_world *world, const wc3loco_build_def *def, const stamp *shape, int32_t rings,
                                wc3loco_site *site)
{
    fit_plane *fit = NULL;
    TRY(wc3loco__grid_fit(&world->grid, 0, FROM_NOTHING, 1, &fit));
    const space anywhere = crowded_space(fit, &world->occupancy, LAYER_NONE, builder_slot(def));
    vec2 position;
    if (wc3loco__find_nearest_site(&world->grid, &anywhere, def, *shape, rings, &position))
        *site = (wc3loco_site){.position = position, .builder = site->builder};
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_find_site(wc3loco_world *world, const wc3loco_build_def *def, int32_t rings, wc3loco_site *site)
{
    if (!site || !valid_rings(rings))
        return WC3LOCO_INVALID_ARGUMENT;
    stamp shape;
    TRY(snap_stamp(world, def, &shape));
    wc3loco_site found = judge_site(world, def, &shape);
    const bool searches = rings > 0 && found.refusal != WC3LOCO_REFUSAL_NONE;
    const wc3loco_status status = searches ? move_site(world, def, &shape, rings, &found) : WC3LOCO_OK;
    wc3loco__stamp_free(&shape, &world->allocator);
    TRY(status);
    return report_site(found, site);
}

/* Someone who builds. */
typedef struct worker {
    space room;
    wc3loco_cell_flags blocked_by;
    vec2 position;
} worker;

static wc3loco_status preview(wc3loco_world *world, const wc3loco_build_def *def, const worker *builder,
                              wc3loco_site *site)
{
    stamp shape;
    TRY(snap_stamp(world, def, &shape));
    wc3loco_site found = judge_site(world, def, &shape);
    wc3loco_status status = WC3LOCO_OK;
    if (found.refusal == WC3LOCO_REFUSAL_NONE) {
        status = wc3loco__trial_lay(&world->trial, &world->allocator, builder->room.fit, &shape,
                                    def->obstacle.enabled ? builder->blocked_by : 0);
        found.builder =
            wc3loco__relocate(&builder->room, world->terrain, builder->position, world->rules.relocation_rings);
        wc3loco__trial_undo(&world->trial, builder->room.fit);
    }
    wc3loco__stamp_free(&shape, &world->allocator);
    TRY(status);
    return report_site(found, site);
}

wc3loco_status wc3loco_preview_build(wc3loco_world *world, const wc3loco_build_def *def, wc3loco_site *site)
{
    if (!def || !site || !has_builder(def))
        return wc3loco_check_site(world, def, site);
    wc3loco_unit_state unit;
    TRY(wc3loco_get_unit(world, def->builder, &unit));
    if (unit.body.move_type == WC3LOCO_MOVE_NONE) {
        TRY(wc3loco_check_site(world, def, site));
        site->builder = (wc3loco_place){.found = true, .position = unit.position};
        return WC3LOCO_OK;
    }
    const worker builder = {wc3loco__unit_space(world, def->builder.slot),
                            unit.pathing ? wc3loco_blocking_flags(unit.body.move_type) : 0, unit.position};
    return preview(world, def, &builder, site);
}

wc3loco_status wc3loco_preview_build_from(wc3loco_world *world, const wc3loco_build_def *def, wc3loco_body body,
                                          wc3loco_vec2 point, wc3loco_site *site)
{
    if (!def || !site || !valid_point(point))
        return WC3LOCO_INVALID_ARGUMENT;
    wc3loco_filter filter = wc3loco_default_filter();
    filter.ignore = def->builder;
    worker builder = {.blocked_by = wc3loco_blocking_flags(body.move_type), .position = point};
    TRY(wc3loco__query_space(world, body, filter, &builder.room));
    return preview(world, def, &builder, site);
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
        built.builder = wc3loco__unstick_unit(world, def->builder.slot);
    *site = built;
    return WC3LOCO_OK;
}

wc3loco_mirror_def wc3loco_default_mirror_def(void)
{
    return (wc3loco_mirror_def){
        .body = wc3loco_default_unit_def().body, .filter = wc3loco_default_filter(), .images = 1};
}

wc3loco_status wc3loco_find_mirror(wc3loco_world *world, const wc3loco_mirror_def *def, wc3loco_mirror *mirror)
{
    if (!def || !mirror || !valid_point(def->position) || !valid_length(def->facing) ||
        !valid_between(def->images, 1, WC3LOCO_MAX_IMAGES))
        return WC3LOCO_INVALID_ARGUMENT;
    space room;
    TRY(wc3loco__query_space(world, def->body, def->filter, &room));
    wc3loco__plan_mirror(&room, world->terrain, &world->rules, def, mirror);
    return WC3LOCO_OK;
}

static wc3loco_status plan_cast(wc3loco_world *world, wc3loco_unit_id caster, int32_t images, wc3loco_mirror *plan)
{
    const unit_record *self = &world->motion.units.items[caster.slot];
    wc3loco_mirror_def def = wc3loco_default_mirror_def();
    def.body = self->def.body;
    def.filter.ignore = caster;
    def.position = self->position;
    def.facing = self->facing;
    def.images = images;
    return wc3loco_find_mirror(world, &def, plan);
}

static uint32_t slots_with_room(const wc3loco_mirror *plan)
{
    uint32_t count = 0;
    for (int32_t i = 0; i < plan->count; i++)
        count += plan->bodies[i].result.found;
    return count;
}

wc3loco_status wc3loco_mirror_unit(wc3loco_world *world, wc3loco_unit_id caster, int32_t images, int32_t caster_slot,
                                   wc3loco_unit_id *units, size_t capacity, wc3loco_mirror *mirror)
{
    if (!units || !valid_between(caster_slot, 0, images))
        return WC3LOCO_INVALID_ARGUMENT;
    TRY(check_unit(world, caster));
    wc3loco_mirror plan;
    TRY(plan_cast(world, caster, images, &plan));
    if (capacity < (size_t)plan.count)
        return WC3LOCO_BUFFER_TOO_SMALL;
    const uint32_t bodies = slots_with_room(&plan);
    if (bodies > 0) {
        TRY(wc3loco__reserve_units(world, world->motion.units.items[caster.slot].def.body, bodies - 1));
        wc3loco__fill_mirror_slots(world, caster, &plan, caster_slot, units);
    }
    if (mirror)
        *mirror = plan;
    return bodies > 0 ? WC3LOCO_OK : WC3LOCO_NO_ROOM;
}
