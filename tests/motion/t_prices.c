/* Traffic prices, and many changes to the grid among many units. */
#include "motion/routes/prices.h"
#include "motion/routes/prices_tiles.h"
#include "motion/walks.h"
#include "support/ledger.h"
#include "support/snapshots.h"
#include "world/world.h"

enum { SMALL_ARMY = FEWEST_PRICED_MOVERS - 1, LARGE_ARMY = 400 };

static wc3loco_rules quick_rules(void)
{
    return rules_with_tick(wc3loco_default_rules(), 0.1f);
}

/* A wall with a gate on everybody's shortest way, and another that is a long way round for all. Each unit has a goal
 * of its own. */
static crowd *two_gates(int count)
{
    const wc3loco_rules rules = quick_rules();
    crowd *all = crowd_in(open_world(240, 240, &rules));
    block_cells(all->world, 118, 0, 121, 39);
    block_cells(all->world, 118, 48, 121, 139);
    block_cells(all->world, 118, 164, 121, 239);
    for (int i = 0; i < count; i++)
        crowd_add(all, SMALL, centre(100 - i / 20 * 4, 6 + i % 20 * 4), 300);
    return all;
}

static void send_each_across(crowd *all)
{
    for (int i = 0; i < all->count; i++)
        send(all, i, centre(234 - i / 20 * 4, 6 + i % 20 * 4));
}

static int count_at_far_gate(crowd *all, float seconds)
{
    bool went[LARGE_ARMY] = {false};
    int count = 0;
    while (!crowd_finish(all, 0.01f) && all->seconds < seconds) {
        for (int i = 0; i < all->count; i++) {
            count += !went[i] && distance_to(all, i, centre(120, 152)) < 16 * 32;
            went[i] = went[i] || distance_to(all, i, centre(120, 152)) < 16 * 32;
        }
    }
    return count;
}

TEST(a_crowd_spreads_to_a_gate_that_is_further_off)
{
    crowd *all = two_gates(LARGE_ARMY);
    send_each_across(all);
    assert_in_range(count_at_far_gate(all, 30), LARGE_ARMY / 8, LARGE_ARMY * 7 / 8);
}

TEST(a_small_army_keeps_its_direct_routes_and_pays_nothing)
{
    crowd *all = two_gates(SMALL_ARMY);
    send_each_across(all);
    assert_int_equal(count_at_far_gate(all, 30), 0);
    assert_null(all->world->motion.routes.prices);
}

TEST(the_orders_of_a_crowd_make_room_for_its_prices)
{
    crowd *all = two_gates(LARGE_ARMY);
    assert_null(all->world->motion.routes.prices);
    send(all, 0, centre(234, 6));
    assert_non_null(all->world->motion.routes.prices);
}

/* No direction may be cheaper than empty ground. */
TEST(going_with_a_stream_costs_less_than_going_against_it)
{
    crowd *all = two_gates(LARGE_ARMY);
    for (int i = 0; i < all->count; i++)
        send(all, i, xy(position_of(all, i).x, position_of(all, i).y + 150 * WC3LOCO_CELL_SIZE));
    crowd_wait(all, 4);
    const motion_context context = context_of(all->world);
    priced_ground ground;
    assert_true(wc3loco__find_priced_ground(&context, unit_in(&context, 0), &ground));
    int32_t means = 0;
    int32_t northward = 0;
    for (const toll *own = ground.traffic->tolls; own < ground.traffic->tolls + ground.traffic->tile_count; own++) {
        assert_at_most(hypotf(own->flow_x, own->flow_y), own->mean);
        means += own->mean;
        northward += own->flow_y;
    }
    assert_true(means > 0);
    assert_true(2 * (means - northward) < means + northward);
}

/* A yard behind a lane that is one body wide, but for a bay. A steady stream goes in and comes out again. The rest of
 * the crowd creeps along, far off. */
TEST(traffic_in_and_out_of_a_single_file_lane_does_not_wedge)
{
    enum { LANES = 3, VISITORS = 120 };
    int arrivals = 0;
    for (int32_t shift = 0; shift < LANES; shift++, destroy_scenes(NULL)) {
        const wc3loco_rules rules = quick_rules();
        crowd *all = crowd_in(open_world(400, 200, &rules));
        const int32_t y = 40 + 3 * shift;
        for (int32_t x = 336; x < 360; x += 4) {
            const int32_t bay = x % 20 == 8 ? 3 : 0;
            block_cells(all->world, x, 0, x + 3, y - 1 - bay);
            block_cells(all->world, x, y + 3, x + 3, 199);
        }
        for (int i = 0; i < VISITORS; i++)
            crowd_add(all, SMALL, centre(10 + i % 20 * 5, 10 + i / 20 * 12), 270);
        for (int i = 0; i < FEWEST_PRICED_MOVERS; i++)
            send(all, crowd_add(all, SMALL, centre(4 + i % 64 * 4, 180 + i / 64 * 4), 1),
                 centre(4 + i % 64 * 4, 100 + i / 64 * 4));
        for (int i = 0; i < VISITORS; i++) {
            wc3loco_order back = wc3loco_move_order(position_of(all, i));
            back.queued = true;
            send(all, i, centre(366 + i % 8 * 4, 10 + i / 8 * 4));
            crowd_order(all, i, back);
            crowd_wait(all, 1.5f);
        }
        while (all->open_orders > FEWEST_PRICED_MOVERS && all->seconds < 600)
            crowd_step(all);
        arrivals += all->arrivals;
    }
    assert_in_range(arrivals, LANES * 2 * VISITORS * 9 / 10, LANES * 2 * VISITORS);
}

TEST(flyers_do_not_make_a_small_army_a_crowd)
{
    crowd *all = two_gates(LARGE_ARMY / 2);
    send_each_across(all);
    for (int i = 0; i < LARGE_ARMY / 2; i++)
        crowd_order(all, crowd_add(all, FLYER, centre(4 + i % 50 * 4, 200 + i / 50 * 4), 10),
                    wc3loco_move_order(centre(4 + i % 50 * 4, 4)));
    assert_int_equal(count_at_far_gate(all, 30), 0);
}

TEST(the_members_of_a_group_order_stay_together)
{
    crowd *all = two_gates(LARGE_ARMY);
    crowd_order_group(all, 0, LARGE_ARMY, wc3loco_move_order(centre(200, 44)));
    assert_int_equal(count_at_far_gate(all, 25), 0);
}

static wc3loco_vec2 any_cell(uint64_t *seed, int32_t side)
{
    const int32_t x = random_below(seed, side);
    return centre(x, random_below(seed, side));
}

static wc3loco_obstacle_id add_farm(wc3loco_world *world, wc3loco_vec2 position)
{
    wc3loco_obstacle_def farm = wc3loco_default_obstacle_def();
    wc3loco_obstacle_id id;
    farm.position = position;
    assert_ok(wc3loco_add_obstacle(world, &farm, &id));
    return id;
}

static wc3loco_world *milling_crowd(int count, int32_t side, wc3loco_rules rules)
{
    wc3loco_world *world = open_world(side, side, &rules);
    uint64_t seed = 1;
    for (int i = 0; i < side / 2; i++)
        add_farm(world, any_cell(&seed, side));
    for (int i = 0; i < count; i++) {
        wc3loco_unit_def def = wc3loco_default_unit_def();
        wc3loco_unit_id unit;
        def.body = i % 4 ? SMALL : LARGE;
        def.position = any_cell(&seed, side);
        assert_ok(wc3loco_add_unit(world, &def, &unit));
        assert_ok(wc3loco_order_unit(world, unit, wc3loco_patrol_order(any_cell(&seed, side))));
    }
    return world;
}

/* Returns the routes that were given. */
static int32_t run_within_budget(wc3loco_world *world, int steps)
{
    int32_t routes = 0;
    for (int i = 0; i < steps; i++) {
        wc3loco_counters counters;
        assert_ok(wc3loco_step(world));
        assert_ok(wc3loco_get_counters(world, &counters));
        assert_in_range(counters.work, 0, world->rules.work_budget);
        routes += counters.routes;
    }
    return routes;
}

/* The copy starts with no tiles worked out, so this also shows that the original's were patched. The least budget cuts
 * turns short. */
TEST(a_snapshot_among_4096_movers_resumes_bit_for_bit_while_farms_go_up)
{
    wc3loco_rules rules = quick_rules();
    rules.work_budget = WC3LOCO_MIN_WORK_BUDGET;
    wc3loco_world *world = milling_crowd(4096, 384, rules);
    wc3loco_world *resumed = open_world(384, 384, &rules);
    uint64_t seed = 2;
    run_within_budget(world, 70);
    for (int round = 0; round < 4; round++) {
        for (int i = 0; i < 4; i++)
            add_farm(world, any_cell(&seed, 384));
        const saved_world saved = save_world(world);
        assert_ok(load_world(resumed, saved, NULL));
        free(saved.data);
        assert_true(run_within_budget(world, 11) > 0);
        run_within_budget(resumed, 11);
        assert_int_equal(hash_of(resumed), hash_of(world));
    }
}

TEST(a_steady_crowd_does_not_allocate)
{
    ledger book = {0};
    const wc3loco_allocator allocator = ledger_allocator(&book);
    wc3loco_world *world = NULL;
    assert_ok(wc3loco_copy_world(milling_crowd(600, 160, quick_rules()), &allocator, &world));
    run_within_budget(world, 5);
    const size_t calls = book.calls;
    run_within_budget(world, 100);
    assert_int_equal(book.calls, calls);
    wc3loco_destroy_world(world);
    assert_int_equal(book.blocks, 0);
}

static bool can_walk_within(const fit_plane *fit, cell_rect box, cell from, cell to)
{
    cell reached[4 * TILE_CELLS] = {from};
    for (int32_t next = 0, count = 1; next < count; next++) {
        if (cell_equal(reached[next], to))
            return true;
        for (int32_t octant = 0; octant < 8; octant += 2) {
            const cell at = cell_beside(reached[next], octant);
            bool is_new = rect_contains(box, at) && fit_has(fit, at);
            for (int32_t i = count - 1; is_new && i >= 0; i--)
                is_new = !cell_equal(reached[i], at);
            if (is_new)
                reached[count++] = at;
        }
    }
    return false;
}

static void assert_links_are_short_walks(const tile_graph *graph, cell at)
{
    for (int32_t octant = 0; octant < 8; octant++) {
        const cell next = cell_beside(at, octant);
        bool is_joined =
            rect_contains(all_tiles(graph), next) && tile_at(graph, at)->room && tile_at(graph, next)->room;
        if (is_joined) {
            const cell from = hub_cell(at, tile_at(graph, at));
            const cell to = hub_cell(next, tile_at(graph, next));
            is_joined = can_walk_within(graph->fit, box_of_link(from, to), from, to);
        }
        assert_int_equal(tile_at(graph, at)->links >> octant & 1, is_joined);
    }
}

TEST(patched_tiles_equal_fresh_ones)
{
    enum { SIDE = 60, ACROSS = 8 };
    for (int32_t body = 1; body <= MAX_BODY_SIDE; body++) {
        wc3loco_world *world = open_world(SIDE, SIDE, NULL);
        fit_plane *fit = NULL;
        assert_ok(wc3loco__grid_fit(&world->grid, WC3LOCO_UNWALKABLE, FROM_BOTH, body, &fit));
        const tile_graph patched = {fit, ACROSS, ACROSS, (tile[ACROSS * ACROSS]){{0}}};
        uint64_t seed = (uint64_t)body;
        for (int change = 0; change < 60; change++) {
            add_farm(world, any_cell(&seed, SIDE));
            if (world->grid.change_count > 0)
                wc3loco__forget_tiles(&patched, world->grid.changes[0].cells);
            assert_ok(wc3loco_step(world));
            const tile_graph fresh = {fit, ACROSS, ACROSS, (tile[ACROSS * ACROSS]){{0}}};
            for (int32_t i = 0; i < ACROSS * ACROSS; i++) {
                const cell at = {i % ACROSS, i / ACROSS};
                assert_memory_equal(tile_at(&patched, at), tile_at(&fresh, at), sizeof(tile));
                assert_links_are_short_walks(&patched, at);
            }
        }
    }
}

/* Those in even rows get a farm in their way, all in one tick. They are too slow to come near it. */
TEST(of_many_units_just_those_whom_many_farms_cut_off_get_new_routes)
{
    enum { ROWS = 200, PITCH = 10 };
    crowd *all = crowd_in(open_world(2000, ROWS * PITCH, NULL));
    for (int i = 0; i < ROWS; i++)
        send(all, crowd_add(all, SMALL, centre(4, 5 + i * PITCH), 10), centre(1990, 5 + i * PITCH));
    crowd_wait(all, 1);
    const int32_t routes = all->total.routes;
    for (int i = 0; i < ROWS; i += 2)
        add_farm(all->world, centre(100 + i * 37 % 1800, 5 + i * PITCH));
    crowd_wait(all, 2);
    assert_int_equal(all->total.routes - routes, ROWS / 2);
    for (int i = 0; i < ROWS; i++) {
        wc3loco_vec2 points[WC3LOCO_MAX_ROUTE_POINTS];
        size_t count = 0;
        assert_ok(wc3loco_get_unit_route(all->world, all->ids[i], points, COUNT(points), &count));
        assert_int_equal(count > 1, i % 2 == 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_crowd_spreads_to_a_gate_that_is_further_off),
        RUN(a_small_army_keeps_its_direct_routes_and_pays_nothing),
        RUN(the_orders_of_a_crowd_make_room_for_its_prices),
        RUN(going_with_a_stream_costs_less_than_going_against_it),
        RUN(traffic_in_and_out_of_a_single_file_lane_does_not_wedge),
        RUN(flyers_do_not_make_a_small_army_a_crowd),
        RUN(the_members_of_a_group_order_stay_together),
        RUN(a_snapshot_among_4096_movers_resumes_bit_for_bit_while_farms_go_up),
        RUN(a_steady_crowd_does_not_allocate),
        RUN(patched_tiles_equal_fresh_ones),
        RUN(of_many_units_just_those_whom_many_farms_cut_off_get_new_routes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
