/* Units, and all that moves them. */
#ifndef WC3LOCO_MOTION_MOTION_H
#define WC3LOCO_MOTION_MOTION_H

#include "base/pool.h"
#include "base/vector.h"
#include "wc3loco/units.h"

typedef struct unit_record {
    vec2 position;
    float facing;
    uint32_t slot;
    bool pathing, ignores_units;
    wc3loco_unit_def def; /* As it was added, with the current body and gait. */
} unit_record;

typedef struct motion {
    pool ids;
    unit_record *units;
    size_t capacity;
} motion;

#endif
