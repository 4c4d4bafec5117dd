/* All that the world knows about one unit, but its height and the cells that it covers. */
#ifndef WC3LOCO_MOTION_UNIT_H
#define WC3LOCO_MOTION_UNIT_H

#include "base/slot_set.h"
#include "pathing/fit_plane.h"
#include "wc3loco/orders.h"
#include "wc3loco/units.h"

/* A count of steps. It may wrap, so compare two only by their difference. */
typedef uint32_t moment;

/* A cell of the map, packed. */
typedef struct packed_cell {
    int16_t x, y;
} packed_cell;

enum { ROUTE_POINTS = 64, DETOUR_POINTS = 8, MAX_SIDES_TRIED = 6 };

/* What it means to reach a route's end. */
typedef enum route_ending {
    ROUTE_PROVISIONAL, /* A straight line to walk while the planner is busy. */
    ROUTE_GOES_ON,     /* It was cut short, or the goal has moved: plan again. */
    ROUTE_NEARS,       /* Units shut off the goal, and this is as near as the search came: search round them again. */
    ROUTE_ARRIVES,
    ROUTE_FALLS_SHORT,
    ROUTE_BLOCKED
} route_ending;

typedef struct route {
    int32_t count, next; /* next < count, always. */
    int32_t fine_count;  /* Under the retail planner, the first points come from the game's fine search. */
    route_ending ending;
    float after_next; /* The length from the next point on. */
    vec2 end;         /* It stands for the last point. */
    vec2 planned_for; /* The goal at the time. */
    packed_cell leg_start;
    packed_cell points[ROUTE_POINTS];
} route;

typedef enum detour_kind { DETOUR_NONE, DETOUR_ROUND, DETOUR_LANE, DETOUR_YIELD } detour_kind;

/* A few points to visit before going on with the route. */
typedef struct detour {
    detour_kind kind;
    int32_t count, next;
    packed_cell points[DETOUR_POINTS];
} detour;

/* In two-way traffic, the line to keep right of. */
typedef struct lane {
    bool active;
    vec2 edge, direction;
    uint32_t own_headings; /* The marks that it has left of late, a byte for each. They are no oncoming traffic. */
} lane;

typedef struct progress {
    float best; /* The least remaining length on this route. */
    moment best_at;
    float record; /* The least on any route to this goal. The timeout runs from this. */
    moment record_at;
    float setback;      /* The most that a route round units has added to the record. */
    bool stopped;       /* Something has been in the way since the record, so a longer route is no fresh start. */
    bool hindered;      /* That something was a unit. */
    int32_t shut_outs;  /* Searches round units that have failed since the record. */
    int32_t last_steps; /* Walked while all but at the end. */
} progress;

/* What a unit waits for from the planner. Each includes those before it. */
typedef enum need { NEED_NOTHING, NEED_FINE_ROUTE, NEED_RECHECK, NEED_ROUTE, NEED_ROUTE_ROUND_UNITS } need;

/* The planner's lines, and being served by its one long search. */
typedef enum line_kind {
    LINE_QUICK,
    LINE_LONG,
    LINE_RETRY,
    LINE_COUNT,
    LINE_SERVING = LINE_COUNT,
    LINE_NONE
} line_kind;

typedef struct request {
    need wanted;
    line_kind line;
    uint32_t next, previous;
    moment served_at;
} request;

/* An order, with the unit's own part in it. */
typedef struct task {
    wc3loco_order order;
    vec2 place;             /* Where this unit goes: the order's point, or its place in a group. */
    float speed_cap;        /* 0 for none. */
    uint32_t group;         /* A large group's slot, or NO_SLOT. */
    float formation_radius; /* To the furthest place of a small group; else 0. */
} task;

/* How its last move to a point ended, for as long as it has not stirred since. */
typedef struct settling {
    bool holds, fell_short;
    vec2 point;
} settling;

/* Its fields are in the order of how often a step reads them. */
typedef struct unit_record {
    vec2 position;
    vec2 target;      /* The point that it steers at. */
    vec2 heading;     /* The facing as a unit vector. */
    float distance;   /* To the target, while it is aligned. */
    float pace;       /* The speed of the next move. */
    float speed;      /* The gait's, after the clamp and the cap. */
    moment review_at; /* When it next takes stock. */
    fit_plane *fit;
    moment moved_at;    /* When it last changed cell. */
    bool aligned;       /* It faces its target. */
    bool watches_range; /* Its order can end on any step, short of the route's end. */
    bool waiting;       /* It has an order, and stands until something changes. */
    bool has_order;
    detour detour;

    float facing;
    float turn_speed;  /* Radians a second. */
    float turn_left;   /* Within a step. */
    float prop_window; /* The gait's. */
    uint32_t slot;
    bool paused, pathing, ignores_units;
    moment held_until; /* After giving way, it stands until then. */
    moment avoided_at; /* When it last looked for a way round. */
    uint32_t blocker;  /* Within a step; NO_SLOT for a wall. */
    moment rank_until;
    uint64_t rank; /* The lower goes first. */
    lane lane;
    progress progress;
    request request;
    vec2 goal;
    task task;
    route route;

    vec2 patrol_return;
    int32_t sides_tried; /* Of its target, in this order. */
    settling settled;
    int32_t group_place; /* Its place in a large group, or -1. */
    task *queue;
    size_t queue_count, queue_capacity;

    vec2 drift; /* Repulsion, in cells a visit. */
    int32_t drift_cooldown;
    bool newly_placed;    /* Its neighbours have yet to notice it. */
    wc3loco_unit_def def; /* As it was added, with the current body and gait. */
} unit_record;

static inline cell unpack_cell(packed_cell packed)
{
    return (cell){packed.x, packed.y};
}

static inline packed_cell pack_cell(cell at)
{
    return (packed_cell){(int16_t)at.x, (int16_t)at.y};
}

/* Whether the order ends where the route does. */
static inline bool is_final(route_ending ending)
{
    return ending >= ROUTE_ARRIVES;
}

static inline bool is_chase(const wc3loco_order *order)
{
    return order->kind == WC3LOCO_ORDER_APPROACH_UNIT || order->kind == WC3LOCO_ORDER_FOLLOW;
}

static inline bool is_to_point(const wc3loco_order *order)
{
    return order->range == 0 && (order->kind == WC3LOCO_ORDER_MOVE || order->kind == WC3LOCO_ORDER_PATROL);
}

/* It is on its way somewhere, so it may make room. */
static inline bool is_mover(const unit_record *self)
{
    return self->has_order && !self->paused && !self->waiting && self->task.order.kind != WC3LOCO_ORDER_FACE;
}

#endif
