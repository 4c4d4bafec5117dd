/* Footprints and pathing flags against the measured tables. */
#include "support/shared.h"
#include "support/test.h"
#include "terrain/terrain.h"

TEST(every_measured_footprint_matches)
{
    table rows;
    for (table_open(&rows, "footprint"); table_next(&rows); destroy_scenes(NULL)) {
        wc3loco_world *world = table_world(&rows, xy(0, 0), WC3LOCO_UNWALKABLE, NULL);
        const wc3loco_body body = {WC3LOCO_MOVE_FOOT, table_float(&rows, "collision")};
        const wc3loco_vec2 point = xy(32 * table_float(&rows, "x"), 32 * table_float(&rows, "y"));
        bool fits = false;
        assert_ok(wc3loco_test_point(world, body, wc3loco_default_filter(), point, &fits));
        assert_int_equal(fits, table_int(&rows, "fits"));
    }
}

TEST(every_measured_wpm_byte_decodes_to_the_bits_that_we_keep)
{
    table rows;
    for (table_open(&rows, "wpm_decode"); table_next(&rows);)
        assert_int_equal(decode_wpm((uint8_t)table_int(&rows, "wpm")), table_int(&rows, "cell") & 0xEE);
}

TEST(every_measured_movement_type_has_its_query_mask)
{
    table rows;
    for (table_open(&rows, "movement_types"); table_next(&rows);)
        assert_int_equal(wc3loco_blocking_flags(wc3loco_parse_move_type(table_text(&rows, "movetp"))),
                         table_int(&rows, "query"));
}

TEST(a_unit_blocks_walkers_just_when_its_type_was_measured_to)
{
    table rows;
    for (table_open(&rows, "movement_types"); table_next(&rows);) {
        wc3loco_world *world = open_world(8, 8, NULL);
        add_unit_at(world, (wc3loco_body){wc3loco_parse_move_type(table_text(&rows, "movetp")), 16}, centre(4, 4));
        bool fits = false;
        assert_ok(wc3loco_test_point(world, DOT, wc3loco_default_filter(), centre(4, 4), &fits));
        assert_int_equal(!fits, (table_int(&rows, "occupancy") & WC3LOCO_UNWALKABLE) != 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(every_measured_footprint_matches),
        RUN(every_measured_wpm_byte_decodes_to_the_bits_that_we_keep),
        RUN(every_measured_movement_type_has_its_query_mask),
        RUN(a_unit_blocks_walkers_just_when_its_type_was_measured_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
