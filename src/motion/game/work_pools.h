/* The game's limits on searching: each owner has a pool of work for each kind of search, and a queue for it. */
#ifndef WC3LOCO_MOTION_GAME_WORK_POOLS_H
#define WC3LOCO_MOTION_GAME_WORK_POOLS_H

#include "motion/units/context.h"
#include "wc3loco/units.h"

typedef enum search_kind { GROUP_TO_POINT, GROUP_TO_TARGET, MEMBER_COARSE, MEMBER_FINE, SEARCH_KINDS } search_kind;

enum { STAMP_TICKS = 10, WORK_POOLS = WC3LOCO_MAX_OWNERS * SEARCH_KINDS };

/* A place in a queue. Groups and members have an array of these each, by slot. A zeroed one is in no queue. */
typedef struct pool_ticket {
    bool queued;
    uint8_t pool;
    uint32_t next, previous; /* Round a ring. */
} pool_ticket;

typedef struct work_pool {
    int32_t work; /* Pops. */
    uint32_t waiting, first;
} work_pool;

typedef struct work_pools {
    work_pool items[WORK_POOLS];
} work_pools;

typedef struct search_request {
    pool_ticket *tickets;
    uint32_t slot;
    int32_t owner;
    search_kind kind;
    moment *stamp; /* When it may next search. */
} search_request;

/* Empties the pools that are due at this tick. */
void wc3loco__renew_pools(work_pools *pools, moment now);

/* If so, the whole search is run at once and then charged. If not, it has to ask again. */
bool wc3loco__may_search(const motion_context *context, work_pools *pools, const search_request *request);
void wc3loco__charge_search(const motion_context *context, work_pools *pools, const search_request *request,
                            int32_t pops);

void wc3loco__join_queue(work_pools *pools, pool_ticket *tickets, uint32_t slot, int32_t index);
void wc3loco__leave_queue(work_pools *pools, pool_ticket *tickets, uint32_t slot); /* If it is in one. */

static inline search_kind kind_of_pool(int32_t index)
{
    return (search_kind)(index % SEARCH_KINDS);
}

#endif
