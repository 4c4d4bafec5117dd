/* Units, obstacles and decks in an area, against a look at each of them. */
#include <stdlib.h>

#include "support/estate.h"
#include "support/test.h"

enum { MOST = 256 };

/* Whole numbers, so that an edge is often met exactly. */
static wc3loco_area draw_area(estate *land)
{
    const wc3loco_vec2 corner = estate_point(land);
    const int32_t kind = random_below(&land->seed, 8);
    const float width = kind % 2 ? 8 * (float)random_below(&land->seed, 60) : 0;
    const float height = kind % 2 ? 8 * (float)random_below(&land->seed, 60) : 0;
    const float radius = kind < 2 ? 0 : 8 * (float)random_below(&land->seed, kind == 2 ? 2000 : 50);
    return (wc3loco_area){{corner, {corner.x + width, corner.y + height}}, radius};
}

static double gap(wc3loco_rect a, wc3loco_rect b)
{
    return hypot(fmax(0, fmaxf(a.min.x - b.max.x, b.min.x - a.max.x)),
                 fmax(0, fmaxf(a.min.y - b.max.y, b.min.y - a.max.y)));
}

static wc3loco_unit_id add_any_unit(estate *land)
{
    wc3loco_unit_def def = wc3loco_default_unit_def();
    def.relocate = false;
    def.position = random_below(&land->seed, 20) ? estate_point(land) : xy(-3000, 9000);
    def.body.move_type = (wc3loco_move_type)random_below(&land->seed, 7);
    def.body.collision_size = 8 * (float)random_below(&land->seed, random_below(&land->seed, 30) ? 7 : 90);
    def.owner = random_below(&land->seed, 4) * 31 / 3;
    wc3loco_unit_id unit;
    assert_ok(wc3loco_add_unit(land->world, &def, &unit));
    assert_ok(wc3loco_set_unit_ignores_units(land->world, unit, random_below(&land->seed, 4) == 0));
    assert_ok(wc3loco_set_unit_grounded(land->world, unit, random_below(&land->seed, 3) == 0, 0));
    assert_ok(wc3loco_set_unit_hidden(land->world, unit, random_below(&land->seed, 8) == 0));
    if (random_below(&land->seed, 3) == 0)
        (void)wc3loco_order_unit(land->world, unit, wc3loco_move_order(estate_point(land)));
    return unit;
}

/* From the area's rectangle; INFINITY if the filter leaves the unit out. */
static double distance_to(wc3loco_world *world, wc3loco_area area, wc3loco_unit_filter filter, wc3loco_unit_id id)
{
    const wc3loco_unit_state unit = unit_state(world, id);
    bool fits = false;
    assert_ok(wc3loco_test_point(world, unit.body, wc3loco_static_filter(), unit.position, &fits));
    const bool flies = unit.body.move_type == WC3LOCO_MOVE_FLY && !unit.grounded;
    if (unit.hidden || !(filter.owners >> unit.owner & 1) || !(flies ? filter.air : filter.ground) ||
        (filter.only_misfits && (fits || unit.body.move_type == WC3LOCO_MOVE_NONE)) ||
        (filter.ignore.generation && id.slot == filter.ignore.slot))
        return INFINITY;
    return gap(area.rect, (wc3loco_rect){unit.position, unit.position}) -
           (filter.by_body ? unit.body.collision_size : 0);
}

/* Returns how many there are. */
static size_t compare_units(wc3loco_world *world, wc3loco_area area, wc3loco_unit_filter filter)
{
    wc3loco_unit_id found[MOST];
    wc3loco_unit_id nearest;
    size_t count = 0;
    assert_ok(wc3loco_find_units(world, area, filter, found, MOST, &count));
    assert_ok(wc3loco_find_nearest_unit(world, area, filter, &nearest));
    size_t next = 0;
    double least = INFINITY;
    for (wc3loco_unit_id id = {0}; wc3loco_next_unit(world, &id);) {
        const double distance = distance_to(world, area, filter, id);
        const bool is_listed = next < count && found[next].slot == id.slot && found[next].generation == id.generation;
        if (distance == area.radius || fabs(distance - area.radius) > 0.01)
            assert_int_equal(is_listed, distance <= area.radius);
        next += is_listed;
        least = is_listed ? fmin(least, distance) : least;
    }
    assert_int_equal(next, count);
    assert_int_equal(nearest.generation != 0, count > 0);
    if (count > 0)
        assert_near(distance_to(world, area, filter, nearest), least, 0.01);
    return count;
}

TEST(units_are_found_as_a_look_at_each_would_find_them)
{
    size_t found = 0;
    size_t misfits = 0;
    for (int32_t number = 0; number < 40; number++) {
        estate *land = estate_open(number, 0);
        wc3loco_unit_id last = add_any_unit(land);
        for (int32_t i = random_below(&land->seed, number % 4 ? MOST - 1 : 6); i > 0; i--) {
            if (i % 7 == 0)
                assert_ok(wc3loco_remove_unit(land->world, last));
            last = add_any_unit(land);
        }
        for (int32_t i = 0; i < 60; i++) {
            const uint64_t bits = random_bits(&land->seed);
            const wc3loco_unit_filter filter = {.owners = (uint32_t)(bits >> 32 | bits >> 16),
                                                .ground = bits & 3,
                                                .air = bits & 12,
                                                .by_body = bits & 16,
                                                .only_misfits = i % 5 == 0,
                                                .ignore = bits & 32 ? last : (wc3loco_unit_id){0}};
            *(filter.only_misfits ? &misfits : &found) += compare_units(land->world, draw_area(land), filter);
            if (i % 2)
                assert_ok(wc3loco_step(land->world));
        }
        free(land);
        destroy_scenes(NULL);
    }
    assert_true(found > 5000 && misfits > 500);
}

static bool touches(const holding *held, wc3loco_area area, wc3loco_cell_flags flags)
{
    for (int32_t i = 0; i < held->width * held->height; i++) {
        const wc3loco_vec2 middle = centre(held->corner.x + i % held->width, held->corner.y + i / held->width);
        const wc3loco_rect square = {{middle.x - 16, middle.y - 16}, {middle.x + 16, middle.y + 16}};
        if ((!flags || (held->enabled && (held->cells[i] & flags))) && gap(area.rect, square) <= area.radius)
            return true;
    }
    return false;
}

static size_t compare_obstacles(const estate *land, wc3loco_area area, wc3loco_cell_flags flags)
{
    wc3loco_obstacle_id found[MOST];
    size_t count = 0;
    assert_ok(wc3loco_find_obstacles(land->world, area, flags, found, MOST, &count));
    uint32_t generations[MOST] = {0};
    for (size_t i = 0; i < count; i++) {
        assert_true(i == 0 || found[i].slot > found[i - 1].slot);
        generations[found[i].slot] = found[i].generation;
    }
    size_t expected = 0;
    for (const holding *held = land->holdings; held < land->holdings + land->holding_count; held++) {
        assert_int_equal(generations[held->id.slot], touches(held, area, flags) ? held->id.generation : 0);
        expected += generations[held->id.slot] != 0;
    }
    assert_int_equal(count, expected);
    return count;
}

static size_t compare_decks(wc3loco_world *world, wc3loco_area area)
{
    wc3loco_deck_id found[MOST];
    size_t count = 0;
    assert_ok(wc3loco_find_decks(world, area, found, MOST, &count));
    size_t next = 0;
    for (wc3loco_deck_id id = {0}; wc3loco_next_deck(world, &id);) {
        wc3loco_deck_state deck;
        assert_ok(wc3loco_get_deck(world, id, &deck));
        if (gap(area.rect, deck.bounds) <= area.radius)
            assert_true(next < count && found[next++].slot == id.slot);
    }
    assert_int_equal(next, count);
    return count;
}

TEST(obstacles_and_decks_are_found_as_a_look_at_each_cell_would_find_them)
{
    static const wc3loco_cell_flags FLAGS[] = {0, WC3LOCO_UNWALKABLE, WC3LOCO_UNFLYABLE, WC3LOCO_UNBUILDABLE};
    size_t obstacles = 0;
    size_t decks = 0;
    for (int32_t number = 0; number < 60; number++) {
        estate *land = estate_open(number, 0);
        for (size_t i = 0; i < 60; i++) {
            obstacles += compare_obstacles(land, draw_area(land), FLAGS[i % COUNT(FLAGS)]);
            decks += compare_decks(land->world, draw_area(land));
        }
        free(land);
        destroy_scenes(NULL);
    }
    assert_true(obstacles > 10000 && decks > 1000);
}

TEST(a_short_buffer_gets_the_start_of_the_list_and_the_whole_count)
{
    wc3loco_world *world = open_world(64, 64, NULL);
    for (int32_t i = 0; i < 5; i++)
        add_unit_at(world, DOT, centre(40 - 8 * i, 9));
    const wc3loco_area all = wc3loco_circle_area(centre(24, 9), 600);
    wc3loco_unit_id found[3] = {{0}};
    size_t count = 0;
    assert_int_equal(wc3loco_find_units(world, all, wc3loco_default_unit_filter(), found, 2, &count),
                     WC3LOCO_BUFFER_TOO_SMALL);
    assert_int_equal(count, 5);
    assert_true(found[0].slot == 0 && found[1].slot == 1 && found[2].generation == 0);
    assert_int_equal(
        wc3loco_find_units(world, wc3loco_circle_area(xy(0, 0), -1), wc3loco_default_unit_filter(), NULL, 0, &count),
        WC3LOCO_INVALID_ARGUMENT);
}

TEST(a_sweep_and_a_knockback_name_the_obstacle_that_stopped_them)
{
    wc3loco_world *world = open_world(40, 20, NULL);
    add_block(world, 10, 12, 13, 15);
    const wc3loco_obstacle_id farm = add_block(world, 10, 4, 13, 7);
    block_cells(world, 2, 0, 2, 19);
    wc3loco_sweep sweep;
    assert_ok(wc3loco_sweep_body(world, LARGE, wc3loco_static_filter(), centre(5, 8), centre(30, 8), &sweep));
    assert_true(sweep.blocking_obstacle.slot == farm.slot && sweep.blocking_obstacle.generation == farm.generation);
    assert_ok(wc3loco_knock_unit(world, add_unit_at(world, LARGE, centre(20, 8)), centre(5, 8), &sweep));
    assert_int_equal(sweep.blocking_obstacle.slot, farm.slot);
    assert_ok(wc3loco_sweep_body(world, LARGE, wc3loco_static_filter(), centre(5, 8), centre(0, 8), &sweep));
    assert_true(!sweep.clear && sweep.blocking_obstacle.generation == 0);
}

TEST(terrain_flags_take_a_rectangles_own_cells_and_those_that_a_circle_reaches_into)
{
    wc3loco_world *world = open_world(16, 16, NULL);
    assert_ok(wc3loco_set_terrain_area_flags(world, wc3loco_rect_area((wc3loco_rect){{-99, 32}, {64, 96}}),
                                             WC3LOCO_UNWALKABLE, true));
    assert_ok(wc3loco_set_terrain_area_flags(world, wc3loco_circle_area(centre(10, 10), 48), WC3LOCO_BLIGHTED, true));
    for (int32_t i = 0; i < 16 * 16; i++) {
        const spot at = {i % 16, i / 16};
        wc3loco_cell_flags flags = 0;
        assert_ok(wc3loco_get_cell_flags(world, wc3loco_static_filter(), centre(at.x, at.y), &flags));
        assert_int_equal(flags, (at.x < 2 && at.y >= 1 && at.y <= 2 ? WC3LOCO_UNWALKABLE : 0) |
                                    (abs(at.x - 10) <= 1 && abs(at.y - 10) <= 1 ? WC3LOCO_BLIGHTED : 0));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(units_are_found_as_a_look_at_each_would_find_them),
        RUN(obstacles_and_decks_are_found_as_a_look_at_each_cell_would_find_them),
        RUN(a_short_buffer_gets_the_start_of_the_list_and_the_whole_count),
        RUN(a_sweep_and_a_knockback_name_the_obstacle_that_stopped_them),
        RUN(terrain_flags_take_a_rectangles_own_cells_and_those_that_a_circle_reaches_into),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
