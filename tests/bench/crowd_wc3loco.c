/* Our side of the crowd benchmark, through the public interface and under the default rules. */
#include <stdlib.h>

#include "bench.h"
#include "crowd_scene.h"

typedef struct walker {
    wc3loco_unit_id id;
    walker_state state;
} walker;

typedef struct army {
    wc3loco_world *world;
    walker walkers[];
} army;

static army *create(const crowd_scene *scene, wc3loco_mover mover, int32_t owners, bool ignores_units)
{
    army *self = calloc(1, sizeof *self + (size_t)scene->units * sizeof(walker));
    if (!self)
        give_up(EXIT_WRONG, "out of memory");
    wc3loco_world_def world = wc3loco_default_world_def();
    world.terrain = scene->terrain;
    world.rules.mover = mover;
    world.rules.tick = mover == WC3LOCO_MOVER_GAME ? WC3LOCO_GAME_TICK : CROWD_TICK;
    MUST(wc3loco_create_world(&world, &self->world));
    wc3loco_unit_def def = wc3loco_default_unit_def();
    def.body.collision_size = CROWD_COLLISION;
    def.gait.speed = CROWD_SPEED;
    for (int32_t unit = 0; unit < scene->units; unit++) {
        def.position = scene->starts[unit];
        def.owner = unit % owners;
        def.user_data = (uint64_t)unit;
        MUST(wc3loco_add_unit(self->world, &def, &self->walkers[unit].id));
        MUST(wc3loco_set_unit_ignores_units(self->world, self->walkers[unit].id, ignores_units));
    }
    return self;
}

static void *create_solid(const crowd_scene *scene)
{
    return create(scene, WC3LOCO_MOVER_SMOOTH, 1, false);
}

static void *create_ghosts(const crowd_scene *scene)
{
    return create(scene, WC3LOCO_MOVER_SMOOTH, 1, true);
}

static void *create_game(const crowd_scene *scene)
{
    return create(scene, WC3LOCO_MOVER_GAME, 1, false);
}

/* Each owner has work pools of its own, so this asks twelve times as much of a tick. */
static void *create_game_of_12(const crowd_scene *scene)
{
    return create(scene, WC3LOCO_MOVER_GAME, 12, false);
}

static void order(void *crowd, int32_t unit, wc3loco_vec2 goal)
{
    army *self = crowd;
    MUST(wc3loco_order_unit(self->world, self->walkers[unit].id, wc3loco_move_order(goal)));
    self->walkers[unit].state = WALKER_BUSY;
}

static void step(void *crowd)
{
    army *self = crowd;
    MUST(wc3loco_step(self->world));
    const wc3loco_events events = wc3loco_get_events(self->world);
    for (size_t i = 0; i < events.count; i++)
        self->walkers[events.items[i].user_data].state =
            events.items[i].kind == WC3LOCO_EVENT_ARRIVED ? WALKER_ARRIVED : WALKER_GAVE_UP;
}

static walker_state read_unit(void *crowd, int32_t unit, wc3loco_vec2 *position)
{
    const army *self = crowd;
    wc3loco_unit_state state;
    MUST(wc3loco_get_unit(self->world, self->walkers[unit].id, &state));
    *position = state.position;
    return self->walkers[unit].state;
}

static void destroy(void *crowd)
{
    army *self = crowd;
    wc3loco_destroy_world(self->world);
    free(self);
}

const crowd_engine solid_crowd = {"wc3loco", create_solid, order, step, read_unit, destroy, CROWD_TICK};
const crowd_engine ghost_crowd = {"no collision", create_ghosts, order, step, read_unit, destroy, CROWD_TICK};
const crowd_engine game_crowd = {"one owner", create_game, order, step, read_unit, destroy, WC3LOCO_GAME_TICK};
const crowd_engine game_crowd_of_12 = {"12 owners", create_game_of_12, order, step, read_unit,
                                       destroy,     WC3LOCO_GAME_TICK};
