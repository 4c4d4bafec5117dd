#include "world/world_state.h"

#include "base/rules_state.h"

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
}
