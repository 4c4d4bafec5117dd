/* One match: one of each module, and what the public calls share. */
#ifndef WC3LOCO_WORLD_WORLD_H
#define WC3LOCO_WORLD_WORLD_H

#include "altitude/altitude.h"
#include "base/result.h"
#include "base/valid.h"
#include "motion/motion.h"
#include "pathing/gates.h"
#include "pathing/obstacles.h"
#include "pathing/sweep.h"
#include "routing/router.h"
#include "wc3loco/wc3loco.h"

/* No module points into this struct, so that a loaded snapshot can replace all of it with one assignment. */
struct wc3loco_world {
    wc3loco_allocator allocator;
    const wc3loco_terrain *terrain;
    wc3loco_rules rules;
    uint64_t tick;
    grid grid;
    obstacles obstacles;
    gates gates;
    occupancy occupancy;
    altitude altitude;
    router router;
    motion motion;
};

static inline scene scene_of(wc3loco_world *world)
{
    return (scene){&world->motion, &world->rules, &world->grid.map, &world->grid, &world->occupancy, &world->obstacles};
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

bool wc3loco__valid_gait(wc3loco_gait gait);
bool wc3loco__valid_unit_def(const wc3loco_unit_def *def);

/* The space of a host's query. It checks the body and the filter, and prepares the fit plane. */
wc3loco_status wc3loco__query_space(wc3loco_world *world, wc3loco_body body, wc3loco_filter filter, space *room);

/* Checks the world and the id. */
static inline wc3loco_status check_unit(const wc3loco_world *world, wc3loco_unit_id id)
{
    if (!world)
        return WC3LOCO_INVALID_ARGUMENT;
    return pool_has(&world->motion.ids, id.slot, id.generation) ? WC3LOCO_OK : WC3LOCO_STALE_ID;
}

/* Zero for NO_SLOT. */
static inline wc3loco_unit_id unit_id_of(const wc3loco_world *world, uint32_t slot)
{
    return slot == NO_SLOT ? (wc3loco_unit_id){0} : (wc3loco_unit_id){slot, world->motion.ids.generations[slot]};
}

static inline wc3loco_sweep public_sweep(const wc3loco_world *world, sweep_result swept)
{
    return (wc3loco_sweep){.clear = swept.clear, .end = swept.end, .blocker = unit_id_of(world, swept.blocker)};
}

/* Where a unit can be, as its body, pathing and regard for other units have it. It does not block itself. */
space wc3loco__unit_space(const wc3loco_world *world, uint32_t slot);

/* After this, `count` units of this body can be spawned without failing. */
wc3loco_status wc3loco__reserve_units(wc3loco_world *world, wc3loco_body body, uint32_t count);

/* Adds a unit just where a valid def puts it. */
wc3loco_unit_id wc3loco__spawn_unit(wc3loco_world *world, const wc3loco_unit_def *def);

/* Puts a unit somewhere unchecked. It keeps its orders. */
void wc3loco__put_unit(wc3loco_world *world, uint32_t slot, vec2 position);

void wc3loco__cancel_orders(wc3loco_world *world, uint32_t slot);

#endif
