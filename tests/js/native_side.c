/* The native side of bench.ts, on the scene that it wrote to a folder. It prints the seconds of all ticks, the hash
 * after them, the seconds of all queries, and the number of their points. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "bench/clock.h"
#include "wc3loco/wc3loco.h"

enum { MOST_BYTES = 1 << 24, MOST_POINTS = 1024 };

static void require(bool holds)
{
    if (!holds)
        abort();
}

static size_t read_whole(const char *path, void *into)
{
    FILE *file = fopen(path, "rb");
    require(file);
    const size_t size = fread(into, 1, MOST_BYTES, file);
    require(fclose(file) == 0 && size < MOST_BYTES);
    return size;
}

static void time_ticks(wc3loco_world *world, wc3loco_bytes snapshot, long ticks)
{
    uint64_t hash = 0;
    require(wc3loco_load_snapshot(world, snapshot, NULL) == WC3LOCO_OK);
    const double start = cpu_seconds();
    for (long i = 0; i < ticks; i++)
        require(wc3loco_step(world) == WC3LOCO_OK);
    const double seconds = cpu_seconds() - start;
    require(wc3loco_get_hash(world, &hash) == WC3LOCO_OK);
    printf("%.9f %" PRIu64 " ", seconds, hash);
}

static void time_queries(wc3loco_world *world, const wc3loco_vec2 *ends, size_t count)
{
    static wc3loco_vec2 points[MOST_POINTS];
    size_t total = 0;
    const double start = cpu_seconds();
    for (size_t i = 0; i + 1 < count; i += 2) {
        wc3loco_path_def def = wc3loco_default_path_def();
        wc3loco_path path;
        def.from = ends[i];
        def.to = ends[i + 1];
        require(wc3loco_find_path(world, &def, points, MOST_POINTS, &path) == WC3LOCO_OK);
        total += path.count;
    }
    printf("%.9f %zu\n", cpu_seconds() - start, total);
}

/* The arguments are the map's width in cells, and the ticks. The first round warms the caches. */
int main(int argc, char **argv)
{
    static uint8_t cells[MOST_BYTES];
    static uint8_t snapshot[MOST_BYTES];
    static wc3loco_vec2 ends[MOST_BYTES / sizeof(wc3loco_vec2)];
    require(argc == 3);
    wc3loco_terrain_def ground = wc3loco_default_terrain_def();
    ground.width = (int32_t)strtol(argv[1], NULL, 10);
    require(ground.width > 0);
    ground.height = (int32_t)read_whole("cells", cells) / ground.width;
    ground.cells = cells;
    wc3loco_terrain *terrain = NULL;
    require(wc3loco_create_terrain(&ground, &terrain) == WC3LOCO_OK);
    wc3loco_world_def def = wc3loco_default_world_def();
    def.terrain = terrain;
    wc3loco_world *world = NULL;
    require(wc3loco_create_world(&def, &world) == WC3LOCO_OK);
    for (int round = 0; round < 2; round++) {
        time_ticks(world, (wc3loco_bytes){snapshot, read_whole("snapshot", snapshot)}, strtol(argv[2], NULL, 10));
        time_queries(world, ends, read_whole("ends", ends) / sizeof *ends);
    }
    wc3loco_destroy_world(world);
    wc3loco_destroy_terrain(terrain);
    return 0;
}
