/** Repeatability: the state hash, snapshots, and a self-check. */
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
 *  fields and path search. Fails with a file status, or WC3LOCO_MISMATCH for a snapshot of another terrain. */
wc3loco_status wc3loco_load_snapshot(wc3loco_world *world, wc3loco_bytes snapshot, wc3loco_error *error);

/** Recomputes what the world keeps up step by step, and compares. It is slow, and meant for tests and debug builds.
 *  Fails with WC3LOCO_DAMAGED, and names the broken invariant in *error. */
wc3loco_status wc3loco_check_world(const wc3loco_world *world, wc3loco_error *error);

#ifdef __cplusplus
}
#endif
#endif
