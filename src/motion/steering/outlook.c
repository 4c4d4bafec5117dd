#include "motion/steering/outlook.h"

#include "motion/places/march.h"
#include "motion/steering/tuning.h"

static const float FILE_PACES[] = {1, 0.8f, 0.6f, 0.4f, 0.2f};

/* What a unit wants of its next step. */
typedef struct manner {
    bool keeps_file;
    float furthest;  /* Cells that it looks ahead at most. */
    vec2 pull;       /* Beside that of its way. */
    float push_pull; /* How far it heeds the push of its neighbours. */
    float lack_cost;
} manner;

static manner manner_of(const motion_context *context, const unit_record *self, vec2 way, float leg)
{
    const vec2 right = vec_scale(vec_right(way), pilot_of(context, self)->lane.active ? LANE_RIGHT_PULL : RIGHT_PULL);
    if (!keeps_file(context, self)) {
        const float cells_left = leg + plan_of(context, self)->route.after_next / WC3LOCO_CELL_SIZE;
        return (manner){false, leg, right, PUSH_PULL * min_f32(cells_left / PUSH_FADES, 1), LACK_COST};
    }
    const vec2 to_file = vec_scale(way, member_of(context, self)->march.is_sorting ? SORTING_PULL : FILE_PULL);
    return (manner){true, HORIZON, vec_add(vec_add(right, to_file), vec_scale(self->heading, FILE_HEADING_PULL)), 0,
                    FILE_LACK_COST};
}

/* Fills in the neighbours, and returns their push. Files are so close that they are judged just as they are. */
static vec2 gather(const sighting *seen, float pace, bool in_files, outlook *near)
{
    const vec2 way = near->way;
    const glimpse own = seen->own;
    const float per_speed = 1 / max_f32(pace * own.full_speed, 1);
    const float flowing = in_files ? INFINITY : FLOWING_PACE;
    const f32x4 usual_slack = every_f32(in_files ? ABREAST_SLACK : NEAR_SLACK);
    f32x4 push_x = {0};
    f32x4 push_y = {0};
    for (int32_t i = 0; i < seen->count; i += 4) {
        const f32x4 x = OF_FOUR(seen, i, at.x) - own.at.x;
        const f32x4 y = OF_FOUR(seen, i, at.y) - own.at.y;
        const f32x4 heading_x = OF_FOUR(seen, i, heading.x);
        const f32x4 heading_y = OF_FOUR(seen, i, heading.y);
        const f32x4 speed = OF_FOUR(seen, i, speed);
        const f32x4 agreement = heading_x * way.x + heading_y * way.y;
        const i32x4 goes_our_way = agreement > flowing;
        /* One that has been stopped on our way will walk on as soon as we could. */
        const f32x4 share = pick_f32x4((speed == 0) & goes_our_way, every_f32(1), speed * per_speed);
        /* A slower one is passed with room to spare. Else the unit would creep up on it and tail it. */
        const i32x4 is_overtaken = (OF_FOUR(seen, i, full_speed) < own.full_speed) & goes_our_way;
        const f32x4 half =
            OF_FOUR(seen, i, half_side) + own.half_side + only_where(is_overtaken, every_f32(OVERTAKING_GAP));
        const f32x4 slack = pick_f32x4(is_overtaken, every_f32(ABREAST_SLACK), usual_slack);
        four_neighbours *four = &near->fours[i / 4];
        *four = (four_neighbours){x, y, heading_x * share, heading_y * share,
                                  min_f32x4(half, max_f32x4(abs_f32x4(x), abs_f32x4(y)) - slack)};
        const f32x4 soon_x = x + (four->velocity_x - way.x) * PUSH_FORESIGHT;
        const f32x4 soon_y = y + (four->velocity_y - way.y) * PUSH_FORESIGHT;
        const f32x4 strength = only_where((i32x4){0, 1, 2, 3} < seen->count - i,
                                          (1 - FELLOW_RELIEF * agreement) / (soon_x * soon_x + soon_y * soon_y + 1));
        push_x -= soon_x * strength;
        push_y -= soon_y * strength;
    }
    near->count = seen->count;
    return (vec2){sum_of_lanes(push_x), sum_of_lanes(push_y)};
}

static int32_t weigh_at_pace(const sighting *seen, float pace, const manner *wanted, outlook *near, fan *options)
{
    const vec2 push = gather(seen, pace, wanted->keeps_file, near);
    near->pull = vec_add(vec_scale(push, wanted->push_pull), wanted->pull);
    near->horizon = clamp_f32(pace * HORIZON, SHORTEST_LOOK, wanted->furthest);
    near->lack_cost = wanted->lack_cost;
    return wc3loco__weigh_fan(near, options);
}

int32_t wc3loco__weigh_steps(const motion_context *context, unit_record *self, const sighting *seen, float leg,
                             outlook *near, fan *options)
{
    const manner wanted = manner_of(context, self, near->way, leg);
    const float wished = wished_pace(context, self);
    self->pace = wished;
    const int32_t best = weigh_at_pace(seen, wished, &wanted, near, options);
    if (!wanted.keeps_file || options->run[STRAIGHT_ON] == near->horizon)
        return best;
    float most = wc3loco__worth_of(options, best);
    for (size_t i = 0; i < sizeof FILE_PACES / sizeof *FILE_PACES; i++) {
        if (FILE_PACES[i] == wished)
            continue;
        const int32_t heading = weigh_at_pace(seen, FILE_PACES[i], &wanted, near, options);
        const float worth = wc3loco__worth_of(options, heading) - PACE_COST * fabsf(FILE_PACES[i] - wished);
        self->pace = worth > most ? FILE_PACES[i] : self->pace;
        most = max_f32(most, worth);
    }
    return weigh_at_pace(seen, self->pace, &wanted, near, options);
}
