/* Worlds of the seeded match, for the suites of this folder. */
#ifndef WORLDS_H
#define WORLDS_H

#include <stdio.h>

#include "support/game_match.h"
#include "support/match_queries.h"
#include "support/snapshots.h"
#include "support/test.h"

#define HEAP ((wc3loco_allocator){0})

/* The suite's setup makes it, and its teardown destroys it. */
static wc3loco_terrain *match_terrain;

static inline int make_match_terrain(void **state)
{
    (void)state;
    return (int)match_create_terrain(HEAP, &match_terrain);
}

static inline int destroy_match_terrain(void **state)
{
    (void)state;
    wc3loco_destroy_terrain(match_terrain);
    return 0;
}

/* The caller destroys it. */
static inline wc3loco_world *match_after(bool retail, uint64_t match, uint64_t ticks)
{
    wc3loco_world *world = NULL;
    assert_ok(match_create_world(match_terrain, retail, HEAP, &world));
    assert_ok(match_play(world, match, ticks));
    return world;
}

/* Both presets under both movers. Play them with game_match_play_tick(), which adds way gates to the match. */
enum { VARIANTS = 4 };

static inline wc3loco_world *blank_variant(int32_t variant)
{
    wc3loco_world *world = NULL;
    assert_ok((variant < 2 ? match_create_world : game_match_create_world)(match_terrain, variant % 2, HEAP, &world));
    return world;
}

static inline void assert_sound(const wc3loco_world *world)
{
    wc3loco_error error;
    if (wc3loco_check_world(world, &error) != WC3LOCO_OK)
        fail_msg("at tick %d: %s", (int)match_info(world).step_count, error.cause);
}

static inline void assert_alike(const wc3loco_world *a, const wc3loco_world *b)
{
    if (match_outlook(a) != match_outlook(b) || hash_of(a) != hash_of(b))
        fail_msg("the worlds differ at tick %d", (int)match_info(a).step_count);
}

static inline void assert_loads(wc3loco_world *world, saved_world saved)
{
    wc3loco_error error;
    if (load_world(world, saved, &error) != WC3LOCO_OK)
        fail_msg("at byte %d: %s", (int)error.offset, error.cause);
}

/* A kept sample. The caller frees `data`. */
static inline saved_world read_snapshot(const char *path)
{
    enum { MOST_BYTES = 1 << 16 };
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    saved_world saved = {.data = malloc(MOST_BYTES)};
    saved.size = fread(saved.data, 1, MOST_BYTES, file);
    assert_int_equal(fclose(file), 0);
    return saved;
}

static inline void copy_world(const wc3loco_world *from, wc3loco_world *to)
{
    const saved_world saved = save_world(from);
    assert_loads(to, saved);
    free(saved.data);
}

#endif
