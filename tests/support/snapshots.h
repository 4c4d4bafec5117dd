/* Snapshots for tests, and forging them: the header's layout is restated here, as the docs give it. */
#ifndef SNAPSHOTS_H
#define SNAPSHOTS_H

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "wc3loco/wc3loco.h"

enum { SNAPSHOT_HEADER = 32, SECTION_HEADER = 12 };

/* The caller frees `data`. */
typedef struct saved_world {
    uint8_t *data;
    size_t size;
} saved_world;

static inline saved_world save_world(const wc3loco_world *world)
{
    saved_world saved = {0};
    (void)wc3loco_save_snapshot(world, NULL, 0, &saved.size);
    saved.data = malloc(saved.size);
    if (wc3loco_save_snapshot(world, saved.data, saved.size, &saved.size) != WC3LOCO_OK)
        abort();
    return saved;
}

static inline wc3loco_status load_world(wc3loco_world *world, saved_world saved, wc3loco_error *error)
{
    return wc3loco_load_snapshot(world, (wc3loco_bytes){saved.data, saved.size}, error);
}

static inline uint64_t hash_of(const wc3loco_world *world)
{
    uint64_t hash = 0;
    if (wc3loco_get_hash(world, &hash) != WC3LOCO_OK)
        abort();
    return hash;
}

__attribute__((nonnull)) static inline uint64_t checksum_of(const uint8_t *bytes, size_t size)
{
    return XXH64(bytes, size, 0);
}

/* Corrects the size and the checksum. */
static inline void seal_snapshot(saved_world saved)
{
    const uint64_t fields[] = {saved.size, checksum_of(saved.data + 24, saved.size - 24)};
    memcpy(saved.data + 8, fields, sizeof fields);
}

/* The contents of a section of a sound snapshot. */
static inline saved_world snapshot_section(saved_world saved, const char *tag)
{
    for (uint8_t *at = saved.data + SNAPSHOT_HEADER;;) {
        uint64_t length = 0;
        memcpy(&length, at + 4, sizeof length);
        if (memcmp(at, tag, 4) == 0)
            return (saved_world){at + SECTION_HEADER, (size_t)length};
        at += SECTION_HEADER + length;
    }
}

/* Makes it the snapshot of a release that never was, so that every reader skips its work in progress. */
static inline void disown_snapshot(saved_world saved)
{
    static const char RELEASE[16] = "no release";
    memcpy(snapshot_section(saved, "WORK").data, RELEASE, sizeof RELEASE);
    seal_snapshot(saved);
}

#endif
