#include "world/world.h"

#include "altitude/flyer_field.h"
#include "motion/game/tick.h"
#include "motion/step.h"
#include "motion/units/changes.h"
#include "pathing/grid_coarse.h"

wc3loco_world *wc3loco__world_create_bare(const wc3loco_terrain *terrain, const wc3loco_rules *rules,
                                          const wc3loco_allocator *allocator)
{
    wc3loco_world *world = wc3loco__allocate(allocator, 1, sizeof *world);
    if (!world)
        return NULL;
    *world = (wc3loco_world){.allocator = *allocator, .terrain = terrain, .rules = *rules};
    wc3loco__occupancy_init(&world->occupancy, &terrain->map);
    wc3loco__altitude_init(&world->altitude, allocator, terrain, rules);
    wc3loco__motion_init(&world->motion, rules);
    wc3loco__router_init(&world->router, allocator);
    return world;
}

static wc3loco_status fill_world(wc3loco_world *world, const wc3loco_world_def *def)
{
    TRY(wc3loco__flyer_field_init(&world->altitude.flyer_field, def));
    TRY(wc3loco__grid_init(&world->grid, &def->allocator, def->terrain));
    if (def->rules.mover != WC3LOCO_MOVER_GAME)
        return WC3LOCO_OK;
    TRY(wc3loco__game_create(&def->allocator, &world->motion.game));
    return wc3loco__make_coarse_map(&world->grid);
}

wc3loco_status wc3loco__world_create(const wc3loco_world_def *def, wc3loco_world **world)
{
    wc3loco_world *made = wc3loco__world_create_bare(def->terrain, &def->rules, &def->allocator);
    if (!made)
        return WC3LOCO_OUT_OF_MEMORY;
    const wc3loco_status status = fill_world(made, def);
    if (status == WC3LOCO_OK)
        *world = made;
    else
        wc3loco__world_destroy(made);
    return status;
}

void wc3loco__world_destroy(wc3loco_world *world)
{
    if (!world)
        return;
    const wc3loco_allocator allocator = world->allocator;
    wc3loco__sensors_free(&world->sensors, &allocator);
    sorter_free(&world->found, &allocator);
    wc3loco__trial_free(&world->trial, &allocator);
    wc3loco__motion_free(&world->motion, &allocator);
    wc3loco__router_free(&world->router);
    wc3loco__altitude_free(&world->altitude);
    wc3loco__occupancy_free(&world->occupancy, &allocator);
    wc3loco__gates_free(&world->gates, &allocator);
    wc3loco__obstacles_free(&world->obstacles, &allocator);
    wc3loco__grid_free(&world->grid);
    wc3loco__release(&allocator, world);
}

wc3loco_status wc3loco__world_step(wc3loco_world *world)
{
    motion_context context = context_of(world);
    TRY(wc3loco__motion_prepare_step(&context));
    context.now++;
    wc3loco__open_journal(context.units);
    wc3loco__motion_step(&context);
    FOR_EACH_SLOT (slot, &world->altitude.changing)
        journal_note(&context.units->journal, slot, WC3LOCO_CHANGE_HEIGHT);
    wc3loco__altitude_step(&world->altitude, world->rules.tick);
    wc3loco__publish_journal(context.units);
    world->tick++;
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__query_space(wc3loco_world *world, wc3loco_body body, wc3loco_filter filter, space *room)
{
    if (!world || !valid_body(body))
        return WC3LOCO_INVALID_ARGUMENT;
    const bool ignores_one = filter.ignore.generation != 0;
    if (ignores_one)
        TRY(check_unit(world, filter.ignore));
    fit_plane *fit = NULL;
    TRY(wc3loco__grid_fit(&world->grid, wc3loco_blocking_flags(body.move_type), sources_of(filter),
                          body_side(body.collision_size), &fit));
    *room =
        crowded_space(fit, &world->occupancy, filter.units ? blocking_layer(body.move_type, &world->rules) : LAYER_NONE,
                      ignores_one ? filter.ignore.slot : NO_SLOT);
    return WC3LOCO_OK;
}

wc3loco_sweep wc3loco__public_sweep(const wc3loco_world *world, const space *room, wc3loco_cell_flags blocked_by,
                                    sweep_result swept)
{
    wc3loco_sweep sweep = {.clear = swept.clear, .end = swept.end, .blocker = unit_id_of(world, swept.blocker)};
    if (swept.clear || swept.blocker != NO_SLOT)
        return sweep;
    const frame *map = &world->grid.map;
    const cell_rect cells = rect_intersection(body_cells(swept.stopped_by, room->fit->side), frame_cells(map));
    if (!rect_is_empty(cells))
        sweep.blocking_obstacle =
            obstacle_id_of(&world->obstacles, wc3loco__obstacle_on(&world->obstacles, map, cells, blocked_by, 0));
    return sweep;
}
