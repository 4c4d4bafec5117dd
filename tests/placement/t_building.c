/* Snapping, the site check, and building on yourself. */
#include "lanes.h"

static wc3loco_site build(wc3loco_world *world, wc3loco_build_def def)
{
    wc3loco_site site;
    assert_ok(wc3loco_build(world, &def, &site));
    return site;
}

/* Both calls must refuse it alike, and leave no obstacle behind. */
static wc3loco_site refused(wc3loco_world *world, wc3loco_build_def def, wc3loco_refusal refusal)
{
    const size_t obstacles = world_info(world).obstacle_count;
    wc3loco_site checked;
    wc3loco_site site;
    assert_int_equal(wc3loco_check_site(world, &def, &checked), WC3LOCO_SITE_REFUSED);
    assert_int_equal(wc3loco_build(world, &def, &site), WC3LOCO_SITE_REFUSED);
    assert_int_equal(checked.refusal, refusal);
    assert_int_equal(site.refusal, refusal);
    assert_same_point(site.refused_at, checked.refused_at);
    assert_int_equal(world_info(world).obstacle_count, obstacles);
    return site;
}

static bool is_allowed(wc3loco_world *world, wc3loco_build_def def)
{
    wc3loco_site site;
    const wc3loco_status status = wc3loco_check_site(world, &def, &site);
    assert_int_equal(status, site.refusal == WC3LOCO_REFUSAL_NONE ? WC3LOCO_OK : WC3LOCO_SITE_REFUSED);
    return status == WC3LOCO_OK;
}

static bool is_free(wc3loco_world *world, int32_t x, int32_t y)
{
    return fits_at(world, DOT, wc3loco_static_filter(), centre(x, y));
}

TEST(building_on_yourself_off_centre_jumps_two_rings)
{
    wc3loco_world *world = field_world(NULL);
    const wc3loco_unit_id sheep = add_unit_at(world, SMALL, centre(3, 2));
    const wc3loco_site site = build(world, farm_at(xy(64, 64), 4, sheep));
    /* Columns 4-5 and rows -1 to 0: the south side's last cell is the first with room. */
    assert_place(site.builder, 5, 0, 2);
    assert_same_point(unit_state(world, sheep).position, site.builder.position);
}

TEST(building_on_yourself_dead_centre_jumps_three_rings)
{
    wc3loco_world *world = field_world(NULL);
    const wc3loco_site site = build(world, farm_at(xy(64, 64), 4, add_unit_at(world, SMALL, centre(2, 2))));
    assert_place(site.builder, 0, -1, 3);
}

#define WALLED_SHEEP "..####..######.."

TEST(building_jumps_a_wall)
{
    wc3loco_world *world = lane_world(WALLED_SHEEP, 2, 0, NULL);
    const wc3loco_site site = build(world, farm_at(xy(224, 32), 2, add_unit_at(world, SMALL, centre(7, 1))));
    assert_place(site.builder, 1, 1, 6);
}

TEST(units_block_a_jump)
{
    wc3loco_world *world = lane_world(WALLED_SHEEP, 2, 0, NULL);
    const wc3loco_unit_id second = add_unit_at(world, SMALL, centre(1, 1));
    const wc3loco_site site = build(world, farm_at(xy(224, 32), 2, add_unit_at(world, SMALL, centre(7, 1))));
    assert_place(site.builder, 15, 1, 8);
    assert_same_point(unit_state(world, second).position, centre(1, 1));
}

TEST(a_builder_with_no_room_stays_under_its_building)
{
    wc3loco_world *world = lane_world("######..", 2, 0, NULL);
    const wc3loco_unit_id sheep = add_unit_at(world, SMALL, xy(230, 40));
    assert_false(build(world, farm_at(xy(224, 32), 2, sheep)).builder.found);
    assert_same_point(unit_state(world, sheep).position, xy(230, 40));
    assert_false(is_free(world, 7, 1));
}

TEST(a_builder_beside_its_building_does_not_move)
{
    wc3loco_world *world = field_world(NULL);
    const wc3loco_unit_id sheep = add_unit_at(world, SMALL, xy(163, 70));
    assert_int_equal(build(world, farm_at(xy(64, 64), 4, sheep)).builder.ring, 0);
    assert_same_point(unit_state(world, sheep).position, xy(163, 70));
}

TEST(one_cell_spoils_a_site)
{
    wc3loco_world *world = field_world(NULL);
    const wc3loco_unit_id other = add_unit_at(world, SMALL, centre(4, 4));
    const wc3loco_unit_id sheep = add_unit_at(world, SMALL, centre(1, 1));
    const wc3loco_site site = refused(world, farm_at(xy(64, 64), 4, sheep), WC3LOCO_REFUSAL_UNIT);
    assert_same_point(site.refused_at, centre(3, 3));
    assert_memory_equal(&site.blocker, &other, sizeof other);
    assert_same_point(unit_state(world, sheep).position, centre(1, 1));
    assert_same_point(unit_state(world, other).position, centre(4, 4));
    build(world, farm_at(xy(32, 32), 2, sheep));
}

TEST(a_unit_under_the_builder_still_spoils_a_site_and_a_flyer_does_not)
{
    wc3loco_world *world = field_world(NULL);
    const wc3loco_unit_id sheep = add_unit_at(world, SMALL, centre(1, 1));
    add_unit_at(world, (wc3loco_body){WC3LOCO_MOVE_FLY, 16}, centre(1, 1));
    assert_true(is_allowed(world, farm_at(xy(32, 32), 2, sheep)));
    add_unit_at(world, DOT, centre(1, 1));
    refused(world, farm_at(xy(32, 32), 2, sheep), WC3LOCO_REFUSAL_UNIT);
}

TEST(a_taken_cell_spoils_its_64_unit_square_but_not_for_an_item)
{
    wc3loco_world *world = field_world(NULL);
    wc3loco_build_def item = farm_at(xy(63, 33), 1, NOBODY);
    item.item = true;
    assert_same_point(build(world, item).position, centre(1, 1));
    refused(world, item, WC3LOCO_REFUSAL_OBSTACLE);

    assert_same_point(refused(world, farm_at(centre(0, 0), 1, NOBODY), WC3LOCO_REFUSAL_OBSTACLE).refused_at,
                      centre(1, 1));
    item.obstacle.position = xy(-0.5f, 31);
    assert_same_point(build(world, item).position, centre(-1, 0));
    item.obstacle.position = xy(0, 0);
    assert_same_point(build(world, item).position, centre(0, 0));
}

TEST(a_refusal_says_why_and_where)
{
    wc3loco_world *world = open_world(32, 32, NULL);
    forbid_cells(world, 5, 6, 5, 6, WC3LOCO_UNBUILDABLE);
    add_block(world, 11, 5, 11, 5);
    assert_same_point(refused(world, farm_at(xy(192, 192), 4, NOBODY), WC3LOCO_REFUSAL_TERRAIN).refused_at,
                      centre(5, 6));
    assert_same_point(refused(world, farm_at(xy(320, 192), 4, NOBODY), WC3LOCO_REFUSAL_OBSTACLE).refused_at,
                      centre(11, 5));
    assert_same_point(refused(world, farm_at(xy(1024, 192), 4, NOBODY), WC3LOCO_REFUSAL_OFF_MAP).refused_at,
                      centre(32, 4));

    wc3loco_build_def crypt = farm_at(xy(640, 640), 4, NOBODY);
    crypt.required = WC3LOCO_BLIGHTED;
    forbid_cells(world, 18, 18, 21, 20, WC3LOCO_BLIGHTED);
    assert_same_point(refused(world, crypt, WC3LOCO_REFUSAL_REQUIRED).refused_at, centre(18, 21));
    forbid_cells(world, 18, 21, 21, 21, WC3LOCO_BLIGHTED);
    build(world, crypt);

    for (int32_t a = WC3LOCO_REFUSAL_NONE; a <= WC3LOCO_REFUSAL_REQUIRED; a++)
        for (int32_t b = a + 1; b <= WC3LOCO_REFUSAL_REQUIRED + 1; b++)
            assert_string_not_equal(wc3loco_refusal_text((wc3loco_refusal)a), wc3loco_refusal_text((wc3loco_refusal)b));
}

TEST(a_centre_is_cut_towards_zero_and_then_suits_the_size)
{
    static const struct {
        int32_t side;
        float asked, snapped;
    } CASES[] = {{4, 127, 64},  {4, -127, -64}, {4, 128, 128}, {4, -63, 0},   {8, 200, 192}, {2, 127, 96},
                 {2, -64, -96}, {2, -1, -32},   {2, 0, 32},    {6, 130, 160}, {1, 100, 80},  {1, -100, -80},
                 {3, 100, 112}, {3, -10, -48},  {5, 64, 80},   {7, -64, -112}};
    wc3loco_world *world = field_world(NULL);
    for (size_t i = 0; i < COUNT(CASES); i++) {
        const wc3loco_build_def def = farm_at(xy(CASES[i].asked, -CASES[i].asked), CASES[i].side, NOBODY);
        wc3loco_site site;
        assert_ok(wc3loco_check_site(world, &def, &site));
        assert_point(site.position, CASES[i].snapped, CASES[i].asked == 0 ? 32 : -CASES[i].snapped);
    }
}

TEST(farm_edges_lie_on_the_64_unit_grid_of_any_map)
{
    uint64_t seed = 64;
    for (int32_t round = 0; round < 400; round++, destroy_scenes(NULL)) {
        wc3loco_terrain_def terrain = wc3loco_default_terrain_def();
        terrain.width = terrain.height = 32;
        const float corner = round % 2 ? -512 : random_between(&seed, -1000, 100);
        terrain.origin = xy(corner, corner);
        wc3loco_world *world = world_from_terrain(&terrain, NULL);
        const float asked = corner + random_between(&seed, 256, 768);
        const wc3loco_site site = build(world, farm_at(xy(asked, asked), 2 + 2 * random_below(&seed, 4), NOBODY));
        wc3loco_obstacle_state farm;
        assert_ok(wc3loco_get_obstacle(world, site.obstacle, &farm));
        assert_near(remainderf(farm.bounds.min.x - corner, 64), 0, 0.001);
        assert_near(remainderf(farm.bounds.max.y - corner, 64), 0, 0.001);
        assert_near(site.position.x, asked, 64.25);
    }
}

TEST(stacked_farms_stay_whole)
{
    wc3loco_world *world = field_world(NULL);
    const wc3loco_site first = build(world, farm_at(xy(64, 64), 4, NOBODY));
    wc3loco_build_def stacked = farm_at(xy(128, 64), 4, NOBODY);
    refused(world, stacked, WC3LOCO_REFUSAL_OBSTACLE);
    stacked.forbidden_by = WC3LOCO_BLIGHTED;
    build(world, stacked);
    assert_ok(wc3loco_remove_obstacle(world, first.obstacle));
    for (int32_t i = 0; i < 6 * 4; i++)
        assert_int_equal(is_free(world, i % 6, i / 6), i % 6 < 2);
}

TEST(a_walkable_building_takes_its_site_and_moves_nobody)
{
    wc3loco_world *world = field_world(NULL);
    wc3loco_build_def illusion = farm_at(xy(64, 64), 4, add_unit_at(world, SMALL, centre(2, 2)));
    illusion.obstacle.texture.fill = WC3LOCO_UNBUILDABLE | WC3LOCO_UNFLYABLE;
    assert_int_equal(build(world, illusion).builder.ring, 0);
    refused(world, illusion, WC3LOCO_REFUSAL_OBSTACLE);
}

/* An L of 6 by 2 blocks after each quarter turn anticlockwise, north row first. */
static const char *const TURNED_L[4] = {"#######.....", "#.#.#.#.#.##", ".....#######", "##.#.#.#.#.#"};

static bool l_covers(int32_t turns, int32_t block_size, int32_t x, int32_t y)
{
    const int32_t width = turns % 2 ? 2 : 6;
    const int32_t height = 12 / width;
    const int32_t column = (x + 8 * block_size) / block_size - 8 + width / 2;
    const int32_t row = (y + 8 * block_size) / block_size - 8 + height / 2;
    return column >= 0 && column < width && row >= 0 && row < height &&
           TURNED_L[turns][(height - 1 - row) * width + column] == '#';
}

/* An item's blocks are single cells, and a building's are 64-unit squares. */
static void check_turned_l(int32_t turns, int32_t block_size)
{
    wc3loco_cell_flags cells[12 * 4];
    wc3loco_build_def def = farm_at(xy(512, 512), 1, NOBODY);
    def.item = block_size == 1;
    def.obstacle.quarter_turns = turns;
    def.obstacle.texture = (wc3loco_texture){.width = 6 * block_size, .height = 2 * block_size, .cells = cells};
    for (int32_t i = 0; i < 12 * block_size * block_size; i++) {
        const int32_t width = def.obstacle.texture.width;
        const bool solid = l_covers(0, block_size, i % width - width / 2, i / width - block_size);
        cells[i] = solid ? WC3LOCO_UNWALKABLE | WC3LOCO_UNBUILDABLE : 0;
    }
    wc3loco_world *world = open_world(32, 32, NULL);
    for (int32_t i = 0; i < 16 * 16; i++) {
        const int32_t x = 8 + i % 16;
        const int32_t y = 8 + i / 16;
        const bool covered = l_covers(turns, block_size, x - 16, y - 16);
        const wc3loco_obstacle_id stone = add_block(world, x, y, x, y);
        assert_int_equal(is_allowed(world, def), !covered);
        assert_ok(wc3loco_remove_obstacle(world, stone));

        const wc3loco_site site = build(world, def);
        assert_int_equal(is_free(world, x, y), !covered);
        assert_ok(wc3loco_remove_obstacle(world, site.obstacle));
        assert_true(is_free(world, x, y));
    }
}

TEST(the_check_tests_the_cells_that_a_turned_texture_then_blocks)
{
    for (int32_t turns = 0; turns < 4; turns++) {
        check_turned_l(turns, 1);
        check_turned_l(turns, 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(building_on_yourself_off_centre_jumps_two_rings),
        RUN(building_on_yourself_dead_centre_jumps_three_rings),
        RUN(building_jumps_a_wall),
        RUN(units_block_a_jump),
        RUN(a_builder_with_no_room_stays_under_its_building),
        RUN(a_builder_beside_its_building_does_not_move),
        RUN(one_cell_spoils_a_site),
        RUN(a_unit_under_the_builder_still_spoils_a_site_and_a_flyer_does_not),
        RUN(a_taken_cell_spoils_its_64_unit_square_but_not_for_an_item),
        RUN(a_refusal_says_why_and_where),
        RUN(a_centre_is_cut_towards_zero_and_then_suits_the_size),
        RUN(farm_edges_lie_on_the_64_unit_grid_of_any_map),
        RUN(stacked_farms_stay_whole),
        RUN(a_walkable_building_takes_its_site_and_moves_nobody),
        RUN(the_check_tests_the_cells_that_a_turned_texture_then_blocks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
