#include "cross.h"
#include "play.h"

enum { SIDE = 8 };

/* A slope that rises to the east, with a wall across most of it. */
bool play(void)
{
    const float ground[] = {0, 32, 64, 0, 32, 64, 0, 32, 64};
    uint8_t cells[SIDE * SIDE] = {0};
    for (int y = 0; y < SIDE - 3; y++)
        cells[y * SIDE + SIDE / 2] = WC3LOCO_UNWALKABLE;

    wc3loco_terrain_def terrain_def = wc3loco_default_terrain_def();
    terrain_def.width = terrain_def.height = SIDE;
    terrain_def.ground = ground;
    terrain_def.cells = cells;
    wc3loco_terrain *terrain = NULL;
    if (wc3loco_create_terrain(&terrain_def, &terrain) != WC3LOCO_OK)
        return false;

    wc3loco_world_def world_def = wc3loco_default_world_def();
    world_def.terrain = terrain;
    wc3loco_world *world = NULL;
    const wc3loco_vec2 start = {48, 48};
    const wc3loco_vec2 goal = {208, 48};
    const bool crossed = wc3loco_create_world(&world_def, &world) == WC3LOCO_OK && cross(world, start, goal);
    wc3loco_destroy_world(world);
    wc3loco_destroy_terrain(terrain);
    return crossed;
}
