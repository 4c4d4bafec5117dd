/* Which cells units cover, in two layers. Nothing is stored for each cell but bits. */
#ifndef WC3LOCO_PATHING_OCCUPANCY_H
#define WC3LOCO_PATHING_OCCUPANCY_H

#include "pathing/occupants.h"

void wc3loco__occupancy_init(occupancy *units, const frame *map);
void wc3loco__occupancy_free(occupancy *units, const wc3loco_allocator *allocator);

/* After these, nothing below can fail for those slots and that layer. */
wc3loco_status wc3loco__occupancy_reserve_slots(occupancy *units, const wc3loco_allocator *allocator, size_t slots);
wc3loco_status wc3loco__occupancy_reserve_layer(occupancy *units, const wc3loco_allocator *allocator, layer_kind layer);

/* A body may be anywhere, even far off the map, and on top of others. One of LAYER_NONE covers nothing. */
void wc3loco__occupancy_enter(occupancy *units, uint32_t slot, layer_kind layer, int32_t side, cell at,
                              stance firmness);
void wc3loco__occupancy_leave(occupancy *units, uint32_t slot);
void wc3loco__occupancy_move(occupancy *units, uint32_t slot, cell to, stance firmness);

/* Takes every body off, at a cost that does not grow with the map. It gives a list that can put them back. */
uint32_t wc3loco__occupancy_lift_all(occupancy *units);
void wc3loco__occupancy_put_back(occupancy *units, uint32_t lifted);

/* Moves a body's entry and none of its bits; see slide.h. */
void wc3loco__occupancy_change_bin(occupancy *units, uint32_t slot, cell to);

#endif
