/* The memory of a match, and what loading the largest map takes. Both count what the library asks of its allocator. */
#include <stdlib.h>

#include "sheep_tag.h"

enum { TICKS_PER_FARM = 20 };

static const double MIB = 1 << 20;

typedef struct meter {
    size_t bytes, peak;
} meter;

typedef union block_header {
    size_t size;
    max_align_t alignment;
} block_header;

static void *allocate(void *user_data, size_t size)
{
    meter *used = user_data;
    block_header *block = malloc(sizeof *block + size);
    if (!block)
        return NULL;
    block->size = size;
    used->bytes += size;
    used->peak = used->bytes > used->peak ? used->bytes : used->peak;
    return block + 1;
}

static void release(void *user_data, void *memory)
{
    meter *used = user_data;
    block_header *block = (block_header *)memory - 1;
    used->bytes -= block->size;
    free(block);
}

static wc3loco_map_def metered_def(meter *used)
{
    wc3loco_map_def def = wc3loco_default_map_def("");
    def.allocator = (wc3loco_allocator){allocate, release, used};
    return def;
}

static void play_ticks(sheep_tag *match, int32_t ticks, void (*build)(sheep_tag *match))
{
    for (int32_t tick = 0; tick < ticks; tick++) {
        if (build && tick % TICKS_PER_FARM == 0)
            build(match);
        play_tick(match);
    }
}

static sheep_tag metered_match(const wc3loco_world *prepared, meter *used)
{
    wc3loco_world *world = NULL;
    MUST(wc3loco_copy_world(prepared, &(wc3loco_allocator){allocate, release, used}, &world));
    return begin_sheep_tag(world);
}

static void match_row(const bench *run, const wc3loco_world *prepared)
{
    meter used = {0};
    sheep_tag match = metered_match(prepared, &used);
    play_ticks(&match, 10 * TICKS_A_MINUTE, build_at_a_sheep);
    print_row(run->shared ? "Each further 24-unit match on sheep-tag" : "Each further 24-unit match on the demo map",
              "5 MiB", "%.1f MiB at its peak, with %d farms", (double)used.peak / MIB, (int)match.farms_built);
    wc3loco_destroy_world(match.world);
}

/* Both ends are measured after a minute of play without farms, which takes back the room that routes need. */
static void trim_row(const wc3loco_world *prepared)
{
    meter used = {0};
    sheep_tag match = metered_match(prepared, &used);
    play_ticks(&match, TICKS_A_MINUTE, NULL);
    const double start = (double)used.bytes / MIB;
    play_ticks(&match, 120 * TICKS_A_MINUTE, build_anywhere);
    for (int32_t i = 0; i < SHEEP_TAG_FARMS; i++)
        MUST(wc3loco_remove_obstacle(match.world, match.farms[i]));
    const double grown = (double)used.bytes / MIB;
    MUST(wc3loco_trim_world(match.world));
    play_ticks(&match, TICKS_A_MINUTE, NULL);
    const double end = (double)used.bytes / MIB;
    print_row("The same after two hours of moving farms, trimmed", "start + 20%",
              "%+.0f%% (%.1f MiB at the start, %.1f before the trim, %.1f after)", 100 * (end / start - 1), start,
              grown, end);
    wc3loco_destroy_world(match.world);
}

static void load_row(const bench *run)
{
    meter used = {0};
    const double start = cpu_seconds();
    wc3loco_map *map = open_real_map(run->shared, "mcfc", metered_def(&used));
    const double seconds = cpu_seconds() - start;
    wc3loco_close_map(map);
    print_row(run->shared ? "Load mcfc with the game's tables" : "Load the demo map", "1 s, 200 MiB",
              "%.3f s, %.1f MiB at its peak", seconds, (double)used.peak / MIB);
}

void memory_rows(bench *run)
{
    wc3loco_map *map = open_sheep_tag(run);
    match_row(run, wc3loco_get_map_world(map));
    trim_row(wc3loco_get_map_world(map));
    wc3loco_close_map(map);
    load_row(run);
}
