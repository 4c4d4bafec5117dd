/* The public calls for way gates. */
#include "world/world.h"

static const float GAME_GATE_REACH = 200;

wc3loco_gate_def wc3loco_default_gate_def(void)
{
    return (wc3loco_gate_def){.area = {{-GAME_GATE_REACH, -GAME_GATE_REACH}, {GAME_GATE_REACH, GAME_GATE_REACH}},
                              .enabled = true};
}

static wc3loco_status check_gate(const wc3loco_world *world, wc3loco_gate_id id)
{
    if (!world)
        return WC3LOCO_INVALID_ARGUMENT;
    return gates_find(&world->gates, id) ? WC3LOCO_OK : WC3LOCO_STALE_ID;
}

wc3loco_status wc3loco_add_gate(wc3loco_world *world, const wc3loco_gate_def *def, wc3loco_gate_id *gate)
{
    if (!world || !def || !gate || !valid_rect(def->area) || !valid_point(def->destination))
        return WC3LOCO_INVALID_ARGUMENT;
    return wc3loco__gates_add(&world->gates, &world->allocator, &world->grid.map, def, gate);
}

wc3loco_status wc3loco_remove_gate(wc3loco_world *world, wc3loco_gate_id gate)
{
    TRY(check_gate(world, gate));
    wc3loco__gates_remove(&world->gates, gate.slot);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_set_gate_enabled(wc3loco_world *world, wc3loco_gate_id gate, bool enabled)
{
    TRY(check_gate(world, gate));
    wc3loco__gates_enable(&world->gates, gate.slot, enabled);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_get_gate(const wc3loco_world *world, wc3loco_gate_id gate, wc3loco_gate_def *def)
{
    if (!def)
        return WC3LOCO_INVALID_ARGUMENT;
    TRY(check_gate(world, gate));
    *def = world->gates.items[gate.slot].def;
    return WC3LOCO_OK;
}

bool wc3loco_next_gate(const wc3loco_world *world, wc3loco_gate_id *gate)
{
    return world && gate && wc3loco__pool_next(&world->gates.ids, &gate->slot, &gate->generation);
}
