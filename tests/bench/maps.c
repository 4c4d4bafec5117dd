#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "bench.h"

enum { FARM_SIDE = 4, FARM_CELLS = FARM_SIDE * FARM_SIDE, CELLS_PER_WOOD = 2400 };

static wc3loco_terrain *terrain_of(const plain_map *map)
{
    uint8_t *bytes = plain_pathing_bytes(map);
    wc3loco_terrain_def def = wc3loco_default_terrain_def();
    def.width = map->width;
    def.height = map->height;
    def.cells = bytes;
    wc3loco_terrain *terrain = NULL;
    MUST(wc3loco_create_terrain(&def, &terrain));
    free(bytes);
    return terrain;
}

static void add_world(stage *made)
{
    wc3loco_world_def def = wc3loco_default_world_def();
    def.terrain = made->terrain = terrain_of(&made->plain.map);
    MUST(wc3loco_create_world(&def, &made->world));
    MUST(wc3loco_prepare_body(made->world, ONE_CELL));
}

static void check_file(const char *path, const char *problem)
{
    if (problem)
        give_up(EXIT_BAD_INPUT, "%s: %s", path, problem);
}

wc3loco_terrain *read_terrain(const char *map_path)
{
    course plain = {0};
    check_file(map_path, course_read_map(&plain, map_path));
    wc3loco_terrain *terrain = terrain_of(&plain.map);
    course_destroy(&plain);
    return terrain;
}

stage read_stage(const char *name, const char *map_path, const char *scenario_path)
{
    stage made = {.name = name};
    check_file(map_path, course_read_map(&made.plain, map_path));
    check_file(scenario_path, course_read_trips(&made.plain, scenario_path));
    add_world(&made);
    return made;
}

void destroy_stage(stage *made)
{
    wc3loco_destroy_world(made->world);
    wc3loco_destroy_terrain(made->terrain);
    course_destroy(&made->plain);
}

spot random_open_spot(const plain_map *map, uint64_t *seed)
{
    spot at;
    do {
        at.x = random_below(seed, map->width);
        at.y = random_below(seed, map->height);
    } while (!plain_is_open(map, at));
    return at;
}

/* The course must have room for it. */
static void keep_if_possible(course *made, spot from, spot to)
{
    const double length = plain_is_open(&made->map, from) && plain_is_open(&made->map, to)
                              ? plain_path_length(&made->map, from, to)
                              : INFINITY;
    if (length < INFINITY)
        made->trips[made->trip_count++] = (trip){from, to, length};
}

static void close_square(plain_map *map, spot corner, int32_t side)
{
    for (int32_t i = 0; i < side * side; i++) {
        const spot at = {corner.x + i % side, corner.y + i / side};
        if (plain_is_open(map, at))
            plain_set(map, at, false);
    }
}

stage generate_stage(uint64_t seed, int32_t side, size_t trips)
{
    stage made = {.name = "a generated map",
                  .plain = {plain_create(side, side), must_allocate(trips, sizeof(trip)), 0}};
    plain_map *map = &made.plain.map;
    for (int32_t i = 0; i < side * side; i++)
        plain_set(map, (spot){i % side, i / side}, true);
    for (int32_t wood = 0; wood < side * side / CELLS_PER_WOOD; wood++) {
        spot at = random_open_spot(map, &seed);
        for (int32_t clump = 0; clump < 16; clump++) {
            close_square(map, (spot){at.x / 4 * 4, at.y / 4 * 4}, 12);
            at.x += 8 * (random_below(&seed, 3) - 1);
            at.y += 8 * (random_below(&seed, 3) - 1);
        }
    }
    while (made.plain.trip_count < trips) {
        const spot from = random_open_spot(map, &seed);
        keep_if_possible(&made.plain, from, random_open_spot(map, &seed));
    }
    add_world(&made);
    return made;
}

static bool has_room_for_farm(const plain_map *map, spot corner)
{
    for (int32_t i = 0; i < FARM_CELLS; i++)
        if (!plain_is_open(map, (spot){corner.x + i % FARM_SIDE, corner.y + i / FARM_SIDE}))
            return false;
    return true;
}

stage stage_with_farms(const stage *open, uint64_t seed)
{
    const course *source = &open->plain;
    stage made = {.name = open->name,
                  .plain = {plain_create(source->map.width, source->map.height),
                            must_allocate(source->trip_count, sizeof(trip)), 0}};
    plain_map *map = &made.plain.map;
    int32_t ground = 0;
    for (int32_t i = 0; i < map->width * map->height; i++) {
        const spot at = {i % map->width, i / map->width};
        plain_set(map, at, plain_is_open(&source->map, at));
        ground += plain_is_open(map, at);
    }
    add_world(&made);
    for (int32_t covered = 0; covered < ground / 10;) {
        const spot at = random_open_spot(map, &seed);
        const spot corner = {at.x / 2 * 2, at.y / 2 * 2};
        if (!has_room_for_farm(map, corner))
            continue;
        wc3loco_obstacle_def farm = wc3loco_default_obstacle_def();
        wc3loco_obstacle_id id;
        farm.position = point_of((spot){corner.x + FARM_SIDE / 2, corner.y + FARM_SIDE / 2});
        MUST(wc3loco_add_obstacle(made.world, &farm, &id));
        close_square(map, corner, FARM_SIDE);
        covered += FARM_CELLS;
    }
    for (size_t i = 0; i < source->trip_count; i += 2)
        keep_if_possible(&made.plain, source->trips[i].from, source->trips[i].to);
    return made;
}

stage stage_for_default_body(const stage *narrow)
{
    const course *source = &narrow->plain;
    stage made = *narrow;
    made.plain = (course){plain_create(source->map.width, source->map.height),
                          must_allocate(source->trip_count, sizeof(trip)), 0};
    for (int32_t i = 0; i < source->map.width * source->map.height; i++) {
        const spot at = {i % source->map.width, i / source->map.width};
        bool fits = true;
        for (int32_t corner = 0; corner < 4; corner++)
            fits &= plain_is_open(&source->map, (spot){at.x - corner % 2, at.y - corner / 2});
        plain_set(&made.plain.map, at, fits);
    }
    for (size_t i = 0; i < source->trip_count; i += 2)
        keep_if_possible(&made.plain, source->trips[i].from, source->trips[i].to);
    return made;
}

wc3loco_map *open_real_map(const char *shared, const char *name, wc3loco_map_def def)
{
    char paths[3][MAX_PATH_TEXT] = {PROJECT_DIR "/data/demo"};
    const wc3loco_source game[] = {wc3loco_path_source(paths[1]), wc3loco_path_source(paths[2])};
    if (shared) {
        (void)snprintf(paths[0], MAX_PATH_TEXT, "%s/maps/%s", shared, name);
        (void)snprintf(paths[1], MAX_PATH_TEXT, "%s/tables/tft", shared);
        (void)snprintf(paths[2], MAX_PATH_TEXT, "%s/pathtex/rebuilt", shared);
        def.game = game;
        def.game_count = 2;
    }
    def.map = wc3loco_path_source(paths[0]);
    wc3loco_map *map = NULL;
    wc3loco_error error;
    if (wc3loco_open_map(&def, &map, &error) != WC3LOCO_OK)
        give_up(EXIT_BAD_INPUT, "%s: %s", error.file, error.cause);
    return map;
}

wc3loco_vec2 random_place(wc3loco_world *world, wc3loco_body body, uint64_t *seed)
{
    wc3loco_world_info info;
    wc3loco_terrain_info map;
    MUST(wc3loco_get_world_info(world, &info));
    MUST(wc3loco_get_terrain_info(info.terrain, &map));
    wc3loco_vec2 point;
    for (bool fits = false; !fits;) {
        point.x = map.origin.x + random_between(seed, 0, (float)map.width * WC3LOCO_CELL_SIZE);
        point.y = map.origin.y + random_between(seed, 0, (float)map.height * WC3LOCO_CELL_SIZE);
        MUST(wc3loco_test_point(world, body, wc3loco_default_filter(), point, &fits));
    }
    return point;
}
