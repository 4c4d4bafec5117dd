/* The state of the game's own mover. Its lengths are in cells from the map's south-west corner, as the game's are. */
#ifndef WC3LOCO_MOTION_GAME_GAME_H
#define WC3LOCO_MOTION_GAME_GAME_H

#include "base/game_arithmetic.h"
#include "motion/game/course.h"
#include "motion/game/work_pools.h"
#include "motion/places/formation.h"
#include "routing/fine_search.h"

/* What is left of a fine route. */
typedef struct footpath {
    bool planned;
    bool partial; /* The last search did not end on its goal. Dropping the route leaves this set. */
    int32_t left; /* Points after the waypoint. */
    cell waypoint;
    vec2 end;                        /* It stands for the last point. */
    uint8_t steps[FINE_SEARCH_POPS]; /* Octants. The next is steps[left - 1]. */
} footpath;

/* Why a member did not ask for speed when it last decided. */
typedef enum delay { DELAY_NONE, DELAY_TURN, DELAY_SEARCH, DELAY_UNIT, DELAY_SHUT_OUT, DELAY_THERE } delay;

/* All that an order starts afresh. It is zero unless the unit travels. */
typedef struct journey {
    uint32_t convoy;
    vec2 place;       /* Where its group wants it. */
    vec2 destination; /* Where its routes lead. It follows the place only when the stamps allow. */
    bool has_destination;
    bool place_unchecked; /* Whether the place can be reached from the group's point. */
    bool place_moved;     /* It could not. */
    bool arrived, held;   /* For this tick. */
    bool forced;          /* It counts as near its place, wherever it is. */
    bool failed;
    bool unseen; /* By its group's fine searches, since it is about to move off. */
    bool waits_for_unit;
    uint32_t blocker; /* Who last held it up, or NO_SLOT. Only a host looks at this. */
    delay delay;
    int32_t wait, retries;
    moment coarse_stamp, fine_stamp;
    uint64_t entered; /* When it last changed cell, by the mover's count of those; 0 for not on this journey. */
} journey;

/* The game's side of any unit. While it travels it is a member of a convoy, perhaps the only one. */
typedef struct traveller {
    vec2 position; /* It has more bits than the unit's, on a map whose origin is not 0. */
    vec2 velocity; /* Cells a second. Zero unless it travels. */
    moment stored_at;
    bool travels;
    float asked_speed, asked_facing; /* From deciding to committing. */
    journey on;
    course course;
    footpath path;
} traveller;

/* A group of the game: the units of one order. */
typedef struct convoy {
    uint32_t members[MAX_FORMATION]; /* NO_SLOT for one that has left since the last visit. */
    int32_t count;
    uint32_t newer, older; /* Or NO_SLOT. */
    vec2 goal, point;
    bool has_point;
    bool lasting; /* Its members stand when they arrive, and never leave. */
    float heading;
    int32_t age;      /* Visits since it took its point, as far as they matter. */
    int32_t patience; /* Visits that it has waited for stragglers. */
    int32_t cooldown; /* While above 0, it does not keep its ranks. */
    int32_t look_in;  /* Visits until it looks at its target. */
    moment stamp;
    course course;
} convoy;

/* A unit has left its convoy so. */
typedef struct journey_end {
    uint32_t slot;
    wc3loco_event_kind how;
} journey_end;

/* No result depends on what it held before. */
typedef struct game_scratch {
    game_tables tables;
    coarse_search coarse;
    fine_search fine;
} game_scratch;

typedef struct game_mover {
    float clock;   /* Seconds, as the game adds them up. */
    float elapsed; /* In this tick. */
    int32_t draws; /* The next bit of rules.retry_draws. */
    uint64_t cells_entered;
    work_pools pools;

    traveller *travellers; /* By unit slot. */
    pool_ticket *traveller_tickets;
    size_t traveller_capacity, traveller_ticket_capacity;

    pool convoy_ids;
    convoy *convoys;
    pool_ticket *convoy_tickets;
    size_t convoy_capacity, convoy_ticket_capacity;
    uint32_t newest; /* Or NO_SLOT. */

    journey_end *ends; /* Those of the last tick. */
    size_t end_count, end_capacity;
    game_scratch *scratch; /* Null until the first order. */
} game_mover;

static inline traveller *traveller_of(const motion_context *context, const unit_record *self)
{
    return &context->game->travellers[self->slot];
}

static inline convoy *convoy_of(const motion_context *context, const unit_record *self)
{
    return &context->game->convoys[traveller_of(context, self)->on.convoy];
}

static inline unit_record *convoy_unit(const motion_context *context, const convoy *group, int32_t index)
{
    return unit_in(context, group->members[index]);
}

static inline traveller *listed_traveller(const motion_context *context, const convoy *group, int32_t index)
{
    return &context->game->travellers[group->members[index]];
}

static inline bool has_members(const convoy *group)
{
    for (int32_t i = 0; i < group->count; i++)
        if (group->members[i] != NO_SLOT)
            return true;
    return false;
}

static inline bool is_moving(const traveller *own)
{
    return own->velocity.x != 0 || own->velocity.y != 0;
}

/* Null unless it chases one. */
static inline const unit_record *target_of(const motion_context *context, const unit_record *self)
{
    return is_chase(&self->task) ? unit_named(context, self->task.order.unit) : NULL;
}

static inline void clear_routes(traveller *own)
{
    drop_course(&own->course);
    own->path.planned = own->path.partial = false;
    own->on.wait = own->on.retries = 0;
}

static inline bool in_same_block(vec2 a, vec2 b)
{
    return cell_equal(block_of(cell_holding(a)), block_of(cell_holding(b)));
}

static inline bool is_within(vec2 from, vec2 to, float range)
{
    return game_square(game_between(from, to)) <= wc3loco__game_multiply(range, range);
}

#endif
