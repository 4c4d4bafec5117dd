/* Parties: units that share a target, and the places that they claim round it. */
#ifndef WC3LOCO_MOTION_PLACES_PLACES_H
#define WC3LOCO_MOTION_PLACES_PLACES_H

#include "motion/routes/routes.h"

enum { LINE_POINTS = 48 };

/* How a unit's last order ended, for as long as it has not stirred since. */
typedef struct resting {
    bool holds;
    wc3loco_event_kind how;
    vec2 point; /* The south-west corner of its target or, while it waits, its party's anchor. */
} resting;

/* A marcher's position, in cells along its party's line and to the left of it. */
typedef struct march_state {
    bool active;
    bool is_sorting; /* The ranks of its march are out of order. */
    vec2 at, station;
    float pace; /* That it wishes for, to keep its station. */
    moment off_file_until;
    moment keeps_right_until; /* It has seen oncoming traffic. */
} march_state;

typedef struct party_member {
    uint32_t party;          /* NO_SLOT for none. */
    uint32_t next, previous; /* Among its fellows, in no particular order. */
    bool has_place;
    bool on_place;         /* It has walked there, and waits for a review to leave it there. */
    bool takes_outer_file; /* Of a stream of units that set out one by one. */
    bool is_near;          /* It heads for its own place, not for the anchor. */
    vec2 place;
    vec2 mark; /* Where it was when it last got anywhere. */
    moment marked_at;
    march_state march;
    resting rest;
} party_member;

typedef struct packed_line {
    int32_t count;
    packed_cell points[LINE_POINTS];
} packed_line;

/* What the last look at the ground round the anchor found. */
typedef struct survey_notes {
    int32_t half;              /* It reached this far. */
    float radius;              /* To the furthest place, on foot. */
    uint64_t walls, strangers; /* Sums over the walls there, and over those that are no fellows. */
    int32_t fellows;
    bool cut_off; /* Strangers keep the party from its goal. */
    bool full;    /* There were too few places. */
    moment made_at;
} survey_notes;

typedef struct party {
    uint32_t first, count;
    uint32_t key, next_in_bucket;
    int32_t owner;
    uint32_t group;
    moment review_at;

    cell home;   /* A cell that its members can walk to. */
    cell anchor; /* Its places lie round this: the goal, the closest cell to it, or a cell in range. */
    vec2 heading;
    moment aimed_at;
    bool is_aimed;
    bool falls_short; /* Terrain and obstacles keep it from its target. */
    bool bends;       /* They, or oncoming traffic, lie in the straight way of some of its members. */
    vec2 target_at;   /* Of a target unit. */
    moment target_moves_until;

    bool contested;   /* A member has met a wall near the end, so even a lone one needs a survey. */
    bool troubled;    /* The same, since the last survey. */
    bool sealed;      /* A search has found no way round by the outside. */
    bool starts_over; /* The survey has been widened or sealed. */
    bool is_holding;  /* A member has been on its place since `held_at`. */
    moment held_at;
    survey_notes notes;

    bool may_march;
    int32_t files;
    packed_line line;
} party;

/* One member in a matching, with the seat that it has so far. Lengths are in cells. */
typedef struct pairing {
    vec2 from;
    int32_t rank;
    struct seat {
        vec2 at;
        int32_t rank;
        uint32_t holder; /* The index of the member that had it before, or NO_SLOT. */
    } seat;
} pairing;

typedef struct places {
    party_member *members; /* By unit slot. */
    pool ids;
    party *parties;
    uint32_t *buckets; /* A hash table by target. Each holds a party's slot plus 1. */
    size_t member_capacity, party_capacity, bucket_count;
    slot_set unjoined;   /* Units with a task and no party yet. */
    slot_set watched;    /* Parties that have a review to come. */
    uint32_t first_turn; /* The party that the budget last left out. */
    moment ground_changed_at, ground_opened_at;

    /* Scratch, with room for every unit. */
    slot_list listed, present;
    pairing *pairings;
    uint64_t *keys;
    size_t pairing_capacity, key_capacity;
} places;

/* A party under review. */
typedef struct roll {
    party *own;
    const slot_list *present; /* The members that claim places, by slot. */
    const unit_record *model; /* The first of the largest. */
    float collision_size;     /* The least. */
} roll;

static inline party_member *member_of(const motion_context *context, const unit_record *self)
{
    return &context->places->members[self->slot];
}

/* It tells without a look at the party, which lies elsewhere in memory. */
static inline bool has_fellows(const party_member *state)
{
    return state->party != NO_SLOT && (state->next != NO_SLOT || state->previous != NO_SLOT);
}

/* Null for none. */
static inline party *party_of(const motion_context *context, const unit_record *self)
{
    const uint32_t slot = member_of(context, self)->party;
    return slot == NO_SLOT ? NULL : &context->places->parties[slot];
}

static inline unit_record *listed_unit(const motion_context *context, const slot_list *list, uint32_t index)
{
    return unit_in(context, list->slots[index]);
}

static inline bool target_moves(const motion_context *context, const party *own)
{
    return !has_come(context, own->target_moves_until);
}

/* Until then the closest cell to a goal out of reach stays the closest, for as long as it can be reached itself. */
static inline bool ground_has_opened(const motion_context *context, const party *own)
{
    return steps_since(context, context->places->ground_opened_at) < steps_since(context, own->aimed_at);
}

static inline bool ground_has_changed(const motion_context *context, const party *own)
{
    return steps_since(context, context->places->ground_changed_at) < steps_since(context, own->aimed_at);
}

/* From the middle of a party's places to their edge, in the open. */
static inline float crowd_radius(const party *own, int32_t side)
{
    return 0.75f * (float)(side + 1) * sqrtf((float)own->count);
}

static inline vec2 in_cells(vec2 point)
{
    return vec_scale(point, 1 / WC3LOCO_CELL_SIZE);
}

static inline vec2 in_world_units(vec2 point)
{
    return vec_scale(point, WC3LOCO_CELL_SIZE);
}

static inline vec2 mean_position(const motion_context *context, const slot_list *list)
{
    const vec2 first = listed_unit(context, list, 0)->position;
    vec2 sum = {0, 0};
    for (uint32_t i = 0; i < list->count; i++)
        sum = vec_add(sum, vec_sub(listed_unit(context, list, i)->position, first));
    return vec_add(first, vec_scale(sum, 1 / (float)list->count));
}

#endif
