/* Long random matches of building, wrecking and mirror jumps, and calls that run out of memory. */
#include <stdlib.h>

#include "lanes.h"
#include "support/ledger.h"
#include "support/shared.h"

enum { OPERATIONS = 10000, PLAYERS = 24, MAX_BODIES = PLAYERS + 40, MAX_FARMS = 400, ARENA_SIDE = 160 };

typedef struct match {
    wc3loco_world *world;
    uint64_t seed;
    wc3loco_vec2 arena; /* Its south-west corner. */
    wc3loco_unit_id bodies[MAX_BODIES + WC3LOCO_MAX_IMAGES];
    wc3loco_obstacle_id farms[MAX_FARMS];
    int32_t body_count, farm_count;
    int32_t jumps, refusals, casts_across_cliffs;
} match;

static wc3loco_vec2 random_point(match *game, wc3loco_vec2 corner, float side)
{
    const float x = corner.x + random_between(&game->seed, 0, side);
    return xy(x, corner.y + random_between(&game->seed, 0, side));
}

/* Judged from single cells and rectangles, which owe nothing to the planes that the search reads. */
static void assert_landed_well(const match *game, wc3loco_unit_id unit, int32_t level)
{
    const wc3loco_unit_state self = unit_state(game->world, unit);
    assert_int_equal(level_at(game->world, self.position), level);
    wc3loco_rect own;
    assert_ok(wc3loco_get_footprint(game->world, self.body, self.position, &own));
    const int32_t side = (int32_t)(own.max.x - own.min.x) / 32;
    for (int32_t i = 0; i < side * side; i++) {
        const wc3loco_vec2 inside = centre(i % side, i / side);
        wc3loco_cell_flags flags = 0;
        assert_ok(wc3loco_get_cell_flags(game->world, wc3loco_static_filter(),
                                         xy(own.min.x + inside.x, own.min.y + inside.y), &flags));
        assert_false(flags & WC3LOCO_UNWALKABLE);
    }
    for (wc3loco_unit_id id = NOBODY; wc3loco_next_unit(game->world, &id);) {
        const wc3loco_unit_state other = unit_state(game->world, id);
        wc3loco_rect theirs;
        assert_ok(wc3loco_get_footprint(game->world, other.body, other.position, &theirs));
        assert_true(id.slot == unit.slot || theirs.max.x <= own.min.x || theirs.min.x >= own.max.x ||
                    theirs.max.y <= own.min.y || theirs.min.y >= own.max.y);
    }
}

static void wreck_a_farm(match *game)
{
    wc3loco_obstacle_id *farm = &game->farms[random_below(&game->seed, game->farm_count)];
    assert_ok(wc3loco_remove_obstacle(game->world, *farm));
    *farm = game->farms[--game->farm_count];
}

static void build_on_self(match *game, wc3loco_unit_id builder)
{
    const wc3loco_vec2 start = unit_state(game->world, builder).position;
    const wc3loco_vec2 asked = random_point(game, xy(start.x - 48, start.y - 48), 96);
    wc3loco_build_def def = farm_at(asked, 2 + 2 * random_below(&game->seed, 4), builder);
    if (random_below(&game->seed, 2) == 0)
        def.forbidden_by = WC3LOCO_BLIGHTED;
    wc3loco_site site;
    const wc3loco_status status = wc3loco_build(game->world, &def, &site);
    game->refusals += status == WC3LOCO_SITE_REFUSED;
    if (status != WC3LOCO_SITE_REFUSED) {
        assert_ok(status);
        game->farms[game->farm_count++] = site.obstacle;
        game->jumps += site.builder.ring > 0;
    }
    if (site.builder.found)
        assert_landed_well(game, builder, level_at(game->world, start));
    else
        assert_same_point(unit_state(game->world, builder).position, start);
}

static void cast_mirror(match *game, wc3loco_unit_id caster)
{
    const int32_t level = level_at(game->world, unit_state(game->world, caster).position);
    const int32_t images = 1 + random_below(&game->seed, 2) * random_below(&game->seed, WC3LOCO_MAX_IMAGES);
    assert_ok(wc3loco_set_unit_facing(game->world, caster, random_between(&game->seed, 0, 7)));
    wc3loco_unit_id units[WC3LOCO_MAX_IMAGES + 1];
    wc3loco_mirror mirror;
    const wc3loco_status status = wc3loco_mirror_unit(
        game->world, caster, images, random_below(&game->seed, images + 1), units, COUNT(units), &mirror);
    if (status == WC3LOCO_NO_ROOM)
        return;
    assert_ok(status);
    for (int32_t i = 0; i <= images; i++) {
        assert_int_equal(units[i].generation != 0, mirror.bodies[i].result.found);
        if (!mirror.bodies[i].result.found)
            continue;
        assert_landed_well(game, units[i], level);
        game->casts_across_cliffs += level_at(game->world, mirror.bodies[i].aim) != level;
        if (units[i].slot != caster.slot)
            game->bodies[game->body_count++] = units[i];
    }
    while (game->body_count > MAX_BODIES) {
        wc3loco_unit_id *image = &game->bodies[PLAYERS + random_below(&game->seed, game->body_count - PLAYERS)];
        assert_ok(wc3loco_remove_unit(game->world, *image));
        *image = game->bodies[--game->body_count];
    }
}

static void teleport(match *game, wc3loco_unit_id unit)
{
    const wc3loco_vec2 point = random_point(game, game->arena, 32 * ARENA_SIDE);
    if (wc3loco_place_unit(game->world, unit, point, NULL) == WC3LOCO_OK)
        assert_landed_well(game, unit, level_at(game->world, point));
}

static void operate(match *game)
{
    const wc3loco_unit_id unit = game->bodies[random_below(&game->seed, game->body_count)];
    const int32_t choice = random_below(&game->seed, 10);
    if (random_below(&game->seed, 4) == 0)
        teleport(game, unit);
    if (choice < 3)
        cast_mirror(game, unit);
    else if (game->farm_count == MAX_FARMS || (choice == 3 && game->farm_count > 0))
        wreck_a_farm(game);
    else
        build_on_self(game, unit);
}

/* The flags of every cell round the arena, and whether a sheep and a wolf fit there. */
static uint16_t *survey(const match *game, size_t *bytes)
{
    enum { MARGIN = 64, SIDE = ARENA_SIDE + 2 * MARGIN };
    *bytes = sizeof(uint16_t) * SIDE * SIDE;
    uint16_t *cells = test_malloc(*bytes);
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        const wc3loco_vec2 offset = centre(i % SIDE - MARGIN, i / SIDE - MARGIN);
        const wc3loco_vec2 point = xy(game->arena.x + offset.x, game->arena.y + offset.y);
        wc3loco_cell_flags flags = 0;
        assert_ok(wc3loco_get_cell_flags(game->world, wc3loco_static_filter(), point, &flags));
        cells[i] = (uint16_t)(flags | fits_at(game->world, SMALL, wc3loco_default_filter(), point) << 8 |
                              fits_at(game->world, LARGE, wc3loco_default_filter(), point) << 9);
    }
    return cells;
}

static void play(wc3loco_world *world, wc3loco_vec2 arena)
{
    match game = {.world = world, .seed = 10000, .arena = arena};
    size_t bytes = 0;
    uint16_t *before = survey(&game, &bytes);
    for (int32_t tries = 0; game.body_count < PLAYERS; tries++) {
        assert_true(tries < 1000);
        wc3loco_unit_def def = wc3loco_default_unit_def();
        def.body = game.body_count % 2 ? SMALL : LARGE;
        def.position = random_point(&game, arena, 32 * ARENA_SIDE);
        game.body_count += wc3loco_add_unit(world, &def, &game.bodies[game.body_count]) == WC3LOCO_OK;
    }
    for (int32_t i = 0; i < OPERATIONS; i++)
        operate(&game);
    print_message("%d jumps, %d refusals, %d aims across cliffs\n", game.jumps, game.refusals,
                  game.casts_across_cliffs);
    assert_true(game.jumps > 1000 && game.refusals > 1000 && game.casts_across_cliffs > 20);

    while (game.farm_count > 0)
        wreck_a_farm(&game);
    while (game.body_count > 0)
        assert_ok(wc3loco_remove_unit(world, game.bodies[--game.body_count]));
    uint16_t *after = survey(&game, &bytes);
    assert_memory_equal(before, after, bytes);
    test_free(before);
    test_free(after);
}

TEST(ten_thousand_operations_keep_every_rule_on_a_generated_map)
{
    enum { VERTICES = ARENA_SIDE / 4 + 1 };
    static uint8_t cells[ARENA_SIDE * ARENA_SIDE];
    static uint8_t levels[VERTICES * VERTICES];
    uint64_t seed = 1;
    for (int32_t i = 0; i < VERTICES * VERTICES; i++)
        levels[i] = (uint8_t)((i % VERTICES / 7 + i / VERTICES / 9) % 3);
    for (size_t i = 0; i < COUNT(cells); i++)
        cells[i] = random_below(&seed, 100) == 0 ? WC3LOCO_UNWALKABLE | WC3LOCO_UNBUILDABLE : 0;
    wc3loco_terrain_def def = wc3loco_default_terrain_def();
    def.width = def.height = ARENA_SIDE;
    def.origin = xy(-2560, -2560);
    def.cells = cells;
    def.cliff_levels = levels;
    play(world_from_terrain(&def, NULL), def.origin);
}

static wc3loco_bytes read_shared(const char *path, uint8_t *buffer, size_t capacity)
{
    FILE *file = fopen(shared_path("%s", path), "rb");
    assert_non_null(file);
    const wc3loco_bytes bytes = {buffer, fread(buffer, 1, capacity, file)};
    (void)fclose(file);
    return bytes;
}

TEST(ten_thousand_operations_keep_every_rule_on_the_sheep_tag_map)
{
    static uint8_t w3e[1 << 20];
    static uint8_t wpm[1 << 21];
    wc3loco_terrain_files files = wc3loco_default_terrain_files();
    files.w3e = read_shared("maps/sheep-tag/war3map.w3e", w3e, sizeof w3e);
    files.wpm = read_shared("maps/sheep-tag/war3map.wpm", wpm, sizeof wpm);
    wc3loco_terrain *terrain = NULL;
    assert_ok(wc3loco_read_terrain(&files, &terrain, NULL));
    wc3loco_world_def def = wc3loco_default_world_def();
    def.terrain = terrain;
    wc3loco_world *world = NULL;
    assert_ok(wc3loco_create_world(&def, &world));
    play(world, xy(-512, 18944)); /* A hilly quarter of the north-west arena. */
    wc3loco_destroy_world(world);
    wc3loco_destroy_terrain(terrain);
}

static wc3loco_status build_a_ring(wc3loco_world *world, wc3loco_unit_id unit)
{
    static const wc3loco_cell_flags RING[] = {2, 2, 2, 2, 0, 2, 2, 2, 2};
    wc3loco_build_def def = farm_at(centre(8, 8), 3, unit);
    def.obstacle.texture.cells = RING;
    wc3loco_site site;
    return wc3loco_build(world, &def, &site);
}

static wc3loco_status cast_nine_images(wc3loco_world *world, wc3loco_unit_id unit)
{
    wc3loco_unit_id units[10];
    return wc3loco_mirror_unit(world, unit, 9, 0, units, COUNT(units), NULL);
}

static void fail_each_allocation(wc3loco_status (*call)(wc3loco_world *, wc3loco_unit_id))
{
    static ledger book; /* The last world outlives this call. */
    for (size_t failing = 1;; failing++, destroy_scenes(NULL)) {
        book.failing_call = 0;
        wc3loco_terrain_def def = wc3loco_default_terrain_def();
        def.width = def.height = 32;
        def.allocator = ledger_allocator(&book);
        wc3loco_world *world = world_from_terrain(&def, NULL);
        const wc3loco_unit_id unit = add_unit_at(world, SMALL, centre(9, 9));
        for (int32_t i = 0; i < 62; i++)
            add_unit_at(world, DOT, centre(i % 32, 30 + i / 32));

        book.failing_call = book.calls + failing;
        const wc3loco_status status = call(world, unit);
        if (book.calls < book.failing_call) {
            assert_ok(status);
            assert_true(failing > 1);
            return;
        }
        assert_int_equal(status, WC3LOCO_OUT_OF_MEMORY);
        assert_int_equal(world_info(world).unit_count, 63);
        assert_int_equal(world_info(world).obstacle_count, 0);
        assert_same_point(unit_state(world, unit).position, centre(9, 9));
        assert_true(stands_clear(world, unit));
    }
}

TEST(a_build_or_a_cast_that_runs_out_of_memory_changes_nothing)
{
    fail_each_allocation(build_a_ring);
    fail_each_allocation(cast_nine_images);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(ten_thousand_operations_keep_every_rule_on_a_generated_map),
        RUN(ten_thousand_operations_keep_every_rule_on_the_sheep_tag_map),
        RUN(a_build_or_a_cast_that_runs_out_of_memory_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
