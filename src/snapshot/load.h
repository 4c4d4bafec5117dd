/* Loading, copying and trimming. Each reads a snapshot into a fresh world, and they differ in where its ground comes
 * from. */
#ifndef WC3LOCO_SNAPSHOT_LOAD_H
#define WC3LOCO_SNAPSHOT_LOAD_H

#include "world/world.h"

wc3loco_status wc3loco__load_snapshot(wc3loco_world *world, wc3loco_bytes snapshot, wc3loco_error *error);

typedef enum copy_planes { WITHOUT_PLANES, WITH_PLANES } copy_planes;

/* It only reads the source. Without its planes and labels, the copy builds from scratch those that it needs. */
wc3loco_status wc3loco__copy_world(const wc3loco_world *source, const wc3loco_allocator *allocator, copy_planes planes,
                                   wc3loco_world **copy, wc3loco_error *error);

wc3loco_status wc3loco__trim_world(wc3loco_world *world);

#endif
