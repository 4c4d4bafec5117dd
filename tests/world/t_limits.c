/* Each stated limit can be reached, and one more is refused. */
#include "worlds.h"

TEST(a_map_has_at_most_4096_cells_a_side)
{
    wc3loco_terrain *terrain = NULL;
    assert_int_equal(wc3loco_create_terrain(&(wc3loco_terrain_def){.width = 4097, .height = 1}, &terrain),
                     WC3LOCO_LIMIT_EXCEEDED);
    assert_int_equal(wc3loco_create_terrain(&(wc3loco_terrain_def){.width = 1, .height = INT32_MAX}, &terrain),
                     WC3LOCO_LIMIT_EXCEEDED);
    for (int upright = 0; upright < 2; upright++) {
        wc3loco_world *world = open_world(upright ? 8 : 4096, upright ? 4096 : 8, NULL);
        const wc3loco_unit_id unit = add_unit_at(world, DOT, centre(0, 0));
        assert_ok(wc3loco_order_unit(world, unit, wc3loco_move_order(upright ? centre(7, 4095) : centre(4095, 7))));
        assert_ok(wc3loco_step(world));
        assert_sound(world);
    }
}

TEST(a_world_holds_at_most_131072_units)
{
    wc3loco_world *world = open_world(512, 512, NULL);
    wc3loco_unit_id last = {0};
    for (int32_t i = 0; i < 131072; i++)
        last = add_unit_at(world, DOT, centre(i % 512, i / 512));
    wc3loco_unit_def def = wc3loco_default_unit_def();
    def.position = centre(9, 400);
    wc3loco_unit_id images[2];
    assert_int_equal(wc3loco_add_unit(world, &def, images), WC3LOCO_LIMIT_EXCEEDED);
    assert_int_equal(wc3loco_mirror_unit(world, last, 1, 0, images, COUNT(images), NULL), WC3LOCO_LIMIT_EXCEEDED);
    assert_sound(world);
    assert_ok(wc3loco_remove_unit(world, last));
    assert_ok(wc3loco_add_unit(world, &def, images));
}

TEST(a_world_holds_at_most_262144_obstacles_and_as_many_decks)
{
    wc3loco_world *world = open_world(512, 512, NULL);
    wc3loco_obstacle_def item = {.texture = wc3loco_solid_texture(1, 1)};
    wc3loco_deck_def plank = {.texture = {.width = 1, .height = 1}};
    for (int32_t i = 0; i <= 262144; i++) {
        const wc3loco_status expected = i < 262144 ? WC3LOCO_OK : WC3LOCO_LIMIT_EXCEEDED;
        item.position = centre(i % 512, i / 512);
        plank.position = (wc3loco_vec3){item.position.x, item.position.y, 0};
        assert_int_equal(wc3loco_add_obstacle(world, &item, &(wc3loco_obstacle_id){0}), expected);
        assert_int_equal(wc3loco_add_deck(world, &plank, &(wc3loco_deck_id){0}), expected);
    }
}

TEST(at_most_65535_stamps_lie_near_one_cell)
{
    wc3loco_world *world = open_world(8, 8, NULL);
    const wc3loco_obstacle_def item = {.position = {9, 9}, .texture = wc3loco_solid_texture(1, 1), .enabled = true};
    for (int32_t i = 0; i <= 65535; i++)
        assert_int_equal(wc3loco_add_obstacle(world, &item, &(wc3loco_obstacle_id){0}),
                         i < 65535 ? WC3LOCO_OK : WC3LOCO_LIMIT_EXCEEDED);
    assert_ok(wc3loco_remove_obstacle(world, (wc3loco_obstacle_id){7, 1}));
    add_block(world, 0, 0, 0, 0);
    assert_sound(world);
}

TEST(a_texture_has_at_most_512_cells_a_side)
{
    wc3loco_world *world = open_world(64, 64, NULL);
    for (int32_t side = 512; side <= 513; side++) {
        const wc3loco_status expected = side == 512 ? WC3LOCO_OK : WC3LOCO_LIMIT_EXCEEDED;
        const wc3loco_obstacle_def wide = {.texture = wc3loco_solid_texture(side, 1)};
        const wc3loco_deck_def tall = {.texture = wc3loco_solid_texture(1, side)};
        assert_int_equal(wc3loco_add_obstacle(world, &wide, &(wc3loco_obstacle_id){0}), expected);
        assert_int_equal(wc3loco_add_deck(world, &tall, &(wc3loco_deck_id){0}), expected);
    }
    assert_sound(world);
}

TEST(a_file_has_at_most_64_mebibytes)
{
    const size_t size = (64 << 20) + 1;
    uint8_t *zeros = calloc(size, 1);
    const wc3loco_terrain_files files = {.w3e = {zeros, size}, .wpm = {zeros, size}};
    wc3loco_terrain *terrain = NULL;
    wc3loco_texture texture;
    wc3loco_cell_flags cells[1];
    wc3loco_error error;
    assert_int_equal(wc3loco_read_terrain(&files, &terrain, &error), WC3LOCO_LIMIT_EXCEEDED);
    assert_non_null(strstr(error.cause, "64 MiB"));
    assert_int_equal(wc3loco_read_texture(files.w3e, cells, 1, &texture, NULL), WC3LOCO_LIMIT_EXCEEDED);
    assert_int_not_equal(wc3loco_read_texture((wc3loco_bytes){zeros, size - 1}, cells, 1, &texture, NULL),
                         WC3LOCO_LIMIT_EXCEEDED);
    free(zeros);
}

TEST(a_unit_queues_at_most_256_orders)
{
    wc3loco_world *world = open_world(16, 16, NULL);
    const wc3loco_unit_id unit = add_unit_at(world, DOT, centre(1, 1));
    wc3loco_order order = wc3loco_move_order(centre(9, 9));
    order.queued = true;
    for (int i = 0; i <= 256; i++)
        assert_ok(wc3loco_order_unit(world, unit, order));
    assert_int_equal(wc3loco_order_unit(world, unit, order), WC3LOCO_LIMIT_EXCEEDED);
    copy_world(world, world);
    assert_ok(wc3loco_stop_unit(world, unit));
    assert_ok(wc3loco_step(world));
    assert_int_equal(wc3loco_get_events(world).count, 257);
}

TEST(a_length_is_at_most_1048576)
{
    wc3loco_world *world = open_world(16, 16, NULL);
    const wc3loco_unit_id unit = add_unit_at(world, DOT, xy(-1048576, 1048576));
    assert_ok(wc3loco_order_unit(world, unit, wc3loco_move_order(xy(1048576, -1048576))));
    assert_ok(wc3loco_step(world));
    assert_sound(world);
    assert_int_equal(wc3loco_set_unit_xy(world, unit, xy(1048577, 0)), WC3LOCO_INVALID_ARGUMENT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_map_has_at_most_4096_cells_a_side),
        RUN(a_world_holds_at_most_131072_units),
        RUN(a_world_holds_at_most_262144_obstacles_and_as_many_decks),
        RUN(at_most_65535_stamps_lie_near_one_cell),
        RUN(a_texture_has_at_most_512_cells_a_side),
        RUN(a_file_has_at_most_64_mebibytes),
        RUN(a_unit_queues_at_most_256_orders),
        RUN(a_length_is_at_most_1048576),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
