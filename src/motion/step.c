#include "motion/step.h"

#include "base/result.h"
#include "motion/orders/orders.h"
#include "motion/steering/repulsion.h"
#include "motion/units/turns.h"

wc3loco_status wc3loco__motion_prepare_step(const motion_context *context)
{
    orders *all = context->orders;
    TRY(context->mover->prepare_step(context));
    /* Last, since the host may hold the published list until the step is sure to happen. */
    return RESERVE(context->allocator, all->published.items, all->published.capacity, all->open_orders);
}

static void publish_events(orders *all)
{
    const event_list spare = {all->published.items, 0, all->published.capacity};
    all->published = all->pending;
    all->pending = spare;
}

void wc3loco__motion_step(const motion_context *context)
{
    *context->counters = (wc3loco_counters){0};
    context->mover->step(context);
    wc3loco__step_turns(context);
    wc3loco__drift_all(context);
    publish_events(context->orders);
}
