/* The large groups, and each unit's part in them. */
#ifndef WC3LOCO_MOTION_PLACES_PLACES_H
#define WC3LOCO_MOTION_PLACES_PLACES_H

#include "motion/units/unit.h"

enum { MAX_SIDES_TRIED = 6 };

/* A group too large for the game's formation. Its members get their places as they come near. */
typedef struct group {
    uint32_t members; /* Tasks that name it, queued ones included. */
    vec2 centre;
    float radius; /* To its furthest place. */
    int32_t pitch;
    vec2 depth;       /* From the first member to come near, towards the centre. Zero until then. */
    uint64_t *places; /* See groups.c. */
    int32_t place_count;
    int32_t first_free;               /* No place before this one is free. */
    uint32_t unrouted[MAX_BODY_SIDE]; /* Members of each size that may yet share a field. */
} group;

typedef struct groups {
    pool ids;
    group *items;
    size_t capacity;
} groups;

/* How its last move to a point ended, for as long as it has not stirred since. */
typedef struct settling {
    bool holds, fell_short;
    vec2 point;
} settling;

typedef struct party_member {
    int32_t sides_tried; /* Of its target, in this order. */
    settling settled;
    int32_t group_place; /* Its place in a large group, or -1. */
} party_member;

typedef struct places {
    party_member *members; /* By unit slot. */
    size_t capacity;
    groups groups;
} places;

static inline party_member *member_of(const motion_context *context, const unit_record *self)
{
    return &context->places->members[self->slot];
}

#endif
