/** The rules that a world plays by. */
#ifndef WC3LOCO_RULES_H
#define WC3LOCO_RULES_H

#include "wc3loco/base.h"

#ifdef __cplusplus
extern "C" {
#endif

#define WC3LOCO_MAX_TICK 0.25f        /**< Seconds. */
#define WC3LOCO_GAME_TICK 0.03f       /**< Seconds. */
#define WC3LOCO_MAX_RINGS 4096        /**< Of any ring search. */
#define WC3LOCO_MIN_WORK_BUDGET 80000 /**< See wc3loco_rules.work_budget. */
#define WC3LOCO_MAX_WORK_BUDGET 16777216

/** How units find their way. */
typedef enum wc3loco_planner {
    WC3LOCO_PLANNER_SHORTEST = 0, /**< The shortest route, pulled straight. */
    WC3LOCO_PLANNER_RETAIL = 1    /**< The game's fine search, from point to point of the shortest route. */
} wc3loco_planner;

/** What takes units through their orders. */
typedef enum wc3loco_mover {
    WC3LOCO_MOVER_SMOOTH = 0, /**< Ours. Bodies never overlap by walking, and crowds keep flowing. */
    /** Warcraft III's, to the bit where that has been measured, and with its faults: bodies can clip, crowds can lock,
     *  no order times out, and a repeated one starts again. It needs WC3LOCO_GAME_TICK, and has no use for the rules
     *  `planner`, `arrival_range`, `work_budget` and `order_timeout`. */
    WC3LOCO_MOVER_GAME = 1
} wc3loco_mover;

/** Start from a preset and change what you like. Comments give the default value, then the retail one if it differs. */
typedef struct wc3loco_rules {
    float tick; /**< Seconds a step, from 0.001 to WC3LOCO_MAX_TICK. 0.03. */

    bool boats_stand_on_decks;  /**< Else they pass under them, rails included. false; true. */
    bool deck_profiles_support; /**< A deck carries at its profile, not at its authored z. false; true. */
    bool decks_open_cells;      /**< A deck makes the terrain under it walkable. true; false. */
    bool flyers_follow_field;   /**< Flyers follow a smoothed height field, not the surface below. false; true. */
    bool fly_height_has_rate;   /**< wc3loco_set_unit_fly_height() obeys its rate. false; true. */
    bool move_floor_applies;    /**< A flyer's move_floor bounds its fly height from below. false; true. */
    bool flyers_block_flyers;   /**< Else they pass, and drift apart when idle. true; false. */

    int32_t relocation_rings;    /**< The reach of a placement. Like all ring limits, 0 to WC3LOCO_MAX_RINGS. 31. */
    int32_t stop_rings;          /**< The reach of the relocation that follows a Stop. 4. */
    int32_t mirror_first_rings;  /**< The reach of Mirror Image on the aim point's cliff level. 31. */
    int32_t mirror_second_rings; /**< The reach of Mirror Image back on the caster's level. 16. */
    float mirror_offset;         /**< From the caster to each aim point, 0 or more. 64; 128. */

    wc3loco_planner planner; /**< Shortest; retail. */
    float arrival_range;     /**< A move ends this near (0 or more) to its goal, without a snap; at 0, on the goal.
                                0; 15.68. */
    bool clamp_speed;        /**< Keep speeds inside the two limits below, or the unit's own. false; true. */
    float min_speed;         /**< World units a second, 0 or more. 150. */
    float max_speed;         /**< World units a second, 0 or more. It wins over min_speed. 400. */

    /** Route work for all units in one step, from WC3LOCO_MIN_WORK_BUDGET to WC3LOCO_MAX_WORK_BUDGET. One unit of work
     *  is about one scan of 64 cells, a few nanoseconds. 200,000. */
    int32_t work_budget;
    /** An order that gains no ground for this many seconds (0 or more) ends; 0 for never. A unit that queues or gives
     *  way shares the gains of those whom it waits for. 60. */
    float order_timeout;

    wc3loco_mover mover; /**< Smooth. */
    /** The game's mover takes its chance draws from these bits, lowest first, and starts again after 64. A unit that
     *  draws a 0 tries 7 times before it gives up, and with a 1 it tries 8 times. 0. */
    uint64_t retry_draws;
} wc3loco_rules;

/** The rules of the altitude and jumping contracts, with the real game's wherever those are silent. */
wc3loco_rules wc3loco_default_rules(void);

/** The real game's behaviour, as far as it has been measured. */
wc3loco_rules wc3loco_retail_rules(void);

/** Degrees to radians as the game converts them, which is often one bit short of the nearest float. A host that replays
 *  a script under the game's mover needs that bit. */
float wc3loco_game_radians(float degrees);

#ifdef __cplusplus
}
#endif
#endif
