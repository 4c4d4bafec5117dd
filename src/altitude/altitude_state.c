#include "altitude/altitude_state.h"

#include "altitude/height_grid_state.h"

void wc3loco__code_flyer_field(codec *io, altitude *heights, const wc3loco_rules *rules)
{
    height_grid *samples = &heights->flyer_field;
    wc3loco__code_heights(io, samples, &heights->allocator);
    if (!is_reading(io) ||
        !codec_require(io, (samples->heights != NULL) == rules->flyers_follow_field, "the rules disagree"))
        return;
    /* The ground, a ramp's lift and a landmark's clearance. */
    for (size_t i = 0; samples->heights && i < height_count(samples); i++)
        codec_require(io, fabsf(samples->heights[i]) <= 3 * WC3LOCO_MAX_LENGTH, "a height is out of range");
}

/* Rounding can take a height on its way a little past the limit. */
static void code_height(codec *io, float *height)
{
    code_f32(io, height, -2 * WC3LOCO_MAX_LENGTH, 2 * WC3LOCO_MAX_LENGTH);
}

void wc3loco__code_flight(codec *io, altitude *heights, uint32_t slot)
{
    flight *self = &heights->flights[slot];
    code_height(io, &self->height);
    code_height(io, &self->default_height);
    code_height(io, &self->greatest_height);
    code_height(io, &self->floor);
    code_size(io, &self->change.seconds);
    if (self->change.seconds == 0)
        return;
    code_height(io, &self->change.from);
    code_height(io, &self->change.to);
    code_u64(io, &self->change.steps);
    if (is_reading(io))
        slot_set_put(&heights->changing, slot, true);
}
