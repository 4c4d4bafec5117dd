/* Each unit's route and progress, and the planner that serves them all. */
#ifndef WC3LOCO_MOTION_ROUTES_ROUTES_H
#define WC3LOCO_MOTION_ROUTES_ROUTES_H

#include "motion/routes/local_grid.h"
#include "motion/units/unit.h"
#include "routing/field.h"
#include "routing/fine_search.h"
#include "routing/guided_search.h"
#include "routing/overlay.h"

/* A cell of the map, packed. */
typedef struct packed_cell {
    int16_t x, y;
} packed_cell;

enum { ROUTE_POINTS = 64, DETOUR_POINTS = 12 };

/* What it means to reach a route's end. */
typedef enum route_ending {
    ROUTE_PROVISIONAL, /* A straight line to walk while the planner is busy. */
    ROUTE_GOES_ON,     /* It was cut short, or the goal has moved: plan again. */
    ROUTE_AT_GATE,     /* It ends in a way gate: jump, and plan again. */
    ROUTE_ARRIVES,
    ROUTE_FALLS_SHORT
} route_ending;

typedef struct route {
    int32_t count, next; /* next < count, always. */
    int32_t fine_count;  /* Under the retail planner, the first points come from the game's fine search. */
    route_ending ending;
    wc3loco_gate_id gate; /* For ROUTE_AT_GATE. */
    float after_next;     /* The length from the next point on. */
    vec2 end;             /* It stands for the last point. */
    vec2 planned_for;     /* The goal at the time. */
    packed_cell leg_start;
    packed_cell points[ROUTE_POINTS];
} route;

typedef enum detour_kind { DETOUR_NONE, DETOUR_SWERVE, DETOUR_ROUND, DETOUR_YIELD } detour_kind;

/* A few points to visit before going on with the route. A unit that gives way waits on the last. */
typedef struct detour {
    detour_kind kind;
    int32_t count, next;
    vec2 points[DETOUR_POINTS];
} detour;

typedef struct progress {
    float least_on_order; /* The least remaining length on any route to this goal. The timeout runs from this. */
    moment least_on_order_at;
    float setback;      /* The most that a route round units has added to the record. */
    bool stopped;       /* Something has been in the way since the record, so a longer route is no fresh start. */
    bool hindered;      /* That something was a unit. */
    int32_t last_steps; /* Walked while all but at the end. */
} progress;

/* What a unit waits for from the planner. Each includes those before it. */
typedef enum request_kind {
    REQUEST_NOTHING,
    REQUEST_FINE_ROUTE,
    REQUEST_MEND,
    REQUEST_RECHECK,
    REQUEST_ROUTE,
    REQUEST_ROUTE_ROUND_UNITS
} request_kind;

/* The planner's queues, and being served by its one long search. */
typedef enum queue_kind {
    QUEUE_QUICK,
    QUEUE_LONG,
    QUEUE_RETRY,
    QUEUE_COUNT,
    QUEUE_SERVING = QUEUE_COUNT,
    QUEUE_NONE
} queue_kind;

/* A unit's place in a queue. */
typedef struct ticket {
    request_kind wanted;
    queue_kind queue;
    int32_t owner; /* Whose queue it is in. */
    uint32_t next, previous;
    moment served_at;
} ticket;

/* Where units shut the shortest way, and sent this one a long way round. */
typedef struct door {
    bool watched;
    bool turned_back; /* Once in an order, so that a door that keeps opening cannot make it pace. */
    packed_cell at;
} door;

/* How one unit means to get where it is going. It counts only while the unit has an order. */
typedef struct route_plan {
    detour detour;
    moment avoided_at; /* When it last looked for a way round. */
    moment mended_at;
    moment queues_until; /* It waits for those ahead to move on. */
    bool shut_out;       /* Its last search round units found no way. */
    door door;
    progress progress;
    ticket ticket;
    vec2 goal;
    route route;
} route_plan;

typedef struct unit_queue {
    uint32_t first, last;
} unit_queue;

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

/* The two ends of a route, resolved to cells that connect, on foot or through gates. */
typedef struct route_request {
    cell start, goal;
    vec2 end, planned_for;
    route_ending ending;
    wc3loco_gate_id gate; /* For ROUTE_AT_GATE. */
    bool round_units;     /* It takes gates only if the unit's way needs one already. */
} route_request;

enum { SHARED_FIELDS = 4 };

typedef struct planner {
    unit_queue queues[QUEUE_COUNT][WC3LOCO_MAX_OWNERS];
    uint32_t owners_queued[QUEUE_COUNT]; /* A bit for each. */
    int32_t units_waiting;
    int32_t last_owner[QUEUE_COUNT];
    uint32_t long_slot; /* Whose search goes on from step to step, or NO_SLOT. */
    route_request long_request;
    guided_search long_search;
    shared_field fields[SHARED_FIELDS];
    uint64_t gates_seen; /* Their revision, when units last looked. */

    /* Scratch: nothing in these outlasts a request. */
    guided_search quick_search;
    overlay overlay;
    fine_search *fine;
} planner;

typedef struct routes {
    route_plan *plans; /* By unit slot. */
    size_t capacity;
    planner planner;
    local_scratch scratch;
    struct prices *prices;
} routes;

static inline route_plan *plan_of(const motion_context *context, const unit_record *self)
{
    return &context->routes->plans[self->slot];
}

static inline bool is_queueing(const motion_context *context, const unit_record *self)
{
    return !has_come(context, plan_of(context, self)->queues_until);
}

/* A unit does not give up while one whom it waits for gains ground. */
static inline void share_progress(const motion_context *context, const unit_record *self, uint32_t awaited)
{
    progress *own = &plan_of(context, self)->progress;
    const moment gained_at = context->routes->plans[awaited].progress.least_on_order_at;
    if (steps_since(context, gained_at) < steps_since(context, own->least_on_order_at))
        own->least_on_order_at = gained_at;
}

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

static inline void spend(int32_t *work, int32_t amount)
{
    *work -= min_i32(*work, amount);
}

#endif
