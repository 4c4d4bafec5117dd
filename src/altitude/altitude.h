/* All that a world keeps about height: decks, the flyers' field, and each unit's fly height. */
#ifndef WC3LOCO_ALTITUDE_ALTITUDE_H
#define WC3LOCO_ALTITUDE_ALTITUDE_H

#include "altitude/decks.h"
#include "wc3loco/units.h"
#include "wc3loco/world.h"

/* A change of fly height at an even pace. */
typedef struct height_change {
    float from, to, seconds;
    uint64_t steps; /* Taken so far. A sum of seconds would drift. */
} height_change;

typedef struct flight {
    float height, default_height;
    float greatest_height; /* At this height a flyer follows the field fully; lower down, the surface more and more. */
    float floor;
    height_change change; /* All zero unless the unit is in `changing`. */
} flight;

typedef struct altitude {
    wc3loco_allocator allocator;
    const wc3loco_terrain *terrain;
    bool boats_stand_on_decks, deck_profiles_support, move_floor_applies;
    decks decks;
    height_grid flyer_field; /* Empty unless flyers follow one. */
    flight *flights;         /* By unit slot. */
    size_t flight_capacity;
    slot_set changing;
} altitude;

/* It allocates nothing, and leaves the flyers' field empty. */
void wc3loco__altitude_init(altitude *heights, const wc3loco_allocator *allocator, const wc3loco_terrain *terrain,
                            const wc3loco_rules *rules);
void wc3loco__altitude_take_rules(altitude *heights, const wc3loco_rules *rules);
void wc3loco__altitude_free(altitude *heights);
size_t wc3loco__altitude_deck_count(const altitude *heights);

wc3loco_status wc3loco__altitude_reserve_units(altitude *heights, size_t slots);
void wc3loco__altitude_add_unit(altitude *heights, uint32_t slot, const wc3loco_unit_def *def);
void wc3loco__altitude_remove_unit(altitude *heights, uint32_t slot);

/* Replaces any timed change. With no seconds it acts at once. */
void wc3loco__altitude_change_height(altitude *heights, uint32_t slot, height_change change);

/* As above, for a unit that has become another type: the new height is also its default. */
void wc3loco__altitude_change_form(altitude *heights, uint32_t slot, height_change change);

/* Runs timed height changes. */
void wc3loco__altitude_step(altitude *heights, float seconds);

/* Reads the state's body and position, and fills its altitude and fly heights. */
void wc3loco__altitude_describe_unit(const altitude *heights, uint32_t slot, wc3loco_unit_state *state);

bool wc3loco__valid_model(const wc3loco_model *model);

#endif
