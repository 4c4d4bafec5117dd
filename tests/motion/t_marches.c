/* Groups on the move, and units that keep a pace. */
#include "motion/mirrors.h"

static void send_all(crowd *all, wc3loco_vec2 goal, bool match_speed)
{
    wc3loco_order order = wc3loco_move_order(goal);
    order.match_speed = match_speed;
    crowd_order_group(all, 0, all->count, order);
}

/* The box round the members, in the layout's cells. */
static wc3loco_rect extent_of(const crowd *all)
{
    wc3loco_rect box = {xy(INFINITY, INFINITY), xy(0, 0)};
    for (int i = 0; i < all->count; i++) {
        const wc3loco_vec2 at = in_layout(all, i);
        box.min = xy(fminf(box.min.x, at.x), fminf(box.min.y, at.y));
        box.max = xy(fmaxf(box.max.x, at.x), fmaxf(box.max.y, at.y));
    }
    return box;
}

/* A leg is 36 cells, or 4 s, so that a lone unit would make 9. */
SCENE(a_group_on_patrol_keeps_making_its_legs)
{
    enum { MEMBERS = 10 };
    crowd *all = square_field(72);
    recruit_block(all, LARGE, MEMBERS, 4, 11, 28);
    crowd_order_group(all, 0, MEMBERS, wc3loco_patrol_order(spot(LARGE, 50, 34)));
    int legs[MEMBERS] = {0};
    while (all->seconds < 36) {
        crowd_step(all);
        for (int i = 0; i < MEMBERS; i++)
            legs[i] += legs[i] % 2 == 0 ? in_layout(all, i).x > 41 : in_layout(all, i).x < 26;
    }
    assert_int_equal(all->open_orders, MEMBERS);
    for (int i = 0; i < MEMBERS; i++)
        assert_in_range(legs[i], 6, 10);
}

static void go_a_short_way_and_back(wc3loco_body body)
{
    crowd *all = square_field(64);
    recruit_block(all, body, 24, 6, 16, 21);
    send_all(all, spot(body, 37, 30), false);
    assert_all_arrive(all, time_for(16, 2.5f));
    send_all(all, spot(body, 22, 30), false);
    assert_all_arrive(all, time_for(15, 2.5f));
}

SCENE(two_dozen_go_a_short_way_and_back_without_milling)
{
    go_a_short_way_and_back(LARGE);
}

SCENE(two_dozen_flyers_go_a_short_way_and_back)
{
    go_a_short_way_and_back((wc3loco_body){WC3LOCO_MOVE_FLY, 32});
}

SCENE(boats_that_are_sent_inland_fill_the_water_from_the_shore)
{
    const wc3loco_body ship = {WC3LOCO_MOVE_FLOAT, 48};
    crowd *all = square_field(64);
    wall(all, 48, 0, 64, 64);
    recruit_block(all, ship, 9, 3, 8, 20);
    send_all(all, spot(ship, 56, 30), false);
    assert_ends(all, time_for(40, 1.5f), FELL_SHORT, 9);
    float nearest = INFINITY;
    for (int i = 0; i < all->count; i++)
        nearest = fminf(nearest, distance_to(all, i, spot(ship, 44, 30)));
    assert_at_most(nearest, 128);
    assert_between(extent_of(all).min.x, 32, 48);
}

/* The goal is 14 cells from the start, but 90 on foot, and its corridor is too narrow for a round crowd. */
SCENE(a_crowd_gathers_on_the_goals_side_of_a_wall)
{
    crowd *all = square_field(60);
    wall(all, 0, 14, 52, 16);
    wall(all, 0, 25, 60, 28);
    recruit_block(all, SMALL, 32, 4, 2, 1);
    send_all(all, spot(SMALL, 14, 19), false);
    assert_all_arrive(all, time_for(110, 2 * 32 * 2 * 32 / SPEED));
    assert_between(extent_of(all).min.y, 16, 25);
}

SCENE(a_group_has_its_files_again_after_a_corner)
{
    crowd *all = square_field(144);
    wall(all, 30, 0, 34, 36);
    wall(all, 120, 0, 124, 36);
    recruit_block(all, SMALL, 12, 4, 6, 10);
    send_all(all, spot(SMALL, 135, 14), true);
    while (extent_of(all).min.x < 80 && all->seconds < 20)
        crowd_step(all);
    const wc3loco_rect box = extent_of(all);
    assert_between(box.max.x - box.min.x, 2, 18);
    assert_between(box.max.y - box.min.y, 4, 18);
    assert_all_arrive(all, time_for(90, 4));
}

/* Those that belong in front start behind. */
SCENE(ranks_hold_for_any_number)
{
    static const int counts[] = {12, 13, 22};
    for (size_t k = 0; k < COUNT(counts); k++) {
        crowd *all = square_field(96);
        recruit_block(all, SMALL, counts[k], 4, 4, 42);
        const int fighters = counts[k] / 2;
        for (int i = fighters; i < all->count; i++)
            assert_ok(wc3loco_set_unit_formation_rank(all->world, all->ids[i], 2));
        send_all(all, spot(SMALL, 76, 47), true);
        assert_all_arrive(all, time_for(80 + 12 * sqrtf((float)all->count), 5));
        int mixed = 0;
        for (int i = 0; i < fighters; i++)
            for (int j = fighters; j < all->count; j++)
                mixed += in_layout(all, j).x > in_layout(all, i).x + 1;
        assert_at_most(mixed, 0.1 * fighters * (all->count - fighters));
    }
}

enum { ARMY = 25, ARMY_DEPTH = 25 };
static const float SIEGE_PACE = 0.8f;

/* Footmen, riflemen, casters, knights and siege, all mixed up, in a square of ARMY_DEPTH cells. */
static void recruit_army(crowd *all, int32_t x, int32_t y)
{
    const struct {
        float size, pace;
        int32_t rank;
    } kinds[] = {{31, 1, 0}, {32, 1, 1}, {16, 1, 2}, {32, 1.3f, 0}, {48, SIEGE_PACE, 3}, {31, 1, 0}, {32, 1, 1}};
    for (int i = 0; i < ARMY; i++) {
        const size_t k = (size_t)i % COUNT(kinds);
        recruit(all, 0, (wc3loco_body){WC3LOCO_MOVE_FOOT, kinds[k].size}, x + i / 5 * 5, y + i % 5 * 5);
        set_speed(all, i, SPEED * kinds[k].pace);
        assert_ok(wc3loco_set_unit_formation_rank(all->world, all->ids[i], kinds[k].rank));
    }
}

/* Steps until all have arrived. Returns the turns that undo another within half a second, for each unit and minute. */
static float count_jitter(crowd *all, float seconds)
{
    struct {
        float turn, at;
    } last[ARMY] = {0};
    float flips = 0;
    while (all->open_orders > 0 && all->seconds < seconds) {
        float facings[ARMY];
        for (int i = 0; i < ARMY; i++)
            facings[i] = all->members[i].state.facing;
        crowd_step(all);
        for (int i = 0; i < ARMY; i++) {
            const float turn = remainderf(all->members[i].state.facing - facings[i], DEGREES(360));
            if (fabsf(turn) < DEGREES(15))
                continue;
            flips += (float)(turn * last[i].turn < 0 && all->seconds - last[i].at <= 0.5f);
            last[i].turn = turn;
            last[i].at = all->seconds;
        }
    }
    assert_all_arrive(all, 0);
    return flips / ARMY / (all->seconds / 60);
}

/* The way from the middle of the army is 122 cells, by a gate 12 wide that it comes to at a slant. A footman may have
 * to go from the back of the army to its front, and the gate draws the army out by as much again. No unit should
 * swerve to and fro more than once in three seconds. */
static void march_an_army_through_a_gate(bool match_speed)
{
    crowd *all = square_field(144);
    wall(all, 70, 0, 76, 66);
    wall(all, 70, 78, 76, 144);
    recruit_army(all, 2, 24);
    send_all(all, spot(SMALL, 126, 72), match_speed);
    assert_at_most(count_jitter(all, time_for((122 + 2 * ARMY_DEPTH) / SIEGE_PACE, 3)), 20);
}

SCENE(a_mixed_army_neither_crawls_nor_jitters)
{
    march_an_army_through_a_gate(false);
    march_an_army_through_a_gate(true);
}

/* They come from the south, and have no business more than a body north of the gate. */
SCENE(a_crowd_walks_straight_up_to_a_gate)
{
    crowd *all = square_field(88);
    wall(all, 42, 0, 46, 39);
    wall(all, 42, 49, 46, 88);
    recruit_block(all, LARGE, 30, 6, 8, 24);
    send_all(all, spot(LARGE, 71, 43), false);
    while (all->open_orders > 0 && all->seconds < time_for(85, 4)) {
        crowd_step(all);
        for (int i = 0; i < all->count; i++)
            assert_true(in_layout(all, i).x > 42 || in_layout(all, i).y < 49 + 3);
    }
    assert_all_arrive(all, 0);
}

/* Two corners turn opposite ways, 22 cells apart. Of four files, the outer passes three bodies outside the inner. */
SCENE(files_stay_apart_round_the_corners_of_a_chicane)
{
    enum { MEMBERS = 16 };
    crowd *all = square_field(120);
    wall(all, 0, 60, 56, 120);
    wall(all, 76, 0, 120, 70);
    recruit_block(all, SMALL, MEMBERS, 4, 6, 40);
    send_all(all, spot(SMALL, 108, 76), true);
    float passed_at[MEMBERS];
    for (int i = 0; i < MEMBERS; i++)
        passed_at[i] = INFINITY;
    while (all->open_orders > 0 && all->seconds < time_for(120, 4)) {
        crowd_step(all);
        for (int i = 0; i < MEMBERS; i++)
            passed_at[i] = fminf(passed_at[i], distance(in_layout(all, i), xy(56, 60)));
    }
    assert_all_arrive(all, 0);
    float inner = INFINITY;
    float outer = 0;
    for (int i = 0; i < MEMBERS; i++) {
        inner = fminf(inner, passed_at[i]);
        outer = fmaxf(outer, passed_at[i]);
    }
    assert_between(outer - inner, 3 * 2, 22);
}

/* The largest leads, and it has yet to round a corner that the others are past. It has 90 cells to go. */
SCENE(a_march_does_not_turn_back_to_its_leaders_first_corner)
{
    enum { AHEAD = 20 };
    crowd *all = square_field(120);
    wall(all, 20, 0, 22, 50);
    recruit_block(all, SMALL, AHEAD, 4, 24, 52);
    recruit(all, 0, LARGE, 16, 45);
    send_all(all, spot(LARGE, 100, 52), true);
    while (all->open_orders > 0 && all->seconds < time_for(90, 4)) {
        crowd_step(all);
        for (int i = 0; i < AHEAD; i++)
            assert_between(in_layout(all, i).x, 23, 120);
    }
    assert_all_arrive(all, 0);
}

SCENE(a_follower_takes_its_leaders_pace)
{
    crowd *all = square_field(72);
    recruit(all, 0, SMALL, 12, 20);
    set_speed(all, 0, 180);
    send(all, 0, spot(SMALL, 68, 40));
    crowd_order(all, recruit(all, 0, SMALL, 3, 18), wc3loco_follow_order(all->ids[0], 96));
    crowd_wait(all, 4);
    while (all->seconds < 9) {
        const float before = all->members[1].walked;
        crowd_step(all);
        assert_near((all->members[1].walked - before) / scene.rules.tick, 180, 0.05 * 180);
    }
}

/* With an arrival range, as in the game, each order ends with a whole tick. */
SCENE(queued_waypoints_lose_no_time)
{
    crowd *all = square_field(72);
    recruit(all, 0, SMALL, 2, 30);
    for (int32_t i = 1; i <= 16; i++) {
        wc3loco_order order = wc3loco_move_order(spot(SMALL, 2 + 4 * i, 30));
        order.queued = true;
        crowd_order(all, 0, order);
    }
    const float spare_ticks = scene.rules.arrival_range > 0 ? 5 + 16 : 5;
    assert_all_arrive(all, 64 * 32 / SPEED + spare_ticks * scene.rules.tick);
    assert_int_equal(all->arrivals, 16);
}

/* Each sets out 4.5 cells behind the last, too close for one file to round the corner. The way is about 78 cells. */
static void a_dense_stream_rounds_a_corner_without_a_jam(void)
{
    enum { CREEPS = 24 };
    crowd *all = square_field(52);
    wall(all, 0, 10, 42, 13);
    wall(all, 0, 23, 52, 26);
    float set_out_at[CREEPS] = {0};
    for (int gone = 0; gone < CREEPS; crowd_step(all)) {
        if (all->count < CREEPS && all->seconds >= 0.5f * (float)all->count) {
            set_out_at[all->count] = all->seconds;
            send(all, recruit(all, 0, LARGE, 2, 4), spot(LARGE, 1, 17));
        }
        for (int i = 0; i < all->count; i++) {
            if (all->members[i].exempt)
                continue;
            assert_at_most(all->seconds - set_out_at[i], time_for(78, 2));
            if (in_layout(all, i).x < 14 && in_layout(all, i).y > 13) {
                take_out(all, i);
                gone++;
            }
        }
    }
}

SCENE_UNDER(a_dense_stream_rounds_a_corner_without_a_jam, by_default, wc3loco_default_rules())
SCENE_UNDER(a_dense_stream_rounds_a_corner_without_a_jam, at_10_hertz, rules_with_tick(wc3loco_default_rules(), 0.1f))

/* The crowd's checks allow no jump, so this steps the world itself. */
static void take_a_gate(int count)
{
    crowd *all = square_field(72);
    wall(all, 34, 0, 38, 72);
    wc3loco_gate_def def = wc3loco_default_gate_def();
    def.area = area_of(20, 8, 26, 14);
    def.destination = spot(SMALL, 46, 50);
    wc3loco_gate_id gate;
    assert_ok(wc3loco_add_gate(all->world, &def, &gate));
    recruit_block(all, SMALL, count, 3, 3, 20);
    send_all(all, spot(SMALL, 60, 30), false);
    int arrivals = 0;
    const float seconds = time_for(24 + 25, 1 + 0.4f * (float)count);
    for (int tick = 0; (float)tick * scene.rules.tick < seconds; tick++) {
        assert_ok(wc3loco_step(all->world));
        const wc3loco_events events = wc3loco_get_events(all->world);
        for (size_t i = 0; i < events.count; i++, arrivals++)
            assert_int_equal(events.items[i].kind, WC3LOCO_EVENT_ARRIVED);
    }
    assert_int_equal(arrivals, count);
    for (int i = 0; i < count; i++)
        assert_at_most(distance(unit_state(all->world, all->ids[i]).position, spot(SMALL, 60, 30)),
                       16 + 32 * (count - 1));
}

SCENE(a_unit_takes_a_way_gate)
{
    take_a_gate(1);
}

SCENE(a_group_takes_a_way_gate)
{
    take_a_gate(9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN_SCENE(a_group_on_patrol_keeps_making_its_legs),
        RUN_SCENE(two_dozen_go_a_short_way_and_back_without_milling),
        RUN_SCENE(two_dozen_flyers_go_a_short_way_and_back),
        RUN_SCENE(boats_that_are_sent_inland_fill_the_water_from_the_shore),
        RUN_SCENE(a_crowd_gathers_on_the_goals_side_of_a_wall),
        RUN_SCENE(a_group_has_its_files_again_after_a_corner),
        RUN_SCENE(ranks_hold_for_any_number),
        RUN_SCENE(a_mixed_army_neither_crawls_nor_jitters),
        RUN_SCENE(a_crowd_walks_straight_up_to_a_gate),
        RUN_SCENE(files_stay_apart_round_the_corners_of_a_chicane),
        RUN_SCENE(a_march_does_not_turn_back_to_its_leaders_first_corner),
        RUN_SCENE(a_follower_takes_its_leaders_pace),
        RUN_SCENE(queued_waypoints_lose_no_time),
        RUN_MIRRORS(a_dense_stream_rounds_a_corner_without_a_jam_by_default),
        RUN_MIRRORS(a_dense_stream_rounds_a_corner_without_a_jam_at_10_hertz),
        RUN_SCENE(a_unit_takes_a_way_gate),
        RUN_SCENE(a_group_takes_a_way_gate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
