/* All that a world keeps about height: decks, the flyers' field, and each unit's fly height. */
#ifndef WC3LOCO_ALTITUDE_ALTITUDE_H
#define WC3LOCO_ALTITUDE_ALTITUDE_H

#include "base/memory.h"
#include "terrain/terrain.h"
#include "wc3loco/units.h"
#include "wc3loco/world.h"

typedef struct flight {
    float height, default_height;
} flight;

typedef struct altitude {
    wc3loco_allocator allocator;
    const wc3loco_terrain *terrain;
    flight *flights; /* By unit slot. */
    size_t flight_capacity;
} altitude;

/* On failure the struct can still be freed. */
wc3loco_status wc3loco__altitude_init(altitude *heights, const wc3loco_world_def *def);
void wc3loco__altitude_free(altitude *heights);
size_t wc3loco__altitude_deck_count(const altitude *heights);

wc3loco_status wc3loco__altitude_reserve_units(altitude *heights, size_t slots);
void wc3loco__altitude_add_unit(altitude *heights, uint32_t slot, const wc3loco_unit_def *def);
void wc3loco__altitude_remove_unit(altitude *heights, uint32_t slot);

/* Runs timed height changes. */
void wc3loco__altitude_step(altitude *heights, float seconds);

/* Reads the state's body and position, and fills its altitude and fly heights. */
void wc3loco__altitude_describe_unit(const altitude *heights, uint32_t slot, wc3loco_unit_state *state);

bool wc3loco__valid_model(const wc3loco_model *model);

#endif
