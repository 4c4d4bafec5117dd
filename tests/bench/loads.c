#include "loads.h"

#include <math.h>
#include <stdlib.h>

void draw_world(drawn_world *made, int32_t side, bool (*is_wall)(int32_t x, int32_t y), wc3loco_rules rules)
{
    uint8_t *cells = must_allocate((size_t)side * (size_t)side, 1);
    for (int32_t i = 0; is_wall && i < side * side; i++)
        cells[i] = is_wall(i % side, i / side) ? WC3LOCO_UNWALKABLE : 0;
    wc3loco_terrain_def ground = wc3loco_default_terrain_def();
    ground.width = ground.height = side;
    ground.cells = cells;
    MUST(wc3loco_create_terrain(&ground, &made->terrain));
    free(cells);
    made->book = (ledger){0};
    wc3loco_world_def def = wc3loco_default_world_def();
    def.terrain = made->terrain;
    def.rules = rules;
    def.allocator = ledger_allocator(&made->book);
    MUST(wc3loco_create_world(&def, &made->world));
}

void destroy_drawn_world(drawn_world *made)
{
    wc3loco_destroy_world(made->world);
    wc3loco_destroy_terrain(made->terrain);
}

wc3loco_unit_id add_walker(wc3loco_world *world, wc3loco_vec2 position)
{
    wc3loco_unit_def def = wc3loco_default_unit_def();
    def.position = position;
    wc3loco_unit_id unit;
    MUST(wc3loco_add_unit(world, &def, &unit));
    return unit;
}

wc3loco_counters timed_step(wc3loco_world *world, double *worst)
{
    const double start = cpu_seconds();
    MUST(wc3loco_step(world));
    *worst = fmax(*worst, cpu_seconds() - start);
    wc3loco_counters counters;
    MUST(wc3loco_get_counters(world, &counters));
    return counters;
}

double worst_step(wc3loco_world *world, int32_t steps)
{
    double worst = 0;
    for (int32_t i = 0; i < steps; i++)
        timed_step(world, &worst);
    return worst;
}
