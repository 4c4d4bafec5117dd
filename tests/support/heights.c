#include "support/heights.h"

#include <string.h>

#include "support/test.h"

enum { SIDE = 64, COLUMNS = 17, VERTICES = COLUMNS * COLUMNS };

typedef struct land {
    uint8_t cells[SIDE * SIDE], flags[VERTICES];
    float ground[VERTICES], water[VERTICES];
} land;

static wc3loco_world *world_of(const land *arrays, wc3loco_vec2 origin, const wc3loco_rules *rules)
{
    wc3loco_terrain_def def = wc3loco_default_terrain_def();
    def.width = def.height = SIDE;
    def.origin = origin;
    def.cells = arrays->cells;
    def.ground = arrays->ground;
    def.water = arrays->water;
    def.vertex_flags = arrays->flags;
    return world_from_terrain(&def, rules);
}

wc3loco_world *flat_world(float ground, float water, uint8_t cell, const wc3loco_rules *rules)
{
    land arrays;
    memset(arrays.cells, cell, sizeof arrays.cells);
    for (int32_t i = 0; i < VERTICES; i++) {
        arrays.ground[i] = ground;
        arrays.water[i] = isnan(water) ? ground + 100 : water; /* As on real maps, dry ground stores a level too. */
        arrays.flags[i] = isnan(water) ? 0 : WC3LOCO_VERTEX_WATER;
    }
    return world_of(&arrays, xy(-1024, -1024), rules);
}

wc3loco_world *river_world(int32_t shallows, const wc3loco_rules *rules)
{
    land arrays;
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        const int32_t from_shore = i % SIDE < 32 ? i % SIDE - 26 : 37 - i % SIDE;
        const uint8_t water = from_shore < shallows ? SHALLOW_WATER : DEEP_WATER;
        arrays.cells[i] = from_shore < 0 ? LAND : water;
    }
    for (int32_t i = 0; i < VERTICES; i++) {
        const bool wet = i % COLUMNS >= 7 && i % COLUMNS <= 9;
        arrays.ground[i] = wet ? RIVER_BED : RIVER_BANK;
        arrays.water[i] = RIVER_WATER;
        arrays.flags[i] = wet ? WC3LOCO_VERTEX_WATER : 0;
    }
    return world_of(&arrays, xy(0, 0), rules);
}

wc3loco_deck_def river_bridge(bool rails)
{
    static wc3loco_cell_flags railed[8][16];
    memset(railed[0], WC3LOCO_UNWALKABLE, sizeof railed[0]);
    memset(railed[7], WC3LOCO_UNWALKABLE, sizeof railed[7]);
    wc3loco_deck_def def = platform(16, 8, xyz(1024, 1024, RIVER_BANK));
    def.texture.cells = rails ? (const wc3loco_cell_flags *)railed : NULL;
    def.opening = rails ? WC3LOCO_OPENING_BETWEEN_RAILS : WC3LOCO_OPENING_ALL;
    return def;
}

wc3loco_deck_def platform(int32_t width, int32_t height, wc3loco_vec3 position)
{
    wc3loco_deck_def def = wc3loco_default_deck_def();
    def.texture.width = width;
    def.texture.height = height;
    def.position = position;
    return def;
}

wc3loco_deck_id add_deck(wc3loco_world *world, wc3loco_deck_def def)
{
    wc3loco_deck_id deck;
    assert_ok(wc3loco_add_deck(world, &def, &deck));
    return deck;
}

wc3loco_altitude ground_at(const wc3loco_world *world, wc3loco_body body, wc3loco_vec2 point)
{
    wc3loco_altitude altitude;
    assert_ok(wc3loco_check_ground(world, body, point, 0, &altitude));
    return altitude;
}

wc3loco_unit_id add_unit_aloft(wc3loco_world *world, wc3loco_body body, wc3loco_vec2 position, float fly_height)
{
    wc3loco_unit_def def = wc3loco_default_unit_def();
    def.body = body;
    def.position = position;
    def.fly_height = fly_height;
    def.relocate = false;
    wc3loco_unit_id unit;
    assert_ok(wc3loco_add_unit(world, &def, &unit));
    return unit;
}

bool can_stand(wc3loco_world *world, wc3loco_body body, wc3loco_vec2 point)
{
    bool fits = false;
    assert_ok(wc3loco_test_point(world, body, wc3loco_static_filter(), point, &fits));
    return fits;
}

bool can_cross(wc3loco_world *world, wc3loco_body body, wc3loco_vec2 from, wc3loco_vec2 to)
{
    bool clear = false;
    assert_ok(wc3loco_test_line(world, body, wc3loco_static_filter(), from, to, &clear));
    return clear;
}
