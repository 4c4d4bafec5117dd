#include "crowd_scene.h"

#include <math.h>
#include <stdlib.h>

#include "support/random.h"

enum { START_PITCH = 4, SPREAD_PITCH = 7, REGION_TRIALS = 16 };

static const wc3loco_body walker = {WC3LOCO_MOVE_FOOT, CROWD_COLLISION};

static wc3loco_vec2 cell_centre(const wc3loco_terrain_info *map, int32_t x, int32_t y)
{
    return (wc3loco_vec2){map->origin.x + ((float)x + 0.5f) * WC3LOCO_CELL_SIZE,
                          map->origin.y + ((float)y + 0.5f) * WC3LOCO_CELL_SIZE};
}

static bool connected(wc3loco_world *world, wc3loco_vec2 from, wc3loco_vec2 to)
{
    bool reachable = false;
    return wc3loco_test_reachable(world, walker, from, to, &reachable) == WC3LOCO_OK && reachable;
}

static void list_region(crowd_scene *scene, wc3loco_world *world, const wc3loco_terrain_info *map, wc3loco_vec2 inside)
{
    scene->place_count = 0;
    for (int32_t y = 0; y < map->height; y++)
        for (int32_t x = 0; x < map->width; x++)
            if (connected(world, inside, cell_centre(map, x, y)))
                scene->places[scene->place_count++] = cell_centre(map, x, y);
}

/* Of some points along the map's diagonal, the one that is connected to most others. */
static wc3loco_vec2 in_main_region(wc3loco_world *world, const wc3loco_terrain_info *map)
{
    wc3loco_vec2 points[REGION_TRIALS];
    for (int32_t i = 0; i < REGION_TRIALS; i++) {
        points[i] = cell_centre(map, map->width * i / REGION_TRIALS, map->height * i / REGION_TRIALS);
        (void)wc3loco_find_destination(world, walker, wc3loco_static_filter(), points[i], &points[i]);
    }
    int32_t best = 0, most = 0;
    for (int32_t i = 0; i < REGION_TRIALS; i++) {
        int32_t links = 0;
        for (int32_t other = 0; other < REGION_TRIALS; other++)
            links += connected(world, points[i], points[other]);
        best = links > most ? i : best;
        most = links > most ? links : most;
    }
    return points[best];
}

/* Fills the lattice in square rings round the map's centre. Trips of one length start from all over the map, since a
 * larger block would take longer to break up. */
static bool list_starts(crowd_scene *scene, wc3loco_world *world, const wc3loco_terrain_info *map)
{
    const int32_t pitch = scene->trip_cells > 0 ? SPREAD_PITCH : START_PITCH;
    int32_t count = 0;
    for (int32_t ring = 0; ring * pitch * 2 <= map->width + map->height; ring++) {
        for (int32_t y = -ring; y <= ring; y++) {
            for (int32_t x = -ring; x <= ring; x += abs(y) == ring ? 1 : 2 * ring) {
                const wc3loco_vec2 start = cell_centre(map, map->width / 2 + x * pitch, map->height / 2 + y * pitch);
                if (connected(world, scene->places[0], start))
                    scene->starts[count++] = start;
                if (count == scene->units)
                    return true;
            }
        }
    }
    return false;
}

bool make_crowd_scene(crowd_scene *scene, const wc3loco_terrain *terrain, int32_t units, int32_t trip_cells)
{
    *scene = (crowd_scene){.terrain = terrain, .units = units, .trip_cells = trip_cells};
    wc3loco_terrain_info map;
    wc3loco_world_def def = wc3loco_default_world_def();
    def.terrain = terrain;
    wc3loco_world *world = NULL;
    if (wc3loco_get_terrain_info(terrain, &map) != WC3LOCO_OK || wc3loco_create_world(&def, &world) != WC3LOCO_OK)
        return false;
    scene->side = map.width;
    scene->starts = calloc((size_t)units, sizeof *scene->starts);
    scene->places = calloc((size_t)map.width * (size_t)map.height, sizeof *scene->places);
    if (scene->starts && scene->places)
        list_region(scene, world, &map, in_main_region(world, &map));
    const bool made = scene->place_count > 0 && list_starts(scene, world, &map);
    wc3loco_destroy_world(world);
    return made;
}

void free_crowd_scene(crowd_scene *scene)
{
    free(scene->starts);
    free(scene->places);
}

wc3loco_vec2 crowd_goal(const crowd_scene *scene, int32_t unit, int32_t number, wc3loco_vec2 last)
{
    uint64_t seed = (uint64_t)unit << 32 | (uint64_t)number;
    if (scene->trip_cells == 0)
        return scene->places[random_below(&seed, scene->place_count)];
    const float length = (float)scene->trip_cells * WC3LOCO_CELL_SIZE;
    const float furthest = (float)scene->side * WC3LOCO_CELL_SIZE;
    for (;;) {
        const float angle = random_between(&seed, 0, 6.2832f);
        const wc3loco_vec2 goal = {last.x + length * cosf(angle), last.y + length * sinf(angle)};
        if (fminf(goal.x, goal.y) > WC3LOCO_CELL_SIZE && fmaxf(goal.x, goal.y) < furthest)
            return goal;
    }
}
