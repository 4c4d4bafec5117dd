#include "world/world_state.h"

#include "base/rules_state.h"
#include "motion/game/game_state.h"
#include "motion/game/tick.h"
#include "pathing/grid_coarse.h"

void wc3loco__code_world(codec *io, wc3loco_world *world)
{
    wc3loco__code_rules(io, &world->rules);
    code_u64(io, &world->tick);
    if (io->version >= 2 && io->mode != CODEC_HASHING)
        code_bool(io, &world->has_late_map_objects);
    if (!is_reading(io) || !codec_ok(io))
        return;
    wc3loco__altitude_take_rules(&world->altitude, &world->rules);
    /* Motion holds no memory yet. */
    wc3loco__motion_init(&world->motion, &world->rules);
    if (world->rules.mover == WC3LOCO_MOVER_GAME &&
        wc3loco__codec_try(io, wc3loco__game_create(&world->allocator, &world->motion.game)))
        wc3loco__codec_try(io, wc3loco__inherit_coarse_map(&world->grid));
}

void wc3loco__code_game(codec *io, wc3loco_world *world)
{
    if (!world->motion.game)
        return;
    wc3loco__code_game_time(io, world->motion.game);
    wc3loco__code_coarse_map(io, &world->grid);
}
