/* The ring search: worked cases, the measured tables, and a cell-by-cell reference. */
#include <stdlib.h>

#include "base/cells.h"
#include "lanes.h"
#include "support/shared.h"

static wc3loco_place relocate(wc3loco_world *world, wc3loco_body body, wc3loco_vec2 point, int32_t rings)
{
    wc3loco_place place;
    const wc3loco_status status = wc3loco_find_place(world, body, wc3loco_default_filter(), point, rings, &place);
    assert_int_equal(status, place.found ? WC3LOCO_OK : WC3LOCO_NO_ROOM);
    return place;
}

static void free_cell(wc3loco_world *world, int32_t x, int32_t y)
{
    assert_ok(wc3loco_set_terrain_flags(world, centre(x, y), WC3LOCO_UNWALKABLE, false));
}

/* Solid rock with holes at (8, 8) and (9, 0). */
static wc3loco_world *rock_with_two_holes(const wc3loco_rules *rules)
{
    wc3loco_world *world = open_world(10, 9, rules);
    block_cells(world, 0, 0, 9, 8);
    free_cell(world, 8, 8);
    free_cell(world, 9, 0);
    return world;
}

TEST(diagonal_8_beats_straight_9)
{
    const wc3loco_place place = relocate(rock_with_two_holes(NULL), DOT, centre(0, 0), 16);
    assert_place(place, 8, 8, 8);
}

TEST(the_limit_counts_rings)
{
    wc3loco_world *world = rock_with_two_holes(NULL);
    wc3loco_place place = relocate(world, DOT, centre(0, 0), 8);
    assert_place(place, 8, 8, 8);
    block_cells(world, 8, 8, 8, 8);
    assert_false(relocate(world, DOT, centre(0, 0), 8).found);
    place = relocate(world, DOT, centre(0, 0), 9);
    assert_place(place, 9, 0, 9);
}

TEST(no_room_means_stay)
{
    wc3loco_rules rules = wc3loco_default_rules();
    rules.relocation_rings = 7;
    wc3loco_world *world = rock_with_two_holes(&rules);
    const wc3loco_vec2 start = xy(3.1f, 30.7f);
    const wc3loco_unit_id unit = add_unit_at(world, DOT, start);
    wc3loco_place place;
    assert_int_equal(wc3loco_unstick_unit(world, unit, &place), WC3LOCO_NO_ROOM);
    assert_false(place.found);
    assert_int_equal(place.ring, -1);
    assert_same_point(place.position, start);
    assert_same_point(unit_state(world, unit).position, start);
}

TEST(a_tie_goes_to_the_first_in_ring_order)
{
    wc3loco_world *world = open_world(3, 3, NULL);
    block_cells(world, 0, 0, 2, 2);
    free_cell(world, 2, 2);
    free_cell(world, 2, 0);
    const wc3loco_place place = relocate(world, DOT, centre(0, 0), 16);
    assert_place(place, 2, 0, 2);
}

TEST(a_body_that_already_fits_does_not_move_or_snap)
{
    const wc3loco_place place = relocate(open_world(16, 16, NULL), SMALL, xy(101.5f, 77.25f), 16);
    assert_int_equal(place.ring, 0);
    assert_same_point(place.position, xy(101.5f, 77.25f));
}

TEST(walls_do_not_stop_a_jump)
{
    const wc3loco_place place = relocate(lane_world(".####....", 1, 0, NULL), DOT, centre(2, 0), 16);
    assert_place(place, 0, 0, 2);
}

TEST(the_whole_body_must_fit)
{
    const wc3loco_place place = relocate(lane_world("..#######...", 3, 0, NULL), LARGE, centre(4, 1), 16);
    assert_place(place, 10, 1, 6);
}

TEST(a_jump_keeps_its_level)
{
    wc3loco_place place = relocate(lane_world("..#####..", 1, 32, NULL), DOT, centre(5, 0), 16);
    assert_place(place, 1, 0, 4);
    place = relocate(lane_world("..#####..", 1, 0, NULL), DOT, centre(5, 0), 16);
    assert_place(place, 7, 0, 2);
}

TEST(the_longest_search_reaches_the_map_from_far_off_it)
{
    wc3loco_world *world = open_world(8, 8, NULL);
    const wc3loco_place place = relocate(world, DOT, centre(-WC3LOCO_MAX_RINGS, 3), WC3LOCO_MAX_RINGS);
    assert_place(place, 0, 0, WC3LOCO_MAX_RINGS);
    assert_false(relocate(world, DOT, xy(WC3LOCO_MAX_LENGTH, -WC3LOCO_MAX_LENGTH), WC3LOCO_MAX_RINGS).found);
}

TEST(the_destination_of_a_very_distant_point_is_straight_across_from_it)
{
    wc3loco_vec2 destination;
    assert_ok(wc3loco_find_destination(open_world(100, 70, NULL), DOT, wc3loco_default_filter(),
                                       xy(-WC3LOCO_MAX_LENGTH, 336), &destination));
    assert_point(destination, 16, 336);
}

/* The game's order, one cell at a time: the offset of cell `index` of the 8 * ring in a ring. */
static cell ring_offset(int32_t ring, int32_t index)
{
    const int32_t along = index % (2 * ring) + 1 - ring;
    const cell sides[] = {{along, -ring}, {ring, along}, {-along, ring}, {-ring, -along}};
    return sides[index / (2 * ring)];
}

/* How many positions that order tries up to an offset, counting the request. */
static int32_t positions_up_to(cell offset)
{
    int32_t tried = 1;
    for (int32_t ring = 1; !cell_equal(offset, (cell){0, 0}); ring++)
        for (int32_t i = 0; i < 8 * ring; i++) {
            tried++;
            if (cell_equal(ring_offset(ring, i), offset))
                return tried;
        }
    return tried;
}

static wc3loco_move_type type_blocked_by(int32_t flags)
{
    wc3loco_move_type type = WC3LOCO_MOVE_AMPH;
    while (type != WC3LOCO_MOVE_NONE && wc3loco_blocking_flags(type) != flags)
        type = (wc3loco_move_type)(type - 1);
    return type;
}

TEST(every_emulated_placement_gives_the_measured_point_after_as_many_tries)
{
    table rows;
    for (table_open(&rows, "placement_emulated"); table_next(&rows); destroy_scenes(NULL)) {
        const int32_t query = table_int(&rows, "query");
        const int32_t rings = table_int(&rows, "rings");
        wc3loco_world *world = table_world(&rows, xy(0, 0), (wc3loco_cell_flags)query, NULL);
        const wc3loco_body body = {type_blocked_by(query), table_float(&rows, "collision")};
        const wc3loco_vec2 point = xy(32 * table_float(&rows, "x"), 32 * table_float(&rows, "y"));
        const wc3loco_place place = relocate(world, body, point, rings);

        assert_int_equal(place.found, table_int(&rows, "found"));
        assert_same_point(place.position, xy(32 * table_float(&rows, "out_x"), 32 * table_float(&rows, "out_y")));
        const cell from = cell_of(&(frame){0}, point);
        const cell to = cell_of(&(frame){0}, place.position);
        const cell last = place.found ? (cell){to.x - from.x, to.y - from.y} : (cell){-rings, -rings};
        assert_int_equal(positions_up_to(last), table_int(&rows, "tested"));
    }
}

/* The `units` column: x:y:collision, or nothing. */
static void add_bystander(wc3loco_world *world, const char *text)
{
    if (!*text)
        return;
    char *rest = NULL;
    const float x = strtof(text, &rest);
    const float y = strtof(rest + 1, &rest);
    add_unit_at(world, (wc3loco_body){WC3LOCO_MOVE_FOOT, strtof(rest + 1, &rest)}, xy(x, y));
    assert_string_equal(rest, "");
}

static wc3loco_unit_id replay_call(wc3loco_world *world, const table *rows)
{
    const char *call = table_text(rows, "call");
    const bool is_stop = strcmp(call, "Stop") == 0;
    const wc3loco_rules rules = world_info(world).rules;
    assert_int_equal(is_stop ? rules.stop_rings : rules.relocation_rings, table_int(rows, "rings"));

    const wc3loco_vec2 point = xy(table_float(rows, "x"), table_float(rows, "y"));
    wc3loco_unit_def def = wc3loco_default_unit_def();
    def.body.collision_size = table_float(rows, "collision");
    def.relocate = strcmp(call, "CreateUnit") == 0;
    def.position = def.relocate || is_stop ? point : xy(0, 0);
    wc3loco_unit_id unit;
    assert_ok(wc3loco_add_unit(world, &def, &unit));
    assert_ok(wc3loco_set_unit_pathing(world, unit, table_int(rows, "pathing") == 1));
    if (is_stop)
        assert_ok(wc3loco_stop_unit(world, unit));
    else if (!def.relocate)
        assert_ok(wc3loco_place_unit(world, unit, point, NULL));
    return unit;
}

TEST(every_live_placement_gives_the_measured_point)
{
    table rows;
    for (table_open(&rows, "placement_live"); table_next(&rows); destroy_scenes(NULL)) {
        const wc3loco_vec2 origin = xy(table_float(&rows, "origin_x"), table_float(&rows, "origin_y"));
        wc3loco_world *world = table_world(&rows, origin, WC3LOCO_UNWALKABLE, NULL);
        add_bystander(world, table_text(&rows, "units"));
        const wc3loco_vec2 end = unit_state(world, replay_call(world, &rows)).position;
        assert_near(end.x, table_float(&rows, "out_x"), 0.25);
        assert_near(end.y, table_float(&rows, "out_y"), 0.25);
    }
}

enum { MAX_SIDE = 100, MAX_VERTICES = 26 * 26, MAX_CROWD = 300 };

/* A random map, with a record of it that owes nothing to the library. */
typedef struct random_map {
    wc3loco_world *world;
    int32_t width, height;
    uint8_t cells[MAX_SIDE * MAX_SIDE];
    uint8_t levels[MAX_VERTICES];
    uint16_t bodies[2][MAX_SIDE * MAX_SIDE]; /* On the ground and in the air, but for the ignored unit. */
    wc3loco_unit_id ignored;
} random_map;

static void scatter_units(random_map *map, uint64_t *seed)
{
    for (int32_t left = random_below(seed, MAX_CROWD); left >= 0; left--) {
        const int32_t side = 1 + random_below(seed, 4);
        const bool flies = random_below(seed, 2) == 0;
        const int32_t x = random_below(seed, map->width + 4) - 2;
        const int32_t y = random_below(seed, map->height + 4) - 2;
        const wc3loco_body body = {flies ? WC3LOCO_MOVE_FLY : WC3LOCO_MOVE_FOOT, 16 * (float)(side - 1)};
        map->ignored = add_unit_at(map->world, body, centre(x, y));
        for (int32_t i = 0; left > 0 && i < side * side; i++) {
            const cell at = {x - side / 2 + i % side, y - side / 2 + i / side};
            if (at.x >= 0 && at.y >= 0 && at.x < map->width && at.y < map->height)
                map->bodies[flies][at.y * map->width + at.x]++;
        }
    }
}

static void draw_map(random_map *map, uint64_t *seed)
{
    *map = (random_map){.width = 1 + random_below(seed, MAX_SIDE)};
    map->height = 1 + random_below(seed, MAX_SIDE);
    static const int32_t ODDS_OF_FREE[] = {5, 200, 500, 700, 900, 1000};
    const int32_t odds = ODDS_OF_FREE[random_below(seed, COUNT(ODDS_OF_FREE))];
    for (size_t i = 0; i < COUNT(map->cells); i++)
        for (int32_t flag = 2; flag < 256; flag *= 2)
            map->cells[i] |= (uint8_t)(random_below(seed, 1000) < odds ? 0 : flag);
    const int32_t level_count = 1 + random_below(seed, 2) * random_below(seed, 12);
    for (size_t i = 0; i < COUNT(map->levels); i++)
        map->levels[i] = (uint8_t)random_below(seed, level_count);

    wc3loco_terrain_def def = wc3loco_default_terrain_def();
    def.width = map->width;
    def.height = map->height;
    def.cells = map->cells;
    def.cliff_levels = map->levels;
    map->world = world_from_terrain(&def, NULL);
    scatter_units(map, seed);
}

static int32_t reference_level(const random_map *map, cell at)
{
    const int32_t column = (clamp_i32(at.x, 0, map->width - 1) + 2) / 4;
    const int32_t row = (clamp_i32(at.y, 0, map->height - 1) + 2) / 4;
    return map->levels[row * ((map->width + 3) / 4 + 1) + column];
}

static bool reference_fits(const random_map *map, wc3loco_body body, cell at)
{
    const int32_t side = (int32_t)body.collision_size / 16 + 1;
    for (int32_t i = 0; i < side * side; i++) {
        const int32_t x = at.x - side / 2 + i % side;
        const int32_t y = at.y - side / 2 + i / side;
        if (x < 0 || y < 0 || x >= map->width || y >= map->height)
            return false;
        const int32_t saved = map->cells[y * map->width + x];
        const int32_t flags = (saved & 0x42) == 0x42 ? saved | 0x80 : saved;
        const bool taken = map->bodies[body.move_type == WC3LOCO_MOVE_FLY][y * map->width + x] > 0;
        if ((flags & wc3loco_blocking_flags(body.move_type)) || (taken && body.move_type != WC3LOCO_MOVE_NONE))
            return false;
    }
    return true;
}

/* The first fit in ring order on the start's level or, for `nearest`, the nearest in the first ring with any fit. */
static wc3loco_place reference_place(const random_map *map, wc3loco_body body, cell from, int32_t rings, bool nearest)
{
    wc3loco_place best = {reference_fits(map, body, from), centre(from.x, from.y), 0};
    int32_t least = INT32_MAX;
    for (int32_t ring = 1; ring <= rings && !best.found; ring++) {
        for (int32_t i = 0; i < 8 * ring; i++) {
            const cell by = ring_offset(ring, i);
            const cell at = {from.x + by.x, from.y + by.y};
            const int32_t rank = nearest ? ((by.x * by.x + by.y * by.y) * 256 + by.y) * 256 + by.x : i;
            if (rank < least && reference_fits(map, body, at) &&
                (nearest || reference_level(map, at) == reference_level(map, from))) {
                least = rank;
                best = (wc3loco_place){true, centre(at.x, at.y), ring};
            }
        }
    }
    best.ring = best.found ? best.ring : -1;
    return best;
}

/* Destinations come from the same rings. */
static void check_destination(const random_map *map, wc3loco_body body, wc3loco_filter filter, cell from)
{
    const wc3loco_place expected = reference_place(map, body, from, MAX_SIDE + 6, true);
    wc3loco_vec2 destination = centre(from.x, from.y);
    assert_int_equal(wc3loco_find_destination(map->world, body, filter, destination, &destination),
                     expected.found ? WC3LOCO_OK : WC3LOCO_NO_ROOM);
    assert_same_point(destination, expected.position);
}

TEST(the_word_scan_equals_a_cell_by_cell_search_for_every_body)
{
    static random_map map;
    uint64_t seed = 3;
    int32_t far = 0;
    int32_t failed = 0;
    for (int32_t round = 0; round < 120; round++, destroy_scenes(NULL)) {
        draw_map(&map, &seed);
        wc3loco_filter filter = wc3loco_default_filter();
        filter.ignore = map.ignored;
        for (int32_t i = 0; i < 7 * 4 * 3; i++) {
            const wc3loco_body body = {(wc3loco_move_type)(i % 7), 16 * (float)(i % 4)};
            cell from = {random_below(&seed, map.width + 12) - 6, 0};
            from.y = random_below(&seed, map.height + 12) - 6;
            const int32_t rings = random_below(&seed, 80);
            const wc3loco_place expected = reference_place(&map, body, from, rings, false);
            wc3loco_place place;
            assert_int_equal(wc3loco_find_place(map.world, body, filter, centre(from.x, from.y), rings, &place),
                             expected.found ? WC3LOCO_OK : WC3LOCO_NO_ROOM);
            assert_int_equal(place.ring, expected.ring);
            assert_same_point(place.position, expected.position);
            far += place.ring > 32;
            failed += !place.found;
            if (i < 7 * 4)
                check_destination(&map, body, filter, from);
        }
    }
    assert_true(far > 20 && failed > 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(diagonal_8_beats_straight_9),
        RUN(the_limit_counts_rings),
        RUN(no_room_means_stay),
        RUN(a_tie_goes_to_the_first_in_ring_order),
        RUN(a_body_that_already_fits_does_not_move_or_snap),
        RUN(walls_do_not_stop_a_jump),
        RUN(the_whole_body_must_fit),
        RUN(a_jump_keeps_its_level),
        RUN(the_longest_search_reaches_the_map_from_far_off_it),
        RUN(the_destination_of_a_very_distant_point_is_straight_across_from_it),
        RUN(every_emulated_placement_gives_the_measured_point_after_as_many_tries),
        RUN(every_live_placement_gives_the_measured_point),
        RUN(the_word_scan_equals_a_cell_by_cell_search_for_every_body),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
