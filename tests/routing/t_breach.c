/* Breaches and block previews, against a plain search over cells and against really changing a copy of the world. */
#include "support/estate.h"
#include "support/snapshots.h"
#include "support/test.h"

enum { WORDS = MAX_HOLDINGS / 64 };

typedef struct plain_cell {
    uint64_t touched[WORDS];
    bool is_wall, is_done;
    double cost;
} plain_cell;

typedef struct plain_siege {
    const estate *land;
    plain_cell *cells;
} plain_siege;

static plain_cell *cell_at(const plain_siege *siege, spot at)
{
    static plain_cell outside = {.is_wall = true};
    const bool on_map = at.x >= 0 && at.y >= 0 && at.x < siege->land->width && at.y < siege->land->height;
    return on_map ? &siege->cells[at.y * siege->land->width + at.x] : &outside;
}

static wc3loco_world *copy_of(const estate *land)
{
    wc3loco_world *copy = open_world(land->width, land->height, NULL);
    const saved_world saved = save_world(land->world);
    assert_ok(load_world(copy, saved, NULL));
    free(saved.data);
    return copy;
}

static plain_siege survey(const estate *land)
{
    const plain_siege siege = {land, must_allocate((size_t)land->width * (size_t)land->height, sizeof(plain_cell))};
    wc3loco_world *razed = copy_of(land);
    for (const holding *held = land->holdings; held < land->holdings + land->holding_count; held++) {
        if (held->break_cost > 0)
            assert_ok(wc3loco_remove_obstacle(razed, held->id));
        const ptrdiff_t number = held - land->holdings;
        for (spot at = {0, held->corner.y - 2}; at.y < held->corner.y + held->height + 2; at.y++)
            for (at.x = held->corner.x - 2; at.x < held->corner.x + held->width + 2; at.x++)
                cell_at(&siege, at)->touched[number / 64] |= (uint64_t)holding_blocks(land, held, at) << number % 64;
    }
    for (int32_t i = 0; i < land->width * land->height; i++) {
        bool fits = false;
        assert_ok(wc3loco_test_point(razed, land->body, wc3loco_static_filter(),
                                     centre(i % land->width, i / land->width), &fits));
        siege.cells[i].is_wall = !fits;
    }
    return siege;
}

/* A step pays for each obstacle that it newly overlaps, at its end or at a corner that it passes. */
static double step_cost(const plain_siege *siege, spot from, spot to)
{
    const plain_cell *passed[] = {cell_at(siege, to), cell_at(siege, (spot){to.x, from.y}),
                                  cell_at(siege, (spot){from.x, to.y})};
    if (passed[0]->is_wall || passed[1]->is_wall || passed[2]->is_wall)
        return INFINITY;
    double cost = from.x != to.x && from.y != to.y ? 32 * sqrt(2) : 32;
    for (int32_t word = 0; word < WORDS; word++) {
        uint64_t met = passed[0]->touched[word] | passed[1]->touched[word] | passed[2]->touched[word];
        for (met &= ~cell_at(siege, from)->touched[word]; met; met &= met - 1)
            cost += siege->land->holdings[word * 64 + __builtin_ctzll(met)].break_cost;
    }
    return cost;
}

/* Bellman and Ford's search, in sweeps that alternate. */
static void flood(const plain_siege *siege, spot from)
{
    const int32_t width = siege->land->width;
    const int32_t count = width * siege->land->height;
    for (int32_t i = 0; i < count; i++) {
        siege->cells[i].cost = i == from.y * width + from.x ? 0 : INFINITY;
        siege->cells[i].is_done = siege->cells[i].cost > 0;
    }
    for (int32_t sweep = 0, changes = 1; changes > 0; sweep++) {
        changes = 0;
        for (int32_t n = 0; n < count; n++) {
            const int32_t i = sweep % 2 ? count - 1 - n : n;
            const spot at = {i % width, i / width};
            for (int32_t step = 0; !siege->cells[i].is_done && step < 9; step++) {
                const spot to = {at.x + step % 3 - 1, at.y + step / 3 - 1};
                const double cost = siege->cells[i].cost + step_cost(siege, at, to);
                if (cost < cell_at(siege, to)->cost) {
                    cell_at(siege, to)->cost = cost;
                    cell_at(siege, to)->is_done = false;
                    changes++;
                }
            }
            siege->cells[i].is_done = true;
        }
    }
}

static spot spot_of(wc3loco_vec2 point)
{
    return (spot){(int32_t)floorf(point.x / 32), (int32_t)floorf(point.y / 32)};
}

static bool find_start(estate *land, wc3loco_vec2 *start)
{
    const spot near = spot_of(estate_point(land));
    return wc3loco_find_destination(land->world, land->body, wc3loco_static_filter(), centre(near.x, near.y), start) ==
           WC3LOCO_OK;
}

static bool reaches(wc3loco_world *world, wc3loco_body body, wc3loco_vec2 from, wc3loco_vec2 to)
{
    bool reachable = false;
    assert_ok(wc3loco_test_reachable(world, body, from, to, &reachable));
    return reachable;
}

/* Also checks that the cost adds up, and that the named obstacles are all that is in the way. */
static wc3loco_breach checked_breach(const estate *land, const wc3loco_breach_def *def)
{
    wc3loco_obstacle_id ids[MAX_HOLDINGS];
    wc3loco_breach breach;
    assert_ok(wc3loco_find_breach(land->world, def, ids, MAX_HOLDINGS, &breach));
    assert_in_range(breach.work, 1, def->max_work);
    double cost = breach.length;
    for (size_t i = 0; i < breach.count; i++) {
        wc3loco_obstacle_state obstacle;
        assert_ok(wc3loco_get_obstacle(land->world, ids[i], &obstacle));
        assert_true(obstacle.enabled && obstacle.break_cost > 0);
        assert_ok(wc3loco_set_obstacle_enabled(land->world, ids[i], false));
        cost += obstacle.break_cost;
    }
    assert_near(breach.cost, cost, 0.01);
    assert_true(reaches(land->world, def->body, def->from, breach.destination));
    for (size_t i = 0; i < breach.count; i++)
        assert_ok(wc3loco_set_obstacle_enabled(land->world, ids[i], true));
    return breach;
}

TEST(a_breach_costs_about_what_a_plain_weighted_search_finds)
{
    double ratios = 0;
    double worst = 0;
    int32_t compared = 0;
    int32_t breaking = 0;
    int32_t sealed = 0;
    for (int32_t number = 0; number < 200; number++) {
        estate *land = estate_open(number, 0);
        const plain_siege siege = survey(land);
        wc3loco_breach_def def = wc3loco_default_breach_def();
        def.body = land->body;
        const bool has_room = find_start(land, &def.from);
        if (has_room)
            flood(&siege, spot_of(def.from));
        for (int32_t i = 0; has_room && i < 12; i++) {
            const spot goal = spot_of(estate_point(land));
            def.to = centre(goal.x, goal.y);
            const wc3loco_breach breach = checked_breach(land, &def);
            const double least = cell_at(&siege, goal)->is_wall ? INFINITY : cell_at(&siege, goal)->cost;
            assert_int_equal(breach.end, least < INFINITY ? WC3LOCO_PATH_REACHED : WC3LOCO_PATH_FELL_SHORT);
            sealed += least == INFINITY;
            if (least == INFINITY || least == 0)
                continue;
            assert_point(breach.destination, def.to.x, def.to.y);
            ratios += breach.cost / least;
            worst = fmax(worst, breach.cost / least);
            compared++;
            breaking += breach.count > 2;
        }
        free(siege.cells);
        free(land);
        destroy_scenes(NULL);
    }
    print_message("%d breaches cost %.3f of the plain search's on average, and at worst %.3f\n", compared,
                  ratios / compared, worst);
    assert_true(compared > 500 && breaking > 100 && sealed > 100);
    assert_near(ratios / compared, 1, 0.05);
    assert_true(worst < 1.2);
}

TEST(with_gates_ranges_and_budgets_the_named_obstacles_still_open_the_way)
{
    int32_t ends[3] = {0};
    for (int32_t number = 0; number < 150; number++) {
        estate *land = estate_open(number, number % (MAX_ESTATE_GATES + 1));
        wc3loco_breach_def def = wc3loco_default_breach_def();
        def.body = land->body;
        for (int32_t i = 0; i < 12 && find_start(land, &def.from); i++) {
            def.to = estate_point(land);
            def.range = i % 2 ? random_between(&land->seed, 0, 300) : 0;
            def.max_work = i % 3 ? INT32_MAX : 1 + random_below(&land->seed, 8000);
            const wc3loco_breach breach = checked_breach(land, &def);
            const float off = hypotf(breach.destination.x - def.to.x, breach.destination.y - def.to.y);
            ends[breach.end]++;
            if (breach.end != WC3LOCO_PATH_OUT_OF_WORK)
                assert_int_equal(breach.end == WC3LOCO_PATH_REACHED, off <= def.range + 0.001f);
            if (def.max_work == INT32_MAX && reaches(land->world, def.body, def.from, def.to))
                assert_int_equal(breach.end, WC3LOCO_PATH_REACHED);
        }
        free(land);
        destroy_scenes(NULL);
    }
    assert_true(ends[0] > 500 && ends[1] > 100 && ends[2] > 100);
}

static wc3loco_obstacle_id add_farm(wc3loco_world *world, int32_t x, int32_t y, float break_cost)
{
    const wc3loco_obstacle_id farm = add_block(world, x, y, x + 3, y + 3);
    assert_ok(wc3loco_set_obstacle_break_cost(world, farm, break_cost));
    return farm;
}

static wc3loco_breach_def crossing(wc3loco_body body)
{
    wc3loco_breach_def def = wc3loco_default_breach_def();
    def.body = body;
    def.from = centre(4, 2);
    def.to = centre(44, 2);
    return def;
}

TEST(a_sheep_takes_the_gap_and_a_wolf_breaks_the_cheap_farms_in_order)
{
    wc3loco_world *world = open_world(48, 10, NULL);
    const wc3loco_obstacle_id second = add_farm(world, 30, 0, 500);
    add_farm(world, 30, 6, 2000);
    add_farm(world, 12, 0, 2000);
    const wc3loco_obstacle_id first = add_farm(world, 12, 6, 500);
    wc3loco_obstacle_id ids[2];
    wc3loco_breach breach;
    wc3loco_breach_def def = crossing(SMALL);
    assert_ok(wc3loco_find_breach(world, &def, NULL, 0, &breach));
    assert_int_equal(breach.end, WC3LOCO_PATH_REACHED);
    assert_near(breach.cost, breach.length, 0);

    def.body = LARGE;
    assert_int_equal(wc3loco_find_breach(world, &def, ids, 1, &breach), WC3LOCO_BUFFER_TOO_SMALL);
    assert_int_equal(breach.count, 2);
    assert_ok(wc3loco_find_breach(world, &def, ids, 2, &breach));
    assert_int_equal(ids[0].slot, first.slot);
    assert_int_equal(ids[1].slot, second.slot);
    assert_near(breach.length, 40 * 32 + 20, 20);
    assert_near(breach.cost, breach.length + 1000, 0.01);
}

TEST(a_gate_beats_a_wall_and_its_far_end_may_need_breaking)
{
    wc3loco_world *world = open_world(48, 4, NULL);
    add_farm(world, 16, 0, 5000);
    const wc3loco_obstacle_id cheap = add_farm(world, 36, 0, 100);
    wc3loco_gate_def gate = wc3loco_default_gate_def();
    gate.area = (wc3loco_rect){{256, 0}, {288, 128}};
    gate.destination = centre(28, 2);
    assert_ok(wc3loco_add_gate(world, &gate, &(wc3loco_gate_id){0}));
    const wc3loco_breach_def def = crossing(DOT);
    wc3loco_obstacle_id id;
    wc3loco_breach breach;
    assert_ok(wc3loco_find_breach(world, &def, &id, 1, &breach));
    assert_int_equal(id.slot, cheap.slot);
    assert_near(breach.cost, (4 + 16) * 32 + 100, 0.01);
}

TEST(a_farm_beside_a_gates_far_end_is_not_broken_for_nothing)
{
    wc3loco_world *world = open_world(48, 12, NULL);
    block_cells(world, 16, 0, 16, 11);
    add_farm(world, 36, 0, 900);
    wc3loco_gate_def gate = wc3loco_default_gate_def();
    gate.destination = centre(39, 2);
    assert_ok(wc3loco_add_gate(world, &gate, &(wc3loco_gate_id){0}));
    const wc3loco_breach_def def = crossing(DOT);
    wc3loco_breach breach;
    assert_ok(wc3loco_find_breach(world, &def, NULL, 0, &breach));
    assert_int_equal(breach.end, WC3LOCO_PATH_REACHED);
}

TEST(a_block_preview_agrees_with_building_in_a_copy)
{
    int32_t shut = 0;
    int32_t open = 0;
    for (int32_t number = 0; number < 120; number++) {
        estate *land = estate_open(number, number % 3);
        wc3loco_world *copy = copy_of(land);
        const uint64_t hash = hash_of(land->world);
        wc3loco_vec2 from;
        wc3loco_vec2 to;
        for (int32_t i = 0; i < 40 && find_start(land, &from) && find_start(land, &to); i++) {
            holding drawn;
            wc3loco_obstacle_def def = estate_draw_obstacle(land, &drawn);
            def.quarter_turns = i % 4;
            bool blocks = false;
            assert_ok(wc3loco_test_would_block(land->world, &def, land->body, from, to, &blocks));
            assert_ok(wc3loco_add_obstacle(copy, &def, &drawn.id));
            assert_int_equal(blocks, !reaches(copy, land->body, from, to));
            assert_ok(wc3loco_remove_obstacle(copy, drawn.id));
            const bool was_open = reaches(copy, land->body, from, to);
            assert_int_equal(reaches(land->world, land->body, from, to), was_open);
            shut += was_open && blocks;
            open += !blocks;
        }
        assert_int_equal(hash_of(land->world), hash);
        free(land);
        destroy_scenes(NULL);
    }
    assert_true(shut > 50 && open > 1000);
}

TEST(previews_leave_the_hosts_field_alone)
{
    wc3loco_world *world = open_world(48, 8, NULL);
    add_farm(world, 20, 0, 1);
    wc3loco_field_id field;
    assert_int_equal(wc3loco_request_field(world, DOT, centre(44, 2), &field), WC3LOCO_PENDING);
    assert_ok(wc3loco_advance_fields(world, INT32_MAX, NULL));
    assert_ok(wc3loco_request_field(world, DOT, centre(44, 2), &field));
    const wc3loco_breach_def def = crossing(DOT);
    wc3loco_obstacle_def farm = wc3loco_default_obstacle_def();
    farm.position = centre(22, 6);
    bool blocks = false;
    assert_ok(wc3loco_test_would_block(world, &farm, DOT, def.from, def.to, &blocks));
    assert_true(blocks);
    assert_int_equal(wc3loco_find_breach(world, &def, NULL, 0, &(wc3loco_breach){0}), WC3LOCO_BUFFER_TOO_SMALL);
    assert_ok(wc3loco_sample_field(world, field, def.from, &(wc3loco_flow){0}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_breach_costs_about_what_a_plain_weighted_search_finds),
        RUN(with_gates_ranges_and_budgets_the_named_obstacles_still_open_the_way),
        RUN(a_sheep_takes_the_gap_and_a_wolf_breaks_the_cheap_farms_in_order),
        RUN(a_gate_beats_a_wall_and_its_far_end_may_need_breaking),
        RUN(a_farm_beside_a_gates_far_end_is_not_broken_for_nothing),
        RUN(a_block_preview_agrees_with_building_in_a_copy),
        RUN(previews_leave_the_hosts_field_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
