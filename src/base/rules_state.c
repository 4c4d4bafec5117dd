#include "base/rules_state.h"

#include "base/valid.h"

void wc3loco__code_rules(codec *io, wc3loco_rules *rules)
{
    code_size(io, &rules->tick);
    code_bool(io, &rules->boats_stand_on_decks);
    code_bool(io, &rules->deck_profiles_support);
    code_bool(io, &rules->decks_open_cells);
    code_bool(io, &rules->flyers_follow_field);
    code_bool(io, &rules->fly_height_has_rate);
    code_bool(io, &rules->move_floor_applies);
    code_bool(io, &rules->flyers_block_flyers);
    code_i32(io, &rules->relocation_rings, 0, WC3LOCO_MAX_RINGS);
    code_i32(io, &rules->stop_rings, 0, WC3LOCO_MAX_RINGS);
    code_i32(io, &rules->mirror_first_rings, 0, WC3LOCO_MAX_RINGS);
    code_i32(io, &rules->mirror_second_rings, 0, WC3LOCO_MAX_RINGS);
    code_size(io, &rules->mirror_offset);
    CODE_KIND(io, wc3loco_planner, rules->planner, WC3LOCO_PLANNER_RETAIL);
    code_size(io, &rules->arrival_range);
    code_bool(io, &rules->clamp_speed);
    code_size(io, &rules->min_speed);
    code_size(io, &rules->max_speed);
    code_i32(io, &rules->work_budget, WC3LOCO_MIN_WORK_BUDGET, WC3LOCO_MAX_WORK_BUDGET);
    code_size(io, &rules->order_timeout);
    if (io->version >= 2) {
        CODE_KIND(io, wc3loco_mover, rules->mover, WC3LOCO_MOVER_GAME);
        code_u64(io, &rules->retry_draws);
    } else if (is_reading(io)) {
        rules->mover = WC3LOCO_MOVER_SMOOTH;
        rules->retry_draws = 0;
    }
    codec_require(io, wc3loco__valid_rules(rules) && tick_suits_mover(rules), "a rule is out of range");
}
