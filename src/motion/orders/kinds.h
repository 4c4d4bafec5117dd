/* The kinds of order. Each is one row of a table, and nothing else tests the kind. */
#ifndef WC3LOCO_MOTION_ORDERS_KINDS_H
#define WC3LOCO_MOTION_ORDERS_KINDS_H

#include "motion/units/task.h"

/* What an order does when its unit has come as far as it can. */
typedef enum order_sequel { SEQUEL_ENDS, SEQUEL_WAITS, SEQUEL_TURNS_ROUND } order_sequel;

typedef struct order_kind {
    target_kind target;
    order_sequel sequel;
    bool times_out;
} order_kind;

enum { LAST_ORDER_KIND = WC3LOCO_ORDER_APPROACH_AREA };

const order_kind *wc3loco__kind_of(const wc3loco_order *order);

static inline task lone_task(wc3loco_order order)
{
    return (task){.order = order, .target = wc3loco__kind_of(&order)->target, .place = order.point, .group_size = 1};
}

#endif
