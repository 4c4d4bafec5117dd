/* The public calls that make a world, step it, and ask what has happened. */
#include "world/world.h"

wc3loco_world_def wc3loco_default_world_def(void)
{
    return (wc3loco_world_def){.rules = wc3loco_default_rules()};
}

wc3loco_status wc3loco_create_world(const wc3loco_world_def *def, wc3loco_world **world)
{
    if (!def || !world || !def->terrain || !wc3loco__valid_rules(&def->rules) || !valid_allocator(&def->allocator))
        return WC3LOCO_INVALID_ARGUMENT;
    return tick_suits_mover(&def->rules) ? wc3loco__world_create(def, world) : WC3LOCO_WRONG_TICK;
}

void wc3loco_destroy_world(wc3loco_world *world)
{
    wc3loco__world_destroy(world);
}

wc3loco_status wc3loco_get_world_info(const wc3loco_world *world, wc3loco_world_info *info)
{
    if (!world || !info)
        return WC3LOCO_INVALID_ARGUMENT;
    *info = (wc3loco_world_info){.terrain = world->terrain,
                                 .rules = world->rules,
                                 .step_count = world->tick,
                                 .unit_count = world->motion.units.ids.count,
                                 .obstacle_count = world->obstacles.ids.count,
                                 .deck_count = wc3loco__altitude_deck_count(&world->altitude),
                                 .units_with_orders = world->motion.orders.units_with_orders,
                                 .gate_count = world->gates.ids.count,
                                 .sensor_count = world->sensors.ids.count};
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_step(wc3loco_world *world)
{
    if (!world)
        return WC3LOCO_INVALID_ARGUMENT;
    return wc3loco__world_step(world);
}

wc3loco_events wc3loco_get_events(const wc3loco_world *world)
{
    return world ? (wc3loco_events){world->motion.orders.published.items, world->motion.orders.published.count}
                 : (wc3loco_events){0};
}

wc3loco_status wc3loco_get_counters(const wc3loco_world *world, wc3loco_counters *counters)
{
    if (!world || !counters)
        return WC3LOCO_INVALID_ARGUMENT;
    *counters = world->motion.counters;
    return WC3LOCO_OK;
}

const char *wc3loco_event_text(wc3loco_event_kind kind)
{
    switch (kind) {
    case WC3LOCO_EVENT_ARRIVED:
        return "arrived";
    case WC3LOCO_EVENT_FELL_SHORT:
        return "fell_short";
    case WC3LOCO_EVENT_BLOCKED:
        return "blocked";
    case WC3LOCO_EVENT_TIMED_OUT:
        return "timed_out";
    case WC3LOCO_EVENT_CANCELLED:
        return "cancelled";
    case WC3LOCO_EVENT_TARGET_LOST:
        return "target_lost";
    }
    return "unknown";
}
