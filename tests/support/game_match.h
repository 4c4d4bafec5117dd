/* The seeded match under the game's mover, with more of what that mover alone keeps state for. */
#ifndef GAME_MATCH_H
#define GAME_MATCH_H

#include "support/match.h"

static inline wc3loco_status game_match_create_world(const wc3loco_terrain *terrain, bool retail,
                                                     wc3loco_allocator allocator, wc3loco_world **world)
{
    wc3loco_world_def def = {.terrain = terrain, .allocator = allocator};
    def.rules = retail ? wc3loco_retail_rules() : wc3loco_default_rules();
    def.rules.mover = WC3LOCO_MOVER_GAME;
    def.rules.retry_draws = UINT64_C(0x9E3779B97F4A7C15);
    return wc3loco_create_world(&def, world);
}

static inline wc3loco_status game_match_change_gates(wc3loco_world *world, uint64_t *seed)
{
    const int32_t camp = random_below(seed, 2);
    wc3loco_gate_def def = wc3loco_default_gate_def();
    def.area.min = match_near(seed, match_camp(camp), 300);
    def.area.max = (wc3loco_vec2){def.area.min.x + 150, def.area.min.y + 150};
    def.destination = match_near(seed, match_camp(random_below(seed, 2) ? 1 - camp : 2), 300);
    wc3loco_gate_id gate = {0};
    for (int32_t left = 1 + random_below(seed, 4); left > 0; left--)
        if (!wc3loco_next_gate(world, &gate))
            return wc3loco_add_gate(world, &def, &gate);
    return random_below(seed, 3) ? wc3loco_set_gate_enabled(world, gate, random_below(seed, 3))
                                 : wc3loco_remove_gate(world, gate);
}

static inline wc3loco_status game_match_order_few(wc3loco_world *world, uint64_t *seed)
{
    const wc3loco_unit_id target = match_unit(world, seed);
    const wc3loco_vec2 point = match_point(seed);
    const wc3loco_order orders[] = {wc3loco_move_order(point), wc3loco_patrol_order(point),
                                    wc3loco_follow_order(target, 100), wc3loco_approach_unit_order(target, 50),
                                    wc3loco_approach_area_order((wc3loco_rect){point, point}, 50)};
    wc3loco_order order = orders[random_below(seed, sizeof orders / sizeof *orders)];
    order.loose = random_below(seed, 3) == 0;
    order.exact_range = random_below(seed, 3) == 0;
    order.face_target = random_below(seed, 3) == 0;
    wc3loco_unit_id units[3];
    for (size_t i = 0; i < sizeof units / sizeof *units; i++)
        units[i] = match_unit(world, seed);
    return wc3loco_order_group(world, units, sizeof units / sizeof *units, order);
}

/* One more turn, before those of the world's tick. It too may well be refused. */
static inline wc3loco_status game_match_take_turn(wc3loco_world *world, uint64_t match)
{
    uint64_t seed = ~random_bits(&match) ^ match_info(world).step_count;
    const wc3loco_unit_id unit = match_unit(world, &seed);
    const bool seldom = random_below(&seed, 5) == 0;
    switch (random_below(&seed, 30)) {
    case 0:
        return game_match_change_gates(world, &seed);
    case 1:
    case 2:
        return game_match_order_few(world, &seed);
    case 3:
        return wc3loco_set_terrain_flags(world, match_near(&seed, match_state(world, unit).position, 100),
                                         WC3LOCO_UNWALKABLE, !seldom);
    case 4:
        return wc3loco_set_unit_hidden(world, unit, seldom);
    case 5:
        return wc3loco_set_unit_grounded(world, unit, seldom, 1);
    default:
        return WC3LOCO_OK;
    }
}

static inline wc3loco_status game_match_play_tick(wc3loco_world *world, uint64_t match)
{
    (void)game_match_take_turn(world, match);
    return match_play(world, match, 1);
}

#endif
