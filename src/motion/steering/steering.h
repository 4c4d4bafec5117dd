/* What the crowd rules keep, for each unit and for the ground. */
#ifndef WC3LOCO_MOTION_STEERING_STEERING_H
#define WC3LOCO_MOTION_STEERING_STEERING_H

#include "motion/routes/routes.h"

/* In two-way traffic, the line to keep right of. */
typedef struct lane {
    bool active;
    vec2 edge, direction;
    uint32_t own_headings; /* The marks that it has left of late, a byte for each. They are no oncoming traffic. */
} lane;

enum { LANE_TILE = 16, JAM_TILE = 8 };

/* What recent traffic says about the ground. It is made when the first order is given. */
typedef struct traffic {
    int32_t lane_columns, lane_tiles;
    uint8_t *headings; /* For each tile, a bit for each of eight headings: this second's, then the last's. */
    bool any_headings[2];
    int32_t jam_columns, jam_tiles;
    uint16_t *jams;       /* For each tile, a running mean of the cells under stalled movers. */
    slot_set jammed;      /* The tiles where that is not 0. */
    int32_t closed_tiles; /* Those where it is high enough to route round. */
} traffic;

typedef struct pilot {
    moment review_at;   /* When its next periodic check is. */
    bool watches_range; /* Its order can end on any step, short of the route's end. */
    moment rank_until;
    uint64_t rank; /* Its right of way: the lower goes first. */
    lane lane;
} pilot;

typedef struct steering {
    pilot *pilots; /* By unit slot. */
    size_t capacity;
    traffic traffic;

    /* Scratch, with room for every unit. */
    slot_list lagging; /* Units whose step is more than walking on. */
    slot_list blocked; /* Those that something stopped. */
    slot_list due;     /* Units that are due for their periodic check. */
} steering;

static inline pilot *pilot_of(const motion_context *context, const unit_record *self)
{
    return &context->steering->pilots[self->slot];
}

#endif
