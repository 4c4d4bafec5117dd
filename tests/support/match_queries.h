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
    const int32_t kind = random_below(&seed, 16);
    if (kind < 5)
        return match_ask_route(world, ask, kind, digest);
    return kind < 12 ? match_ask_place(world, ask, kind - 5, digest) : match_ask_fit(world, ask, kind - 12, digest);
}

#endif
