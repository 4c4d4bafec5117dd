/* Spacing: marchers keep clear of each other before they touch. They choose from the front to the back, each knowing
 * what those ahead will do and what those behind wish to. So a queue merges, and one that is to fall back steps aside
 * for the one behind it or, where it cannot, keeps up its pace. */
#ifndef WC3LOCO_MOTION_PLACES_MARCH_SPACING_H
#define WC3LOCO_MOTION_PLACES_MARCH_SPACING_H

#include "motion/places/march_files.h"

/* Changes a marcher's pace from the one that it wishes for, and shifts the first point of its way, as little as keeps
 * it clear. The marchers must be listed from the front. */
void wc3loco__keep_spacing(const motion_context *context, const column *all, uint32_t index, file_route *way);

#endif
