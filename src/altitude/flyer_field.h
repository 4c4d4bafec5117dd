/* The smoothed heights that the game's flyers follow. It is built once, and later changes do not affect it. */
#ifndef WC3LOCO_ALTITUDE_FLYER_FIELD_H
#define WC3LOCO_ALTITUDE_FLYER_FIELD_H

#include "altitude/height_grid.h"
#include "wc3loco/world.h"

#define FLYER_FIELD_SQUARE 256.0f /* World units for each height. */

/* Checks the def's landmarks. The field stays empty unless its rules use one. */
wc3loco_status wc3loco__flyer_field_init(height_grid *field, const wc3loco_world_def *def);

/* Replaces each value with the largest within `radius` places of it, where a place is `stride` values long. */
void wc3loco__spread_maxima(float *values, int32_t count, int32_t stride, int32_t radius);

/* `offset` is from the field's south-west corner. */
static inline float flyer_field_height(const height_grid *samples, float square_size, vec2 offset)
{
    return height_at(samples, span_between_centres(offset.x, square_size, samples->columns),
                     span_between_centres(offset.y, square_size, samples->rows));
}

#endif
