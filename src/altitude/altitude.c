#include "altitude/altitude.h"

#include "altitude/flyer_field.h"

wc3loco_status wc3loco__altitude_init(altitude *heights, const wc3loco_world_def *def)
{
    *heights = (altitude){.allocator = def->allocator,
                          .terrain = def->terrain,
                          .boats_stand_on_decks = def->rules.boats_stand_on_decks,
                          .deck_profiles_support = def->rules.deck_profiles_support,
                          .move_floor_applies = def->rules.move_floor_applies};
    return wc3loco__flyer_field_init(&heights->flyer_field, def);
}

void wc3loco__altitude_free(altitude *heights)
{
    wc3loco__decks_free(&heights->decks, &heights->allocator);
    wc3loco__release(&heights->allocator, heights->flyer_field.heights);
    wc3loco__release(&heights->allocator, heights->flights);
    slot_set_free(&heights->changing, &heights->allocator);
}

size_t wc3loco__altitude_deck_count(const altitude *heights)
{
    return heights->decks.stamps.ids.count;
}
