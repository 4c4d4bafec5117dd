/* Each unit's fly height, and its timed changes. */
#include "altitude/altitude.h"
#include "altitude/ground_check.h"
#include "base/result.h"

/* Of a step. Without it, rounding could make a change of a whole number of steps take one more. */
static const float TIME_SLACK = 1.0f / 256;

/* A flyer that has never been higher than this follows the field fully. */
static const float LEAST_FLYING_HEIGHT = 0.01f;

wc3loco_status wc3loco__altitude_reserve_units(altitude *heights, size_t slots)
{
    TRY(RESERVE(&heights->allocator, heights->flights, heights->flight_capacity, slots));
    return slot_set_reserve(&heights->changing, &heights->allocator, slots);
}

void wc3loco__altitude_add_unit(altitude *heights, uint32_t slot, const wc3loco_unit_def *def)
{
    heights->flights[slot] = (flight){.height = def->fly_height,
                                      .default_height = def->fly_height,
                                      .greatest_height = def->fly_height,
                                      .floor = def->move_floor};
}

void wc3loco__altitude_remove_unit(altitude *heights, uint32_t slot)
{
    heights->flights[slot] = (flight){0};
    slot_set_put(&heights->changing, slot, false);
}

static void set_height(flight *self, float height)
{
    self->height = height;
    self->greatest_height = max_f32(self->greatest_height, height);
}

void wc3loco__altitude_change_height(altitude *heights, uint32_t slot, height_change change)
{
    const bool timed = change.seconds > 0;
    heights->flights[slot].change = timed ? change : (height_change){0};
    set_height(&heights->flights[slot], timed ? change.from : change.to);
    slot_set_put(&heights->changing, slot, timed);
}

void wc3loco__altitude_change_form(altitude *heights, uint32_t slot, height_change change)
{
    heights->flights[slot].default_height = change.to;
    heights->flights[slot].greatest_height = change.to;
    wc3loco__altitude_change_height(heights, slot, change);
}

void wc3loco__altitude_step(altitude *heights, float seconds)
{
    FOR_EACH_SLOT (slot, &heights->changing) {
        height_change *change = &heights->flights[slot].change;
        const float elapsed = (float)++change->steps * seconds;
        if (elapsed + seconds * TIME_SLACK >= change->seconds)
            wc3loco__altitude_change_height(heights, slot, (height_change){.to = change->to});
        else
            set_height(&heights->flights[slot], lerp(change->from, change->to, elapsed / change->seconds));
    }
}

void wc3loco__altitude_describe_unit(const altitude *heights, uint32_t slot, wc3loco_unit_state *state)
{
    const flight *self = &heights->flights[slot];
    const bool has_floor = heights->move_floor_applies && state->body.move_type == WC3LOCO_MOVE_FLY;
    const float height = has_floor ? max_f32(self->height, self->floor) : self->height;
    const bool is_low = self->greatest_height > LEAST_FLYING_HEIGHT && height < self->greatest_height;
    state->fly_height = height;
    state->default_fly_height = self->default_height;
    state->changing_height = slot_set_has(&heights->changing, slot);
    check_ground(heights, state->body, state->position, height, is_low ? max_f32(height, 0) / self->greatest_height : 1,
                 &state->altitude);
}
