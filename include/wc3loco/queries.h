/** What is where: the units, obstacles and decks in an area.
 *
 * No call here changes a later result, and each costs by what is near its area. A list is in the order of its ids'
 * slots. If it outgrows `capacity`, the call writes its start, gives the whole count, and fails with
 * WC3LOCO_BUFFER_TOO_SMALL. A buffer may be null if its capacity is 0.
 */
#ifndef WC3LOCO_QUERIES_H
#define WC3LOCO_QUERIES_H

#include "wc3loco/base.h"

#ifdef __cplusplus
extern "C" {
#endif

#define WC3LOCO_ALL_OWNERS 0xFFFFFFFFu

/** Which units a query finds. It never finds a hidden one. Start from wc3loco_default_unit_filter(). */
typedef struct wc3loco_unit_filter {
    uint32_t owners;        /**< Bit n stands for owner n. Default: WC3LOCO_ALL_OWNERS. */
    bool ground;            /**< Units that are not in the air, scenery included. Default: true. */
    bool air;               /**< Flyers that have not been pulled down. Default: true. */
    bool by_body;           /**< Measure to the circle of a unit's collision size, not to its centre. */
    bool only_misfits;      /**< Only units that stand where terrain, obstacles or the map's edge leave no room. */
    wc3loco_unit_id ignore; /**< A unit that does not count, or zero. */
} wc3loco_unit_filter;

/** Every unit, by its centre. */
wc3loco_unit_filter wc3loco_default_unit_filter(void);

/** The units in an area. */
wc3loco_status wc3loco_find_units(wc3loco_world *world, wc3loco_area area, wc3loco_unit_filter filter,
                                  wc3loco_unit_id *ids, size_t capacity, size_t *count);

/** Of the same units, the nearest to the area's rectangle, which for a circle is its centre; the lowest slot wins a
 *  tie. *unit is zero if there is none. */
wc3loco_status wc3loco_find_nearest_unit(wc3loco_world *world, wc3loco_area area, wc3loco_unit_filter filter,
                                         wc3loco_unit_id *unit);

/** The enabled obstacles that give one of `flags` to a cell that touches an area. With no flags, all those whose
 *  `bounds` touch it, enabled or not. */
wc3loco_status wc3loco_find_obstacles(wc3loco_world *world, wc3loco_area area, wc3loco_cell_flags flags,
                                      wc3loco_obstacle_id *ids, size_t capacity, size_t *count);

/** The decks whose `bounds` touch an area, enabled or not. */
wc3loco_status wc3loco_find_decks(wc3loco_world *world, wc3loco_area area, wc3loco_deck_id *ids, size_t capacity,
                                  size_t *count);

#ifdef __cplusplus
}
#endif
#endif
