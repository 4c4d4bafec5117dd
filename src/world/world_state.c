#include "world/world_state.h"

#include "base/rules_state.h"
#include "motion/step.h"

void wc3loco__code_world(codec *io, wc3loco_world *world)
{
    wc3loco__code_rules(io, &world->rules);
    code_u64(io, &world->tick);
    if (!is_reading(io) || !codec_ok(io))
        return;
    /* Neither module holds any memory yet. The flyers' field is read later, not built. */
    wc3loco_world_def def = {.terrain = world->terrain, .rules = world->rules, .allocator = world->allocator};
    def.rules.flyers_follow_field = false;
    wc3loco__codec_try(io, wc3loco__altitude_init(&world->altitude, &def));
    wc3loco__motion_init(&world->motion, &world->allocator, &world->rules);
    world->motion.now = (moment)world->tick;
}
