/* Farms that go up and come down, each followed by a question that needs the region labels brought up to date. */
#include <stdlib.h>

#include "bench.h"

enum { STANDING = 500, FARMS = 10000 };

static void ask(wc3loco_world *world, wc3loco_body body, wc3loco_vec2 from, wc3loco_vec2 to)
{
    bool reachable;
    MUST(wc3loco_test_reachable(world, body, from, to, &reachable));
}

/* The mean time of one change. It leaves the world as it was. */
static double time_farms(wc3loco_world *world)
{
    const wc3loco_body body = wc3loco_default_path_def().body;
    wc3loco_vec2 *sites = must_allocate(FARMS, sizeof *sites);
    uint64_t seed = 1;
    for (int32_t i = 0; i < FARMS; i++)
        sites[i] = random_place(world, body, &seed);
    ask(world, body, sites[0], sites[1]);
    wc3loco_obstacle_id standing[STANDING];
    wc3loco_obstacle_def farm = wc3loco_default_obstacle_def();
    const double start = cpu_seconds();
    for (int32_t i = 0; i < FARMS + STANDING; i++) {
        if (i >= STANDING) {
            MUST(wc3loco_remove_obstacle(world, standing[i % STANDING]));
            ask(world, body, sites[0], sites[i - STANDING]);
        }
        if (i < FARMS) {
            farm.position = sites[i];
            MUST(wc3loco_add_obstacle(world, &farm, &standing[i % STANDING]));
            ask(world, body, sites[0], sites[1]);
        }
    }
    const double mean = (cpu_seconds() - start) / (2 * FARMS);
    free(sites);
    return mean;
}

void farm_rows(bench *run)
{
    double mean = 0;
    for (int32_t i = 0; i < run->stage_count; i++)
        mean += time_farms(run->stages[i].world) / run->stage_count;
    print_row("Add or remove a farm, until the next query", "Q / 200", "Q / %.0f (%.2f us)", run->query / mean,
              mean * 1e6);

    double large;
    if (run->shared) {
        wc3loco_map *map = open_real_map(run->shared, "mcfc", wc3loco_default_map_def(""));
        large = time_farms(wc3loco_get_map_world(map));
        wc3loco_close_map(map);
    } else {
        stage generated = generate_stage(1, 1920, 0);
        large = time_farms(generated.world);
        destroy_stage(&generated);
    }
    print_row(run->shared ? "The same on mcfc" : "The same on 1,920 x 1,920 cells", "Q / 200", "Q / %.0f (%.2f us)",
              run->query / large, large * 1e6);
}
