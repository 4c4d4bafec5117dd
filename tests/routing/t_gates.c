/* Way gates: reachability, paths and fields against a plain search that relaxes every cell until nothing changes. */
#include <stdlib.h>
#include <string.h>

#include "base/vector.h"
#include "support/arena.h"
#include "support/snapshots.h"
#include "support/starve.h"

enum { MAX_POINTS = 2048, MAX_JUMPS = 256, MAX_TEST_GATES = 40 };

typedef struct plain_gate {
    wc3loco_gate_id id;
    spot low, high, to;
    bool enabled;
} plain_gate;

typedef struct gated_scene {
    arena ground;
    plain_gate gates[MAX_TEST_GATES];
    int32_t gate_count;
    double *distances; /* By plain_index(). */
} gated_scene;

static wc3loco_gate_id add_gate(wc3loco_world *world, spot low, spot high, spot to)
{
    wc3loco_gate_def def = wc3loco_default_gate_def();
    def.area = (wc3loco_rect){vec_sub(spot_centre(low), xy(16, 16)), vec_add(spot_centre(high), xy(16, 16))};
    def.destination = spot_centre(to);
    wc3loco_gate_id id;
    assert_ok(wc3loco_add_gate(world, &def, &id));
    return id;
}

static void add_random_gate(gated_scene *scene)
{
    plain_gate *gate = &scene->gates[scene->gate_count++];
    const int32_t most = random_below(&scene->ground.seed, 8) ? 13 : 50;
    gate->low = arena_any_spot(&scene->ground);
    gate->high.x = gate->low.x + random_below(&scene->ground.seed, most);
    gate->high.y = gate->low.y + random_below(&scene->ground.seed, most);
    gate->to = arena_any_spot(&scene->ground);
    gate->enabled = true;
    gate->id = add_gate(scene->ground.world, gate->low, gate->high, gate->to);
}

/* The nearest open cell of the first ring that has one. Ties go south, then west. */
static bool find_landing(const plain_map *map, const plain_gate *gate, spot *landing)
{
    int32_t least = INT32_MAX;
    for (int32_t y = -WC3LOCO_GATE_RINGS; y <= WC3LOCO_GATE_RINGS; y++) {
        for (int32_t x = -WC3LOCO_GATE_RINGS; x <= WC3LOCO_GATE_RINGS; x++) {
            const int32_t rank = 1000 * (abs(x) > abs(y) ? abs(x) : abs(y)) + x * x + y * y;
            if (rank < least && plain_is_open(map, (spot){gate->to.x + x, gate->to.y + y})) {
                least = rank;
                *landing = (spot){gate->to.x + x, gate->to.y + y};
            }
        }
    }
    return gate->enabled && least < INT32_MAX;
}

static double *distance_at(const gated_scene *scene, spot at)
{
    return &scene->distances[plain_index(&scene->ground.fits, at)];
}

static bool relax(const gated_scene *scene, spot from, spot to, double cost)
{
    if (*distance_at(scene, from) + cost >= *distance_at(scene, to) - 1e-9)
        return false;
    *distance_at(scene, to) = *distance_at(scene, from) + cost;
    return true;
}

static bool relax_steps(const gated_scene *scene, bool upwards)
{
    const plain_map *map = &scene->ground.fits;
    const int32_t count = map->width * map->height;
    bool changed = false;
    for (int32_t i = 0; i < count; i++) {
        const int32_t number = upwards ? i : count - 1 - i;
        const spot at = {number % map->width, number / map->width};
        for (int32_t step = 0; step < 9 && *distance_at(scene, at) < INFINITY; step++) {
            const spot to = {at.x + step % 3 - 1, at.y + step / 3 - 1};
            if (plain_is_open(map, to) && plain_is_open(map, (spot){at.x, to.y}) &&
                plain_is_open(map, (spot){to.x, at.y}))
                changed |= relax(scene, at, to, step % 2 ? 1 : sqrt(2));
        }
    }
    return changed;
}

static bool relax_jumps(const gated_scene *scene, bool backwards)
{
    bool changed = false;
    for (const plain_gate *gate = scene->gates; gate < scene->gates + scene->gate_count; gate++) {
        spot landing;
        if (!find_landing(&scene->ground.fits, gate, &landing))
            continue;
        for (spot at = gate->low; at.y <= gate->high.y; at.y++)
            for (at.x = gate->low.x; at.x <= gate->high.x; at.x++)
                if (plain_is_open(&scene->ground.fits, at))
                    changed |= backwards ? relax(scene, landing, at, 1) : relax(scene, at, landing, 1);
    }
    return changed;
}

/* Distances from a cell or, backwards, to it. */
static void flood(const gated_scene *scene, spot from, bool backwards)
{
    const plain_map *map = &scene->ground.fits;
    for (int32_t i = 0; i < (map->width + 2) * (map->height + 2); i++)
        scene->distances[i] = INFINITY;
    *distance_at(scene, from) = 0;
    for (bool changed = true; changed;) {
        changed = relax_steps(scene, true);
        changed |= relax_steps(scene, false);
        changed |= relax_jumps(scene, backwards);
    }
}

static double distance_to(const gated_scene *scene, spot at)
{
    return plain_is_open(&scene->ground.fits, at) ? *distance_at(scene, at) : INFINITY;
}

static spot closest_flooded(const gated_scene *scene, spot goal)
{
    spot closest = {0, 0};
    int32_t least = INT32_MAX;
    for (spot at = {0, 0}; at.y < scene->ground.fits.height; at.y++) {
        for (at.x = 0; at.x < scene->ground.fits.width; at.x++) {
            const int32_t squared = (at.x - goal.x) * (at.x - goal.x) + (at.y - goal.y) * (at.y - goal.y);
            if (squared < least && distance_to(scene, at) < INFINITY) {
                least = squared;
                closest = at;
            }
        }
    }
    return closest;
}

static void check_jump(const gated_scene *scene, wc3loco_gate_id id, wc3loco_vec2 from, wc3loco_vec2 to)
{
    const plain_gate *gate = &scene->gates[id.slot];
    spot landing = {0, 0};
    assert_int_equal(id.generation, gate->id.generation);
    assert_true(find_landing(&scene->ground.fits, gate, &landing));
    assert_point(to, spot_centre(landing).x, spot_centre(landing).y);
    assert_true(from.x >= spot_centre(gate->low).x && from.x <= spot_centre(gate->high).x);
    assert_true(from.y >= spot_centre(gate->low).y && from.y <= spot_centre(gate->high).y);
}

/* Every leg is clear or is a true jump. Returns the length in cells, with one for each jump. */
static double check_path(const gated_scene *scene, const wc3loco_path_def *def, spot last, size_t *jumps_seen)
{
    wc3loco_world *world = scene->ground.world;
    wc3loco_vec2 points[MAX_POINTS];
    wc3loco_path_jump jumps[MAX_JUMPS];
    wc3loco_path path;
    size_t count = 0;
    assert_ok(wc3loco_find_path(world, def, points, MAX_POINTS, &path));
    while (path.end == WC3LOCO_PATH_OUT_OF_WORK)
        assert_ok(wc3loco_resume_path(world, def, points, MAX_POINTS, &path));
    assert_ok(wc3loco_get_path_jumps(world, jumps, MAX_JUMPS, &count));
    assert_int_equal(count, path.jump_count);
    assert_point(points[path.count - 1], spot_centre(last).x, spot_centre(last).y);
    for (size_t i = 0, jump = 0; i + 1 < path.count; i++) {
        bool clear = true;
        if (jump < count && jumps[jump].point == i)
            check_jump(scene, jumps[jump++].gate, points[i], points[i + 1]);
        else
            assert_ok(wc3loco_test_line(world, def->body, def->filter, points[i], points[i + 1], &clear));
        assert_true(clear);
    }
    *jumps_seen += count;
    return path.length / 32 + (double)count;
}

static void check_trips(gated_scene *scene, spot from, size_t *jumps_seen)
{
    flood(scene, from, false);
    for (int32_t i = 0; i < 12; i++) {
        const spot to = arena_any_spot(&scene->ground);
        const spot last = closest_flooded(scene, to);
        wc3loco_path_def def = wc3loco_default_path_def();
        def.body = scene->ground.body;
        def.from = spot_centre(from);
        def.to = spot_centre(to);
        bool reachable = false;
        wc3loco_vec2 closest;
        assert_ok(wc3loco_test_reachable(scene->ground.world, def.body, def.from, def.to, &reachable));
        assert_int_equal(reachable, distance_to(scene, to) < INFINITY);
        assert_ok(wc3loco_find_closest_reachable(scene->ground.world, def.body, def.from, def.to, &closest));
        assert_point(closest, spot_centre(last).x, spot_centre(last).y);
        assert_true(check_path(scene, &def, last, jumps_seen) <= distance_to(scene, last) + 0.001);
        def.smooth = false;
        def.max_work = i % 3 ? INT32_MAX : 200;
        assert_near(check_path(scene, &def, last, jumps_seen), distance_to(scene, last), 0.001);
    }
}

/* Each cell has its true distance, and what it says to do brings the goal nearer by just what that costs. */
static void check_field(gated_scene *scene, spot goal, size_t *jumps_seen)
{
    flood(scene, goal, true);
    const wc3loco_field_id id = build_field(scene->ground.world, scene->ground.body, spot_centre(goal));
    for (spot at = {0, 0}; at.y < scene->ground.fits.height; at.y++) {
        for (at.x = 0; at.x < scene->ground.fits.width; at.x++) {
            wc3loco_flow flow;
            assert_ok(wc3loco_sample_field(scene->ground.world, id, spot_centre(at), &flow));
            assert_int_equal(flow.reachable, distance_to(scene, at) < INFINITY);
            if (!flow.reachable || flow.at_goal)
                continue;
            assert_near(flow.distance / 32, distance_to(scene, at), 0.0004 * distance_to(scene, at));
            wc3loco_vec2 next = vec_add(spot_centre(at), vec_scale(flow.direction, 32));
            if (flow.gate.generation != 0) {
                check_jump(scene, flow.gate, spot_centre(at), next = flow.landing);
                ++*jumps_seen;
            }
            wc3loco_flow onward;
            assert_ok(wc3loco_sample_field(scene->ground.world, id, next, &onward));
            assert_near(flow.distance - onward.distance, flow.direction.x * flow.direction.y != 0 ? 45.25 : 32, 0.05);
        }
    }
}

static void for_each_scene(void (*check)(gated_scene *, spot, size_t *))
{
    size_t jumps_seen = 0;
    for (int32_t number = 0; number < 4 * ARENA_BODIES; number++) {
        gated_scene scene = {0};
        arena_open(&scene.ground, number, 110);
        scene.distances = must_allocate((size_t)(scene.ground.fits.width + 2) * (size_t)(scene.ground.fits.height + 2),
                                        sizeof(double));
        for (int32_t round = 0; round < 3; round++) {
            for (int32_t i = number % 5 ? number % 3 : 12; i >= 0; i--)
                add_random_gate(&scene);
            plain_gate *switched = &scene.gates[random_below(&scene.ground.seed, scene.gate_count)];
            switched->enabled = round == 0 || !switched->enabled;
            assert_ok(wc3loco_set_gate_enabled(scene.ground.world, switched->id, switched->enabled));
            arena_churn(&scene.ground, 6);
            spot at;
            if (arena_open_spot(&scene.ground, &at))
                check(&scene, at, &jumps_seen);
        }
        free(scene.distances);
        arena_close(&scene.ground);
    }
    assert_true(jumps_seen > 500);
}

TEST(paths_through_random_gates_are_shortest_or_end_at_the_closest_cell)
{
    for_each_scene(check_trips);
}

TEST(fields_through_random_gates_hold_true_distances)
{
    for_each_scene(check_field);
}

/* A wall at x = 30, and a gate from cells (10, 10) to (12, 12), to cell (50, 11). */
static wc3loco_world *split_world(wc3loco_world *world, wc3loco_gate_id *gate)
{
    block_cells(world, 30, 0, 30, 63);
    *gate = add_gate(world, (spot){10, 10}, (spot){12, 12}, (spot){50, 11});
    return world;
}

static bool reaches(wc3loco_world *world, wc3loco_vec2 from, wc3loco_vec2 to)
{
    bool reachable = false;
    assert_ok(wc3loco_test_reachable(world, DOT, from, to, &reachable));
    return reachable;
}

static wc3loco_path_def across_the_wall(void)
{
    wc3loco_path_def def = wc3loco_default_path_def();
    def.from = centre(2, 11);
    def.to = centre(60, 11);
    return def;
}

TEST(a_gate_leads_one_way_and_only_while_it_is_enabled_and_has_room)
{
    wc3loco_gate_id gate;
    wc3loco_world *world = split_world(open_world(64, 64, NULL), &gate);
    assert_true(reaches(world, centre(2, 2), centre(60, 2)));
    assert_false(reaches(world, centre(60, 2), centre(2, 2)));
    const wc3loco_field_id field = build_field(world, DOT, centre(60, 2));
    assert_ok(wc3loco_set_gate_enabled(world, gate, false));
    assert_false(reaches(world, centre(2, 2), centre(60, 2)));
    assert_int_equal(wc3loco_sample_field(world, field, centre(2, 2), &(wc3loco_flow){0}), WC3LOCO_STALE_ID);
    assert_ok(wc3loco_set_gate_enabled(world, gate, true));
    add_block(world, 46, 7, 54, 15);
    assert_true(reaches(world, centre(2, 2), centre(60, 2)));
    add_block(world, 45, 6, 55, 16);
    assert_false(reaches(world, centre(2, 2), centre(60, 2)));
}

TEST(a_path_says_where_it_jumps_unless_it_is_told_to_walk)
{
    wc3loco_gate_id gate;
    wc3loco_world *world = split_world(open_world(64, 64, NULL), &gate);
    wc3loco_path_def def = across_the_wall();
    wc3loco_vec2 points[4];
    wc3loco_path path;
    wc3loco_path_jump jump;
    size_t count = 0;
    assert_ok(wc3loco_find_path(world, &def, points, 4, &path));
    assert_int_equal(wc3loco_get_path_jumps(world, NULL, 0, &count), WC3LOCO_BUFFER_TOO_SMALL);
    assert_ok(wc3loco_get_path_jumps(world, &jump, count, &count));
    assert_int_equal(jump.point, 1);
    assert_point(points[1], 336, 368);
    assert_point(points[2], 1616, 368);
    assert_near(path.length, (8 + 10) * 32, 0.01);
    def.use_gates = false;
    assert_ok(wc3loco_resume_path(world, &def, points, 4, &path));
    assert_int_equal(path.end, WC3LOCO_PATH_FELL_SHORT);
    assert_int_equal(path.jump_count, 0);
}

TEST(an_area_too_small_for_a_centre_takes_the_cell_of_its_middle)
{
    wc3loco_world *world = open_world(64, 64, NULL);
    block_cells(world, 30, 0, 30, 63);
    const wc3loco_gate_def def = {.area = {{321, 321}, {323, 323}}, .destination = centre(50, 11), .enabled = true};
    assert_ok(wc3loco_add_gate(world, &def, &(wc3loco_gate_id){0}));
    assert_true(reaches(world, centre(2, 2), centre(60, 2)));
    block_cells(world, 10, 10, 10, 10);
    assert_false(reaches(world, centre(2, 2), centre(60, 2)));
}

TEST(the_most_gates_chain_through_as_many_pockets_and_one_more_is_refused)
{
    wc3loco_world *world = open_world(2 * WC3LOCO_MAX_GATES + 1, 4, NULL);
    for (int32_t x = 0; x < 2 * WC3LOCO_MAX_GATES; x += 2) {
        block_cells(world, x + 1, 0, x + 1, 3);
        add_gate(world, (spot){x, 3}, (spot){x, 3}, (spot){x + 2, 0});
    }
    const wc3loco_gate_def extra = wc3loco_default_gate_def();
    assert_int_equal(wc3loco_add_gate(world, &extra, &(wc3loco_gate_id){0}), WC3LOCO_LIMIT_EXCEEDED);
    wc3loco_path_def def = wc3loco_default_path_def();
    def.body = DOT;
    def.from = centre(0, 0);
    def.to = centre(2 * WC3LOCO_MAX_GATES, 0);
    wc3loco_path path;
    wc3loco_flow flow;
    assert_int_equal(wc3loco_find_path(world, &def, NULL, 0, &path), WC3LOCO_BUFFER_TOO_SMALL);
    assert_int_equal(path.jump_count, WC3LOCO_MAX_GATES);
    assert_near(path.length, WC3LOCO_MAX_GATES * 3 * 32, 0.01);
    assert_ok(wc3loco_sample_field(world, build_field(world, DOT, def.to), def.from, &flow));
    assert_near(flow.distance, WC3LOCO_MAX_GATES * 4 * 32, 0.01);
}

/* A page of a field holds about 2,000 cells of distance. */
TEST(a_field_jumps_on_from_far_beyond_its_first_page)
{
    wc3loco_world *world = open_world(4096, 3, NULL);
    block_cells(world, 0, 1, 4095, 1);
    add_gate(world, (spot){4080, 2}, (spot){4095, 2}, (spot){4090, 0});
    add_gate(world, (spot){0, 0}, (spot){0, 0}, (spot){0, 2});
    wc3loco_flow flow;
    assert_ok(wc3loco_sample_field(world, build_field(world, DOT, centre(5, 0)), centre(0, 2), &flow));
    assert_near(flow.distance / 32, 4080 + 1 + 4085, 0.01);
}

TEST(gates_keep_their_ids_and_defs_through_a_snapshot)
{
    wc3loco_gate_id gone;
    wc3loco_world *world = split_world(open_world(64, 64, NULL), &gone);
    const wc3loco_gate_def def = {.area = {{0, 0}, {99, 99}}, .destination = {1900, 50}, .user_data = 7};
    wc3loco_gate_id kept;
    assert_ok(wc3loco_add_gate(world, &def, &kept));
    assert_ok(wc3loco_remove_gate(world, gone));
    const saved_world saved = save_world(world);
    wc3loco_world *other = open_world(64, 64, NULL);
    assert_ok(load_world(other, saved, NULL));
    free(saved.data);
    assert_int_equal(hash_of(other), hash_of(world));
    wc3loco_gate_id listed = {0};
    wc3loco_gate_def read;
    assert_true(wc3loco_next_gate(other, &listed));
    assert_ok(wc3loco_get_gate(other, listed, &read));
    assert_int_equal(read.user_data, 7);
    assert_false(wc3loco_next_gate(other, &listed));
    assert_int_equal(wc3loco_remove_gate(other, gone), WC3LOCO_STALE_ID);
    assert_false(reaches(other, centre(2, 2), centre(60, 2)));
    assert_ok(wc3loco_set_gate_enabled(other, kept, true));
    assert_true(reaches(other, centre(2, 2), centre(60, 2)));
    assert_int_not_equal(hash_of(other), hash_of(world));
}

TEST(bad_arguments_are_refused)
{
    wc3loco_world *world = open_world(8, 8, NULL);
    wc3loco_gate_def def = wc3loco_default_gate_def();
    wc3loco_gate_id id = {0};
    assert_int_equal(wc3loco_add_gate(NULL, &def, &id), WC3LOCO_INVALID_ARGUMENT);
    assert_int_equal(wc3loco_set_gate_enabled(world, id, true), WC3LOCO_STALE_ID);
    assert_int_equal(wc3loco_get_gate(world, id, NULL), WC3LOCO_INVALID_ARGUMENT);
    assert_int_equal(wc3loco_get_path_jumps(world, NULL, 1, &(size_t){0}), WC3LOCO_INVALID_ARGUMENT);
    def.destination.x = NAN;
    assert_int_equal(wc3loco_add_gate(world, &def, &id), WC3LOCO_INVALID_ARGUMENT);
    def = (wc3loco_gate_def){.area = {{1, 0}, {0, 0}}};
    assert_int_equal(wc3loco_add_gate(world, &def, &id), WC3LOCO_INVALID_ARGUMENT);
}

TEST(any_allocation_may_fail)
{
    ledger book = {0};
    wc3loco_terrain_def ground = wc3loco_default_terrain_def();
    ground.width = ground.height = 64;
    ground.allocator = ledger_allocator(&book);
    wc3loco_world *world = world_from_terrain(&ground, NULL);
    wc3loco_gate_def gate = wc3loco_default_gate_def();
    gate.destination = centre(50, 11);
    block_cells(world, 30, 0, 30, 63);
    for (famine f = {.book = &book}; starve(&f);)
        f.status = wc3loco_add_gate(world, &gate, &(wc3loco_gate_id){0});
    const wc3loco_path_def def = across_the_wall();
    wc3loco_vec2 points[8];
    wc3loco_path path = {0};
    for (famine f = {.book = &book}; starve(&f);)
        f.status = wc3loco_find_path(world, &def, points, 8, &path);
    assert_int_equal(path.jump_count, 1);
    wc3loco_field_id id;
    wc3loco_flow flow;
    assert_int_equal(wc3loco_request_field(world, def.body, def.to, &id), WC3LOCO_PENDING);
    for (famine f = {.book = &book}; starve(&f);)
        f.status = wc3loco_advance_fields(world, INT32_MAX, NULL);
    assert_ok(wc3loco_sample_field(world, build_field(world, def.body, def.to), def.from, &flow));
    assert_true(flow.reachable);
    destroy_scenes(NULL);
    assert_int_equal(book.blocks, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(paths_through_random_gates_are_shortest_or_end_at_the_closest_cell),
        RUN(fields_through_random_gates_hold_true_distances),
        RUN(a_gate_leads_one_way_and_only_while_it_is_enabled_and_has_room),
        RUN(a_path_says_where_it_jumps_unless_it_is_told_to_walk),
        RUN(an_area_too_small_for_a_centre_takes_the_cell_of_its_middle),
        RUN(the_most_gates_chain_through_as_many_pockets_and_one_more_is_refused),
        RUN(a_field_jumps_on_from_far_beyond_its_first_page),
        RUN(gates_keep_their_ids_and_defs_through_a_snapshot),
        RUN(bad_arguments_are_refused),
        RUN(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
