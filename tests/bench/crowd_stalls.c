/* Legal loads on many units that could stall a tick. */
#include <math.h>
#include <stdlib.h>

#include "crowd.h"
#include "loads.h"
#include "support/bodies.h"

enum { ORDERED = 1000, MOVING = 4000, WATCHED_STEPS = 200, LARGE_SIDE = 1920 };

static void print_stall(const bench *run, const char *work, double call, double step)
{
    print_row(work, "F / 4", "F / %.1f (the call %.2f ms, the step %.2f ms)", run->field / fmax(call, step), call * 1e3,
              step * 1e3);
}

static void group_order_row(const bench *run, const char *work, wc3loco_world *world, const wc3loco_unit_id *units,
                            wc3loco_vec2 goal)
{
    MUST(wc3loco_prepare_body(world, SMALL));
    const double start = cpu_seconds();
    MUST(wc3loco_order_group(world, units, ORDERED, wc3loco_move_order(goal)));
    const double call = cpu_seconds() - start;
    print_stall(run, work, call, worst_step(world, WATCHED_STEPS));
}

static void stack_units(wc3loco_world *world, wc3loco_unit_def def, wc3loco_unit_id *units)
{
    def.position = point_of((spot){256, 256});
    def.relocate = false;
    for (int32_t i = 0; i < ORDERED; i++)
        MUST(wc3loco_add_unit(world, &def, &units[i]));
}

void stack_rows(bench *run)
{
    drawn_world made;
    draw_world(&made, 512, NULL, wc3loco_default_rules());
    wc3loco_unit_id units[ORDERED];
    stack_units(made.world, wc3loco_default_unit_def(), units);
    group_order_row(run, "A group order for 1,000 stacked on one point", made.world, units, point_of((spot){400, 300}));
    destroy_drawn_world(&made);
}

/* A lane 4 wide that winds to and fro, beside a yard. */
static bool is_beside_lane(int32_t x, int32_t y)
{
    const bool at_bend = y / 64 % 2 ? x >= 200 && x < 204 : x >= LARGE_SIDE - 4;
    return x >= 196 && !(y % 64 < 4 && (x >= 200 || y < 4)) && !at_bend;
}

void long_lane_rows(bench *run)
{
    drawn_world made;
    draw_world(&made, LARGE_SIDE, is_beside_lane, wc3loco_default_rules());
    wc3loco_unit_id units[ORDERED];
    for (int32_t i = 0; i < ORDERED; i++)
        units[i] = add_walker(made.world, point_of((spot){10 + i % 40 * 4, 10 + i / 40 * 4}));
    group_order_row(run, "A group order for 1,000 into a long lane", made.world, units, point_of((spot){1000, 642}));
    destroy_drawn_world(&made);
}

void many_farm_rows(bench *run)
{
    enum { FARMS = 200, SETTLING_STEPS = 300 };
    wc3loco_world_def def = wc3loco_default_world_def();
    def.terrain = run->crowded->terrain;
    wc3loco_world *world = NULL;
    MUST(wc3loco_create_world(&def, &world));
    uint64_t seed = 1;
    for (int32_t i = 0; i < MOVING; i++) {
        const wc3loco_unit_id unit = add_walker(world, random_place(world, SMALL, &seed));
        MUST(wc3loco_order_unit(world, unit, wc3loco_patrol_order(random_place(world, SMALL, &seed))));
    }
    (void)worst_step(world, SETTLING_STEPS);
    wc3loco_obstacle_def farms[FARMS];
    for (int32_t i = 0; i < FARMS; i++) {
        farms[i] = wc3loco_default_obstacle_def();
        farms[i].position = random_place(world, SMALL, &seed);
    }
    wc3loco_obstacle_id ids[FARMS];
    double start = cpu_seconds();
    for (int32_t i = 0; i < FARMS; i++)
        MUST(wc3loco_add_obstacle(world, &farms[i], &ids[i]));
    double calls = cpu_seconds() - start;
    print_stall(run, "200 farms in one tick, with 4,000 units under way", calls, worst_step(world, WATCHED_STEPS));
    start = cpu_seconds();
    for (int32_t i = 0; i < FARMS; i++)
        MUST(wc3loco_remove_obstacle(world, ids[i]));
    calls = cpu_seconds() - start;
    print_stall(run, "  all removed in one tick", calls, worst_step(world, WATCHED_STEPS));
    wc3loco_destroy_world(world);
}

void flyer_heap_rows(bench *run)
{
    enum { MOST_STEPS = 10000 };
    const wc3loco_rules rules = wc3loco_retail_rules();
    drawn_world made;
    draw_world(&made, 512, NULL, rules);
    wc3loco_unit_def def = wc3loco_default_unit_def();
    def.body = FLYER;
    def.repulsion.enabled = true;
    wc3loco_unit_id units[ORDERED];
    stack_units(made.world, def, units);
    double worst = 0;
    int32_t steps = 0;
    for (int32_t quiet_steps = 0; quiet_steps < 2 && steps < MOST_STEPS; steps++)
        quiet_steps = timed_step(made.world, &worst).units_stepped > 0 ? 0 : quiet_steps + 1;
    print_row("Worst step as 1,000 idle flyers on one point part", "F / 4", "F / %.1f (%.2f ms); %s after %.0f s",
              run->field / worst, worst * 1e3, steps < MOST_STEPS ? "at rest" : "still adrift",
              steps * (double)rules.tick);
    destroy_drawn_world(&made);
}
