/* The search that units use: its routes are sound and nearly shortest, and a saved one goes on as it would have. */
#include <string.h>

#include "routing/overlay.h"
#include "routing/search_state.h"
#include "routing/smooth.h"
#include "support/arena.h"
#include "support/test.h"
#include "world/world.h"

enum { SIDE = 700, SLICE = 1000, MAX_CORNERS = 2048, MAX_BYTES = 1 << 20 };

static const wc3loco_allocator MALLOC = {0};

typedef struct country {
    wc3loco_world *world;
    space room;
    uint64_t seed;
} country;

static cell any_cell(country *land)
{
    const int32_t x = random_below(&land->seed, SIDE);
    return (cell){x, random_below(&land->seed, SIDE)};
}

static void add_farms(country *land, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        const cell at = any_cell(land);
        add_block(land->world, at.x, at.y, at.x + 3, at.y + 3);
    }
    assert_ok(wc3loco__prepare_regions(land->room.fit, &land->world->allocator));
}

/* Long walls make detours, and farms make them dear. */
static country make_country(uint64_t seed, int32_t gate_count)
{
    country land = {open_world(SIDE, SIDE, NULL), .seed = seed};
    for (int32_t i = 0; i < 10; i++) {
        const cell at = any_cell(&land);
        add_block(land.world, at.x, at.y, at.x + (i % 2 ? 3 : 299), at.y + (i % 2 ? 299 : 3));
    }
    for (int32_t i = 0; i < gate_count; i++) {
        const cell at = any_cell(&land);
        const cell to = any_cell(&land);
        const wc3loco_gate_def def = {{centre(at.x, at.y), centre(at.x + 9, at.y + 9)}, centre(to.x, to.y), true, 0};
        assert_ok(wc3loco_add_gate(land.world, &def, &(wc3loco_gate_id){0}));
    }
    assert_ok(wc3loco__query_space(land.world, SMALL, wc3loco_static_filter(), &land.room));
    add_farms(&land, 1500);
    return land;
}

static void begin(guided_search *guide, const country *land, cell start, cell goal)
{
    assert_ok(wc3loco__guided_reserve(guide, &MALLOC, &land->world->gates, 0, false));
    wc3loco__guided_begin(guide, land->room.fit, &land->world->gates, start, goal);
}

static void begin_anywhere(guided_search *guide, country *land, cell ends[2])
{
    do {
        ends[0] = any_cell(land);
        ends[1] = any_cell(land);
    } while (!wc3loco__connected(land->room.fit, ends[0], ends[1]) || ring_distance(ends[0], ends[1]) < 200);
    begin(guide, land, ends[0], ends[1]);
}

static search_state run_slice(guided_search *guide, const country *land, int32_t *spent)
{
    int32_t work = SLICE;
    assert_ok(wc3loco__guided_reserve(guide, &MALLOC, &land->world->gates, work, true));
    const search_state state = wc3loco__guided_run(guide, land->room.fit, &work);
    assert_in_range(work, 0, SLICE);
    *spent += SLICE - work;
    return state;
}

static void save_and_load(guided_search *guide, const frame *map)
{
    static uint8_t bytes[MAX_BYTES];
    codec out = {.mode = CODEC_WRITING, .out = bytes, .end = sizeof bytes};
    wc3loco__code_guided_search(&out, guide, &MALLOC, map);
    wc3loco__guided_free(guide, &MALLOC);
    codec in = {.mode = CODEC_READING, .in = bytes, .end = out.at, .subject = "search"};
    wc3loco__code_guided_search(&in, guide, &MALLOC, map);
    assert_ok(in.status);
    assert_int_equal(in.at, in.end);
}

/* Walks, jumps and plans again, as a unit does. Returns the length. */
static double travel(guided_search *guide, const country *land, cell start, cell goal, int32_t *spent)
{
    for (double length = 0;;) {
        while (run_slice(guide, land, spent) == SEARCH_PENDING)
            continue;
        const cell *corners = NULL;
        gate_hop hop;
        int32_t count = wc3loco__guided_corners(guide, &corners, &hop);
        cell points[MAX_CORNERS];
        vec2 at = centre(start.x, start.y);
        count = wc3loco__pull_straight(&land->room, at, corners, count, points, MAX_CORNERS, &(bool){false},
                                       &(int32_t){INT32_MAX});
        for (int32_t i = 0; i < count; at = centre(points[i].x, points[i].y), i++) {
            assert_true(wc3loco__line_is_clear(&land->room, at, centre(points[i].x, points[i].y)));
            length += vec_distance(at, centre(points[i].x, points[i].y));
        }
        assert_true(cell_equal(points[count - 1], is_hop(&hop) ? hop.entry : goal));
        if (!is_hop(&hop))
            return length;
        start = cell_of(&land->room.fit->map, hop.landing);
        begin(guide, land, start, goal);
    }
}

/* Returns the share of the exact searches' work that the guided ones took. */
static double compare_with_shortest(country land)
{
    enum { TRIPS = 60 };
    guided_search guide = {0};
    double mean = 0;
    int32_t spent = 0;
    int32_t exact_work = 0;
    for (int32_t i = 0; i < TRIPS; i++) {
        cell ends[2];
        begin_anywhere(&guide, &land, ends);
        wc3loco_path_def def = wc3loco_default_path_def();
        def.from = centre(ends[0].x, ends[0].y);
        def.to = centre(ends[1].x, ends[1].y);
        wc3loco_path shortest;
        assert_int_equal(wc3loco_find_path(land.world, &def, NULL, 0, &shortest), WC3LOCO_BUFFER_TOO_SMALL);
        exact_work += shortest.work;
        const double ratio = travel(&guide, &land, ends[0], ends[1], &spent) / shortest.length;
        assert_true(ratio < 1.2);
        mean += ratio / TRIPS;
    }
    assert_true(mean < 1.03);
    wc3loco__guided_free(&guide, &MALLOC);
    return (double)spent / exact_work;
}

TEST(routes_are_within_3_percent_of_the_shortest_for_a_fraction_of_the_work)
{
    for (uint64_t seed = 1; seed <= 2; seed++)
        assert_true(compare_with_shortest(make_country(seed, 0)) < 0.5);
}

TEST(planning_again_after_each_jump_is_as_short)
{
    compare_with_shortest(make_country(3, 2));
    compare_with_shortest(make_country(4, 12));
}

/* A post on every other cell gives a node for the least work. */
TEST(a_search_that_outruns_its_room_pauses_and_forfeits_its_work)
{
    country land = {open_world(200, 200, NULL), .seed = 1};
    for (int32_t i = 0; i < 100 * 100; i++)
        block_cells(land.world, i % 100 * 2 + 1, i / 100 * 2 + 1, i % 100 * 2 + 1, i / 100 * 2 + 1);
    block_cells(land.world, 100, 0, 100, 199);
    assert_ok(wc3loco__query_space(land.world, DOT, wc3loco_static_filter(), &land.room));
    assert_ok(wc3loco__prepare_regions(land.room.fit, &land.world->allocator));
    guided_search guide = {0};
    begin(&guide, &land, (cell){0, 0}, (cell){198, 0});
    int32_t pauses = 0;
    for (search_state end = SEARCH_PENDING; end != SEARCH_EXHAUSTED;) {
        assert_ok(wc3loco__guided_reserve(&guide, &MALLOC, NO_GATES, 0, true));
        int32_t work = 20 * SLICE;
        assert_ok(wc3loco__search_reserve_nodes(&guide.fine, &MALLOC, 0, guide.fine.queue.count + (size_t)work));
        end = wc3loco__guided_run(&guide, land.room.fit, &work);
        assert_true(guide.fine.node_count <= guide.most_fine_nodes);
        pauses += work == 0;
    }
    assert_true(pauses > 10);
    wc3loco__guided_free(&guide, &MALLOC);
}

TEST(under_an_overlay_a_route_keeps_out_of_it_and_only_a_shut_way_exhausts_the_search)
{
    country land = make_country(6, 0);
    guided_search guide = {0};
    overlay cover = {0};
    assert_ok(wc3loco__overlay_reserve(&cover, &MALLOC, WC3LOCO_MAX_UNITS));
    int32_t found = 0;
    for (int32_t trip = 0; trip < 12; trip++) {
        cell ends[2];
        begin_anywhere(&guide, &land, ends);
        /* A wall between the ends, which on every third trip has no gap. */
        const int32_t x = (ends[0].x + ends[1].x) / 2;
        const cell_rect wall = {{x, trip % 3 ? 60 : 0}, {x, SIDE}};
        if (abs_i32(ends[0].x - ends[1].x) < 4)
            continue;
        assert_true(wc3loco__overlay_close(&cover, land.room.fit, wall, &(int32_t){INT32_MAX}));
        search exact = {0};
        int32_t work = 4000000;
        assert_ok(wc3loco__search_reserve(&exact, &MALLOC, work, false));
        wc3loco__search_begin(&exact, ends[0], ends[1]);
        search_state end = SEARCH_PENDING;
        while (end == SEARCH_PENDING)
            end = run_slice(&guide, &land, &(int32_t){0});
        assert_int_equal(end, wc3loco__search_run(&exact, land.room.fit, &work));
        if (end == SEARCH_FOUND)
            found += travel(&guide, &land, ends[0], ends[1], &work) > 0;
        wc3loco__search_free(&exact, &MALLOC);
        wc3loco__overlay_lift(&cover, land.room.fit);
    }
    assert_in_range(found, 4, 8);
    wc3loco__overlay_free(&cover, &MALLOC);
    wc3loco__guided_free(&guide, &MALLOC);
}

TEST(a_saved_search_goes_on_bit_for_bit_with_labels_made_anew_while_farms_go_up)
{
    uint32_t phases = 0;
    for (int32_t gate_count = 0; gate_count <= 8; gate_count += 8) {
        country kept = make_country(5, gate_count);
        country loaded = make_country(5, gate_count);
        guided_search guides[2] = {0};
        for (int32_t trip = 0; trip < 8; trip++) {
            cell ends[2];
            begin_anywhere(&guides[0], &kept, ends);
            begin_anywhere(&guides[1], &loaded, ends);
            int32_t spent[2] = {0};
            search_state end = SEARCH_PENDING;
            for (int32_t slice = 0; end == SEARCH_PENDING; slice++) {
                phases |= 1U << guides[0].phase;
                save_and_load(&guides[1], &loaded.room.fit->map);
                if (slice % 8 == 3)
                    wc3loco__regions_free(&loaded.room.fit->labels, &loaded.world->allocator);
                add_farms(&kept, 4);
                add_farms(&loaded, 4);
                end = run_slice(&guides[0], &kept, &spent[0]);
                assert_int_equal(run_slice(&guides[1], &loaded, &spent[1]), end);
                assert_int_equal(spent[0], spent[1]);
            }
            const cell *corners[2];
            const int32_t count = wc3loco__guided_corners(&guides[0], &corners[0], &(gate_hop){0});
            assert_int_equal(wc3loco__guided_corners(&guides[1], &corners[1], &(gate_hop){0}), count);
            assert_memory_equal(corners[0], corners[1], (size_t)count * sizeof(cell));
        }
        wc3loco__guided_free(&guides[0], &MALLOC);
        wc3loco__guided_free(&guides[1], &MALLOC);
    }
    assert_int_equal(phases, (2U << GUIDE_EXACT) - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(routes_are_within_3_percent_of_the_shortest_for_a_fraction_of_the_work),
        RUN(planning_again_after_each_jump_is_as_short),
        RUN(a_search_that_outruns_its_room_pauses_and_forfeits_its_work),
        RUN(under_an_overlay_a_route_keeps_out_of_it_and_only_a_shut_way_exhausts_the_search),
        RUN(a_saved_search_goes_on_bit_for_bit_with_labels_made_anew_while_farms_go_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
