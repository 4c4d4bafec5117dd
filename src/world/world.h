/* One match: one of each module, and what the public calls share. */
#ifndef WC3LOCO_WORLD_WORLD_H
#define WC3LOCO_WORLD_WORLD_H

#include "altitude/altitude.h"
#include "base/result.h"
#include "base/slot_sorter.h"
#include "base/valid.h"
#include "motion/motion.h"
#include "pathing/gates.h"
#include "pathing/obstacles.h"
#include "pathing/sweep.h"
#include "pathing/trial.h"
#include "routing/router.h"
#include "wc3loco/wc3loco.h"
#include "world/sensors.h"

/* No module points into this struct, so that a loaded snapshot can replace all of it with one assignment. */
struct wc3loco_world {
    wc3loco_allocator allocator;
    const wc3loco_terrain *terrain;
    wc3loco_rules rules;
    uint64_t tick;
    bool has_late_map_objects; /* The map loader added some that release 0.1.0 did not find. Only it reads this. */
    grid grid;
    obstacles obstacles;
    gates gates;
    occupancy occupancy;
    altitude altitude;
    router router;
    motion motion;
    sensors sensors;
    /* Scratch for queries. */
    slot_sorter found;
    trial trial;
};

static inline motion_context context_of(wc3loco_world *world)
{
    motion *all = &world->motion;
    return (motion_context){
        .allocator = &world->allocator,
        .rules = &world->rules,
        .map = &world->grid.map,
        .grid = &world->grid,
        .occupancy = &world->occupancy,
        .obstacles = &world->obstacles,
        .gates = &world->gates,
        .counters = &all->counters,
        .now = (moment)world->tick,
        .steps = all->steps,
        .units = &all->units,
        .routes = &all->routes,
        .places = &all->places,
        .steering = &all->steering,
        .drifters = &all->drifters,
        .game = all->game,
        .orders = &all->orders,
        .mover = all->mover,
    };
}

/* For calls that only read. */
static inline motion_context reading_context(const wc3loco_world *world)
{
    return context_of((wc3loco_world *)world);
}

/* A world with no grid and no flyers' field, for a snapshot to fill. Null if there is no memory. */
wc3loco_world *wc3loco__world_create_bare(const wc3loco_terrain *terrain, const wc3loco_rules *rules,
                                          const wc3loco_allocator *allocator);

/* The def's rules, terrain and allocator are valid. */
wc3loco_status wc3loco__world_create(const wc3loco_world_def *def, wc3loco_world **world);
void wc3loco__world_destroy(wc3loco_world *world); /* Accepts null. */
wc3loco_status wc3loco__world_step(wc3loco_world *world);

static inline grid_sources sources_of(wc3loco_filter filter)
{
    return (grid_sources)((filter.terrain ? FROM_TERRAIN : 0) | (filter.obstacles ? FROM_STAMPS : 0));
}

/* The space of a host's query. It checks the body and the filter, and prepares the fit plane. */
wc3loco_status wc3loco__query_space(wc3loco_world *world, wc3loco_body body, wc3loco_filter filter, space *room);

/* Checks the world and the id. */
static inline wc3loco_status check_unit(const wc3loco_world *world, wc3loco_unit_id id)
{
    if (!world)
        return WC3LOCO_INVALID_ARGUMENT;
    return pool_has(&world->motion.units.ids, id.slot, id.generation) ? WC3LOCO_OK : WC3LOCO_STALE_ID;
}

/* Zero for NO_SLOT. */
static inline wc3loco_unit_id unit_id_of(const wc3loco_world *world, uint32_t slot)
{
    return slot == NO_SLOT ? (wc3loco_unit_id){0} : (wc3loco_unit_id){slot, world->motion.units.ids.generations[slot]};
}

/* `blocked_by` is the flag by which obstacles stop the body, or 0. */
wc3loco_sweep wc3loco__public_sweep(const wc3loco_world *world, const space *room, wc3loco_cell_flags blocked_by,
                                    sweep_result swept);

#endif
