#include "support/arena.h"

#include <stdlib.h>

#include "support/moving_ai.h"
#include "support/test.h"

static wc3loco_world *world_from_bytes(const uint8_t *bytes, int32_t width, int32_t height)
{
    wc3loco_terrain_def def = wc3loco_default_terrain_def();
    def.width = width;
    def.height = height;
    def.cells = bytes;
    return world_from_terrain(&def, NULL);
}

wc3loco_world *world_from_plain(const plain_map *map)
{
    uint8_t *bytes = plain_pathing_bytes(map);
    wc3loco_world *world = world_from_bytes(bytes, map->width, map->height);
    free(bytes);
    return world;
}

wc3loco_field_id build_field(wc3loco_world *world, wc3loco_body body, wc3loco_vec2 goal)
{
    wc3loco_field_id id;
    if (wc3loco_request_field(world, body, goal, &id) == WC3LOCO_PENDING)
        assert_ok(wc3loco_advance_fields(world, INT32_MAX, NULL));
    assert_ok(wc3loco_request_field(world, body, goal, &id));
    return id;
}

static bool terrain_blocks(wc3loco_move_type type, uint8_t byte)
{
    if (type == WC3LOCO_MOVE_AMPH)
        return (byte & WC3LOCO_UNWALKABLE) && (byte & WC3LOCO_UNSWIMMABLE);
    return byte & wc3loco_blocking_flags(type);
}

static void close_cell(arena *scene, spot blocked)
{
    const int32_t before = scene->side / 2;
    for (int32_t i = 0; i < scene->side * scene->side; i++) {
        const spot at = {blocked.x + before - i % scene->side, blocked.y + before - i / scene->side};
        if (plain_is_open(&scene->fits, at))
            plain_set(&scene->fits, at, false);
    }
}

static void work_out_fits(arena *scene)
{
    const int32_t width = scene->fits.width;
    const int32_t height = scene->fits.height;
    for (int32_t i = 0; i < width * height; i++)
        plain_set(&scene->fits, (spot){i % width, i / width}, true);
    for (int32_t y = -1; y <= height; y++)
        for (int32_t x = -1; x <= width; x++)
            if (x < 0 || y < 0 || x == width || y == height ||
                terrain_blocks(scene->body.move_type, scene->terrain[y * width + x]))
                close_cell(scene, (spot){x, y});
    const wc3loco_cell_flags stopping =
        scene->body.move_type == WC3LOCO_MOVE_FLY ? WC3LOCO_UNFLYABLE : WC3LOCO_UNWALKABLE;
    for (const arena_stamp *laid = scene->stamps; laid < scene->stamps + scene->stamp_count; laid++)
        for (int32_t i = 0; (laid->flags & stopping) && i < laid->width * laid->height; i++)
            close_cell(scene, (spot){laid->corner.x + i % laid->width, laid->corner.y + i / laid->width});
}

void arena_open(arena *scene, int32_t number, int32_t max_side)
{
    static const wc3loco_move_type TYPES[] = {WC3LOCO_MOVE_FOOT, WC3LOCO_MOVE_FLY, WC3LOCO_MOVE_FLOAT,
                                              WC3LOCO_MOVE_AMPH};
    static const uint8_t BYTES[] = {0x46, 0x46, 0x46, 0x46, 0x42, 0x02, 0x04, 0x40};
    static const int32_t PERCENT_BLOCKED[] = {0, 2, 12, 30, 45};
    *scene = (arena){.seed = (uint64_t)number, .side = number % 4 + 1};
    scene->body = (wc3loco_body){TYPES[number / 4 % 4], (float)(number % 4) * 16};
    const int32_t width = 1 + random_below(&scene->seed, max_side);
    const int32_t height = 1 + random_below(&scene->seed, max_side);
    scene->fits = plain_create(width, height);
    scene->terrain = must_allocate((size_t)width * (size_t)height, 1);
    for (int32_t i = 0; i < width * height; i++)
        if (random_below(&scene->seed, 100 * scene->side * scene->side) < PERCENT_BLOCKED[number % 5])
            scene->terrain[i] = BYTES[random_below(&scene->seed, COUNT(BYTES))];
    scene->world = world_from_bytes(scene->terrain, width, height);
    work_out_fits(scene);
}

void arena_close(arena *scene)
{
    free(scene->terrain);
    plain_destroy(&scene->fits);
    destroy_scenes(NULL);
}

/* Half are small blocks, and half are walls long enough to part regions. */
static void add_stamp(arena *scene)
{
    arena_stamp *laid = &scene->stamps[scene->stamp_count++];
    const int32_t kind = random_below(&scene->seed, 4);
    laid->width = 1 + random_below(&scene->seed, kind == 0 ? scene->fits.width * 3 / 2 : 4);
    laid->height = 1 + random_below(&scene->seed, kind == 1 ? scene->fits.height * 3 / 2 : 4);
    laid->flags = (wc3loco_cell_flags)(2 + 2 * random_below(&scene->seed, 3));
    const spot at = arena_any_spot(scene);
    laid->corner = (spot){at.x - laid->width / 2, at.y - laid->height / 2};
    wc3loco_obstacle_def def = wc3loco_default_obstacle_def();
    def.position = spot_centre(at);
    def.texture = (wc3loco_texture){.width = laid->width, .height = laid->height, .fill = laid->flags};
    assert_ok(wc3loco_add_obstacle(scene->world, &def, &laid->id));
}

void arena_churn(arena *scene, int32_t changes)
{
    for (int32_t i = 0; i < changes; i++) {
        if (scene->stamp_count < MAX_ARENA_STAMPS && random_below(&scene->seed, 24) >= scene->stamp_count) {
            add_stamp(scene);
            continue;
        }
        arena_stamp *removed = &scene->stamps[random_below(&scene->seed, scene->stamp_count)];
        assert_ok(wc3loco_remove_obstacle(scene->world, removed->id));
        *removed = scene->stamps[--scene->stamp_count];
    }
    work_out_fits(scene);
}

spot arena_any_spot(arena *scene)
{
    const int32_t x = random_below(&scene->seed, scene->fits.width + 4) - 2;
    return (spot){x, random_below(&scene->seed, scene->fits.height + 4) - 2};
}

bool arena_open_spot(arena *scene, spot *at)
{
    for (int32_t i = 0; i < 50; i++) {
        *at = arena_any_spot(scene);
        if (plain_is_open(&scene->fits, *at))
            return true;
    }
    return false;
}

wc3loco_vec2 arena_point_in(arena *scene, spot at)
{
    const int32_t x = at.x * 32 + random_below(&scene->seed, 8) * 4;
    return xy((float)x, (float)(at.y * 32 + random_below(&scene->seed, 8) * 4));
}
