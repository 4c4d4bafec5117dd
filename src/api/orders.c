/* The calls of wc3loco/orders.h. */
#include "placement/rings.h"
#include "world/units.h"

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
    return (uint32_t)order->kind <= LAST_ORDER_KIND && valid_point(order->point) && valid_size(order->range) &&
           valid_length(order->facing);
}

static wc3loco_status check_order(const wc3loco_world *world, const wc3loco_order *order)
{
    if (!world || !valid_order(order))
        return WC3LOCO_INVALID_ARGUMENT;
    const target_kind target = wc3loco__kind_of(order)->target;
    if (target == TARGET_OBSTACLE && !obstacles_find(&world->obstacles, order->obstacle))
        return WC3LOCO_STALE_ID;
    return target == TARGET_UNIT ? check_unit(world, order->unit) : WC3LOCO_OK;
}

wc3loco_status wc3loco_order_group(wc3loco_world *world, const wc3loco_unit_id *units, size_t count,
                                   wc3loco_order order)
{
    if (!units || count == 0)
        return WC3LOCO_INVALID_ARGUMENT;
    TRY(check_order(world, &order));
    for (size_t i = 0; i < count; i++)
        TRY(check_unit(world, units[i]));
    const motion_context context = context_of(world);
    return wc3loco__order_units(&context, units, count, &order);
}

wc3loco_status wc3loco_order_unit(wc3loco_world *world, wc3loco_unit_id unit, wc3loco_order order)
{
    return wc3loco_order_group(world, &unit, 1, order);
}

wc3loco_status wc3loco_stop_unit(wc3loco_world *world, wc3loco_unit_id unit)
{
    TRY(check_unit(world, unit));
    wc3loco__cancel_orders(world, unit.slot);
    const unit_record *self = &world->motion.units.items[unit.slot];
    const space room = wc3loco__unit_space(world, unit.slot);
    const wc3loco_place place = wc3loco__relocate(&room, world->terrain, self->position, world->rules.stop_rings);
    if (place.ring > 0 && self->def.body.move_type != WC3LOCO_MOVE_NONE)
        wc3loco__put_unit(world, unit.slot, place.position);
    return WC3LOCO_OK;
}
