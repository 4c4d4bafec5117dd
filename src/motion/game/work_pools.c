#include "motion/game/work_pools.h"

static const struct {
    int32_t limit; /* Pops. A search may begin at the limit, and go far past it. */
    moment period;
} POOLS[SEARCH_KINDS] = {
    [GROUP_TO_POINT] = {800, 4}, [GROUP_TO_TARGET] = {300, 3}, [MEMBER_COARSE] = {900, 3}, [MEMBER_FINE] = {1100, 2}};

/* Less work than this does not make a unit wait for its next search. */
enum { LIGHT_FINE_POOL = 64, LIGHT_COARSE_SEARCH = 32 };

void wc3loco__renew_pools(work_pools *pools, moment now)
{
    for (int32_t kind = 0; kind < SEARCH_KINDS; kind++)
        if ((now - 1) % POOLS[kind].period == 0)
            for (int32_t index = kind; index < WORK_POOLS; index += SEARCH_KINDS)
                pools->items[index].work = 0;
}

void wc3loco__join_queue(work_pools *pools, pool_ticket *tickets, uint32_t slot, int32_t index)
{
    work_pool *queue = &pools->items[index];
    if (queue->waiting++ == 0)
        queue->first = tickets[slot].previous = slot;
    const uint32_t last = tickets[queue->first].previous;
    tickets[slot] = (pool_ticket){true, (uint8_t)index, queue->first, last};
    tickets[last].next = tickets[queue->first].previous = slot;
}

void wc3loco__leave_queue(work_pools *pools, pool_ticket *tickets, uint32_t slot)
{
    const pool_ticket own = tickets[slot];
    if (!own.queued)
        return;
    work_pool *queue = &pools->items[own.pool];
    queue->waiting--;
    if (queue->first == slot)
        queue->first = own.next;
    tickets[own.previous].next = own.next;
    tickets[own.next].previous = own.previous;
    tickets[slot].queued = false;
}

static int32_t pool_for(const search_request *request)
{
    return request->owner * SEARCH_KINDS + (int32_t)request->kind;
}

bool wc3loco__may_search(const motion_context *context, work_pools *pools, const search_request *request)
{
    if (!has_come(context, *request->stamp))
        return false;
    const pool_ticket *own = &request->tickets[request->slot];
    const work_pool *queue = &pools->items[pool_for(request)];
    const bool is_served =
        queue->work <= POOLS[request->kind].limit && (queue->waiting == 0 || queue->first == request->slot);
    if (is_served || own->pool != pool_for(request))
        wc3loco__leave_queue(pools, request->tickets, request->slot);
    if (!is_served && !own->queued)
        wc3loco__join_queue(pools, request->tickets, request->slot, pool_for(request));
    return is_served;
}

void wc3loco__charge_search(const motion_context *context, work_pools *pools, const search_request *request,
                            int32_t pops)
{
    work_pool *queue = &pools->items[pool_for(request)];
    queue->work += pops;
    const bool is_light = request->kind == MEMBER_FINE ? queue->work < LIGHT_FINE_POOL : pops < LIGHT_COARSE_SEARCH;
    *request->stamp = context->now + (is_light ? 0 : STAMP_TICKS);
    context->counters->work += pops;
    context->counters->searches++;
    context->counters->routes++;
}
