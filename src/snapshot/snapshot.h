/* Saves, loads and hashes a world: a header, and then each section in turn. */
#ifndef WC3LOCO_SNAPSHOT_SNAPSHOT_H
#define WC3LOCO_SNAPSHOT_SNAPSHOT_H

#include "world/world.h"

uint64_t wc3loco__hash_world(const wc3loco_world *world);
wc3loco_status wc3loco__save_snapshot(const wc3loco_world *world, uint8_t *buffer, size_t capacity, size_t *size);
wc3loco_status wc3loco__load_snapshot(wc3loco_world *world, wc3loco_bytes snapshot, wc3loco_error *error);

/* Makes a world from a snapshot, with the terrain and the allocator of another. */
wc3loco_status wc3loco__read_snapshot(const wc3loco_world *like, wc3loco_bytes snapshot, wc3loco_world **made,
                                      wc3loco_error *error);

#endif
