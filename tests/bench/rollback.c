/* Saving, rolling back and copying a match. */
#include <stdlib.h>

#include "sheep_tag.h"

enum { ROUNDS = 500, TICKS_BACK = 10, FARMS_BACK = 3, MATCHES = 200, MOST_BYTES = 16 << 20 };

static uint64_t hash_of(const wc3loco_world *world)
{
    uint64_t hash = 0;
    MUST(wc3loco_get_hash(world, &hash));
    return hash;
}

/* The match goes on between rounds, so the snapshots catch it at all that it does. */
static void rollback_row(const bench *run, wc3loco_world *world)
{
    sheep_tag match = begin_sheep_tag(world);
    while (match.farms_built < SHEEP_TAG_FARMS)
        build_anywhere(&match);
    uint8_t *bytes = must_allocate(MOST_BYTES, 1);
    size_t size = 0;
    double saving = 0;
    double loading = 0;
    double worst = 0;
    for (int32_t round = 0; round < ROUNDS; round++) {
        for (int32_t tick = 0; tick < TICKS_BACK; tick++)
            play_tick(&match);
        double start = cpu_seconds();
        MUST(wc3loco_save_snapshot(world, bytes, MOST_BYTES, &size));
        saving += (cpu_seconds() - start) / ROUNDS;
        MUST(wc3loco_step(world));
        const uint64_t expected = hash_of(world);
        sheep_tag undone = match;
        for (int32_t tick = 1; tick < TICKS_BACK; tick++) {
            if (tick <= FARMS_BACK)
                build_anywhere(&undone);
            play_tick(&undone);
        }
        start = cpu_seconds();
        MUST(wc3loco_load_snapshot(world, (wc3loco_bytes){bytes, size}, NULL));
        MUST(wc3loco_step(world));
        const double seconds = cpu_seconds() - start;
        loading += seconds / ROUNDS;
        worst = seconds > worst ? seconds : worst;
        if (hash_of(world) != expected)
            give_up(EXIT_WRONG, "a match plays on differently after a rollback");
    }
    free(bytes);
    print_row("Roll back 10 steps and 3 farms, and step", "F / 20", "F / %.0f (%.0f us; at worst %.0f us)",
              run->field / loading, loading * 1e6, worst * 1e6);
    print_row("Save that match, with 1,000 farms and 24 units", "F / 100", "F / %.0f (%.0f us, %zu KiB)",
              run->field / saving, saving * 1e6, size >> 10);
}

/* All are kept, so that each gets new memory from the system, as on a server. */
static void copy_row(const bench *run, const wc3loco_world *prepared)
{
    wc3loco_world *matches[MATCHES];
    const double start = cpu_seconds();
    for (int32_t i = 0; i < MATCHES; i++)
        MUST(wc3loco_copy_world(prepared, NULL, &matches[i]));
    const double mean = (cpu_seconds() - start) / MATCHES;
    for (int32_t i = 0; i < MATCHES; i++) {
        if (hash_of(matches[i]) != hash_of(prepared))
            give_up(EXIT_WRONG, "a copy differs from its source");
        wc3loco_destroy_world(matches[i]);
    }
    print_row("Start one more match, with two bodies prepared", "F / 8", "F / %.1f (%.0f us)", run->field / mean,
              mean * 1e6);
}

void rollback_rows(bench *run)
{
    wc3loco_map *map = open_sheep_tag(run);
    copy_row(run, wc3loco_get_map_world(map));
    rollback_row(run, wc3loco_get_map_world(map));
    wc3loco_close_map(map);
}
