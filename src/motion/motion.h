/* The state of all units and of what moves them, and the scene that the rules act on. */
#ifndef WC3LOCO_MOTION_MOTION_H
#define WC3LOCO_MOTION_MOTION_H

#include "base/pool.h"
#include "base/slot_list.h"
#include "motion/unit.h"
#include "pathing/obstacles.h"
#include "routing/field.h"
#include "routing/fine_search.h"
#include "routing/overlay.h"
#include "routing/search.h"
#include "wc3loco/world.h"

typedef struct event_list {
    wc3loco_event *items;
    size_t count, capacity;
} event_list;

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

typedef struct unit_line {
    uint32_t first, last;
} unit_line;

typedef enum field_phase { FIELD_UNUSED, FIELD_WANTED, FIELD_GROWING, FIELD_READY } field_phase;

/* A flow field that the members of a group take their routes from. */
typedef struct shared_field {
    field_phase phase;
    wc3loco_cell_flags blocked_by;
    fit_plane *fit;
    cell goal;
    moment used_at;
    field distances;
} shared_field;

/* The two ends of a route, resolved to cells that connect. */
typedef struct errand {
    cell start, goal;
    vec2 end, planned_for;
    route_ending ending;
} errand;

enum { SHARED_FIELDS = 4 };

typedef struct planner {
    unit_line lines[LINE_COUNT][WC3LOCO_MAX_OWNERS];
    uint32_t owners_in_line[LINE_COUNT]; /* A bit for each. */
    int32_t units_waiting;
    int32_t last_owner[LINE_COUNT];
    uint32_t long_slot; /* Whose search goes on from step to step, or NO_SLOT. */
    errand long_errand;
    search long_search;
    shared_field fields[SHARED_FIELDS];

    /* Scratch: nothing in these outlasts a request. */
    search quick_search;
    overlay overlay;
    fine_search *fine;
} planner;

/* Times that the crowd rules use, in steps. */
typedef struct durations {
    moment stall, review, half_second, second, patience;
} durations;

typedef struct motion {
    wc3loco_allocator allocator;
    moment now;
    durations steps;
    pool ids;
    unit_record *units;
    size_t capacity;
    slot_set busy;     /* Units with an order, and not paused. Only these cost anything in a step. */
    slot_set drifting; /* Idle flyers that may have to part. */
    size_t units_with_orders;
    size_t open_orders;
    event_list pending; /* It always has room for an event from each open order. */
    event_list published;
    groups groups;
    traffic traffic;
    planner planner;
    wc3loco_counters counters;

    /* Scratch, with room for every unit. */
    slot_list lagging; /* Units whose step is more than walking on. */
    slot_list blocked; /* Those that something stopped. */
    slot_list due;     /* Units that are due to take stock. */
    slot_list members; /* Those of a group order. */
    slot_list staying; /* Those of them that are there already. */
    slot_set listed;
} motion;

/* Motion, and the parts of a world that it acts on. It lasts for one call. */
typedef struct scene {
    motion *motion;
    const wc3loco_rules *rules;
    const frame *map;
    grid *grid;
    occupancy *occupancy;
    const obstacles *obstacles;
} scene;

static inline moment steps_since(const scene *world, moment then)
{
    return world->motion->now - then;
}

static inline bool has_come(const scene *world, moment due)
{
    return steps_since(world, due) <= INT32_MAX;
}

static inline unit_record *unit_in(const scene *world, uint32_t slot)
{
    return &world->motion->units[slot];
}

enum { PREFETCH_AHEAD = 4, CACHE_LINE = 64 };

/* A large crowd does not fit in the cache, and a step would spend most of its time waiting for it. */
static inline void prefetch_unit(const motion *all, size_t slot, size_t bytes)
{
    const char *start = (const char *)&all->units[slot < all->capacity ? slot : 0];
    for (size_t offset = 0; offset < bytes + CACHE_LINE - 1; offset += CACHE_LINE)
        __builtin_prefetch(start + offset);
}

/* For going through a list in order. */
static inline unit_record *unit_from(const motion *all, const slot_list *list, uint32_t index)
{
    if (index + PREFETCH_AHEAD < list->count)
        prefetch_unit(all, list->slots[index + PREFETCH_AHEAD], offsetof(unit_record, route.points));
    return &all->units[list->slots[index]];
}

static inline const occupant *occupant_of(const scene *world, const unit_record *self)
{
    return &world->occupancy->occupants[self->slot];
}

static inline cell cell_under(const scene *world, const unit_record *self)
{
    return occupant_of(world, self)->at;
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

static inline space room_among(const scene *world, const unit_record *self, stance firmness)
{
    return space_of(world->occupancy, world->rules, self, firmness);
}

enum { BESIDE = 2 }; /* Cells. */

static inline bool has_standing_unit_within(const scene *world, const unit_record *self, int32_t cells)
{
    const space room = room_among(world, self, STANCE_STANDING);
    const cell at = cell_under(world, self);
    return frame_contains(world->map, at) && wc3loco__space_is_taken_in(&room, rect_grown(rect_of_cell(at), cells));
}

#endif
