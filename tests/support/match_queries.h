/* What a host can see of the seeded match, boiled down to one number without the library's own hash. */
#ifndef MATCH_QUERIES_H
#define MATCH_QUERIES_H

#include <string.h>

#include "support/match.h"

static inline void digest_number(uint64_t *digest, uint64_t value)
{
    *digest ^= value;
    *digest = random_bits(digest);
}

static inline void digest_floats(uint64_t *digest, float first, float second)
{
    const float pair[] = {first, second};
    uint64_t bits = 0;
    memcpy(&bits, pair, sizeof bits);
    digest_number(digest, bits);
}

static inline void digest_point(uint64_t *digest, wc3loco_vec2 point)
{
    digest_floats(digest, point.x, point.y);
}

/* Every unit as it stands, and the last step's events. */
static inline uint64_t match_outlook(const wc3loco_world *world)
{
    uint64_t digest = 0;
    for (wc3loco_unit_id id = {0}; wc3loco_next_unit(world, &id);) {
        const wc3loco_unit_state state = match_state(world, id);
        digest_number(&digest, (uint64_t)id.slot << 32 | id.generation);
        digest_point(&digest, state.position);
        digest_point(&digest, state.velocity);
        digest_point(&digest, state.goal);
        digest_floats(&digest, state.facing, state.speed);
        digest_floats(&digest, state.altitude.z, state.altitude.visible_z);
        digest_number(&digest, state.user_data + state.queued_orders + state.has_order);
    }
    const wc3loco_events events = wc3loco_get_events(world);
    for (const wc3loco_event *event = events.items; events.count > 0 && event < events.items + events.count; event++)
        digest_number(&digest, event->order_tag + event->user_data + event->unit.slot + (uint64_t)event->kind);
    return digest;
}

typedef struct match_question {
    wc3loco_body body;
    wc3loco_filter filter;
    wc3loco_vec2 from, to;
} match_question;

static inline wc3loco_status match_ask_route(wc3loco_world *world, match_question ask, int32_t kind, uint64_t *digest)
{
    const wc3loco_path_def def = {ask.body, ask.filter, ask.from, ask.to, .smooth = kind == 0, .max_work = 20000};
    wc3loco_vec2 points[256];
    wc3loco_path path = {0};
    wc3loco_field_id field = {0};
    wc3loco_flow flow = {0};
    wc3loco_status status = WC3LOCO_OK;
    if (kind < 2)
        status = wc3loco_find_path(world, &def, points, 256, &path);
    else if (kind == 2)
        status = wc3loco_resume_path(world, &def, points, 256, &path);
    else if (kind == 3)
        status = wc3loco_advance_fields(world, 100000, NULL);
    else
        status = wc3loco_request_field(world, (wc3loco_body){WC3LOCO_MOVE_FLY, 8}, match_camp(0), &field);
    (void)wc3loco_sample_field(world, field, ask.from, &flow);
    digest_floats(digest, path.length, flow.distance);
    digest_point(digest, flow.direction);
    return status;
}

static inline wc3loco_status match_ask_place(wc3loco_world *world, match_question ask, int32_t kind, uint64_t *digest)
{
    const wc3loco_rect area = {ask.to, {ask.to.x + 128, ask.to.y + 128}};
    const wc3loco_approach_def approach = {.body = ask.body, .from = ask.from, .area = area, .range = 100};
    const wc3loco_exit_def door = {ask.body, area, true, ask.from};
    const wc3loco_mirror_def cast = {ask.body, ask.filter, ask.from, ask.to.x, 3};
    wc3loco_build_def farm = wc3loco_default_build_def();
    farm.obstacle.position = ask.from;
    wc3loco_place place = {0};
    wc3loco_mirror mirror = {0};
    wc3loco_site site = {0};
    wc3loco_status status = WC3LOCO_OK;
    if (kind == 0)
        status = wc3loco_find_place(world, ask.body, ask.filter, ask.from, 31, &place);
    else if (kind == 1)
        status = wc3loco_find_exit(world, &door, &place);
    else if (kind == 2)
        status = wc3loco_find_approach(world, &approach, &place.position);
    else if (kind == 3)
        status = wc3loco_find_mirror(world, &cast, &mirror);
    else if (kind == 4)
        status = wc3loco_check_site(world, &farm, &site);
    else if (kind == 5)
        status = wc3loco_find_destination(world, ask.body, ask.filter, ask.to, &place.position);
    else
        status = wc3loco_find_closest_reachable(world, ask.body, ask.from, ask.to, &place.position);
    digest_point(digest, place.position);
    digest_point(digest, mirror.bodies[1].result.position);
    digest_point(digest, site.position);
    return status;
}

static inline wc3loco_status match_ask_fit(wc3loco_world *world, match_question ask, int32_t kind, uint64_t *digest)
{
    wc3loco_sweep sweep = {0};
    wc3loco_status status = WC3LOCO_OK;
    if (kind == 0)
        status = wc3loco_test_point(world, ask.body, ask.filter, ask.from, &sweep.clear);
    else if (kind == 1)
        status = wc3loco_test_line(world, ask.body, ask.filter, ask.from, ask.to, &sweep.clear);
    else if (kind == 2)
        status = wc3loco_test_reachable(world, ask.body, ask.from, ask.to, &sweep.clear);
    else
        status = wc3loco_sweep_body(world, ask.body, ask.filter, ask.from, ask.to, &sweep);
    digest_number(digest, sweep.clear);
    digest_point(digest, sweep.end);
    return status;
}

static inline void match_ask_model(const wc3loco_world *world, wc3loco_unit_id unit, uint64_t *digest)
{
    wc3loco_pose pose = wc3loco_default_pose();
    wc3loco_appearance look = {0};
    wc3loco_missile missile = {0};
    wc3loco_vec3 aim = {0};
    (void)wc3loco_get_pose(world, unit, &pose);
    (void)wc3loco_get_appearance(world, &pose, &look);
    (void)wc3loco_get_launch_point(&pose, &missile.position);
    pose.position.x += 300;
    (void)wc3loco_get_aim_point(&pose, &aim);
    (void)wc3loco_step_missile(&missile, aim, 27);
    digest_floats(digest, look.pitch, look.roll);
    digest_floats(digest, missile.position.z, missile.facing);
}

static inline wc3loco_status match_ask_area(wc3loco_world *world, match_question ask, int32_t kind, uint64_t *digest)
{
    enum { MOST = 4 * MATCH_MOST_UNITS };
    const wc3loco_area area = wc3loco_circle_area(ask.from, 400);
    wc3loco_unit_filter filter = wc3loco_default_unit_filter();
    filter.by_body = ask.filter.units;
    wc3loco_unit_id units[MOST] = {{0}};
    wc3loco_obstacle_id buildings[MOST] = {{0}};
    wc3loco_deck_id bridges[MOST] = {{0}};
    wc3loco_crossing crossings[MOST] = {{.entered = false}};
    size_t count = 0;
    wc3loco_status status = WC3LOCO_OK;
    if (kind == 0)
        status = wc3loco_find_units(world, area, filter, units, MOST, &count);
    else if (kind == 1)
        status = wc3loco_find_nearest_unit(world, wc3loco_circle_area(ask.to, 4000), filter, units);
    else if (kind == 2)
        status = wc3loco_find_obstacles(world, area, WC3LOCO_UNWALKABLE, buildings, MOST, &count);
    else if (kind == 3)
        status = wc3loco_find_decks(world, area, bridges, MOST, &count);
    else
        status = wc3loco_get_crossings(world, crossings, MOST, &count);
    digest_number(digest, count);
    digest_number(digest, units[0].slot + buildings[0].slot + bridges[0].slot + crossings[0].sensor_user_data);
    return status;
}

static inline wc3loco_status match_ask_trial(wc3loco_world *world, match_question ask, int32_t kind, uint64_t *digest)
{
    wc3loco_build_def farm = wc3loco_default_build_def();
    farm.obstacle.position = ask.from;
    farm.builder = ask.filter.ignore;
    const wc3loco_breach_def chase = {ask.body, ask.from, ask.to, 64, ask.filter.units ? 4000 : INT32_MAX};
    wc3loco_obstacle_id broken[MATCH_MOST_OBSTACLES] = {{0}};
    wc3loco_breach breach = {0};
    wc3loco_site site = {0};
    bool blocks = false;
    wc3loco_status status = WC3LOCO_OK;
    if (kind == 0)
        status = wc3loco_preview_build(world, &farm, &site);
    else if (kind == 1)
        status = wc3loco_preview_build_from(world, &farm, ask.body, ask.from, &site);
    else if (kind == 2)
        status = wc3loco_find_site(world, &farm, 12, &site);
    else if (kind == 3)
        status = wc3loco_test_would_block(world, &farm.obstacle, ask.body, match_camp(0), ask.to, &blocks);
    else
        status = wc3loco_find_breach(world, &chase, broken, MATCH_MOST_OBSTACLES, &breach);
    digest_point(digest, site.position);
    digest_point(digest, site.builder.position);
    digest_floats(digest, breach.cost, (float)breach.work);
    digest_number(digest, broken[0].slot + blocks);
    return status;
}

static inline void match_ask_plans(const wc3loco_world *world, match_question ask, uint64_t *digest)
{
    wc3loco_order order = wc3loco_move_order(ask.to);
    wc3loco_activity activity = {0};
    wc3loco_vec2 points[WC3LOCO_MAX_ROUTE_POINTS] = {{0}};
    size_t counts[2] = {0};
    bool in_range = false;
    (void)wc3loco_get_unit_order(world, ask.filter.ignore, 0, &order);
    (void)wc3loco_test_range(world, ask.filter.ignore, order, &in_range);
    (void)wc3loco_get_unit_activity(world, ask.filter.ignore, &activity);
    (void)wc3loco_get_unit_route(world, ask.filter.ignore, points, WC3LOCO_MAX_ROUTE_POINTS, &counts[0]);
    (void)wc3loco_get_changes(world, NULL, 0, &counts[1]);
    digest_number(digest, order.tag + in_range + (uint64_t)activity.kind + activity.blocker.slot + counts[0]);
    digest_number(digest, counts[1]);
    digest_point(digest, points[0]);
}

/* One random query that moves nothing. Its answer goes into *digest. */
static inline wc3loco_status match_preview(wc3loco_world *world, uint64_t seed, uint64_t *digest)
{
    match_question ask = {.body = match_body(&seed), .filter = wc3loco_default_filter()};
    ask.filter.ignore = match_unit(world, &seed);
    ask.filter.units = random_below(&seed, 2);
    ask.filter.obstacles = random_below(&seed, 8) > 0;
    ask.from = match_state(world, ask.filter.ignore).position;
    ask.to = match_point(&seed);
    match_ask_model(world, ask.filter.ignore, digest);
    match_ask_plans(world, ask, digest);
    const int32_t kind = random_below(&seed, 27);
    if (kind >= 16)
        return kind < 21 ? match_ask_area(world, ask, kind - 16, digest)
                         : match_ask_trial(world, ask, kind - 21, digest);
    if (kind < 5)
        return match_ask_route(world, ask, kind, digest);
    return kind < 12 ? match_ask_place(world, ask, kind - 5, digest) : match_ask_fit(world, ask, kind - 12, digest);
}

#endif
