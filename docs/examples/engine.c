/* An engine that owns its entities and moves them with its own code. The library only answers questions: where an
 * entity may stand, which way it should go, whether a step is valid, and how high it is. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include <wc3loco/wc3loco.h>

enum { CELLS = 32, VERTICES = CELLS / 4 + 1, MAX_CORNERS = 32, MAX_FRAMES = 600 };

#define FRAME_SECONDS (1.0f / 60)
#define WATER_LEVEL (-32.0f)

typedef struct entity {
    const char *name;
    wc3loco_body body;
    float speed, fly_height;
    wc3loco_vec2 position, goal;
    wc3loco_unit_id collider; /* A unit that never gets an order. It makes the others collide with this entity. */
    wc3loco_vec2 corners[MAX_CORNERS];
    size_t corner_count, next_corner;
    float z_in_mid_river;
} entity;

static void check(wc3loco_status status)
{
    if (status == WC3LOCO_OK)
        return;
    (void)fprintf(stderr, "engine: %s\n", wc3loco_status_text(status));
    exit(EXIT_FAILURE);
}

/* Flat land, with a river that runs north between x = 384 and x = 640. */
static wc3loco_terrain *create_terrain(void)
{
    uint8_t cells[CELLS * CELLS];
    float ground[VERTICES * VERTICES];
    float water[VERTICES * VERTICES];
    for (int i = 0; i < CELLS * CELLS; i++)
        cells[i] = i % CELLS >= 12 && i % CELLS < 20 ? WC3LOCO_UNWALKABLE : WC3LOCO_UNSWIMMABLE;
    for (int i = 0; i < VERTICES * VERTICES; i++) {
        ground[i] = i % VERTICES == 4 ? -128.0f : 0.0f;
        water[i] = WATER_LEVEL;
    }
    wc3loco_terrain_def def = wc3loco_default_terrain_def();
    def.width = def.height = CELLS;
    def.cells = cells;
    def.ground = ground;
    def.water = water;
    wc3loco_terrain *terrain = NULL;
    check(wc3loco_create_terrain(&def, &terrain));
    return terrain;
}

static void add_bridge(wc3loco_world *world)
{
    wc3loco_deck_def def = wc3loco_default_deck_def();
    def.position = (wc3loco_vec3){512, 768, 16};
    def.texture.width = 10;
    def.texture.height = 6;
    def.opening = WC3LOCO_OPENING_ALL;
    wc3loco_deck_id bridge;
    check(wc3loco_add_deck(world, &def, &bridge));
}

/* Relocation finds a legal place near the one asked for. */
static void spawn(wc3loco_world *world, entity *self)
{
    wc3loco_place place;
    check(wc3loco_find_place(world, self->body, wc3loco_default_filter(), self->position, 31, &place));
    self->position = place.position;

    wc3loco_unit_def def = wc3loco_default_unit_def();
    def.body = self->body;
    def.position = self->position;
    check(wc3loco_add_unit(world, &def, &self->collider));
}

static void plan(wc3loco_world *world, entity *self)
{
    wc3loco_path_def def = wc3loco_default_path_def();
    def.body = self->body;
    def.from = self->position;
    def.to = self->goal;
    wc3loco_path path;
    check(wc3loco_find_path(world, &def, self->corners, MAX_CORNERS, &path));
    self->corner_count = path.count;
    self->next_corner = 1;
}

static void move(wc3loco_world *world, entity *self)
{
    if (self->next_corner >= self->corner_count)
        return;
    const wc3loco_vec2 from = self->position;
    wc3loco_vec2 to = self->corners[self->next_corner];
    const float share = self->speed * FRAME_SECONDS / hypotf(to.x - from.x, to.y - from.y);
    if (share < 1)
        to = (wc3loco_vec2){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};

    /* The sweep stops at terrain, obstacles and the other colliders of this layer. */
    wc3loco_filter others = wc3loco_default_filter();
    others.ignore = self->collider;
    wc3loco_sweep sweep;
    check(wc3loco_sweep_body(world, self->body, others, from, to, &sweep));
    check(wc3loco_set_unit_xy(world, self->collider, sweep.end));
    self->position = sweep.end;
    if (sweep.clear && share >= 1)
        self->next_corner++;

    wc3loco_altitude altitude;
    check(wc3loco_check_ground(world, self->body, self->position, self->fly_height, &altitude));
    if (fabsf(self->position.x - 512) < 16)
        self->z_in_mid_river = altitude.z;
}

static bool report(const entity *self, float expected_z)
{
    const bool arrived = self->position.x == self->goal.x && self->position.y == self->goal.y;
    printf("%s %s, and had z = %g in mid-river\n", self->name, arrived ? "arrived" : "is stuck",
           (double)self->z_in_mid_river);
    return arrived && self->z_in_mid_river == expected_z;
}

int main(void)
{
    wc3loco_terrain *terrain = create_terrain();
    wc3loco_world_def def = wc3loco_default_world_def();
    def.terrain = terrain;
    wc3loco_world *world = NULL;
    check(wc3loco_create_world(&def, &world));
    add_bridge(world);

    /* The knight and the boat are asked for on the wrong side of the shore. */
    entity entities[] = {
        {"knight", {WC3LOCO_MOVE_HORSE, 32}, .speed = 350, .position = {400, 200}, .goal = {900, 200}},
        {"gryphon", {WC3LOCO_MOVE_FLY, 8}, .speed = 320, .fly_height = 240, .position = {100, 200}, .goal = {900, 200}},
        {"boat", {WC3LOCO_MOVE_FLOAT, 48}, .speed = 350, .position = {700, 400}, .goal = {512, 950}},
    };
    const size_t count = sizeof entities / sizeof *entities;
    for (size_t i = 0; i < count; i++) {
        spawn(world, &entities[i]);
        plan(world, &entities[i]);
    }
    for (int frame = 0; frame < MAX_FRAMES; frame++)
        for (size_t i = 0; i < count; i++)
            move(world, &entities[i]);

    bool as_expected = report(&entities[0], 16);
    as_expected &= report(&entities[1], WATER_LEVEL + 240);
    as_expected &= report(&entities[2], WATER_LEVEL);
    wc3loco_destroy_world(world);
    wc3loco_destroy_terrain(terrain);
    return as_expected ? EXIT_SUCCESS : EXIT_FAILURE;
}
