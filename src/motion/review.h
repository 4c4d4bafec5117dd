/* Taking stock, once or more a second: a unit looks ahead, plans again if it gains no ground, and in the end gives up.
 */
#ifndef WC3LOCO_MOTION_REVIEW_H
#define WC3LOCO_MOTION_REVIEW_H

#include "motion/motion.h"

/* For each unit in motion.due. */
void wc3loco__take_stock(const scene *world);

#endif
