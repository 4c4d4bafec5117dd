/* The memory of a match, and what loading the largest map takes. Both count what the library asks of its allocator. */
#include <stdlib.h>

#include "bench.h"

enum { UNITS = 24, WOLVES = 8, TICKS = 20000, TICKS_PER_ORDER = 4, TICKS_PER_GROUP_ORDER = 500, TICKS_PER_FARM = 20 };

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

/* Ten minutes in which sheep and wolves cross the whole map, alone and in packs, and the sheep build farms. */
static void play_match(wc3loco_world *world)
{
    uint64_t seed = 1;
    wc3loco_unit_id units[UNITS];
    wc3loco_unit_def def = wc3loco_default_unit_def();
    for (int32_t i = 0; i < UNITS; i++) {
        def.body.collision_size = i < WOLVES ? 32 : 16;
        def.gait.speed = 380;
        def.owner = i;
        def.position = random_place(world, def.body, &seed);
        MUST(wc3loco_add_unit(world, &def, &units[i]));
    }
    for (int32_t tick = 0; tick < TICKS; tick++) {
        const wc3loco_order order = wc3loco_move_order(random_place(world, def.body, &seed));
        if (tick % TICKS_PER_GROUP_ORDER == 0)
            MUST(wc3loco_order_group(world, units, UNITS, order));
        else if (tick % TICKS_PER_ORDER == 0)
            MUST(wc3loco_order_unit(world, units[random_below(&seed, UNITS)], order));
        if (tick % TICKS_PER_FARM == 0) {
            wc3loco_unit_state sheep;
            wc3loco_build_def farm = wc3loco_default_build_def();
            farm.builder = units[WOLVES + random_below(&seed, UNITS - WOLVES)];
            MUST(wc3loco_get_unit(world, farm.builder, &sheep));
            farm.obstacle.position = sheep.position;
            wc3loco_site site;
            const wc3loco_status status = wc3loco_build(world, &farm, &site);
            MUST(status == WC3LOCO_SITE_REFUSED || status == WC3LOCO_NO_ROOM ? WC3LOCO_OK : status);
        }
        MUST(wc3loco_step(world));
    }
}

static void match_row(const bench *run)
{
    wc3loco_map *first = open_real_map(run->shared, "sheep-tag", wc3loco_default_map_def(""));
    wc3loco_world_info info;
    MUST(wc3loco_get_world_info(wc3loco_get_map_world(first), &info));
    meter used = {0};
    wc3loco_map_def def = metered_def(&used);
    def.terrain = info.terrain;
    wc3loco_map *second = open_real_map(run->shared, "sheep-tag", def);
    play_match(wc3loco_get_map_world(second));
    MUST(wc3loco_get_world_info(wc3loco_get_map_world(second), &info));
    print_row(run->shared ? "A 24-unit match on sheep-tag, terrain shared"
                          : "A 24-unit match on the demo map, terrain shared",
              "16 MiB", "%.1f MiB at its peak, with %zu obstacles", (double)used.peak / MIB, info.obstacle_count);
    wc3loco_close_map(second);
    wc3loco_close_map(first);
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
    match_row(run);
    load_row(run);
}
