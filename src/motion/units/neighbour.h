/* Bodies as moving squares, for foreseeing when two will touch. Lengths are cells. */
#ifndef WC3LOCO_MOTION_UNITS_NEIGHBOUR_H
#define WC3LOCO_MOTION_UNITS_NEIGHBOUR_H

#include "base/cells.h"

#define NEVER_TOUCHED 1e9f

enum { MOST_NEIGHBOURS = 64 };

/* From where the unit is. */
typedef struct neighbour {
    vec2 at, velocity;
    float reach;
} neighbour;

/* Of a body whose position is given in world units. */
static inline vec2 body_middle(vec2 position, int32_t side)
{
    const float lean = side % 2 ? 0 : 0.5f;
    return vec_sub(vec_scale(position, 1 / WC3LOCO_CELL_SIZE), (vec2){lean, lean});
}

/* Until a unit with the velocity (x, y) enters a neighbour's square, or NEVER_TOUCHED. It has no branch, so that a loop
 * over it becomes vectors. */
static inline float time_to_touch(const neighbour *other, float x, float y)
{
    const float per_x = 1 / (x - other->velocity.x + 1e-5f);
    const float per_y = 1 / (y - other->velocity.y + 1e-5f);
    const float enters =
        max_f32(other->at.x * per_x - other->reach * fabsf(per_x), other->at.y * per_y - other->reach * fabsf(per_y));
    const float leaves =
        min_f32(other->at.x * per_x + other->reach * fabsf(per_x), other->at.y * per_y + other->reach * fabsf(per_y));
    return ((enters < leaves) & (enters >= 0)) ? enters : NEVER_TOUCHED;
}

#endif
