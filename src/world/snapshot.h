/* Motion's sections of a snapshot. Each function describes one, for every mode of the codec.
 * A reader is given a fresh world, which holds the sections before. */
#ifndef WC3LOCO_WORLD_SNAPSHOT_H
#define WC3LOCO_WORLD_SNAPSHOT_H

#include "base/codec.h"
#include "world/world.h"

/* These are durable: to change one is to make a new version of the format, and to go on reading the old. */
void wc3loco__code_groups(codec *io, wc3loco_world *world);
void wc3loco__code_units(codec *io, wc3loco_world *world);
void wc3loco__code_events(codec *io, wc3loco_world *world);

/* Work in progress. Only the release and the layout that wrote it read it, so raise this with any change to it. */
enum { MOTION_LAYOUT = 1 };
void wc3loco__code_motion(codec *io, wc3loco_world *world);
void wc3loco__code_search(codec *io, search *finder, const scene *world);
void wc3loco__code_shared_field(codec *io, shared_field *shared, const scene *world);

/* For a reader that has skipped that section: every unit begins its order again. */
void wc3loco__restart_motion(wc3loco_world *world);

/* Puts a unit that has been read on its cells. */
void wc3loco__restore_occupant(wc3loco_world *world, const unit_record *self, stance firmness);

/* Refuses lines for routes that are not whole, and counts the units in them. */
void wc3loco__audit_lines(codec *io, motion *all);

/* How a world differs from a copy that was made from scratch, or null. */
const char *wc3loco__motion_fault(const wc3loco_world *world, const wc3loco_world *copy);

#endif
