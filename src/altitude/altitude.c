#include "altitude/altitude.h"

void wc3loco__altitude_init(altitude *heights, const wc3loco_allocator *allocator, const wc3loco_terrain *terrain,
                            const wc3loco_rules *rules)
{
    *heights = (altitude){.allocator = *allocator, .terrain = terrain};
    wc3loco__altitude_take_rules(heights, rules);
}

void wc3loco__altitude_take_rules(altitude *heights, const wc3loco_rules *rules)
{
    heights->boats_stand_on_decks = rules->boats_stand_on_decks;
    heights->deck_profiles_support = rules->deck_profiles_support;
    heights->move_floor_applies = rules->move_floor_applies;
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
