/* One order for one or more units. */
#ifndef WC3LOCO_MOTION_GROUP_ORDERS_H
#define WC3LOCO_MOTION_GROUP_ORDERS_H

#include "motion/motion.h"

/* For motion.members, which are distinct units that can move. It happens whole or not at all. */
wc3loco_status wc3loco__order_members(const scene *world, const wc3loco_order *order);

#endif
