#include "sheep_tag.h"

#include "support/bodies.h"

enum { WOLVES = 8, TICKS_PER_ORDER = 4, TICKS_PER_GROUP_ORDER = 500 };

wc3loco_map *open_sheep_tag(const bench *run)
{
    wc3loco_map *map = open_real_map(run->shared, "sheep-tag", wc3loco_default_map_def(""));
    MUST(wc3loco_prepare_body(wc3loco_get_map_world(map), SMALL));
    MUST(wc3loco_prepare_body(wc3loco_get_map_world(map), LARGE));
    return map;
}

sheep_tag begin_sheep_tag(wc3loco_world *world)
{
    sheep_tag match = {.world = world, .seed = 1};
    wc3loco_unit_def def = wc3loco_default_unit_def();
    for (int32_t i = 0; i < SHEEP_TAG_UNITS; i++) {
        def.body = i < WOLVES ? LARGE : SMALL;
        def.gait.speed = 380;
        def.owner = i;
        def.position = random_place(world, def.body, &match.seed);
        MUST(wc3loco_add_unit(world, &def, &match.units[i]));
    }
    return match;
}

void play_tick(sheep_tag *match)
{
    wc3loco_world_info info;
    MUST(wc3loco_get_world_info(match->world, &info));
    const wc3loco_order order = wc3loco_move_order(random_place(match->world, SMALL, &match->seed));
    if (info.step_count % TICKS_PER_GROUP_ORDER == 0)
        MUST(wc3loco_order_group(match->world, match->units, SHEEP_TAG_UNITS, order));
    else if (info.step_count % TICKS_PER_ORDER == 0)
        MUST(wc3loco_order_unit(match->world, match->units[random_below(&match->seed, SHEEP_TAG_UNITS)], order));
    MUST(wc3loco_step(match->world));
}

static void keep_farm(sheep_tag *match, wc3loco_obstacle_id farm)
{
    wc3loco_obstacle_id *oldest = &match->farms[match->farms_built % SHEEP_TAG_FARMS];
    if (match->farms_built++ >= SHEEP_TAG_FARMS)
        MUST(wc3loco_remove_obstacle(match->world, *oldest));
    *oldest = farm;
}

void build_at_a_sheep(sheep_tag *match)
{
    wc3loco_unit_state sheep;
    wc3loco_build_def farm = wc3loco_default_build_def();
    farm.builder = match->units[WOLVES + random_below(&match->seed, SHEEP_TAG_UNITS - WOLVES)];
    MUST(wc3loco_get_unit(match->world, farm.builder, &sheep));
    farm.obstacle.position = sheep.position;
    wc3loco_site site;
    const wc3loco_status status = wc3loco_build(match->world, &farm, &site);
    if (status == WC3LOCO_SITE_REFUSED)
        return;
    MUST(status);
    keep_farm(match, site.obstacle);
}

void build_anywhere(sheep_tag *match)
{
    wc3loco_obstacle_def farm = wc3loco_default_obstacle_def();
    wc3loco_obstacle_id id;
    farm.position = random_place(match->world, SMALL, &match->seed);
    MUST(wc3loco_add_obstacle(match->world, &farm, &id));
    keep_farm(match, id);
}
