/* Sensors. They keep no lists and cost a step nothing: their crossings are read off the units' journal when a host
 * asks. */
#ifndef WC3LOCO_WORLD_SENSORS_H
#define WC3LOCO_WORLD_SENSORS_H

#include "base/codec.h"
#include "base/rect_index.h"
#include "base/slot_sorter.h"
#include "motion/units/journal.h"
#include "wc3loco/sensors.h"

typedef struct sensor_record {
    wc3loco_sensor_def def;
    uint64_t added_at; /* The steps taken before it was. */
} sensor_record;

/* A zeroed struct is empty. */
typedef struct sensors {
    pool ids;
    sensor_record *items;
    size_t capacity;
    rect_index index;
} sensors;

/* The def must be valid. */
wc3loco_status wc3loco__sensors_add(sensors *all, const wc3loco_allocator *allocator, const frame *map,
                                    sensor_record item, wc3loco_sensor_id *id);
void wc3loco__sensors_remove(sensors *all, const frame *map, uint32_t slot);
void wc3loco__sensors_free(sensors *all, const wc3loco_allocator *allocator);
void wc3loco__code_sensors(codec *io, sensors *all, const wc3loco_allocator *allocator, const frame *map);

/* A host's buffer. `count` goes on past its end. */
typedef struct crossing_list {
    wc3loco_crossing *items;
    size_t capacity, count;
} crossing_list;

/* Adds one unit's crossings in the step that made `steps`. `near` is empty, and has room for the sensors. */
void wc3loco__list_crossings(const sensors *all, const frame *map, const journal_entry *entry, uint64_t steps,
                             slot_sorter *near, crossing_list *list);

#endif
