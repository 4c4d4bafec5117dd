/* The self-check. A snapshot holds only what cannot be derived, and loading one checks every range and reference. So
 * the world is saved and loaded, and all that it keeps up step by step is compared with the copy's, made from scratch.
 */
#ifndef WC3LOCO_SNAPSHOT_CHECK_H
#define WC3LOCO_SNAPSHOT_CHECK_H

#include "world/world.h"

wc3loco_status wc3loco__check_world(const wc3loco_world *world, wc3loco_error *error);

#endif
