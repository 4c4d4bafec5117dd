/* One order for several units. */
#ifndef WC3LOCO_MOTION_GROUP_ORDERS_H
#define WC3LOCO_MOTION_GROUP_ORDERS_H

#include "motion/motion.h"

/* The slots are distinct units that can move. It happens whole or not at all. */
wc3loco_status wc3loco__order_together(const scene *world, const uint32_t *slots, uint32_t count,
                                       const wc3loco_order *order);

#endif
