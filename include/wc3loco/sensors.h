/** Sensors: areas that report the units whose centres enter and leave them.
 *
 * For each sensor and unit the two alternate, and entering comes first. So a unit enters when it is added or shown
 * inside, or a sensor is added round it, and it leaves when it is removed or hidden. One that walks or is knocked right
 * across within a step does both. A jump counts only its two ends. Sensors change nothing that units do.
 */
#ifndef WC3LOCO_SENSORS_H
#define WC3LOCO_SENSORS_H

#include "wc3loco/base.h"

#ifdef __cplusplus
extern "C" {
#endif

#define WC3LOCO_MAX_SENSORS 65536 /**< In one world. */

/** As wc3loco_unit_id. */
typedef struct wc3loco_sensor_id {
    uint32_t slot, generation;
} wc3loco_sensor_id;

/** Start from wc3loco_default_sensor_def(). */
typedef struct wc3loco_sensor_def {
    wc3loco_area area;
    uint64_t user_data; /**< Comes back in crossings, as `sensor_user_data`. */
} wc3loco_sensor_def;

/** The point (0, 0). */
wc3loco_sensor_def wc3loco_default_sensor_def(void);

/** It reports from the next step on. Fails with WC3LOCO_LIMIT_EXCEEDED past WC3LOCO_MAX_SENSORS. */
wc3loco_status wc3loco_add_sensor(wc3loco_world *world, const wc3loco_sensor_def *def, wc3loco_sensor_id *sensor);

/** It reports nothing more, not even that its units leave. Never allocates. */
wc3loco_status wc3loco_remove_sensor(wc3loco_world *world, wc3loco_sensor_id sensor);

/** Has only the common failures. */
wc3loco_status wc3loco_get_sensor(const wc3loco_world *world, wc3loco_sensor_id sensor, wc3loco_sensor_def *def);

/** Moves *sensor on to the next one in the world; start from a zero id. False after the last. */
bool wc3loco_next_sensor(const wc3loco_world *world, wc3loco_sensor_id *sensor);

/** A unit entered a sensor, or left it. */
typedef struct wc3loco_crossing {
    wc3loco_sensor_id sensor;
    wc3loco_unit_id unit; /**< Stale if the unit has been removed. */
    uint64_t sensor_user_data, unit_user_data;
    bool entered;
} wc3loco_crossing;

/** The crossings of the last step and of the host's calls before it, by unit, then by sensor, then in time. Until the
 *  next step or snapshot load, only removing a sensor changes them. Fails with WC3LOCO_BUFFER_TOO_SMALL, which writes
 *  their start and gives the whole count. `crossings` may be null if `capacity` is 0. */
wc3loco_status wc3loco_get_crossings(wc3loco_world *world, wc3loco_crossing *crossings, size_t capacity, size_t *count);

#ifdef __cplusplus
}
#endif
#endif
