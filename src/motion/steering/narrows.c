#include "motion/steering/narrows.h"

#include "motion/routes/prices.h"
#include "motion/routes/route.h"
#include "motion/steering/lanes.h"
#include "motion/steering/tuning.h"

/* In cells from the map's corner. */
static vec2 middle_of_cell(cell at)
{
    return (vec2){(float)at.x + 0.5f, (float)at.y + 0.5f};
}

/* The two ways take turns to go in first. Else both would set out when a jam has cleared, and meet in the middle. */
static bool has_turn(const motion_context *context, vec2 direction)
{
    const bool is_eastward = direction.x + 0.4f * direction.y > 0; /* No axis or diagonal is a borderline case. */
    return is_eastward == (context->now / context->steps.second / SECONDS_A_TURN % 2 == 0);
}

static bool is_jammed(const motion_context *context, const priced_ground *ground, const unit_record *self, cell at,
                      vec2 direction)
{
    const float price = (float)toll_at(ground, tile_under(at)).mean / PLAIN_PRICE;
    if (price < BUSY_TOLL)
        return false;
    return tile_at(ground->graph, tile_under(at))->narrow && (price >= JAM_TOLL || !has_turn(context, direction)) &&
           wc3loco__has_oncoming_at(context, self, at, direction);
}

static bool has_jam_ahead(const motion_context *context, const priced_ground *ground, const unit_record *self)
{
    const route *way = &plan_of(context, self)->route;
    /* Some look further than others, so that they do not all wait on one spot. */
    float left = JAM_SIGHT + (float)(self->slot % JAM_SIGHT_SPREAD);
    float along = JAM_SAMPLE_GAP;
    vec2 from = middle_of_cell(cell_under(context, self));
    for (int32_t i = way->next; i < way->count && left > 0; i++) {
        const cell point = rect_nearest_cell(frame_cells(context->map), unpack_cell(way->points[i]));
        const vec2 leg = vec_sub(middle_of_cell(point), from);
        const float length = vec_length(leg);
        const vec2 direction = vec_unit(leg);
        while (along < min_f32(length, left)) {
            const cell at = {(int32_t)(from.x + direction.x * along), (int32_t)(from.y + direction.y * along)};
            if (is_jammed(context, ground, self, at, direction))
                return true;
            along += JAM_SAMPLE_GAP;
        }
        along -= length;
        left -= length;
        from = vec_add(from, leg);
    }
    return false;
}

bool wc3loco__awaits_turn(const motion_context *context, const unit_record *self)
{
    priced_ground ground;
    return self->task.group == 0 && wc3loco__find_priced_ground(context, self, &ground) &&
           !tile_at(ground.graph, tile_under(cell_under(context, self)))->narrow &&
           seconds_since(context, plan_of(context, self)->progress.least_on_order_at) <= LONGEST_WAIT &&
           has_jam_ahead(context, &ground, self);
}
