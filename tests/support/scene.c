#include "support/test.h"

enum { MAX_SCENES = 256, FIELD_SIDE = 64, FIELD_VERTICES = 17 * 17 };

static struct {
    wc3loco_terrain *terrain;
    wc3loco_world *world;
} scenes[MAX_SCENES];
static size_t scene_count;

wc3loco_world *world_from_terrain(const wc3loco_terrain_def *def, const wc3loco_rules *rules)
{
    assert_true(scene_count < MAX_SCENES);
    assert_ok(wc3loco_create_terrain(def, &scenes[scene_count].terrain));
    wc3loco_world_def world = wc3loco_default_world_def();
    world.terrain = scenes[scene_count].terrain;
    world.allocator = def->allocator;
    if (rules)
        world.rules = *rules;
    assert_ok(wc3loco_create_world(&world, &scenes[scene_count].world));
    return scenes[scene_count++].world;
}

wc3loco_world *open_world(int32_t width, int32_t height, const wc3loco_rules *rules)
{
    wc3loco_terrain_def def = wc3loco_default_terrain_def();
    def.width = width;
    def.height = height;
    return world_from_terrain(&def, rules);
}

wc3loco_world *field_world(const wc3loco_rules *rules)
{
    float ground[FIELD_VERTICES];
    for (size_t i = 0; i < COUNT(ground); i++)
        ground[i] = FIELD_GROUND;
    wc3loco_terrain_def def = wc3loco_default_terrain_def();
    def.width = def.height = FIELD_SIDE;
    def.origin = xy(-1024, -1024);
    def.ground = ground;
    return world_from_terrain(&def, rules);
}

int destroy_scenes(void **state)
{
    (void)state;
    for (; scene_count > 0; scene_count--) {
        wc3loco_destroy_world(scenes[scene_count - 1].world);
        wc3loco_destroy_terrain(scenes[scene_count - 1].terrain);
    }
    return 0;
}

static wc3loco_vec2 centre_in(const wc3loco_world *world, int32_t x, int32_t y)
{
    wc3loco_world_info info;
    wc3loco_terrain_info terrain;
    assert_ok(wc3loco_get_world_info(world, &info));
    assert_ok(wc3loco_get_terrain_info(info.terrain, &terrain));
    return xy(terrain.origin.x + centre(x, y).x, terrain.origin.y + centre(x, y).y);
}

void forbid_cells(wc3loco_world *world, int32_t x0, int32_t y0, int32_t x1, int32_t y1, wc3loco_cell_flags flags)
{
    for (int32_t y = y0; y <= y1; y++)
        for (int32_t x = x0; x <= x1; x++)
            assert_ok(wc3loco_set_terrain_flags(world, centre_in(world, x, y), flags, true));
}

void block_cells(wc3loco_world *world, int32_t x0, int32_t y0, int32_t x1, int32_t y1)
{
    forbid_cells(world, x0, y0, x1, y1, WC3LOCO_UNWALKABLE);
}

wc3loco_obstacle_id add_block(wc3loco_world *world, int32_t x0, int32_t y0, int32_t x1, int32_t y1)
{
    wc3loco_obstacle_def def = wc3loco_default_obstacle_def();
    def.texture = wc3loco_solid_texture(x1 - x0 + 1, y1 - y0 + 1);
    def.position = centre_in(world, x0 + def.texture.width / 2, y0 + def.texture.height / 2);
    wc3loco_obstacle_id obstacle;
    assert_ok(wc3loco_add_obstacle(world, &def, &obstacle));
    return obstacle;
}

wc3loco_unit_id add_unit_at(wc3loco_world *world, wc3loco_body body, wc3loco_vec2 position)
{
    wc3loco_unit_def def = wc3loco_default_unit_def();
    def.body = body;
    def.position = position;
    def.relocate = false;
    wc3loco_unit_id unit;
    assert_ok(wc3loco_add_unit(world, &def, &unit));
    return unit;
}

wc3loco_unit_state unit_state(const wc3loco_world *world, wc3loco_unit_id unit)
{
    wc3loco_unit_state state;
    assert_ok(wc3loco_get_unit(world, unit, &state));
    return state;
}
