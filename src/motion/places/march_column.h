/* A march under review. Lengths are cells. */
#ifndef WC3LOCO_MOTION_PLACES_MARCH_COLUMN_H
#define WC3LOCO_MOTION_PLACES_MARCH_COLUMN_H

#include "motion/places/march_line.h"
#include "pathing/space.h"

enum { ROOMS_KEPT = 64 };

typedef struct column {
    const roll *members;
    march_line line;
    space ground;
    uint32_t count;   /* Of marchers. Their slots are the low halves of places.keys. */
    bool is_sorting;  /* Its ranks are out of order. */
    bool opens_files; /* To let them pass each other. */
    bool keeps_right; /* It leaves half of the road to oncoming traffic. */
    float side;       /* Of the mean body. */
    float half_width;
    struct measured_room {
        int32_t index;
        vec2 room;
    } rooms[ROOMS_KEPT]; /* Of the line, every two cells. */
} column;

static inline unit_record *marcher(const motion_context *context, uint32_t index)
{
    return unit_in(context, (uint32_t)context->places->keys[index]);
}

static inline march_state *march_of(const motion_context *context, const unit_record *self)
{
    return &member_of(context, self)->march;
}

#endif
