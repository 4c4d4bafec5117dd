/* The obstacles to break on a cheap way. A search over plots chooses them; then a path is found as if they were gone,
 * which gives the true length and drops those that it does not meet. */
#ifndef WC3LOCO_ROUTING_BREACH_H
#define WC3LOCO_ROUTING_BREACH_H

#include "pathing/trial.h"
#include "routing/path_query.h"
#include "routing/plot_search.h"
#include "wc3loco/breach.h"

/* A zeroed struct has been asked nothing. */
typedef struct breach_query {
    plot_search finder;
    path_query path;
    trial opening;
    slot_list broken; /* In the order met. */
    slot_set listed;  /* The same. */
} breach_query;

/* Searches by a valid def, and leaves the obstacles in `broken`. */
wc3loco_status wc3loco__find_breach(breach_query *query, const wc3loco_allocator *allocator,
                                    const breach_ground *ground, const gates *links, const wc3loco_breach_def *def,
                                    wc3loco_breach *breach);
void wc3loco__breach_query_free(breach_query *query, const wc3loco_allocator *allocator);

#endif
