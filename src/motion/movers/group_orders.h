/* One order for one or more units. */
#ifndef WC3LOCO_MOTION_MOVERS_GROUP_ORDERS_H
#define WC3LOCO_MOTION_MOVERS_GROUP_ORDERS_H

#include "motion/orders/orders.h"
#include "motion/steering/steering.h"

wc3loco_status wc3loco__give_to_members(const motion_context *context, slot_list *members, const task *common);

#endif
