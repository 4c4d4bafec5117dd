/* Finds units by where they are. */
#ifndef WC3LOCO_WORLD_UNIT_SEARCH_H
#define WC3LOCO_WORLD_UNIT_SEARCH_H

#include "world/world.h"

/* Adds the units that a valid filter finds in a valid area to world->found, which has room for them. */
void wc3loco__collect_units(wc3loco_world *world, wc3loco_area area, const wc3loco_unit_filter *filter);

/* Of the same units, the nearest; or NO_SLOT. It uses world->found. */
uint32_t wc3loco__nearest_unit(wc3loco_world *world, wc3loco_area area, const wc3loco_unit_filter *filter);

#endif
