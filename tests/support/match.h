/* A seeded match that uses every call that changes a world. It needs only the core library.
 *
 * It is a list of numbered turns, each one call. A turn depends only on its number and on the world, so any copy of a
 * world can take the match up at any turn. The first turns fill the map; after them every few turns is a step. */
#ifndef MATCH_H
#define MATCH_H

#include "support/match_map.h"

enum {
    MATCH_MOST_UNITS = 120,
    MATCH_MOST_OBSTACLES = 40,
    MATCH_MOST_DECKS = 6,
    MATCH_MOST_ZONES = 4, /* Of gates, and of sensors. */
    MATCH_OPENING_TURNS = 110,
    MATCH_TURNS_A_TICK = 3
};

static inline wc3loco_world_info match_info(const wc3loco_world *world)
{
    wc3loco_world_info info = {0};
    (void)wc3loco_get_world_info(world, &info);
    return info;
}

/* Each of these gives a zero id if the world has none. */
static inline wc3loco_unit_id match_unit(const wc3loco_world *world, uint64_t *seed)
{
    wc3loco_unit_id id = {0};
    for (int32_t left = random_below(seed, (int32_t)match_info(world).unit_count + 1); wc3loco_next_unit(world, &id);)
        if (left-- == 0)
            break;
    return id;
}

static inline wc3loco_obstacle_id match_obstacle(const wc3loco_world *world, uint64_t *seed)
{
    wc3loco_obstacle_id id = {0};
    for (int32_t left = random_below(seed, MATCH_MOST_OBSTACLES); wc3loco_next_obstacle(world, &id) && left > 0;)
        left--;
    return id;
}

static inline wc3loco_deck_id match_deck(const wc3loco_world *world, uint64_t *seed)
{
    wc3loco_deck_id id = {0};
    for (int32_t left = random_below(seed, MATCH_MOST_DECKS); wc3loco_next_deck(world, &id) && left > 0;)
        left--;
    return id;
}

static inline wc3loco_unit_state match_state(const wc3loco_world *world, wc3loco_unit_id unit)
{
    wc3loco_unit_state state = {0};
    (void)wc3loco_get_unit(world, unit, &state);
    return state;
}

static inline wc3loco_status match_add_or_remove_unit(wc3loco_world *world, uint64_t *seed)
{
    if (match_info(world).unit_count >= MATCH_MOST_UNITS - 10)
        return wc3loco_remove_unit(world, match_unit(world, seed));
    wc3loco_unit_def def = wc3loco_default_unit_def();
    def.body = match_body(seed);
    const int32_t camp = random_below(seed, 2);
    def.position = match_near(seed, match_camp(camp), def.body.move_type == WC3LOCO_MOVE_FLY ? 60 : 250);
    def.owner = camp;
    def.facing = random_between(seed, -7, 7);
    def.gait.speed = random_between(seed, 200, 500);
    def.fly_height = def.body.move_type == WC3LOCO_MOVE_FLY ? 240 : 0;
    def.move_floor = 90;
    def.formation_rank = random_below(seed, 3);
    def.repulsion.strength = random_below(seed, 5);
    def.model.launch.z = def.model.impact_z = def.model.elevation_radius = 50;
    def.model.max_pitch = def.model.max_roll = 0.3f;
    def.user_data = random_bits(seed);
    return wc3loco_add_unit(world, &def, &(wc3loco_unit_id){0});
}

static inline wc3loco_status match_change_obstacles(wc3loco_world *world, uint64_t *seed)
{
    const wc3loco_obstacle_id old = match_obstacle(world, seed);
    wc3loco_build_def farm = wc3loco_default_build_def();
    farm.builder = match_unit(world, seed);
    farm.obstacle.position = match_near(seed, match_state(world, farm.builder).position, 100);
    farm.obstacle.user_data = random_bits(seed);
    farm.obstacle.break_cost = 200 * (float)(farm.obstacle.user_data % 3);
    switch (match_info(world).obstacle_count < MATCH_MOST_OBSTACLES ? random_below(seed, 6) : 0) {
    case 0:
        return wc3loco_remove_obstacle(world, old);
    case 1:
        return wc3loco_set_obstacle_enabled(world, old, random_below(seed, 2));
    case 2:
        farm.obstacle.texture = match_railed_texture();
        farm.obstacle.position = match_point(seed);
        farm.obstacle.quarter_turns = random_below(seed, 4);
        return wc3loco_add_obstacle(world, &farm.obstacle, &(wc3loco_obstacle_id){0});
    default:
        return wc3loco_build(world, &farm, &(wc3loco_site){0});
    }
}

static inline wc3loco_status match_change_decks(wc3loco_world *world, uint64_t *seed)
{
    static const float ARCH[] = {10, 80, 10, 20, 90, 20};
    const wc3loco_deck_id old = match_deck(world, seed);
    wc3loco_deck_def def = wc3loco_default_deck_def();
    def.position = (wc3loco_vec3){MATCH_RIVER_X, match_point(seed).y, 30};
    def.elevator = random_below(seed, 3) == 0;
    def.opening = (wc3loco_deck_opening)random_below(seed, 3);
    if (!def.elevator) {
        def.texture = match_railed_texture();
        def.quarter_turns = random_below(seed, 4);
        def.profile = (wc3loco_deck_profile){3, 2, ARCH};
    }
    switch (match_info(world).deck_count < MATCH_MOST_DECKS ? random_below(seed, 6) : 0) {
    case 0:
        return wc3loco_remove_deck(world, old);
    case 1:
        return wc3loco_set_deck_enabled(world, old, random_below(seed, 2));
    case 2:
        return wc3loco_set_deck_occluder_height(world, old, 128 * (float)random_below(seed, 3));
    default:
        return wc3loco_add_deck(world, &def, &(wc3loco_deck_id){0});
    }
}

static inline wc3loco_status match_order_unit(wc3loco_world *world, uint64_t *seed)
{
    const wc3loco_unit_id other = match_unit(world, seed);
    const wc3loco_obstacle_id building = match_obstacle(world, seed);
    const wc3loco_vec2 point = match_point(seed);
    const float range = 50 * (float)random_below(seed, 3);
    const wc3loco_order orders[] = {
        wc3loco_move_order(point),
        wc3loco_move_order(point),
        wc3loco_follow_order(other, range),
        wc3loco_approach_unit_order(other, range),
        wc3loco_patrol_order(point),
        wc3loco_approach_obstacle_order(building, range),
        wc3loco_face_order(range),
        wc3loco_approach_area_order((wc3loco_rect){point, {point.x + 128, point.y + 64}}, range)};
    wc3loco_order order = orders[random_below(seed, sizeof orders / sizeof *orders)];
    order.queued = random_below(seed, 3) == 0;
    order.tag = random_bits(seed);
    order.exact_range = order.tag % 4 == 0;
    order.face_target = order.tag % 3 == 0;
    return wc3loco_order_unit(world, match_unit(world, seed), order);
}

/* Armies cross each other's way to the other camp, or go to the far side of the forest. */
static inline wc3loco_status match_order_group(wc3loco_world *world, uint64_t *seed)
{
    wc3loco_unit_id units[MATCH_MOST_UNITS];
    const int32_t owner = random_below(seed, 2);
    const size_t most = random_below(seed, 2) ? 8 : MATCH_MOST_UNITS;
    size_t count = 0;
    for (wc3loco_unit_id id = {0}; count < most && wc3loco_next_unit(world, &id);)
        if (match_state(world, id).owner == owner)
            units[count++] = id;
    wc3loco_order order = wc3loco_move_order(match_camp(random_below(seed, 10) ? 1 - owner : 2));
    order.match_speed = random_below(seed, 4) == 0;
    order.queued = random_below(seed, 6) == 0;
    order.tag = random_bits(seed);
    return wc3loco_order_group(world, units, count, order);
}

static inline wc3loco_status match_move_unit(wc3loco_world *world, uint64_t *seed)
{
    const wc3loco_unit_id unit = match_unit(world, seed);
    const wc3loco_vec2 point = match_near(seed, match_state(world, unit).position, 150);
    wc3loco_unit_id images[3];
    switch (random_below(seed, match_info(world).unit_count + 2 <= MATCH_MOST_UNITS ? 7 : 6)) {
    case 0:
        return wc3loco_set_unit_xy(world, unit, point);
    case 1:
        return wc3loco_knock_unit(world, unit, point, NULL);
    case 2:
        return wc3loco_place_unit(world, unit, point, NULL);
    case 3:
        return wc3loco_unstick_unit(world, unit, NULL);
    case 4:
        return wc3loco_stop_unit(world, unit);
    case 5:
        return wc3loco_set_unit_facing(world, unit, point.x);
    default:
        return wc3loco_mirror_unit(world, unit, 2, random_below(seed, 3), images, sizeof images / sizeof *images, NULL);
    }
}

static inline wc3loco_status match_relabel(wc3loco_world *world, uint64_t *seed)
{
    const wc3loco_unit_id unit = match_unit(world, seed);
    const int32_t value = random_below(seed, 2);
    switch (random_below(seed, 8)) {
    case 0:
        return wc3loco_set_unit_owner(world, unit, value);
    case 1:
        return wc3loco_set_unit_formation_rank(world, unit, value);
    case 2:
        return wc3loco_set_unit_repulsion(world, unit, (wc3loco_repulsion){.enabled = value, .strength = 2});
    case 3:
        return wc3loco_set_unit_move_floor(world, unit, 300 * (float)value);
    case 4:
        return wc3loco_set_unit_model(world, unit, wc3loco_default_model());
    case 5:
        return wc3loco_set_unit_user_data(world, unit, random_bits(seed));
    case 6:
        return wc3loco_set_obstacle_user_data(world, match_obstacle(world, seed), (uint64_t)value);
    default:
        return wc3loco_set_deck_user_data(world, match_deck(world, seed), (uint64_t)value);
    }
}

static inline wc3loco_status match_change_unit(wc3loco_world *world, uint64_t *seed)
{
    const wc3loco_unit_id unit = match_unit(world, seed);
    const bool seldom = random_below(seed, 4) == 0;
    wc3loco_gait gait = match_state(world, unit).gait;
    gait.speed = random_between(seed, 100, 520);
    gait.turn_rate = random_between(seed, 0.1f, 1);
    switch (random_below(seed, 9)) {
    case 0:
        return wc3loco_set_unit_gait(world, unit, gait);
    case 1:
        return wc3loco_set_unit_body(world, unit, match_body(seed));
    case 2:
        return wc3loco_set_unit_paused(world, unit, seldom);
    case 3:
        return wc3loco_set_unit_pathing(world, unit, !seldom);
    case 4:
        return wc3loco_set_unit_ignores_units(world, unit, seldom);
    case 5:
        return wc3loco_set_unit_fly_height(world, unit, gait.speed, 100);
    case 6:
        return wc3loco_take_off_unit(world, unit, (wc3loco_body){WC3LOCO_MOVE_FLY, 8}, 300, 1.5f);
    case 7:
        return wc3loco_land_unit(world, unit, (wc3loco_body){WC3LOCO_MOVE_FOOT, 8}, 0, 1);
    default:
        return wc3loco_set_terrain_flags(world, match_point(seed), WC3LOCO_UNWALKABLE | WC3LOCO_BLIGHTED, !seldom);
    }
}

/* The first that is hidden or grounded, so that few stay so; else any. */
static inline wc3loco_unit_id match_unit_to_free(const wc3loco_world *world, uint64_t *seed)
{
    for (wc3loco_unit_id id = {0}; wc3loco_next_unit(world, &id);)
        if (match_state(world, id).hidden || match_state(world, id).grounded)
            return id;
    return match_unit(world, seed);
}

static inline wc3loco_status match_cast_spell(wc3loco_world *world, uint64_t *seed)
{
    const bool begins = random_below(seed, 2);
    const wc3loco_unit_id unit = begins ? match_unit(world, seed) : match_unit_to_free(world, seed);
    const wc3loco_vec2 point = match_point(seed);
    switch (random_below(seed, 6)) {
    case 0:
        return wc3loco_set_unit_hidden(world, unit, begins);
    case 1:
        return wc3loco_set_unit_grounded(world, unit, begins, 0.5f);
    case 2:
        return wc3loco_turn_unit(world, unit, point.x, begins ? 2 : 0);
    case 3:
        return wc3loco_set_alliance(world, 0, 1, begins);
    case 4:
        return wc3loco_set_obstacle_break_cost(world, match_obstacle(world, seed), begins ? 150 : 0);
    default:
        return wc3loco_set_terrain_area_flags(world, wc3loco_circle_area(point, 40), WC3LOCO_UNWALKABLE, begins);
    }
}

/* A slot that is taken is changed, and else one more is added. */
static inline wc3loco_status match_change_zones(wc3loco_world *world, uint64_t *seed)
{
    const uint32_t slot = (uint32_t)random_below(seed, MATCH_MOST_ZONES);
    const wc3loco_vec2 corner = match_near(seed, match_camp((int32_t)slot % 2), 400);
    const wc3loco_rect area = {corner, {corner.x + 100, corner.y + 70}};
    if (random_below(seed, 2)) {
        for (wc3loco_sensor_id id = {0}; wc3loco_next_sensor(world, &id);)
            if (id.slot == slot)
                return wc3loco_remove_sensor(world, id);
        return wc3loco_add_sensor(world, &(wc3loco_sensor_def){{area, 90 * (float)slot}, *seed},
                                  &(wc3loco_sensor_id){0});
    }
    for (wc3loco_gate_id id = {0}; wc3loco_next_gate(world, &id);)
        if (id.slot == slot)
            return random_below(seed, 2) ? wc3loco_remove_gate(world, id)
                                         : wc3loco_set_gate_enabled(world, id, slot % 2);
    wc3loco_gate_def gate = wc3loco_default_gate_def();
    gate.area = area;
    gate.destination = match_point(seed);
    return wc3loco_add_gate(world, &gate, &(wc3loco_gate_id){0});
}

/* The first turn of a tick. Its last is the step. */
static inline uint64_t match_turn_at(uint64_t tick)
{
    return tick == 0 ? 0 : MATCH_OPENING_TURNS + tick * MATCH_TURNS_A_TICK;
}

static inline bool match_turn_is_step(uint64_t turn)
{
    return turn >= MATCH_OPENING_TURNS && (turn + 1 - MATCH_OPENING_TURNS) % MATCH_TURNS_A_TICK == 0;
}

/* A turn may well be refused: its site is taken, say, or there is no deck yet to remove. */
static inline wc3loco_status match_take_turn(wc3loco_world *world, uint64_t match, uint64_t turn)
{
    if (match_turn_is_step(turn))
        return wc3loco_step(world);
    uint64_t seed = random_bits(&match) ^ turn;
    seed = random_bits(&seed);
    const int32_t opening = turn < 90 ? 0 : 20 + (int32_t)(turn % 8);
    const int32_t choice = turn < MATCH_OPENING_TURNS ? opening : random_below(&seed, 200);
    if (choice < 20)
        return choice < 12 ? match_add_or_remove_unit(world, &seed) : match_move_unit(world, &seed);
    if (choice < 22)
        return match_change_decks(world, &seed);
    if (choice < 25)
        return match_order_group(world, &seed);
    if (choice < 35)
        return match_change_obstacles(world, &seed);
    if (choice < 65)
        return choice < 55 ? match_order_unit(world, &seed) : match_change_unit(world, &seed);
    if (choice < 80)
        return choice < 70 ? match_relabel(world, &seed) : match_cast_spell(world, &seed);
    return choice < 83 ? match_change_zones(world, &seed) : WC3LOCO_OK;
}

/* Takes the turns that are left of the world's tick from the `first` on, and gives the status of the step. */
static inline wc3loco_status match_finish_tick(wc3loco_world *world, uint64_t match, uint64_t first)
{
    uint64_t turn = match_turn_at(match_info(world).step_count) + first;
    for (; !match_turn_is_step(turn); turn++)
        (void)match_take_turn(world, match, turn);
    return wc3loco_step(world);
}

static inline wc3loco_status match_play(wc3loco_world *world, uint64_t match, uint64_t ticks)
{
    wc3loco_status status = WC3LOCO_OK;
    for (uint64_t i = 0; i < ticks && status == WC3LOCO_OK; i++)
        status = match_finish_tick(world, match, 0);
    return status;
}

#endif
