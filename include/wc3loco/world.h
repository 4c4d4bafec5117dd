/** One match: making it, stepping it, and reading what happened. */
#ifndef WC3LOCO_WORLD_H
#define WC3LOCO_WORLD_H

#include "wc3loco/base.h"
#include "wc3loco/rules.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Something tall that stands on the map at its start, such as a tree. */
typedef struct wc3loco_landmark {
    wc3loco_vec2 position;
    int32_t width, height; /**< Of its turned texture, in cells, from 1 to WC3LOCO_MAX_TEXTURE_SIDE. */
    float clearance;       /**< The game's `flyH`: how far above the terrain flyers treat its top to be. */
} wc3loco_landmark;

/** Start from wc3loco_default_world_def(). The world keeps no pointer to it. */
typedef struct wc3loco_world_def {
    const wc3loco_terrain *terrain;    /**< Must outlive the world. */
    wc3loco_rules rules;               /**< Only loading a snapshot changes them later. */
    const wc3loco_landmark *landmarks; /**< They shape the height field of rules.flyers_follow_field, once. */
    size_t landmark_count;             /**< At most WC3LOCO_MAX_OBSTACLES. */
    wc3loco_allocator allocator;
} wc3loco_world_def;

/** The default rules, and no terrain yet. */
wc3loco_world_def wc3loco_default_world_def(void);

/** Fails with WC3LOCO_LIMIT_EXCEEDED for too many landmarks, and with WC3LOCO_WRONG_TICK. */
wc3loco_status wc3loco_create_world(const wc3loco_world_def *def, wc3loco_world **world);

/** Accepts null. */
void wc3loco_destroy_world(wc3loco_world *world);

/** What a world was made from, and what it holds now. */
typedef struct wc3loco_world_info {
    const wc3loco_terrain *terrain;
    wc3loco_rules rules;
    uint64_t step_count;
    size_t unit_count, obstacle_count, deck_count;
    size_t units_with_orders;
    size_t gate_count, sensor_count;
} wc3loco_world_info;

/** Has only the common failures. */
wc3loco_status wc3loco_get_world_info(const wc3loco_world *world, wc3loco_world_info *info);

/** Advances the world by rules.tick. It allocates only to grow past the world's earlier peak: for a search, a crowd,
 *  more units or orders, or ground that is cut into more pieces. After a load, a copy or a trim it grows afresh. */
wc3loco_status wc3loco_step(wc3loco_world *world);

/** How an order ended. Later releases may add values. */
typedef enum wc3loco_event_kind {
    WC3LOCO_EVENT_ARRIVED = 0,    /**< There, in range, or at its own place round a goal that others share or cover. */
    WC3LOCO_EVENT_FELL_SHORT = 1, /**< The goal cannot be reached. The unit went as near as it could. */
    WC3LOCO_EVENT_BLOCKED = 2,    /**< Other units shut the way. */
    WC3LOCO_EVENT_TIMED_OUT = 3,  /**< It gained no ground for rules.order_timeout, with no unit in its way. */
    WC3LOCO_EVENT_CANCELLED = 4,  /**< The host replaced the order, or made a call that drops it, such as a Stop. */
    WC3LOCO_EVENT_TARGET_LOST = 5 /**< The unit or obstacle that it went for was removed, hidden or disabled. */
} wc3loco_event_kind;

/** The name of a kind in lower case, such as "fell_short". Never null. */
const char *wc3loco_event_text(wc3loco_event_kind kind);

/** Every order ends with exactly one of these. */
typedef struct wc3loco_event {
    wc3loco_event_kind kind;
    wc3loco_unit_id unit; /**< Stale if the unit has been removed. */
    uint64_t user_data;   /**< The unit's. */
    uint64_t order_tag;   /**< The order's. */
} wc3loco_event;

/** The events of the last step, led by those that the host's calls caused before it. The list stays the same until the
 *  next step, load or trim, so the host can give orders while it reads them. */
typedef struct wc3loco_events {
    const wc3loco_event *items;
    size_t count;
} wc3loco_events;

/** Empty for a null world. */
wc3loco_events wc3loco_get_events(const wc3loco_world *world);

/** What the last step cost. None of it shapes a later result. */
typedef struct wc3loco_counters {
    int32_t work;          /**< Route work, at most rules.work_budget. The game's mover counts heap pops instead. */
    int32_t units_stepped; /**< Idle units are not visited. */
    int32_t units_waiting; /**< For a route, when the step ended. */
    int32_t routes;        /**< Given to units, by any means. */
    int32_t searches;      /**< Begun. */
    int32_t fields;        /**< Begun for groups. */
    int32_t detours;       /**< Local searches round other units. */
} wc3loco_counters;

/** Has only the common failures. */
wc3loco_status wc3loco_get_counters(const wc3loco_world *world, wc3loco_counters *counters);

#ifdef __cplusplus
}
#endif
#endif
