/* The pathfinding cases of OpenRealm (corepunch/open-realm, MIT), under their own names. Points are in cells. Where a
 * case counts that engine's own budgets, the test keeps its intent. */
#include "support/arena.h"
#include "support/crowd.h"
#include "support/heights.h"
#include "support/test.h"

enum { MAX_POINTS = 64, RED = WC3LOCO_UNWALKABLE };

#define assert_at(actual, x, y) assert_point(actual, (x)*32, (y)*32)

static wc3loco_vec2 at(double x, double y)
{
    return xy((float)(x * 32), (float)(y * 32));
}

static wc3loco_world *yard(void)
{
    return open_world(10, 10, NULL);
}

static wc3loco_world *yard_with(int32_t x0, int32_t y0, int32_t x1, int32_t y1)
{
    wc3loco_world *world = yard();
    block_cells(world, x0, y0, x1, y1);
    return world;
}

static wc3loco_world *walled_yard(void)
{
    return yard_with(5, 0, 5, 7);
}

static wc3loco_world *split_yard(void)
{
    return yard_with(5, 0, 5, 9);
}

static wc3loco_world *sealed_corner(void)
{
    wc3loco_world *world = yard_with(1, 0, 1, 0);
    block_cells(world, 0, 1, 0, 1);
    return world;
}

static wc3loco_cell_flags flags_at(const wc3loco_world *world, wc3loco_vec2 point)
{
    wc3loco_cell_flags flags = 0;
    assert_ok(wc3loco_get_cell_flags(world, wc3loco_static_filter(), point, &flags));
    return flags;
}

static bool can_step(wc3loco_world *world, wc3loco_body body, wc3loco_vec2 from, wc3loco_vec2 to)
{
    wc3loco_sweep sweep;
    assert_ok(wc3loco_sweep_body(world, body, wc3loco_default_filter(), from, to, &sweep));
    return sweep.clear;
}

static wc3loco_obstacle_id add_texture(wc3loco_world *world, wc3loco_texture texture, wc3loco_vec2 position)
{
    wc3loco_obstacle_def def = wc3loco_default_obstacle_def();
    def.texture = texture;
    def.position = position;
    wc3loco_obstacle_id id;
    assert_ok(wc3loco_add_obstacle(world, &def, &id));
    return id;
}

static wc3loco_flow flow_at(const wc3loco_world *world, wc3loco_field_id id, wc3loco_vec2 point)
{
    wc3loco_flow flow;
    assert_ok(wc3loco_sample_field(world, id, point, &flow));
    return flow;
}

static bool same_field(wc3loco_field_id a, wc3loco_field_id b)
{
    assert_true(a.generation != 0 && b.generation != 0);
    return a.slot == b.slot && a.generation == b.generation;
}

static void assert_pending(wc3loco_world *world, wc3loco_body body, wc3loco_vec2 goal)
{
    wc3loco_field_id id = {1, 1};
    assert_int_equal(wc3loco_request_field(world, body, goal, &id), WC3LOCO_PENDING);
    assert_true(id.slot == 0 && id.generation == 0);
}

/* It must need no more work. */
static wc3loco_field_id cached_field(wc3loco_world *world, wc3loco_body body, wc3loco_vec2 goal)
{
    wc3loco_field_id id;
    assert_ok(wc3loco_request_field(world, body, goal, &id));
    return id;
}

/* Movement types */

TEST(movement_class_pathing_distinguishes_walk_and_fly_bits)
{
    wc3loco_world *world = yard_with(4, 3, 4, 3);
    forbid_cells(world, 4, 6, 4, 6, WC3LOCO_UNFLYABLE);
    assert_false(can_stand(world, DOT, at(4.5, 3.5)));
    assert_true(can_stand(world, DOT_FLYER, at(4.5, 3.5)));
    assert_true(can_stand(world, DOT, at(4.5, 6.5)));
    assert_false(can_stand(world, DOT_FLYER, at(4.5, 6.5)));
    assert_false(can_cross(world, DOT, at(1.5, 3.5), at(8.5, 3.5)));
    assert_true(can_cross(world, DOT_FLYER, at(1.5, 3.5), at(8.5, 3.5)));
    assert_true(can_cross(world, DOT, at(1.5, 6.5), at(8.5, 6.5)));
    assert_false(can_cross(world, DOT_FLYER, at(1.5, 6.5), at(8.5, 6.5)));
}

static wc3loco_world *world_with_pixel(uint8_t red, uint8_t green)
{
    wc3loco_world *world = open_world(8, 8, NULL);
    const uint8_t rgba[] = {red, green, 0, 255};
    wc3loco_cell_flags cell;
    wc3loco_texture texture;
    assert_ok(wc3loco_convert_pixels((wc3loco_bytes){rgba, sizeof rgba}, 1, 1, &cell, 1, &texture));
    add_texture(world, texture, at(4.5, 4.5));
    return world;
}

TEST(static_path_texture_green_channel_marks_unflyable)
{
    wc3loco_world *world = world_with_pixel(0, 255);
    assert_true(flags_at(world, at(4.5, 4.5)) & WC3LOCO_UNFLYABLE);
    assert_true(can_stand(world, DOT, at(4.5, 4.5)));
    assert_false(can_stand(world, DOT_FLYER, at(4.5, 4.5)));
}

TEST(flyer_move_validation_uses_unflyable_static_pathing)
{
    assert_true(can_step(yard_with(4, 4, 4, 4), DOT_FLYER, at(3.5, 4.5), at(4.5, 4.5)));
    wc3loco_world *world = open_world(8, 8, NULL);
    forbid_cells(world, 4, 4, 4, 4, WC3LOCO_UNFLYABLE);
    assert_false(can_step(world, DOT_FLYER, at(3.5, 4.5), at(4.5, 4.5)));
}

TEST(heatmap_cache_separates_ground_and_flying_pathing)
{
    wc3loco_world *world = yard_with(4, 0, 4, 9);
    assert_pending(world, DOT_FLYER, at(8.5, 5.5));
    const wc3loco_field_id flying = build_field(world, DOT_FLYER, at(8.5, 5.5));
    assert_true(flow_at(world, flying, at(1.5, 5.5)).reachable);
    assert_pending(world, DOT, at(8.5, 5.5));
    const wc3loco_field_id walking = build_field(world, DOT, at(8.5, 5.5));
    assert_false(same_field(flying, walking));
    assert_false(flow_at(world, walking, at(1.5, 5.5)).reachable);
}

/* Points, lines and steps */

TEST(terrain_flags_and_routing_share_game_storage)
{
    wc3loco_world *world = open_world(2, 2, NULL);
    block_cells(world, 0, 0, 0, 0);
    assert_int_equal(flags_at(world, at(0.5, 0.5)), 2);
    assert_false(can_stand(world, DOT, at(0.5, 0.5)));
    world = open_world(2, 2, NULL);
    assert_int_equal(flags_at(world, at(0.5, 0.5)), 0);
    assert_true(can_stand(world, DOT, at(0.5, 0.5)));
}

TEST(point_pathable_rejects_wall_accepts_open)
{
    assert_false(can_stand(walled_yard(), DOT, at(5, 5)));
    assert_true(can_stand(walled_yard(), DOT, at(2, 5)));
}

TEST(line_walkability_respects_collision_radius)
{
    wc3loco_world *world = yard_with(0, 4, 9, 4);
    block_cells(world, 0, 6, 9, 6);
    assert_true(can_cross(world, DOT, at(1, 5), at(8, 5)));
    assert_false(can_cross(world, LARGE, at(1, 5), at(8, 5)));
}

TEST(direct_line_rejects_diagonal_corner_cutting)
{
    assert_false(can_cross(sealed_corner(), DOT, at(0.5, 0.5), at(1.5, 1.5)));
}

TEST(movement_rejects_swept_static_obstacle)
{
    wc3loco_world *world = yard_with(1, 1, 1, 1);
    assert_true(can_stand(world, DOT, at(0, 0)) && can_stand(world, DOT, at(2, 2)));
    assert_false(can_step(world, DOT, at(0, 0), at(2, 2)));
}

static crowd *ordered_unit(wc3loco_world *world, wc3loco_body body, wc3loco_vec2 from, wc3loco_order order)
{
    crowd *all = crowd_in(world);
    crowd_order(all, crowd_add(all, body, from, 270), order);
    return all;
}

TEST(proximity_shortcut_gives_correct_angle)
{
    crowd *all = ordered_unit(yard(), DOT, at(0, 0), wc3loco_move_order(at(5, 5)));
    wc3loco_gait gait = all->members[0].state.gait;
    gait.prop_window = 0;
    assert_ok(wc3loco_set_unit_gait(all->world, all->ids[0], gait));
    for (int tick = 0; tick < 16; tick++)
        crowd_step(all);
    assert_at(all->members[0].state.position, 0, 0);
    assert_near(all->members[0].state.facing, DEGREES(45), 0.01);
}

/* Destinations */

static wc3loco_vec2 destination(wc3loco_world *world, wc3loco_body body, wc3loco_vec2 point)
{
    assert_ok(wc3loco_find_destination(world, body, wc3loco_default_filter(), point, &point));
    return point;
}

static wc3loco_vec2 closest(wc3loco_world *world, wc3loco_body body, wc3loco_vec2 from, wc3loco_vec2 to)
{
    assert_ok(wc3loco_find_closest_reachable(world, body, from, to, &to));
    return to;
}

TEST(closest_pathable_keeps_exact_open_point)
{
    assert_at(destination(yard(), DOT, at(2.25, 5.75)), 2.25, 5.75);
}

TEST(closest_pathable_ignores_dead_dynamic_unit)
{
    wc3loco_world *world = yard();
    const wc3loco_unit_id unit = add_unit_at(world, SMALL, at(2, 5));
    assert_at(destination(world, DOT, at(2, 5)), 3.5, 4.5);
    assert_ok(wc3loco_remove_unit(world, unit));
    assert_at(destination(world, DOT, at(2, 5)), 2, 5);
}

TEST(closest_pathable_dynamic_units_use_movement_layer)
{
    wc3loco_world *world = yard();
    add_unit_at(world, (wc3loco_body){WC3LOCO_MOVE_FLY, 16}, at(2, 5));
    assert_at(destination(world, DOT, at(2, 5)), 2, 5);
    assert_at(destination(world, DOT_FLYER, at(2, 5)), 3.5, 4.5);
    world = yard();
    add_unit_at(world, SMALL, at(2, 5));
    assert_at(destination(world, DOT, at(2, 5)), 3.5, 4.5);
    assert_at(destination(world, DOT_FLYER, at(2, 5)), 2, 5);
}

TEST(closest_reachable_keeps_exact_reachable_point)
{
    assert_at(closest(yard(), DOT, at(1.25, 5.25), at(3.75, 5.75)), 3.75, 5.75);
}

TEST(closest_reachable_stops_at_disconnected_wall)
{
    assert_at(closest(split_yard(), DOT, at(1.5, 5.5), at(8.5, 5.5)), 4.5, 5.5);
}

TEST(closest_reachable_respects_collision_radius)
{
    assert_at(closest(split_yard(), LARGE, at(1.5, 5.5), at(8.5, 5.5)), 3.5, 5.5);
}

TEST(closest_reachable_does_not_cross_diagonal_corner)
{
    assert_at(closest(sealed_corner(), DOT, at(0.5, 0.5), at(1.5, 1.5)), 0.5, 0.5);
}

TEST(movement_remembers_applied_unreachable_fallback)
{
    crowd *all = ordered_unit(split_yard(), LARGE, at(1.5, 5.5), wc3loco_move_order(at(8.5, 5.5)));
    assert_true(crowd_finish(all, 2));
    assert_int_equal(all->total.routes, 1);
    assert_int_equal(all->members[0].outcome, WC3LOCO_EVENT_FELL_SHORT);
    assert_at(all->members[0].state.position, 3.5, 5.5);
}

TEST(movement_throttles_repeated_unreachable_fallback)
{
    wc3loco_world *world = yard();
    assert_ok(wc3loco_order_unit(world, add_unit_at(world, LARGE, at(100, 100)), wc3loco_move_order(at(8.5, 8.5))));
    int32_t attempts = 0;
    for (int tick = 0; tick < 2; tick++) {
        wc3loco_counters counters;
        assert_ok(wc3loco_step(world));
        assert_ok(wc3loco_get_counters(world, &counters));
        attempts += counters.work > 0;
    }
    assert_in_range(attempts, 0, 1);
}

static wc3loco_approach_def approach_def(wc3loco_vec2 from, wc3loco_vec2 min, wc3loco_vec2 max, float range)
{
    wc3loco_approach_def def = wc3loco_default_approach_def();
    def.body = DOT;
    def.from = from;
    def.area = (wc3loco_rect){min, max};
    def.range = range * 32;
    return def;
}

static wc3loco_vec2 approach(wc3loco_world *world, wc3loco_approach_def def)
{
    wc3loco_vec2 point;
    assert_ok(wc3loco_find_approach(world, &def, &point));
    assert_true(can_stand(world, DOT, point));
    return point;
}

static wc3loco_vec2 approach_building(wc3loco_texture texture, wc3loco_vec2 from, float range, bool innermost)
{
    wc3loco_world *world = yard();
    wc3loco_approach_def def = approach_def(from, at(0, 0), at(0, 0), range);
    def.obstacle = add_texture(world, texture, at(5, 5));
    def.innermost = innermost;
    return approach(world, def);
}

TEST(direct_approach_stops_before_blocked_target_center)
{
    assert_at(approach(yard_with(5, 5, 5, 5), approach_def(at(1, 5), at(5, 5), at(5, 5), 2)), 3.5, 4.5);
}

TEST(footprint_approach_returns_legal_point_beside_blocked_building)
{
    assert_at(approach_building(wc3loco_solid_texture(1, 1), at(1, 5), 2, false), 3.5, 4.5);
}

TEST(footprint_inner_approach_prefers_contact_ring_over_outer_staging)
{
    assert_at(approach_building(wc3loco_solid_texture(1, 1), at(0.5, 5.5), 3, true), 4.5, 5.5);
    assert_at(approach_building(wc3loco_solid_texture(1, 1), at(0.5, 5.5), 3, false), 2.5, 5.5);
}

TEST(footprint_approach_respects_sparse_path_texture)
{
    const wc3loco_cell_flags ends[] = {RED, 0, 0, 0, RED};
    assert_at(approach_building((wc3loco_texture){5, 1, ends, 0}, at(5.5, 5.5), 0.6f, false), 4.5, 5.5);
}

TEST(static_rect_query_handles_subcell_interaction_area)
{
    assert_at(approach(open_world(4, 4, NULL), approach_def(at(0.25, 0.25), at(1.1, 1.1), at(1.2, 1.2), 0)), 1.1, 1.1);
}

TEST(static_rect_query_skips_blocked_intersecting_cell)
{
    assert_at(approach(yard_with(1, 1, 1, 1), approach_def(at(1.2, 1.2), at(1.1, 1.1), at(2.9, 1.9), 0)), 2, 1.2);
}

TEST(static_rect_query_ignores_temporary_unit_occupancy)
{
    wc3loco_world *world = yard();
    add_unit_at(world, DOT, at(1.5, 1.5));
    assert_at(approach(world, approach_def(at(1.5, 1.5), at(1.25, 1.25), at(1.75, 1.75), 0)), 1.5, 1.5);
}

/* Search */

typedef struct route {
    wc3loco_path path;
    wc3loco_vec2 points[MAX_POINTS];
} route;

static wc3loco_path_def path_def(wc3loco_body body, wc3loco_vec2 from, wc3loco_vec2 to)
{
    wc3loco_path_def def = wc3loco_default_path_def();
    def.body = body;
    def.from = from;
    def.to = to;
    return def;
}

static route route_by(wc3loco_world *world, wc3loco_path_def def)
{
    route found;
    assert_ok(wc3loco_find_path(world, &def, found.points, MAX_POINTS, &found.path));
    return found;
}

TEST(nearby_detour_accelerator_returns_clear_waypoint)
{
    wc3loco_world *world = walled_yard();
    assert_false(can_cross(world, DOT, at(2, 5), at(7, 5)));
    const wc3loco_vec2 waypoint = route_by(world, path_def(DOT, at(2, 5), at(7, 5))).points[1];
    assert_true(can_cross(world, DOT, at(2, 5), waypoint));
    assert_at(waypoint, 4.5, 8.5);
}

TEST(nearby_detour_accelerator_respects_collision_radius)
{
    wc3loco_world *world = yard_with(5, 0, 5, 4);
    block_cells(world, 5, 6, 5, 9);
    assert_int_equal(route_by(world, path_def(DOT, at(2, 5), at(7, 5))).path.end, WC3LOCO_PATH_REACHED);
    assert_int_equal(route_by(world, path_def(LARGE, at(2, 5), at(7, 5))).path.end, WC3LOCO_PATH_FELL_SHORT);
}

TEST(distant_detour_skips_bounded_accelerator)
{
    wc3loco_path_def def = path_def(DOT, at(2, 8), at(100, 8));
    def.smooth = false;
    def.max_work = 10;
    assert_int_equal(route_by(open_world(128, 16, NULL), def).path.end, WC3LOCO_PATH_OUT_OF_WORK);
}

TEST(synchronous_path_distance_follows_static_detours_and_reports_unreachable)
{
    wc3loco_path_def def = path_def(DOT, at(2.5, 5.5), at(7.5, 5.5));
    def.smooth = false;
    assert_near(route_by(yard(), def).path.length / 32, 5, 0.001);
    assert_near(route_by(walled_yard(), def).path.length / 32, 5 + 3 * sqrt(2), 0.001);
    assert_int_equal(route_by(split_yard(), def).path.end, WC3LOCO_PATH_FELL_SHORT);
}

/* The gap in row 5 is too narrow, so the unit must go round the north end of the wall. */
static void check_collision_sized_route(wc3loco_order order)
{
    wc3loco_world *world = yard_with(5, 2, 5, 4);
    block_cells(world, 5, 6, 5, 6);
    assert_true(can_cross(world, DOT, at(2, 5), at(8, 5)));
    assert_false(can_cross(world, LARGE, at(2, 5), at(8, 5)));
    crowd *all = ordered_unit(world, LARGE, at(2, 5), order);
    while (all->members[0].state.position.x < at(5, 0).x && all->seconds < 5)
        crowd_step(all);
    assert_near(all->members[0].state.position.x / 32, 5.5, 0.5);
    assert_near(all->members[0].state.position.y / 32, 8.5, 0.5);
}

TEST(move_order_requests_collision_sized_route)
{
    check_collision_sized_route(wc3loco_move_order(at(8, 5)));
}

TEST(patrol_requests_collision_sized_route)
{
    check_collision_sized_route(wc3loco_patrol_order(at(8, 5)));
}

/* Attacking is the host's affair; what it asks of us is a move to within range. */
TEST(attack_move_requests_collision_sized_route)
{
    wc3loco_order order = wc3loco_move_order(at(8, 5));
    order.range = 32;
    check_collision_sized_route(order);
}

/* Flow fields */

static wc3loco_flow flow_to(wc3loco_world *world, wc3loco_vec2 goal, wc3loco_vec2 point)
{
    return flow_at(world, build_field(world, DOT, goal), point);
}

TEST(flow_direction_points_toward_goal_open)
{
    assert_true(flow_to(yard(), at(9, 5), at(2, 5)).direction.x > 0);
}

TEST(wall_routes_flow_around_obstacle)
{
    assert_true(flow_to(walled_yard(), at(7, 5), at(8, 5)).direction.x < 0);
    assert_true(flow_to(walled_yard(), at(7, 5), at(3, 5)).direction.y > 0);
}

TEST(flow_goal_has_no_outward_direction)
{
    const wc3loco_flow flow = flow_to(yard(), at(5, 5), at(5, 5));
    assert_true(flow.at_goal);
    assert_point(flow.direction, 0, 0);
}

TEST(flow_goal_reports_adjusted_blocked_target_cell)
{
    assert_at(flow_to(yard_with(5, 5, 5, 5), at(5, 5), at(0, 0)).goal, 4.5, 4.5);
}

TEST(point_flow_adjusted_goal_has_no_outward_direction)
{
    const wc3loco_flow flow = flow_to(yard_with(5, 5, 5, 5), at(5, 5), at(4.5, 4.5));
    assert_true(flow.at_goal);
    assert_point(flow.direction, 0, 0);
}

TEST(interaction_point_route_reports_adjusted_goal)
{
    wc3loco_world *world = yard();
    const wc3loco_obstacle_id target = add_block(world, 5, 5, 5, 5);
    crowd *all = ordered_unit(world, DOT, at(4.5, 4.5), wc3loco_approach_obstacle_order(target, 0));
    crowd_step(all);
    assert_int_equal(all->members[0].outcome, WC3LOCO_EVENT_ARRIVED);
    assert_at(all->members[0].state.position, 4.5, 4.5);
}

TEST(flow_reachability_distinguishes_disconnected_component)
{
    assert_true(flow_to(split_yard(), at(7, 5), at(7, 5)).reachable);
    assert_false(flow_to(split_yard(), at(7, 5), at(3, 5)).reachable);
}

TEST(no_diagonal_corner_cutting)
{
    assert_point(flow_to(sealed_corner(), at(1, 1), at(0, 0)).direction, 0, 0);
}

TEST(heatmap_rejects_corridor_too_narrow_for_radius)
{
    wc3loco_world *world = yard_with(0, 0, 9, 4);
    block_cells(world, 0, 6, 9, 9);
    assert_true(flow_to(world, at(8, 5), at(0, 5)).reachable);
    wc3loco_field_id id;
    assert_int_equal(wc3loco_request_field(world, LARGE, at(8, 5), &id), WC3LOCO_NO_ROOM);
}

/* Field cache */

TEST(heatmap_generation_is_nonzero)
{
    assert_int_not_equal(build_field(yard(), DOT, at(3, 3)).generation, 0);
}

TEST(heatmap_cache_hit_same_goal)
{
    wc3loco_world *world = yard();
    const wc3loco_field_id first = build_field(world, DOT, at(5, 5));
    assert_true(same_field(first, cached_field(world, DOT, at(5, 5))));
}

TEST(heatmap_cache_hit_same_target_different_waypoint)
{
    wc3loco_world *world = yard();
    const wc3loco_field_id first = build_field(world, DOT, at(5, 5));
    assert_true(same_field(first, cached_field(world, (wc3loco_body){WC3LOCO_MOVE_HORSE, 8}, at(5.9, 5.2))));
}

TEST(heatmap_cache_miss_different_goal)
{
    wc3loco_world *world = yard();
    assert_false(same_field(build_field(world, DOT, at(2, 2)), build_field(world, DOT, at(7, 7))));
}

TEST(heatmap_cache_separates_collision_radius)
{
    wc3loco_world *world = yard();
    assert_false(same_field(build_field(world, DOT, at(5, 5)), build_field(world, LARGE, at(5, 5))));
}

TEST(multi_goal_cache_no_thrash)
{
    wc3loco_world *world = yard();
    const wc3loco_field_id first = build_field(world, DOT, at(1, 1));
    const wc3loco_field_id second = build_field(world, DOT, at(8, 8));
    assert_true(same_field(first, cached_field(world, DOT, at(1, 1))));
    assert_true(same_field(second, cached_field(world, DOT, at(8, 8))));
}

TEST(flow_cache_consistent_after_hit)
{
    wc3loco_world *world = yard();
    const wc3loco_vec2 before = flow_to(world, at(9, 5), at(2, 5)).direction;
    assert_point(flow_at(world, cached_field(world, DOT, at(9, 5)), at(2, 5)).direction, before.x, before.y);
}

TEST(flow_consistent_across_goal_switches)
{
    wc3loco_world *world = yard();
    const float eastward = flow_to(world, at(9, 5), at(5, 5)).direction.x;
    assert_true(eastward > 0);
    assert_true(flow_to(world, at(1, 5), at(5, 5)).direction.x < 0);
    assert_near(flow_to(world, at(9, 5), at(5, 5)).direction.x, eastward, 0);
}

TEST(unit_presence_does_not_invalidate_heatmap_cache)
{
    wc3loco_world *world = yard();
    const wc3loco_field_id first = build_field(world, DOT, at(7, 5));
    add_unit_at(world, SMALL, at(3, 5));
    assert_true(same_field(first, cached_field(world, DOT, at(7, 5))));
}

TEST(heatmap_cache_ignores_stale_dynamic_pathmap_stamps)
{
    wc3loco_world *world = yard();
    const wc3loco_field_id first = build_field(world, DOT, at(5, 5));
    add_unit_at(world, SMALL, at(5, 5));
    assert_at(destination(world, DOT, at(5, 5)), 6.5, 4.5);
    assert_true(same_field(first, cached_field(world, DOT, at(5, 5))));
}

TEST(invalidation_does_not_recycle_heatmap_generation)
{
    wc3loco_world *world = yard();
    wc3loco_flow flow;
    const wc3loco_field_id old = build_field(world, DOT, at(2, 2));
    assert_ok(wc3loco_set_field_cache_bytes(world, 0));
    assert_int_equal(wc3loco_sample_field(world, old, at(0, 0), &flow), WC3LOCO_STALE_ID);
    const wc3loco_field_id fresh = build_field(world, DOT, at(7, 7));
    assert_false(same_field(old, fresh));
    assert_true(flow_at(world, fresh, at(7, 7)).at_goal);
    assert_int_equal(wc3loco_sample_field(world, old, at(0, 0), &flow), WC3LOCO_STALE_ID);
}

TEST(incremental_heatmap_serializes_cache_misses_without_losing_later_goal)
{
    wc3loco_world *world = yard();
    assert_pending(world, DOT, at(2, 2));
    assert_pending(world, DOT, at(7, 7));
    bool one_waited = false;
    for (int round = 0; round < 200; round++) {
        size_t pending = 0;
        assert_ok(wc3loco_advance_fields(world, 4, &pending));
        one_waited |= pending == 1;
    }
    assert_true(one_waited);
    assert_false(same_field(cached_field(world, DOT, at(2, 2)), cached_field(world, DOT, at(7, 7))));
}

/* Whether that much work finishes all that is queued. */
static bool finishes_with(wc3loco_world *world, int32_t work)
{
    size_t pending = 1;
    assert_ok(wc3loco_advance_fields(world, work, &pending));
    return pending == 0;
}

TEST(heatmap_cache_perf_same_target_builds_once)
{
    wc3loco_world *world = yard();
    assert_pending(world, DOT, at(5, 5));
    assert_pending(world, DOT, at(5, 5));
    size_t pending = 0;
    assert_ok(wc3loco_advance_fields(world, 1, &pending));
    assert_int_equal(pending, 1);
    build_field(world, DOT, at(5, 5));
    cached_field(world, DOT, at(5, 5));
    assert_true(finishes_with(world, 1));
}

TEST(heatmap_build_does_not_bake_whole_flow_field)
{
    wc3loco_world *world = open_world(1000, 1000, NULL);
    block_cells(world, 10, 0, 10, 10);
    block_cells(world, 0, 10, 10, 10);
    assert_pending(world, DOT, at(7, 5));
    assert_true(finishes_with(world, 300));
}

TEST(production_budget_completes_large_open_field_in_two_frames)
{
    wc3loco_world *world = open_world(256, 256, NULL);
    assert_pending(world, DOT, at(128, 128));
    assert_true(finishes_with(world, 32768) || finishes_with(world, 32768));
}

/* The fit of a cell is one stored bit, so a larger body's field costs no more. */
TEST(heatmap_reuses_neighbor_pathability_queries)
{
    wc3loco_world *world = open_world(256, 256, NULL);
    assert_pending(world, (wc3loco_body){WC3LOCO_MOVE_FOOT, 64}, at(128.5, 128.5));
    assert_true(finishes_with(world, 256 * 256));
}

/* Boats and amphibians */

/* Land, deep water, and a cell that is neither. */
static wc3loco_world *shore(void)
{
    const uint8_t cells[] = {LAND, DEEP_WATER, LAND | DEEP_WATER};
    wc3loco_terrain_def def = wc3loco_default_terrain_def();
    def.width = 3;
    def.height = 1;
    def.cells = cells;
    return world_from_terrain(&def, NULL);
}

TEST(unit_movement_type_selects_static_pathing_policy)
{
    assert_int_equal(wc3loco_blocking_flags(wc3loco_parse_move_type("foot")), 0x02);
    assert_int_equal(wc3loco_blocking_flags(wc3loco_parse_move_type("fly")), 0x04);
    assert_int_equal(wc3loco_blocking_flags(wc3loco_parse_move_type("float")), 0x40);
    assert_int_equal(wc3loco_blocking_flags(wc3loco_parse_move_type("amph")), 0x80);
}

TEST(float_and_amphibious_static_pathing_match_warsmash)
{
    wc3loco_world *world = shore();
    for (int32_t x = 0; x < 3; x++) {
        assert_int_equal(can_stand(world, DOT, centre(x, 0)), x == 0);
        assert_int_equal(can_stand(world, BOAT, centre(x, 0)), x == 1);
        assert_int_equal(can_stand(world, AMPHIBIAN, centre(x, 0)), x != 2);
        assert_true(can_stand(world, DOT_FLYER, centre(x, 0)));
    }
}

TEST(pathtex_red_channel_blocks_ground_and_float)
{
    wc3loco_world *world = world_with_pixel(255, 0);
    assert_false(can_stand(world, DOT, at(4.5, 4.5)));
    assert_false(can_stand(world, BOAT, at(4.5, 4.5)));
}

TEST(float_route_finds_water_detour_around_land)
{
    wc3loco_world *world = open_world(7, 5, NULL);
    forbid_cells(world, 3, 1, 3, 3, LAND);
    assert_false(can_cross(world, BOAT, at(1.5, 2.5), at(5.5, 2.5)));
    const wc3loco_vec2 waypoint = route_by(world, path_def(BOAT, at(1.5, 2.5), at(5.5, 2.5))).points[1];
    assert_true(can_stand(world, BOAT, waypoint));
    assert_near(fabs(waypoint.y / 32 - 2.5), 2, 0.001);
}

TEST(amphibious_move_collision_overlaps_ground_and_sea_domains)
{
    for (int afloat = 0; afloat <= 1; afloat++) {
        wc3loco_world *world = flat_world(FIELD_GROUND, 0, afloat ? DEEP_WATER : LAND, NULL);
        assert_true(can_step(world, AMPHIBIAN, at(3.5, 4.5), at(4.5, 4.5)));
        add_unit_at(world, afloat ? BOAT : DOT, at(4.5, 4.5));
        assert_false(can_step(world, AMPHIBIAN, at(3.5, 4.5), at(4.5, 4.5)));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(movement_class_pathing_distinguishes_walk_and_fly_bits),
        RUN(static_path_texture_green_channel_marks_unflyable),
        RUN(flyer_move_validation_uses_unflyable_static_pathing),
        RUN(heatmap_cache_separates_ground_and_flying_pathing),
        RUN(terrain_flags_and_routing_share_game_storage),
        RUN(point_pathable_rejects_wall_accepts_open),
        RUN(line_walkability_respects_collision_radius),
        RUN(direct_line_rejects_diagonal_corner_cutting),
        RUN(movement_rejects_swept_static_obstacle),
        RUN(proximity_shortcut_gives_correct_angle),
        RUN(closest_pathable_keeps_exact_open_point),
        RUN(closest_pathable_ignores_dead_dynamic_unit),
        RUN(closest_pathable_dynamic_units_use_movement_layer),
        RUN(closest_reachable_keeps_exact_reachable_point),
        RUN(closest_reachable_stops_at_disconnected_wall),
        RUN(closest_reachable_respects_collision_radius),
        RUN(closest_reachable_does_not_cross_diagonal_corner),
        RUN(movement_remembers_applied_unreachable_fallback),
        RUN(movement_throttles_repeated_unreachable_fallback),
        RUN(direct_approach_stops_before_blocked_target_center),
        RUN(footprint_approach_returns_legal_point_beside_blocked_building),
        RUN(footprint_inner_approach_prefers_contact_ring_over_outer_staging),
        RUN(footprint_approach_respects_sparse_path_texture),
        RUN(static_rect_query_handles_subcell_interaction_area),
        RUN(static_rect_query_skips_blocked_intersecting_cell),
        RUN(static_rect_query_ignores_temporary_unit_occupancy),
        RUN(nearby_detour_accelerator_returns_clear_waypoint),
        RUN(nearby_detour_accelerator_respects_collision_radius),
        RUN(distant_detour_skips_bounded_accelerator),
        RUN(synchronous_path_distance_follows_static_detours_and_reports_unreachable),
        RUN(move_order_requests_collision_sized_route),
        RUN(patrol_requests_collision_sized_route),
        RUN(attack_move_requests_collision_sized_route),
        RUN(flow_direction_points_toward_goal_open),
        RUN(wall_routes_flow_around_obstacle),
        RUN(flow_goal_has_no_outward_direction),
        RUN(flow_goal_reports_adjusted_blocked_target_cell),
        RUN(point_flow_adjusted_goal_has_no_outward_direction),
        RUN(interaction_point_route_reports_adjusted_goal),
        RUN(flow_reachability_distinguishes_disconnected_component),
        RUN(no_diagonal_corner_cutting),
        RUN(heatmap_rejects_corridor_too_narrow_for_radius),
        RUN(heatmap_generation_is_nonzero),
        RUN(heatmap_cache_hit_same_goal),
        RUN(heatmap_cache_hit_same_target_different_waypoint),
        RUN(heatmap_cache_miss_different_goal),
        RUN(heatmap_cache_separates_collision_radius),
        RUN(multi_goal_cache_no_thrash),
        RUN(flow_cache_consistent_after_hit),
        RUN(flow_consistent_across_goal_switches),
        RUN(unit_presence_does_not_invalidate_heatmap_cache),
        RUN(heatmap_cache_ignores_stale_dynamic_pathmap_stamps),
        RUN(invalidation_does_not_recycle_heatmap_generation),
        RUN(incremental_heatmap_serializes_cache_misses_without_losing_later_goal),
        RUN(heatmap_cache_perf_same_target_builds_once),
        RUN(heatmap_build_does_not_bake_whole_flow_field),
        RUN(production_budget_completes_large_open_field_in_two_frames),
        RUN(heatmap_reuses_neighbor_pathability_queries),
        RUN(unit_movement_type_selects_static_pathing_policy),
        RUN(float_and_amphibious_static_pathing_match_warsmash),
        RUN(pathtex_red_channel_blocks_ground_and_float),
        RUN(float_route_finds_water_detour_around_land),
        RUN(amphibious_move_collision_overlaps_ground_and_sea_domains),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
