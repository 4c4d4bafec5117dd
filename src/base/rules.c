#include "wc3loco/rules.h"

#include "base/game_arithmetic.h"
#include "base/valid.h"

wc3loco_rules wc3loco_default_rules(void)
{
    return (wc3loco_rules){
        .tick = WC3LOCO_GAME_TICK,
        .decks_open_cells = true,
        .flyers_block_flyers = true,
        .relocation_rings = 31,
        .stop_rings = 4,
        .mirror_first_rings = 31,
        .mirror_second_rings = 16,
        .mirror_offset = 64,
        .planner = WC3LOCO_PLANNER_SHORTEST,
        .min_speed = 150,
        .max_speed = 400,
        .work_budget = 200000,
        .order_timeout = 60,
    };
}

wc3loco_rules wc3loco_retail_rules(void)
{
    wc3loco_rules rules = wc3loco_default_rules();
    rules.boats_stand_on_decks = true;
    rules.deck_profiles_support = true;
    rules.decks_open_cells = false;
    rules.flyers_follow_field = true;
    rules.fly_height_has_rate = true;
    rules.move_floor_applies = true;
    rules.flyers_block_flyers = false;
    rules.mirror_offset = 128;
    rules.planner = WC3LOCO_PLANNER_RETAIL;
    rules.arrival_range = 15.68f;
    rules.clamp_speed = true;
    return rules;
}

float wc3loco_game_radians(float degrees)
{
    return wc3loco__game_multiply(degrees, 0.017453292f);
}

bool wc3loco__valid_rules(const wc3loco_rules *rules)
{
    return rules->tick >= 0.001f && rules->tick <= WC3LOCO_MAX_TICK && valid_rings(rules->relocation_rings) &&
           valid_rings(rules->stop_rings) && valid_rings(rules->mirror_first_rings) &&
           valid_rings(rules->mirror_second_rings) && valid_size(rules->mirror_offset) &&
           (uint32_t)rules->planner <= WC3LOCO_PLANNER_RETAIL && valid_size(rules->arrival_range) &&
           valid_size(rules->min_speed) && valid_size(rules->max_speed) &&
           valid_between(rules->work_budget, WC3LOCO_MIN_WORK_BUDGET, WC3LOCO_MAX_WORK_BUDGET) &&
           valid_size(rules->order_timeout) && (uint32_t)rules->mover <= WC3LOCO_MOVER_GAME;
}
