/* A unit: its def and switches, its phase, and where it stands. */
#ifndef WC3LOCO_MOTION_UNITS_UNIT_H
#define WC3LOCO_MOTION_UNITS_UNIT_H

#include "base/pool.h"
#include "base/slot_list.h"
#include "motion/units/alliances.h"
#include "motion/units/context.h"
#include "motion/units/journal.h"
#include "motion/units/task.h"
#include "pathing/space.h"
#include "wc3loco/units.h"

enum { FORMATION_RANKS = 16, REPULSION_STRENGTHS = 5, REPULSION_GROUPS = 16 };

typedef enum unit_phase {
    PHASE_IDLE,    /* It has no order. */
    PHASE_PAUSED,  /* It has one, and is pinned. */
    PHASE_TURNING, /* On the spot, to a facing or to the target that it has reached. */
    PHASE_WAITING, /* It stands until something changes: in range of its target, or shut out. */
    PHASE_WALKING
} unit_phase;

/* Its fields are in the order of how often a step reads them. */
typedef struct unit_record {
    vec2 position;
    vec2 steering_point;
    vec2 heading;     /* The facing as a unit vector. */
    float distance;   /* To the steering point, while it is aligned. */
    float next_speed; /* Of the next move. */
    float speed;      /* The gait's, after the clamp and the cap. */
    float pace;       /* The share of that which it means to walk at. */
    moment moved_at;  /* When it last changed cell. */
    fit_plane *fit;
    uint32_t slot;
    unit_phase phase; /* Only orders/phase.c changes it. */
    bool aligned;     /* It faces its steering point. */
    bool rerouted;    /* Its mover has changed the way that it means to walk. */
    bool paused, pathing, ignores_units, hidden, grounded;

    float facing;
    float turn_speed;     /* Radians a second. */
    float turn_left;      /* Within a step. */
    float prop_window;    /* The gait's. */
    uint32_t blocker;     /* Within a step; NO_SLOT for a wall. */
    float turn_goal;      /* While it is in the set that is turning. */
    moment turn_steps;    /* Left of that turn; 0 at its own rate. */
    task task;            /* Unless it is idle. Only orders/ changes it. */
    wc3loco_unit_def def; /* As it was added, with the current body and gait. */
} unit_record;

typedef struct unit_table {
    pool ids;
    unit_record *items;
    size_t capacity;
    slot_set busy; /* Those that are neither idle nor paused. Only these cost anything in a step. */
    alliances alliances;
    float widest;     /* No collision size is greater. It never falls, so it may only widen a search. */
    slot_set turning; /* Outside any order. */
    journal journal;
} unit_table;

static inline unit_record *unit_in(const motion_context *context, uint32_t slot)
{
    return &context->units->items[slot];
}

enum { PREFETCH_AHEAD = 8 };

/* Fetches the fields that every step reads. A large crowd does not fit in the cache, and a pass over it would spend
 * most of its time waiting. gcc drops a call to a function that only prefetches. */
__attribute__((always_inline)) static inline const unit_record *prefetch_unit(const unit_table *all, size_t slot)
{
    const unit_record *self = &all->items[slot < all->ids.used ? slot : 0];
    __builtin_prefetch(&self->position);
    __builtin_prefetch(&self->facing);
    return self;
}

/* Null for a stale id. */
static inline unit_record *unit_named(const motion_context *context, wc3loco_unit_id id)
{
    return pool_has(&context->units->ids, id.slot, id.generation) ? unit_in(context, id.slot) : NULL;
}

static inline bool are_allies(const motion_context *context, const unit_record *one, const unit_record *other)
{
    return owners_are_allied(&context->units->alliances, one->def.owner, other->def.owner);
}

static inline bool has_order(const unit_record *self)
{
    return self->phase != PHASE_IDLE;
}

/* It stands, whatever its orders. */
static inline bool is_pinned(const unit_record *self)
{
    return self->paused || self->hidden || self->grounded;
}

static inline bool is_waiting(const unit_record *self)
{
    return self->phase == PHASE_WAITING;
}

/* It is on its way somewhere, so it may make room. */
static inline bool is_mover(const unit_record *self)
{
    return self->phase == PHASE_WALKING;
}

static inline const occupant *occupant_of(const motion_context *context, const unit_record *self)
{
    return &context->occupancy->occupants[self->slot];
}

static inline cell cell_under(const motion_context *context, const unit_record *self)
{
    return occupant_of(context, self)->at;
}

/* How firmly a unit is in the way, until something stalls it. */
static inline stance natural_stance(const unit_record *self)
{
    return is_mover(self) ? STANCE_MOVING : STANCE_STANDING;
}

static inline wc3loco_cell_flags flags_that_block(const unit_record *self)
{
    return self->pathing ? wc3loco_blocking_flags(self->def.body.move_type) : 0;
}

/* Where a unit can be, among bodies at least this firm. */
static inline space space_of(const occupancy *bodies, const wc3loco_rules *rules, const unit_record *self,
                             stance firmness)
{
    const layer_kind layer = (layer_kind)bodies->occupants[self->slot].layer;
    const bool collides = self->pathing && (layer != LAYER_AIR || rules->flyers_block_flyers);
    return (space){self->fit, bodies, collides ? layer : LAYER_NONE, firmness, self->slot};
}

static inline space space_among(const motion_context *context, const unit_record *self, stance firmness)
{
    return space_of(context->occupancy, context->rules, self, firmness);
}

static inline bool can_walk(const unit_record *self)
{
    return self->speed > 0 && self->prop_window > 0;
}

/* A length in cells as world units, and back. */
static inline float cells_long(float cells)
{
    return cells * WC3LOCO_CELL_SIZE;
}

static inline float cells_between(vec2 one, vec2 other)
{
    return vec_distance(one, other) * (1 / WC3LOCO_CELL_SIZE);
}

#endif
