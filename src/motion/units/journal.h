/* Which units have changed since the last step, and which that step changed. Walking and turning need no note: they
 * are found by comparing each busy unit with how it was last seen. */
#ifndef WC3LOCO_MOTION_UNITS_JOURNAL_H
#define WC3LOCO_MOTION_UNITS_JOURNAL_H

#include "base/slot_set.h"
#include "base/vector.h"
#include "wc3loco/changes.h"

/* Flags beside the public ones. */
enum {
    PUBLIC_CHANGES = 0xFF,
    WAS_VISIBLE = 0x100,
    IS_VISIBLE = 0x200,
    PUT_BY_HOST = 0x400,
    JUMPED_IN_STEP = 0x800,
    SENSOR_ADDED = 0x1000, /* Round it, so it is listed though it has not changed. */
    ALL_CHANGES = 0x1FFF
};

/* A unit's way from the end of one step to the end of the next. The first leg is a jump if the host put it there, and
 * else a knockback. The second is walked, and the third is a jump. */
enum { TRAIL_BEFORE, TRAIL_SET_OUT, TRAIL_STOPPED, TRAIL_AFTER, TRAIL_POINTS };

typedef struct journal_entry {
    wc3loco_change change;
    vec2 trail[TRAIL_POINTS];
} journal_entry;

/* A slot's unit as the last step left it, and the notes on it since. */
typedef struct last_seen {
    vec2 position;
    float facing;
    wc3loco_change_flags flags;
    vec2 set_out, stopped;
} last_seen;

/* A slot's unit that the last step knew, and that has been removed since. */
typedef struct departure {
    uint64_t user_data;
    vec2 position;
    uint32_t generation;
    bool was_visible;
} departure;

/* A zeroed struct is empty. */
typedef struct journal {
    last_seen *sightings; /* By slot. */
    departure *departures;
    size_t sighting_capacity, departure_capacity;
    slot_set noted, departed;
    bool in_step;
    journal_entry *entries; /* Of the last step, by slot. */
    size_t entry_count, entry_capacity;
} journal;

static inline void journal_note(journal *log, uint32_t slot, wc3loco_change_flags flags)
{
    log->sightings[slot].flags |= flags;
    slot_set_put(&log->noted, slot, true);
}

static inline void journal_note_jump(journal *log, uint32_t slot, vec2 from, vec2 to)
{
    last_seen *seen = &log->sightings[slot];
    if (vec_equal(from, to))
        return;
    if (!log->in_step)
        seen->set_out = to;
    else if (!(seen->flags & JUMPED_IN_STEP))
        seen->stopped = from;
    journal_note(log, slot, log->in_step ? JUMPED_IN_STEP : PUT_BY_HOST);
}

static inline last_seen first_sighting(vec2 position, float facing, wc3loco_change_flags flags)
{
    return (last_seen){.position = position, .facing = facing, .flags = flags, .set_out = position};
}

#endif
