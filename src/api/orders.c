/* The calls of wc3loco/orders.h. */
#include "motion/units/targets.h"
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

wc3loco_order wc3loco_approach_area_order(wc3loco_rect area, float range)
{
    return (wc3loco_order){.kind = WC3LOCO_ORDER_APPROACH_AREA, .area = area, .range = range};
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
           valid_length(order->facing) && valid_rect(order->area);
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

wc3loco_status wc3loco_get_unit_order(const wc3loco_world *world, wc3loco_unit_id unit, size_t index,
                                      wc3loco_order *order)
{
    if (!order)
        return WC3LOCO_INVALID_ARGUMENT;
    TRY(check_unit(world, unit));
    const motion_context context = reading_context(world);
    const unit_record *self = unit_in(&context, unit.slot);
    if (!has_order(self) || index > agenda_of(&context, self)->queue_count)
        return WC3LOCO_NOT_FOUND;
    *order = index == 0 ? self->task.order : agenda_of(&context, self)->queue[index - 1].order;
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_test_range(const wc3loco_world *world, wc3loco_unit_id unit, wc3loco_order order, bool *in_range)
{
    if (!in_range)
        return WC3LOCO_INVALID_ARGUMENT;
    TRY(check_order(world, &order));
    TRY(check_unit(world, unit));
    const motion_context context = reading_context(world);
    const unit_record *self = unit_in(&context, unit.slot);
    const task given = lone_task(order);
    *in_range = wc3loco__depth_in_range(&context, &given, self->def.body.collision_size, self->position) >= 0;
    return WC3LOCO_OK;
}

const char *wc3loco_activity_text(wc3loco_activity_kind kind)
{
    static const char *const NAMES[] = {"idle",    "turning",  "walking", "awaiting_route",
                                        "held_up", "in_range", "shut_out"};
    return (size_t)kind < sizeof NAMES / sizeof *NAMES ? NAMES[kind] : "unknown";
}

wc3loco_status wc3loco_get_unit_activity(const wc3loco_world *world, wc3loco_unit_id unit, wc3loco_activity *activity)
{
    if (!activity)
        return WC3LOCO_INVALID_ARGUMENT;
    TRY(check_unit(world, unit));
    const motion_context context = reading_context(world);
    uint32_t blocker = NO_SLOT;
    const wc3loco_activity_kind kind = wc3loco__activity_of(&context, unit_in(&context, unit.slot), &blocker);
    *activity =
        (wc3loco_activity){kind, unit_id_of(world, pool_in_use(&context.units->ids, blocker) ? blocker : NO_SLOT)};
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_get_unit_route(const wc3loco_world *world, wc3loco_unit_id unit, wc3loco_vec2 *points,
                                      size_t capacity, size_t *count)
{
    if (!count || (!points && capacity > 0))
        return WC3LOCO_INVALID_ARGUMENT;
    TRY(check_unit(world, unit));
    const motion_context context = reading_context(world);
    const unit_record *self = unit_in(&context, unit.slot);
    vec2 found[WC3LOCO_MAX_ROUTE_POINTS];
    const size_t total = is_mover(self) ? context.mover->route(&context, self, found) : 0;
    *count = total;
    if (total > capacity)
        return WC3LOCO_BUFFER_TOO_SMALL;
    for (size_t i = 0; i < total; i++)
        points[i] = found[i];
    return WC3LOCO_OK;
}

static bool valid_owners(int32_t owner, int32_t other)
{
    return valid_between(owner, 0, WC3LOCO_MAX_OWNERS - 1) && valid_between(other, 0, WC3LOCO_MAX_OWNERS - 1);
}

wc3loco_status wc3loco_set_alliance(wc3loco_world *world, int32_t owner, int32_t other, bool allied)
{
    if (!world || !valid_owners(owner, other) || (owner == other && !allied))
        return WC3LOCO_INVALID_ARGUMENT;
    set_alliance(&world->motion.units.alliances, owner, other, allied);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_test_alliance(const wc3loco_world *world, int32_t owner, int32_t other, bool *allied)
{
    if (!world || !valid_owners(owner, other) || !allied)
        return WC3LOCO_INVALID_ARGUMENT;
    *allied = owners_are_allied(&world->motion.units.alliances, owner, other);
    return WC3LOCO_OK;
}
