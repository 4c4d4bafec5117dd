/* Actions on a unit that span modules. */
#ifndef WC3LOCO_WORLD_UNITS_H
#define WC3LOCO_WORLD_UNITS_H

#include "motion/units/units.h"
#include "world/world.h"

/* Where a unit can be, as its body, pathing and regard for other units have it. It does not block itself. */
space wc3loco__unit_space(const wc3loco_world *world, uint32_t slot);

/* After this, `count` units of this body can be spawned without failing. */
wc3loco_status wc3loco__reserve_units(wc3loco_world *world, wc3loco_body body, uint32_t count);

/* Adds a unit just where a valid def puts it. */
wc3loco_unit_id wc3loco__spawn_unit(wc3loco_world *world, const wc3loco_unit_def *def);

/* One that would add the unit as it now is. */
wc3loco_unit_def wc3loco__current_def(const wc3loco_world *world, uint32_t slot);

/* Puts a unit somewhere unchecked. It keeps its orders. */
void wc3loco__put_unit(wc3loco_world *world, uint32_t slot, vec2 position);

void wc3loco__cancel_orders(wc3loco_world *world, uint32_t slot);

/* Gives a unit another body or other switches. If `relocates`, it is put where it then fits, or the call fails with
 * WC3LOCO_NO_ROOM. */
wc3loco_status wc3loco__reshape_unit(wc3loco_world *world, uint32_t slot, passage shape, bool relocates);

static inline unit_record *unit_at(wc3loco_world *world, uint32_t slot)
{
    return &world->motion.units.items[slot];
}

/* For the list of changes. It returns WC3LOCO_OK, to end a call. */
static inline wc3loco_status note_change(wc3loco_world *world, uint32_t slot, wc3loco_change_flags flags)
{
    journal_note(&world->motion.units.journal, slot, flags);
    return WC3LOCO_OK;
}

#endif
