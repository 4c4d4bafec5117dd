/** Repeatability: the state hash, snapshots, copies, and a self-check. */
#ifndef WC3LOCO_SNAPSHOT_H
#define WC3LOCO_SNAPSHOT_H

#include "wc3loco/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A hash of all that shapes the world's future. Within one release, the same calls give the same hash on every
 *  compiler and processor. It is cheap enough to take after every step. */
wc3loco_status wc3loco_get_hash(const wc3loco_world *world, uint64_t *hash);

/** Writes the world, its rules included, and gives the bytes used in *size. Fails with WC3LOCO_BUFFER_TOO_SMALL, which
 *  still gives *size; a null buffer with capacity 0 asks for it. */
wc3loco_status wc3loco_save_snapshot(const wc3loco_world *world, uint8_t *buffer, size_t capacity, size_t *size);

/** Replaces the world's state with a snapshot's. Ids from the time of saving are valid again. The release that saved it
 *  resumes exactly; a later one plans its units' routes afresh. It takes the snapshot's rules, and ends the host's
 *  fields and path search. Fails with a file status, or WC3LOCO_MISMATCH for a snapshot of another terrain. It keeps
 *  the prepared bodies, and patches only the cells that differ. */
wc3loco_status wc3loco_load_snapshot(wc3loco_world *world, wc3loco_bytes snapshot, wc3loco_error *error);

/** Makes a world with the same state, ids, hash and prepared bodies, but without the host's fields and path search. A
 *  null allocator means that of `world`. The copy shares only the terrain, so it may outlive its source and run on
 *  another thread. Several threads may copy one world at once, while none makes any other use of it. */
wc3loco_status wc3loco_copy_world(const wc3loco_world *world, const wc3loco_allocator *allocator, wc3loco_world **copy);

/** Gives back the memory that the world has grown to and no longer needs. It acts as loading the world's own snapshot
 *  does: play goes on bit for bit, and the host's fields and path search end. Meanwhile it needs room for a copy. */
wc3loco_status wc3loco_trim_world(wc3loco_world *world);

/** Recomputes what the world keeps up step by step, and compares. It is slow, and meant for tests and debug builds.
 *  Fails with WC3LOCO_DAMAGED, and names the broken invariant in *error. */
wc3loco_status wc3loco_check_world(const wc3loco_world *world, wc3loco_error *error);

#ifdef __cplusplus
}
#endif
#endif
