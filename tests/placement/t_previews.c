/* Previews of building, against really building in a copy and against trying every site. */
#include <stdlib.h>

#include "support/estate.h"
#include "support/snapshots.h"
#include "support/test.h"

static void assert_same_site(const wc3loco_site *previewed, const wc3loco_site *built)
{
    assert_int_equal(previewed->refusal, built->refusal);
    assert_point(previewed->position, built->position.x, built->position.y);
    assert_int_equal(previewed->builder.found, built->builder.found);
    assert_int_equal(previewed->builder.ring, built->builder.ring);
    assert_point(previewed->builder.position, built->builder.position.x, built->builder.position.y);
    assert_int_equal(previewed->obstacle.generation, 0);
}

TEST(a_preview_lands_the_builder_where_building_does)
{
    int32_t jumps = 0;
    for (int32_t number = 0; number < 60; number++) {
        estate *land = estate_open(number, 0);
        for (int32_t i = 0; i < 6; i++)
            add_unit_at(land->world, land->body, estate_point(land));
        wc3loco_build_def def = wc3loco_default_build_def();
        def.builder = add_unit_at(land->world, land->body, xy(0, 0));
        for (int32_t i = 0; i < 30; i++) {
            holding drawn;
            def.obstacle = estate_draw_obstacle(land, &drawn);
            def.forbidden_by = i % 2 ? WC3LOCO_UNBUILDABLE : 0;
            wc3loco_site sites[3];
            (void)wc3loco_preview_build_from(land->world, &def, land->body, def.obstacle.position, &sites[0]);
            assert_ok(wc3loco_set_unit_xy(land->world, def.builder, def.obstacle.position));
            assert_ok(wc3loco_set_unit_pathing(land->world, def.builder, i % 10 > 0));
            const uint64_t hash = hash_of(land->world);
            const wc3loco_status status = wc3loco_preview_build(land->world, &def, &sites[1]);
            assert_int_equal(hash_of(land->world), hash);
            wc3loco_world *copy = NULL;
            assert_ok(wc3loco_copy_world(land->world, NULL, &copy));
            assert_int_equal(wc3loco_build(copy, &def, &sites[2]), status);
            wc3loco_destroy_world(copy);
            assert_same_site(&sites[1], &sites[2]);
            if (i % 10 > 0)
                assert_same_site(&sites[0], &sites[2]);
            jumps += sites[2].builder.ring > 0;
        }
        assert_ok(wc3loco_check_world(land->world, NULL));
        free(land);
        destroy_scenes(NULL);
    }
    assert_true(jumps > 300);
}

/* INFINITY if there is no legal site. */
static float nearest_by_trying(wc3loco_world *world, wc3loco_build_def def, int32_t rings)
{
    const wc3loco_vec2 wanted = def.obstacle.position;
    const int32_t side = 2 * rings + 1;
    float least = INFINITY;
    for (int32_t i = 0; i < side * side; i++) {
        def.obstacle.position = centre((int32_t)floorf(wanted.x / 32) - rings + i % side,
                                       (int32_t)floorf(wanted.y / 32) - rings + i / side);
        wc3loco_site site;
        if (def.obstacle.position.x > 0 && def.obstacle.position.y > 0 &&
            wc3loco_check_site(world, &def, &site) == WC3LOCO_OK)
            least = fminf(least, hypotf(site.position.x - wanted.x, site.position.y - wanted.y));
    }
    return least;
}

TEST(the_nearest_site_is_the_nearest_of_all_that_are_legal)
{
    enum { RINGS = 9 };
    int32_t moved = 0;
    int32_t refused = 0;
    for (int32_t number = 0; number < 60; number++) {
        estate *land = estate_open(number, 0);
        add_unit_at(land->world, LARGE, estate_point(land));
        for (int32_t i = 0; i < 12; i++) {
            wc3loco_build_def def = wc3loco_default_build_def();
            def.item = i % 3 == 0;
            def.obstacle.texture = wc3loco_solid_texture(def.item ? 1 : i, def.item ? 1 : 4);
            def.obstacle.position = estate_point(land);
            wc3loco_site own;
            wc3loco_site found;
            const bool is_legal = wc3loco_check_site(land->world, &def, &own) == WC3LOCO_OK;
            const wc3loco_status status = wc3loco_find_site(land->world, &def, RINGS, &found);
            const float least = is_legal ? 0 : nearest_by_trying(land->world, def, RINGS);
            assert_int_equal(status, least < INFINITY ? WC3LOCO_OK : WC3LOCO_SITE_REFUSED);
            refused += status != WC3LOCO_OK;
            if (is_legal || status != WC3LOCO_OK) {
                assert_same_site(&found, &own);
                continue;
            }
            assert_near(hypotf(found.position.x - def.obstacle.position.x, found.position.y - def.obstacle.position.y),
                        least, 0.01);
            def.obstacle.position = found.position;
            assert_ok(wc3loco_check_site(land->world, &def, &own));
            assert_same_site(&found, &own);
            moved++;
        }
        free(land);
        destroy_scenes(NULL);
    }
    assert_true(moved > 200 && refused > 20);
}

/* A barracks of 12 by 12 cells, of which the middle 8 by 8 block walking. */
TEST(a_border_refuses_sites_and_is_no_part_of_the_solid_rectangle)
{
    wc3loco_cell_flags cells[12 * 12];
    for (int32_t i = 0; i < 12 * 12; i++)
        cells[i] = i % 12 >= 2 && i % 12 < 10 && i / 12 >= 2 && i / 12 < 10 ? 0x0A : WC3LOCO_UNBUILDABLE;
    wc3loco_world *world = open_world(40, 40, NULL);
    add_block(world, 0, 0, 1, 1);
    wc3loco_build_def def = wc3loco_default_build_def();
    def.obstacle.position = xy(640, 640);
    def.obstacle.texture = (wc3loco_texture){12, 12, cells, 0};
    wc3loco_site site;
    assert_ok(wc3loco_build(world, &def, &site));
    wc3loco_obstacle_state barracks;
    assert_ok(wc3loco_get_obstacle(world, site.obstacle, &barracks));
    assert_point(barracks.solid.min, 512, 512);
    assert_point(barracks.solid.max, 768, 768);

    const wc3loco_exit_def door = {DOT, barracks.solid, true, xy(1200, 650)};
    wc3loco_place place;
    assert_ok(wc3loco_find_exit(world, &door, &place));
    assert_near(place.position.x, 784, 0);

    wc3loco_build_def farm = wc3loco_default_build_def();
    farm.obstacle.position = xy(832, 640);
    assert_int_equal(wc3loco_check_site(world, &farm, &site), WC3LOCO_SITE_REFUSED);
    assert_true(site.blocking_obstacle.slot == 1 && site.blocking_obstacle.generation == 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_preview_lands_the_builder_where_building_does),
        RUN(the_nearest_site_is_the_nearest_of_all_that_are_legal),
        RUN(a_border_refuses_sites_and_is_no_part_of_the_solid_rectangle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
