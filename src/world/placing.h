/* Puts units where the ring search finds room for them. */
#ifndef WC3LOCO_WORLD_PLACING_H
#define WC3LOCO_WORLD_PLACING_H

#include "world/units.h"

/* A unit that is placed loses its orders. With no room, nothing changes. */
wc3loco_place wc3loco__place_unit(wc3loco_world *world, uint32_t slot, vec2 point);

/* Moves a unit only if it does not fit where it is. It keeps its orders. */
wc3loco_place wc3loco__unstick_unit(wc3loco_world *world, uint32_t slot);

/* Moves the caster and spawns its images, which are reserved already. Some slot must have room. */
void wc3loco__fill_mirror_slots(wc3loco_world *world, wc3loco_unit_id caster, const wc3loco_mirror *plan,
                                int32_t chosen, wc3loco_unit_id *units);

#endif
