/* The self-check's comparison of motion with a copy that was made from scratch. */
#include "base/agree.h"
#include "pathing/occupancy_state.h"
#include "world/snapshot.h"

static int32_t kind_of(const grid *live, const fit_plane *fit)
{
    int32_t kind = 0;
    while (kind < BLOCKING_KINDS && live->kinds[kind].fits[fit->side - 1] != fit)
        kind++;
    return kind;
}

static const char *unit_fault(const wc3loco_world *world, const wc3loco_world *copy, uint32_t slot)
{
    const unit_record *self = &world->motion.units[slot];
    const unit_record *twin = &copy->motion.units[slot];
    const occupant *body = &world->occupancy.occupants[slot];
    const occupant *rebuilt = &copy->occupancy.occupants[slot];
    if (!cell_equal(body->at, rebuilt->at) || body->side != rebuilt->side || self->fit->side != body->side ||
        body->layer != rebuilt->layer)
        return "a unit's cells differ from its body and position";
    if (self->slot != slot || self->speed != twin->speed || self->turn_speed != twin->turn_speed)
        return "a unit's speed differs from its gait";
    if (kind_of(&world->grid, self->fit) != kind_of(&copy->grid, twin->fit) ||
        (self->has_order && !self->fit->routes_units))
        return "a unit has the wrong fit plane";
    if (self->has_order
            ? self->watches_range != twin->watches_range
            : self->pace > 0 || self->queue_count > 0 || self->request.line != LINE_NONE || self->group_place >= 0)
        return "a unit's state differs from its orders";
    return NULL;
}

const char *wc3loco__motion_fault(const wc3loco_world *world, const wc3loco_world *copy)
{
    const motion *kept = &world->motion;
    const motion *rebuilt = &copy->motion;
    if (kept->now != rebuilt->now || kept->units_with_orders != rebuilt->units_with_orders ||
        kept->open_orders != rebuilt->open_orders || kept->planner.units_waiting != rebuilt->planner.units_waiting)
        return "a count of steps, orders or waiting units is wrong";
    if (!pools_agree(&kept->ids, &rebuilt->ids) || !pools_agree(&kept->groups.ids, &rebuilt->groups.ids))
        return "a pool's free slots differ from its generations";
    if (kept->pending.count + kept->open_orders > kept->pending.capacity)
        return "an open order has no room for its event";
    if (!sets_agree(&kept->busy, &rebuilt->busy) || !sets_agree(&kept->listed, &rebuilt->listed) ||
        !sets_agree(&kept->drifting, &rebuilt->drifting) ||
        !sets_agree(&world->altitude.changing, &copy->altitude.changing))
        return "a set of units is wrong";
    for (uint32_t slot = 0; seek_in_use(&kept->groups.ids, &slot); slot++)
        if (kept->groups.items[slot].members != rebuilt->groups.items[slot].members)
            return "a group's count of members is wrong";
    for (uint32_t slot = 0; seek_in_use(&kept->ids, &slot); slot++) {
        const char *fault = unit_fault(world, copy, slot);
        if (fault)
            return fault;
    }
    return wc3loco__occupancy_fault(&world->occupancy, &copy->occupancy);
}
