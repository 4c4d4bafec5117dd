/* What steering keeps, for each unit and for the ground. */
#ifndef WC3LOCO_MOTION_STEERING_STEERING_H
#define WC3LOCO_MOTION_STEERING_STEERING_H

#include "motion/routes/routes.h"

#define NO_QUEUE_LIMIT 64.0f

/* What two-way traffic asks of a unit. */
typedef struct lane {
    float queue_limit; /* For the road ahead. */
    bool active;       /* There is a line to keep right of. */
    vec2 edge, direction;
} lane;

/* It counts while the unit's detour is DETOUR_YIELD. */
typedef struct yielding {
    uint32_t to; /* The slot of the unit that asked. */
    moment since;
    float passed_at; /* The first asker has passed when its route is no longer than this. */
} yielding;

typedef struct pilot {
    moment check_at;  /* When its next periodic check is. */
    bool is_alert;    /* It needs more than walking on, at every step. */
    bool was_stopped; /* In this step. */
    bool is_halted;   /* It has made no headway since `halted_at`. */
    bool is_rooted;   /* It waits because it cannot walk. */
    bool awaits_turn; /* At a narrow way, as of its last far look. */
    moment halted_at;
    moment walked_at;  /* Now, if it has done more in this step than walk on. */
    uint32_t waits_on; /* The slot of the body in its way, or NO_SLOT. It may since have gone. */
    /* As of its last look. */
    vec2 way;          /* To its waypoint. */
    float queue_limit; /* Its lane's, or less if that came from those ahead. */
    float last_turn;   /* The sine of the turn to the left that it chose. */
    lane lane;
    yielding yielding;
} pilot;

enum { LANE_TILE = 16, SEVERAL_PARTIES = UINT8_MAX };

/* For each of eight headings, who has gone that way: 0 for nobody, a party's tag, or SEVERAL_PARTIES. */
typedef struct tile_marks {
    uint8_t now[8], before[8]; /* In this second, and in the last. */
} tile_marks;

/* Which ways movers have gone of late. It is made when the first order is given. */
typedef struct headings {
    int32_t columns, tiles;
    tile_marks *marks;
    slot_set marked;
} headings;

enum { MOST_NEIGHBOURS = 64 };

/* A mover as others see it. Lengths are cells, and speeds are a unit's own. */
typedef struct glimpse {
    vec2 at, heading, way;
    float speed, full_speed;
    float half_side;
    float queue_limit;
    uint32_t slot;
} glimpse;

typedef struct glimpse_table {
    glimpse *sorted;   /* By bucket, and then by slot. */
    uint32_t *starts;  /* By bucket. */
    uint32_t *indices; /* By slot. That of a unit which is not in the table means nothing. */
    slot_set picked;   /* Of indices. Empty between calls. */
    size_t sorted_capacity, start_capacity, index_capacity;
    uint32_t count;
    int32_t side_bits;
} glimpse_table;

typedef struct steering {
    pilot *pilots; /* By unit slot. */
    size_t capacity;
    headings headings;

    /* Scratch. The lists have room for every unit. */
    glimpse_table glimpses;
    slot_list alert; /* Units whose step is more than walking on. */
    slot_list chasers;
    slot_list due;  /* Units that are due for their periodic check. */
    int32_t effort; /* Cells and bodies that this step's local searches may still visit. */
} steering;

static inline pilot fresh_pilot(moment check_at)
{
    return (pilot){
        .check_at = check_at, .waits_on = NO_SLOT, .queue_limit = NO_QUEUE_LIMIT, .lane.queue_limit = NO_QUEUE_LIMIT};
}

static inline pilot *pilot_of(const motion_context *context, const unit_record *self)
{
    return &context->steering->pilots[self->slot];
}

static inline bool is_yielding(const motion_context *context, const unit_record *self)
{
    return is_mover(self) && plan_of(context, self)->detour.kind == DETOUR_YIELD;
}

/* Null if the slot is NO_SLOT, or its unit has gone. */
static inline unit_record *unit_if_there(const motion_context *context, uint32_t slot)
{
    return pool_in_use(&context->units->ids, slot) ? unit_in(context, slot) : NULL;
}

#endif
