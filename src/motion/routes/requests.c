#include "motion/routes/requests.h"

static void join_queue(const motion_context *context, unit_record *self, queue_kind kind)
{
    planner *plans = &context->routes->planner;
    const uint32_t owner_bit = UINT32_C(1) << self->def.owner;
    unit_queue *line = &plans->queues[kind][self->def.owner];
    plan_of(context, self)->ticket.queue = kind;
    plan_of(context, self)->ticket.owner = self->def.owner;
    plan_of(context, self)->ticket.next = NO_SLOT;
    plan_of(context, self)->ticket.previous = plans->owners_queued[kind] & owner_bit ? line->last : NO_SLOT;
    *(plan_of(context, self)->ticket.previous == NO_SLOT ? &line->first
                                                         : &context->routes->plans[line->last].ticket.next) =
        self->slot;
    line->last = self->slot;
    plans->owners_queued[kind] |= owner_bit;
}

static void leave_queue(const motion_context *context, unit_record *self)
{
    planner *plans = &context->routes->planner;
    ticket *asked = &plan_of(context, self)->ticket;
    if (asked->queue == QUEUE_SERVING) {
        plans->long_slot = NO_SLOT;
    } else if (asked->queue != QUEUE_NONE) {
        unit_queue *line = &plans->queues[asked->queue][asked->owner];
        *(asked->previous == NO_SLOT ? &line->first : &context->routes->plans[asked->previous].ticket.next) =
            asked->next;
        *(asked->next == NO_SLOT ? &line->last : &context->routes->plans[asked->next].ticket.previous) =
            asked->previous;
        if (line->first == NO_SLOT)
            plans->owners_queued[asked->queue] &= ~(UINT32_C(1) << asked->owner);
    }
    asked->queue = QUEUE_NONE;
}

void wc3loco__request(const motion_context *context, unit_record *self, request_kind wanted)
{
    if (wanted > plan_of(context, self)->ticket.wanted)
        plan_of(context, self)->ticket.wanted = wanted;
    if (plan_of(context, self)->ticket.queue != QUEUE_NONE)
        return;
    context->routes->planner.units_waiting++;
    join_queue(context, self,
               wanted == REQUEST_MEND || wanted == REQUEST_ROUTE_ROUND_UNITS ? QUEUE_RETRY : QUEUE_QUICK);
}

void wc3loco__withdraw_request(const motion_context *context, unit_record *self)
{
    context->routes->planner.units_waiting -= plan_of(context, self)->ticket.queue != QUEUE_NONE;
    leave_queue(context, self);
    plan_of(context, self)->ticket.wanted = REQUEST_NOTHING;
}

void wc3loco__withdraw_long_search(const motion_context *context, unit_record *self)
{
    if (plan_of(context, self)->ticket.queue == QUEUE_QUICK)
        plan_of(context, self)->ticket.wanted = REQUEST_ROUTE;
    else
        wc3loco__withdraw_request(context, self);
}

unit_record *wc3loco__next_in_queue(const motion_context *context, queue_kind kind,
                                    const int32_t spent[WC3LOCO_MAX_OWNERS])
{
    planner *plans = &context->routes->planner;
    int32_t chosen = -1;
    for (int32_t i = 1; i <= WC3LOCO_MAX_OWNERS; i++) {
        const int32_t owner = (plans->last_owner[kind] + i) % WC3LOCO_MAX_OWNERS;
        if ((owners_waiting(plans, kind) >> owner & 1) && (chosen < 0 || spent[owner] < spent[chosen]))
            chosen = owner;
    }
    plans->last_owner[kind] = chosen;
    return unit_in(context, plans->queues[plans->owners_queued[kind] >> chosen & 1 ? kind : QUEUE_RETRY][chosen].first);
}

void wc3loco__keep_waiting(const motion_context *context, unit_record *self, request_kind wanted, queue_kind kind)
{
    wc3loco__request(context, self, wanted);
    leave_queue(context, self);
    if (kind == QUEUE_SERVING) {
        plan_of(context, self)->ticket.queue = kind;
        context->routes->planner.long_slot = self->slot;
    } else {
        join_queue(context, self, kind);
    }
}
