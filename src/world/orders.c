/* The public calls that give orders. */
#include "motion/orders.h"
#include "motion/group_orders.h"
#include "placement/rings.h"
#include "world/world.h"

wc3loco_order wc3loco_move_order(wc3loco_vec2 point)
{
    return (wc3loco_order){.kind = WC3LOCO_ORDER_MOVE, .point = point};
}

wc3loco_order wc3loco_approach_unit_order(wc3loco_unit_id unit, float range)
{
    return (wc3loco_order){.kind = WC3LOCO_ORDER_APPROACH_UNIT, .unit = unit, .range = range};
}

wc3loco_order wc3loco_approach_obstacle_order(wc3loco_obstacle_id obstacle, float range)
{
    return (wc3loco_order){.kind = WC3LOCO_ORDER_APPROACH_OBSTACLE, .obstacle = obstacle, .range = range};
}

wc3loco_order wc3loco_follow_order(wc3loco_unit_id unit, float range)
{
    return (wc3loco_order){.kind = WC3LOCO_ORDER_FOLLOW, .unit = unit, .range = range};
}

wc3loco_order wc3loco_patrol_order(wc3loco_vec2 point)
{
    return (wc3loco_order){.kind = WC3LOCO_ORDER_PATROL, .point = point};
}

wc3loco_order wc3loco_face_order(float facing)
{
    return (wc3loco_order){.kind = WC3LOCO_ORDER_FACE, .facing = facing};
}

static bool valid_order(const wc3loco_order *order)
{
    return (uint32_t)order->kind <= WC3LOCO_ORDER_FACE && valid_point(order->point) && valid_size(order->range) &&
           valid_length(order->facing);
}

static wc3loco_status check_order(const wc3loco_world *world, const wc3loco_order *order)
{
    if (!world || !valid_order(order))
        return WC3LOCO_INVALID_ARGUMENT;
    if (order->kind == WC3LOCO_ORDER_APPROACH_OBSTACLE && !obstacles_find(&world->obstacles, order->obstacle))
        return WC3LOCO_STALE_ID;
    return is_chase(order) ? check_unit(world, order->unit) : WC3LOCO_OK;
}

/* Leaves in motion.members those of the units that can move. */
static wc3loco_status list_members(wc3loco_world *world, const wc3loco_unit_id *units, size_t count)
{
    motion *all = &world->motion;
    for (size_t i = 0; i < count; i++)
        TRY(check_unit(world, units[i]));
    size_t distinct = 0;
    all->members.count = 0;
    for (; distinct < count && !slot_set_has(&all->listed, units[distinct].slot); distinct++) {
        const uint32_t slot = units[distinct].slot;
        slot_set_put(&all->listed, slot, true);
        slot_list_add_if(&all->members, slot, all->units[slot].def.body.move_type != WC3LOCO_MOVE_NONE);
    }
    for (size_t i = 0; i < distinct; i++)
        slot_set_put(&all->listed, units[i].slot, false);
    if (distinct < count)
        return WC3LOCO_INVALID_ARGUMENT;
    return all->members.count > 0 ? WC3LOCO_OK : WC3LOCO_IMMOBILE;
}

wc3loco_status wc3loco_order_group(wc3loco_world *world, const wc3loco_unit_id *units, size_t count,
                                   wc3loco_order order)
{
    if (!units || count == 0)
        return WC3LOCO_INVALID_ARGUMENT;
    TRY(check_order(world, &order));
    TRY(list_members(world, units, count));
    const scene parts = scene_of(world);
    return wc3loco__order_members(&parts, &order);
}

wc3loco_status wc3loco_order_unit(wc3loco_world *world, wc3loco_unit_id unit, wc3loco_order order)
{
    return wc3loco_order_group(world, &unit, 1, order);
}

void wc3loco__cancel_orders(wc3loco_world *world, uint32_t slot)
{
    const scene parts = scene_of(world);
    wc3loco__cancel_all_orders(&parts, unit_in(&parts, slot));
}

wc3loco_status wc3loco_stop_unit(wc3loco_world *world, wc3loco_unit_id unit)
{
    TRY(check_unit(world, unit));
    wc3loco__cancel_orders(world, unit.slot);
    const unit_record *self = &world->motion.units[unit.slot];
    const space room = wc3loco__unit_space(world, unit.slot);
    const wc3loco_place place = wc3loco__relocate(&room, world->terrain, self->position, world->rules.stop_rings);
    if (place.ring > 0 && self->def.body.move_type != WC3LOCO_MOVE_NONE)
        wc3loco__put_unit(world, unit.slot, place.position);
    return WC3LOCO_OK;
}
