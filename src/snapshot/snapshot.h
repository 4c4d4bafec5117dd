/* Saves and hashes a world: a header, and then each section in turn. */
#ifndef WC3LOCO_SNAPSHOT_SNAPSHOT_H
#define WC3LOCO_SNAPSHOT_SNAPSHOT_H

#include "base/codec.h"
#include "world/world.h"

uint64_t wc3loco__hash_world(const wc3loco_world *world);
wc3loco_status wc3loco__save_snapshot(const wc3loco_world *world, uint8_t *buffer, size_t capacity, size_t *size);

/* Checks the header and the checksum, and gives the reader its version. */
wc3loco_status wc3loco__read_header(codec *io, const wc3loco_terrain *terrain);

#endif
