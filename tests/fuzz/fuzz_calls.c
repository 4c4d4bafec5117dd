/* Random public calls with hostile arguments, and now and then a failed allocation. A refused call and a query must
 * leave the hash alone, a restored world must do as the first did, and the world must end sound. */
#include "hostile.h"
#include "support/ledger.h"
#include "support/snapshots.h"

enum { SIDE = 64, VERTICES = 17 * 17, MOST_CALLS = 100, MOST_UNITS = 64, MOST_STEPS = 300 };

static wc3loco_status add_crowd(wc3loco_world *world, script *in)
{
    const wc3loco_unit_def def = draw_unit_def(in);
    const wc3loco_status status = wc3loco_add_unit(world, &def, &(wc3loco_unit_id){0});
    wc3loco_world_info info;
    (void)wc3loco_get_world_info(world, &info);
    for (size_t more = draw(in) % 16; status == WC3LOCO_OK && more > 0 && info.unit_count + more < MOST_UNITS; more--)
        (void)wc3loco_add_unit(world, &def, &(wc3loco_unit_id){0});
    return status;
}

static wc3loco_status order_crowd(wc3loco_world *world, script *in)
{
    wc3loco_unit_id units[MOST_UNITS + 1];
    size_t count = 0;
    const uint32_t first = draw(in) % 32;
    const size_t most = draw(in) % MOST_UNITS;
    for (wc3loco_unit_id id = {0}; count < most && wc3loco_next_unit(world, &id);)
        if (id.slot >= first)
            units[count++] = id;
    if (draw(in) >= ORDINARY)
        units[count++] = draw_unit(in);
    return wc3loco_order_group(world, units, count, draw_order(in));
}

static wc3loco_status relabel(wc3loco_world *world, script *in, wc3loco_unit_id unit)
{
    const wc3loco_unit_def def = draw_unit_def(in);
    switch (draw(in) % 8) {
    case 0:
        return wc3loco_set_unit_owner(world, unit, def.owner);
    case 1:
        return wc3loco_set_unit_formation_rank(world, unit, def.formation_rank);
    case 2:
        return wc3loco_set_unit_repulsion(world, unit, def.repulsion);
    case 3:
        return wc3loco_set_unit_move_floor(world, unit, def.move_floor);
    case 4:
        return wc3loco_set_unit_model(world, unit, def.model);
    case 5:
        return wc3loco_set_unit_user_data(world, unit, unit.slot);
    case 6:
        return wc3loco_set_obstacle_user_data(world, draw_obstacle(in), unit.slot);
    default:
        return wc3loco_set_deck_user_data(world, draw_deck(in), unit.slot);
    }
}

static wc3loco_status change_unit(wc3loco_world *world, script *in)
{
    const wc3loco_unit_id unit = draw_unit(in);
    const float value = draw_float(in, 2);
    wc3loco_unit_id images[WC3LOCO_MAX_IMAGES + 1];
    switch (draw(in) % 24) {
    case 0:
        return wc3loco_remove_unit(world, unit);
    case 1:
        return wc3loco_set_unit_xy(world, unit, draw_point(in));
    case 2:
        return wc3loco_knock_unit(world, unit, draw_point(in), NULL);
    case 3:
        return wc3loco_set_unit_facing(world, unit, value);
    case 4:
        return wc3loco_set_unit_gait(world, unit, draw_gait(in));
    case 5:
        return wc3loco_set_unit_body(world, unit, draw_body(in));
    case 6:
        return wc3loco_set_unit_paused(world, unit, draw_bool(in));
    case 7:
        return wc3loco_set_unit_pathing(world, unit, draw_bool(in));
    case 8:
        return wc3loco_set_unit_ignores_units(world, unit, draw_bool(in));
    case 9:
        return wc3loco_stop_unit(world, unit);
    case 10:
        return wc3loco_place_unit(world, unit, draw_point(in), NULL);
    case 11:
        return wc3loco_unstick_unit(world, unit, NULL);
    case 12:
        return wc3loco_set_unit_fly_height(world, unit, value, draw_float(in, 2));
    case 13:
        return wc3loco_take_off_unit(world, unit, draw_body(in), value, value / 100);
    case 14:
        return wc3loco_land_unit(world, unit, draw_body(in), value, value / 100);
    case 15:
        return wc3loco_mirror_unit(world, unit, draw_int(in, 11), (int32_t)(unit.slot % 3), images,
                                   sizeof images / sizeof *images, NULL);
    case 16:
        return wc3loco_set_unit_hidden(world, unit, draw_bool(in));
    case 17:
        return wc3loco_set_unit_grounded(world, unit, draw_bool(in), value / 100);
    case 18:
        return wc3loco_turn_unit(world, unit, value, draw_float(in, 0.01f));
    case 19:
        return wc3loco_set_alliance(world, (int32_t)unit.slot, draw_int(in, 33), value < 300);
    default:
        return relabel(world, in, unit);
    }
}

static wc3loco_status add_deck(wc3loco_world *world, script *in, wc3loco_obstacle_def base)
{
    float heights[4];
    for (size_t i = 0; i < COUNT(heights); i++)
        heights[i] = draw_float(in, 1);
    wc3loco_deck_def def = {.position = {base.position.x, base.position.y, heights[0]},
                            .texture = base.texture,
                            .quarter_turns = base.quarter_turns,
                            .occluder_height = heights[1],
                            .enabled = base.enabled};
    def.opening = (wc3loco_deck_opening)draw_int(in, 4);
    def.elevator = draw_bool(in);
    def.profile.column_count = draw(in) % 3;
    def.profile.row_count = draw(in) % 3;
    def.profile.heights = draw_bool(in) ? heights : NULL;
    return wc3loco_add_deck(world, &def, &(wc3loco_deck_id){0});
}

static wc3loco_status change_zone(wc3loco_world *world, script *in, wc3loco_vec2 point)
{
    const wc3loco_area area = draw_area(in);
    const wc3loco_unit_id id = draw_unit(in);
    const uint8_t kind = draw(in);
    switch (kind % 6) {
    case 0:
        return wc3loco_add_gate(world, &(wc3loco_gate_def){area.rect, point, kind < ORDINARY, 0},
                                &(wc3loco_gate_id){0});
    case 1:
        return wc3loco_remove_gate(world, (wc3loco_gate_id){id.slot, id.generation});
    case 2:
        return wc3loco_set_gate_enabled(world, (wc3loco_gate_id){id.slot, id.generation}, draw_bool(in));
    case 3:
        return wc3loco_add_sensor(world, &(wc3loco_sensor_def){area, 0}, &(wc3loco_sensor_id){0});
    case 4:
        return wc3loco_remove_sensor(world, (wc3loco_sensor_id){id.slot, id.generation});
    default:
        return wc3loco_set_terrain_area_flags(world, area, draw(in), id.slot % 2);
    }
}

static wc3loco_status change_ground(wc3loco_world *world, script *in)
{
    wc3loco_build_def build = wc3loco_default_build_def();
    build.obstacle = draw_obstacle_def(in);
    const uint8_t bits = draw(in);
    switch (draw(in) % 13) {
    case 0:
        return wc3loco_add_obstacle(world, &build.obstacle, &(wc3loco_obstacle_id){0});
    case 1:
        build.builder = bits & 1 ? draw_unit(in) : build.builder;
        build.item = bits & 2;
        build.required = bits & 4 ? draw(in) : 0;
        return wc3loco_build(world, &build, &(wc3loco_site){0});
    case 2:
        return wc3loco_remove_obstacle(world, draw_obstacle(in));
    case 3:
        return wc3loco_set_obstacle_enabled(world, draw_obstacle(in), bits & 1);
    case 4:
        return wc3loco_set_terrain_flags(world, build.obstacle.position, bits, draw_bool(in));
    case 5:
        return add_deck(world, in, build.obstacle);
    case 6:
        return wc3loco_remove_deck(world, draw_deck(in));
    case 7:
        return wc3loco_set_deck_enabled(world, draw_deck(in), bits & 1);
    case 8:
        return wc3loco_set_deck_occluder_height(world, draw_deck(in), build.obstacle.position.x);
    case 9:
        return wc3loco_set_obstacle_break_cost(world, draw_obstacle(in), build.obstacle.position.x);
    default:
        return change_zone(world, in, build.obstacle.position);
    }
}

static void ask_height(const wc3loco_world *world, script *in, wc3loco_body body, wc3loco_vec2 point)
{
    wc3loco_pose pose = wc3loco_default_pose();
    wc3loco_missile missile = {0};
    wc3loco_vec3 aim = {0};
    (void)wc3loco_get_pose(world, draw_unit(in), &pose);
    (void)wc3loco_check_ground(world, body, point, draw_float(in, 1), &pose.altitude);
    (void)wc3loco_get_supports(world, body, &point, 1, &aim.z);
    (void)wc3loco_get_location_z(world, point, &aim.z);
    (void)wc3loco_get_appearance(world, &pose, &(wc3loco_appearance){0});
    (void)wc3loco_get_launch_point(&pose, &missile.position);
    (void)wc3loco_get_aim_point(&pose, &aim);
    (void)wc3loco_step_missile(&missile, aim, point.x);
    (void)wc3loco_get_missile_arc(&missile, (wc3loco_vec3){point.x, point.y, 0}, aim, point.y, &(wc3loco_arc){0});
    (void)wc3loco_get_deck(world, draw_deck(in), &(wc3loco_deck_state){0});
    (void)wc3loco_get_obstacle(world, draw_obstacle(in), &(wc3loco_obstacle_state){0});
}

static void ask_field(wc3loco_world *world, script *in, const wc3loco_path_def *ask)
{
    wc3loco_field_id field = {0};
    (void)wc3loco_request_field(world, ask->body, ask->to, &field);
    (void)wc3loco_advance_fields(world, ask->max_work, NULL);
    (void)wc3loco_request_field(world, ask->body, ask->to, &field);
    if (draw(in) >= ORDINARY)
        (void)wc3loco_set_field_cache_bytes(world, (size_t)draw_int(in, 2));
    (void)wc3loco_sample_field(world, field, ask->from, &(wc3loco_flow){0});
}

static wc3loco_status ask_place(wc3loco_world *world, script *in, const wc3loco_path_def *ask)
{
    wc3loco_place place;
    const wc3loco_rect area = draw_rect(in);
    const int32_t number = draw_int(in, 12);
    wc3loco_approach_def approach = {ask->body, ask->from, area, {0}, ask->to.x, ask->smooth};
    switch (draw(in) % 6) {
    case 0:
        return wc3loco_find_place(world, ask->body, ask->filter, ask->from, number, &place);
    case 1:
        return wc3loco_find_exit(world, &(wc3loco_exit_def){ask->body, area, ask->smooth, ask->to}, &place);
    case 2:
        return wc3loco_find_mirror(world, &(wc3loco_mirror_def){ask->body, ask->filter, ask->from, ask->to.x, number},
                                   &(wc3loco_mirror){0});
    case 3:
        approach.obstacle = draw_bool(in) ? draw_obstacle(in) : approach.obstacle;
        return wc3loco_find_approach(world, &approach, &place.position);
    case 4:
        return wc3loco_find_destination(world, ask->body, ask->filter, ask->to, &place.position);
    default:
        return wc3loco_find_closest_reachable(world, ask->body, ask->from, ask->to, &place.position);
    }
}

/* The buffers are short, so that lists outgrow them. */
static void ask_area(wc3loco_world *world, script *in, wc3loco_unit_id unit)
{
    const wc3loco_area area = draw_area(in);
    const uint8_t bits = draw(in);
    const wc3loco_unit_filter filter = {~(uint32_t)(bits >> 4), !(bits & 1), !(bits & 2), bits & 4, bits & 8, unit};
    size_t count = 0;
    (void)wc3loco_find_units(world, area, filter, (wc3loco_unit_id[2]){0}, 2, &count);
    (void)wc3loco_find_nearest_unit(world, area, filter, &(wc3loco_unit_id){0});
    (void)wc3loco_find_obstacles(world, area, bits, (wc3loco_obstacle_id[2]){0}, 2, &count);
    (void)wc3loco_find_decks(world, area, (wc3loco_deck_id[2]){0}, 2, &count);
    (void)wc3loco_get_changes(world, (wc3loco_change[2]){0}, 2, &count);
    (void)wc3loco_get_crossings(world, (wc3loco_crossing[2]){0}, 2, &count);
}

static void ask_unit(const wc3loco_world *world, script *in)
{
    const wc3loco_unit_id unit = draw_unit(in);
    (void)wc3loco_get_units(world, (wc3loco_unit_id[]){unit, {0, 1}}, 2, (wc3loco_unit_state[2]){0});
    (void)wc3loco_get_unit_def(world, unit, &(wc3loco_unit_def){0});
    (void)wc3loco_get_unit_order(world, unit, (size_t)draw_int(in, 3), &(wc3loco_order){0});
    (void)wc3loco_get_unit_activity(world, unit, &(wc3loco_activity){0});
    (void)wc3loco_get_unit_route(world, unit, (wc3loco_vec2[2]){0}, 2, &(size_t){0});
    (void)wc3loco_test_range(world, unit, draw_order(in), &(bool){false});
    (void)wc3loco_test_alliance(world, (int32_t)unit.slot, draw_int(in, 33), &(bool){false});
    (void)wc3loco_get_gate(world, (wc3loco_gate_id){unit.slot, unit.generation}, &(wc3loco_gate_def){0});
    (void)wc3loco_get_sensor(world, (wc3loco_sensor_id){unit.slot, unit.generation}, &(wc3loco_sensor_def){0});
}

static void ask_preview(wc3loco_world *world, script *in, const wc3loco_path_def *ask)
{
    wc3loco_build_def build = wc3loco_default_build_def();
    build.obstacle = draw_obstacle_def(in);
    build.builder = ask->filter.ignore;
    build.item = ask->smooth;
    wc3loco_site site;
    (void)wc3loco_preview_build(world, &build, &site);
    (void)wc3loco_preview_build_from(world, &build, ask->body, ask->from, &site);
    (void)wc3loco_find_site(world, &build, draw_int(in, 12), &site);
    (void)wc3loco_test_would_block(world, &build.obstacle, ask->body, ask->from, ask->to, &(bool){false});
}

static void ask_breach(wc3loco_world *world, script *in, const wc3loco_path_def *ask)
{
    const wc3loco_breach_def def = {ask->body, ask->from, ask->to, draw_float(in, 1), ask->max_work};
    wc3loco_breach breach;
    if (wc3loco_find_breach(world, &def, (wc3loco_obstacle_id[2]){0}, 2, &breach) == WC3LOCO_OK)
        REQUIRE(breach.cost >= breach.length && breach.work <= def.max_work &&
                (breach.end != WC3LOCO_PATH_OUT_OF_WORK || breach.work == def.max_work));
}

static void query(wc3loco_world *world, script *in)
{
    wc3loco_path_def ask = {.body = draw_body(in)};
    ask.filter = draw_filter(in);
    ask.from = draw_point(in);
    ask.to = draw_point(in);
    ask.smooth = draw_bool(in);
    ask.max_work = draw_bool(in) ? draw_int(in, ORDINARY) : INT32_MAX;
    wc3loco_vec2 points[8];
    wc3loco_sweep sweep;
    ask.use_gates = ask.smooth;
    switch (draw(in) % 10) {
    case 0:
        (void)wc3loco_test_point(world, ask.body, ask.filter, ask.from, &sweep.clear);
        (void)wc3loco_test_line(world, ask.body, ask.filter, ask.from, ask.to, &sweep.clear);
        (void)wc3loco_sweep_body(world, ask.body, ask.filter, ask.from, ask.to, &sweep);
        (void)wc3loco_test_reachable(world, ask.body, ask.from, ask.to, &sweep.clear);
        (void)wc3loco_get_cell_flags(world, ask.filter, ask.from, &(wc3loco_cell_flags){0});
        (void)wc3loco_get_footprint(world, ask.body, ask.from, &(wc3loco_rect){0});
        break;
    case 1:
        (void)wc3loco_find_path(world, &ask, points, COUNT(points), &(wc3loco_path){0});
        break;
    case 2:
        (void)wc3loco_get_path_jumps(world, (wc3loco_path_jump[2]){0}, 2, &(size_t){0});
        (void)wc3loco_resume_path(world, &ask, points, COUNT(points), &(wc3loco_path){0});
        break;
    case 3:
        ask_field(world, in, &ask);
        break;
    case 4:
        ask_height(world, in, ask.body, ask.from);
        break;
    case 6:
        ask_area(world, in, ask.filter.ignore);
        break;
    case 7:
        ask_unit(world, in);
        break;
    case 8:
        ask_preview(world, in, &ask);
        break;
    case 9:
        ask_breach(world, in, &ask);
        break;
    default:
        (void)ask_place(world, in, &ask);
    }
}

static void run_steps(wc3loco_world *world, int32_t steps)
{
    for (int32_t i = 0; i < steps; i++)
        REQUIRE(wc3loco_step(world) == WC3LOCO_OK);
}

static void run_twice(wc3loco_world *world, int32_t steps)
{
    const saved_world saved = save_world(world);
    run_steps(world, steps);
    const uint64_t first = hash_of(world);
    REQUIRE(load_world(world, saved, NULL) == WC3LOCO_OK);
    REQUIRE(steps % 2 == 0 || wc3loco_trim_world(world) == WC3LOCO_OK);
    free(saved.data);
    run_steps(world, steps);
    REQUIRE(hash_of(world) == first);
}

/* False if the world must be as it was. */
static bool make_call(wc3loco_world *world, script *in, uint8_t kind)
{
    switch (kind) {
    case 0:
        return add_crowd(world, in) == WC3LOCO_OK;
    case 1:
        return order_crowd(world, in) == WC3LOCO_OK;
    case 2: {
        const wc3loco_unit_id unit = draw_unit(in);
        return wc3loco_order_unit(world, unit, draw_order(in)) == WC3LOCO_OK;
    }
    case 3:
        return change_unit(world, in) == WC3LOCO_OK;
    case 4:
        return change_ground(world, in) == WC3LOCO_OK;
    case 5:
        return wc3loco_step(world) == WC3LOCO_OK;
    default:
        query(world, in);
        return false;
    }
}

static void play(wc3loco_world *world, ledger *book, script *in)
{
    int32_t steps_left = MOST_STEPS;
    const saved_world start = save_world(world);
    const uint64_t start_hash = hash_of(world);
    for (int32_t calls = 0; calls < MOST_CALLS && steps_left > 0 && in->at < in->end; calls++) {
        const uint8_t byte = draw(in);
        if (byte % 8 == 7) {
            (byte < ORDINARY ? run_steps : run_twice)(world, byte / 8);
            steps_left -= byte / 8;
            continue;
        }
        const uint64_t before = hash_of(world);
        book->failing_call = byte < ORDINARY ? 0 : book->calls + 1 + draw(in) % 24;
        REQUIRE(make_call(world, in, byte % 8) || hash_of(world) == before);
        book->failing_call = 0;
    }
    wc3loco_error error;
    const bool sound = wc3loco_check_world(world, &error) == WC3LOCO_OK;
    require(sound, error.cause, __LINE__);
    REQUIRE(load_world(world, start, NULL) == WC3LOCO_OK && hash_of(world) == start_hash);
    REQUIRE(wc3loco_check_world(world, NULL) == WC3LOCO_OK);
    free(start.data);
}

/* Water in the west, a cliff in the east, and a wall with gaps between them. The script may cut it smaller. */
static wc3loco_status make_terrain(script *in, wc3loco_terrain **terrain)
{
    static uint8_t cells[SIDE * SIDE];
    static float heights[VERTICES];
    static uint8_t levels[VERTICES];
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        const bool wall = i % SIDE == 30 && i / SIDE % 24 > 3;
        cells[i] = i % SIDE < 6 ? WC3LOCO_UNWALKABLE : WC3LOCO_UNSWIMMABLE | (wall ? WC3LOCO_UNWALKABLE : 0);
    }
    for (int32_t i = 0; i < VERTICES; i++) {
        levels[i] = i % 17 > 11;
        heights[i] = (float)(128 * levels[i] + i % 7);
    }
    wc3loco_terrain_def def = {SIDE, SIDE, .cells = cells, .ground = heights, .water = heights, .cliff_levels = levels};
    if (draw(in) >= ORDINARY) {
        def.width = draw(in) % (SIDE + 1);
        def.height = draw(in) % (SIDE + 1);
        def.origin = draw_point(in);
    }
    return wc3loco_create_terrain(&def, terrain);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    script in = {data, size > 0 ? data + size : data};
    ledger book = {0};
    wc3loco_terrain *terrain = NULL;
    wc3loco_world *world = NULL;
    (void)make_terrain(&in, &terrain);
    const wc3loco_world_def def = {.terrain = terrain, .rules = draw_rules(&in), .allocator = ledger_allocator(&book)};
    if (wc3loco_create_world(&def, &world) == WC3LOCO_OK)
        play(world, &book, &in);
    wc3loco_destroy_world(world);
    wc3loco_destroy_terrain(terrain);
    REQUIRE(book.blocks == 0);
    return 0;
}
