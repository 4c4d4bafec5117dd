#include "motion/step.h"

#include "base/result.h"
#include "motion/changes.h"
#include "motion/detours.h"
#include "motion/groups.h"
#include "motion/planner.h"
#include "motion/repulsion.h"
#include "motion/review.h"
#include "motion/stride.h"
#include "motion/traffic.h"

static moment steps_in(float seconds, float tick)
{
    return (moment)max_f32(seconds / tick + 0.5f, 1);
}

void wc3loco__motion_init(motion *all, const wc3loco_allocator *allocator, const wc3loco_rules *rules)
{
    *all = (motion){.allocator = *allocator,
                    .steps = {.stall = steps_in(0.24f, rules->tick),
                              .review = steps_in(0.3f, rules->tick),
                              .half_second = steps_in(0.5f, rules->tick),
                              .second = steps_in(1, rules->tick),
                              .patience = steps_in(3, rules->tick)},
                    .planner = {.long_slot = NO_SLOT}};
}

void wc3loco__motion_free(motion *all)
{
    const wc3loco_allocator *allocator = &all->allocator;
    for (size_t slot = 0; slot < all->capacity; slot++)
        wc3loco__release(allocator, all->units[slot].queue);
    wc3loco__release(allocator, all->units);
    wc3loco__pool_free(&all->ids, allocator);
    slot_set_free(&all->busy, allocator);
    slot_set_free(&all->listed, allocator);
    slot_set_free(&all->drifting, allocator);
    wc3loco__release(allocator, all->pending.items);
    wc3loco__release(allocator, all->published.items);
    wc3loco__release(allocator, all->lagging.slots);
    wc3loco__release(allocator, all->blocked.slots);
    wc3loco__release(allocator, all->due.slots);
    wc3loco__release(allocator, all->members.slots);
    wc3loco__release(allocator, all->staying.slots);
    wc3loco__groups_free(&all->groups, allocator);
    wc3loco__traffic_free(&all->traffic, allocator);
    wc3loco__planner_free(&all->planner, allocator);
}

/* Only the planes that units have had orders on, so that a host's queries cost a step nothing. */
static wc3loco_status prepare_regions(const scene *world)
{
    for (blocking_kind *kind = world->grid->kinds; kind < world->grid->kinds + BLOCKING_KINDS; kind++)
        for (int32_t i = 0; i < MAX_BODY_SIDE; i++)
            if (kind->fits[i] && kind->fits[i]->routes_units)
                TRY(wc3loco__prepare_regions(kind->fits[i], &world->motion->allocator));
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__motion_prepare_step(const scene *world)
{
    motion *all = world->motion;
    if (all->units_with_orders > 0) {
        TRY(prepare_regions(world));
        TRY(wc3loco__planner_reserve(world));
    }
    /* Last, since the host may hold the published list until the step is sure to happen. */
    return RESERVE(&all->allocator, all->published.items, all->published.capacity, all->open_orders);
}

static void publish_events(motion *all)
{
    const event_list spare = {all->published.items, 0, all->published.capacity};
    all->published = all->pending;
    all->pending = spare;
}

void wc3loco__motion_step(const scene *world)
{
    motion *all = world->motion;
    all->now++;
    all->counters = (wc3loco_counters){0};
    wc3loco__heed_grid_changes(world);
    if (all->units_with_orders > 0)
        wc3loco__planner_run(world);
    wc3loco__stride_all(world);
    wc3loco__resolve_blocks(world);
    wc3loco__take_stock(world);
    wc3loco__drift_all(world);
    wc3loco__traffic_step(world);
    all->counters.units_waiting = all->planner.units_waiting;
    publish_events(all);
}
