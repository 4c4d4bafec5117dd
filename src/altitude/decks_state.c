#include "altitude/decks_state.h"

#include "altitude/height_grid_state.h"
#include "pathing/obstacles_state.h"

typedef struct saved_deck {
    wc3loco_obstacle_def base;
    wc3loco_deck_opening opening;
    deck_record rest; /* Without its derived part. */
} saved_deck;

static void code_deck(codec *io, saved_deck *deck, const wc3loco_allocator *allocator)
{
    wc3loco__code_obstacle_def(io, &deck->base);
    CODE_KIND(io, wc3loco_deck_opening, deck->opening, WC3LOCO_OPENING_NOTHING);
    code_length(io, &deck->rest.z);
    code_length(io, &deck->rest.occluder_height);
    code_bool(io, &deck->rest.elevator);
    wc3loco__code_heights(io, &deck->rest.profile, allocator);
}

/* A choice that opens just the cells that this stamp does. */
static wc3loco_deck_opening opening_of(const stamp *shape)
{
    const int32_t count = shape->pixels ? rect_width(shape->cells) * rect_height(shape->cells) : 1;
    bool opens_any = false;
    bool opens_all = true;
    for (int32_t i = 0; i < count; i++) {
        const uint8_t pixel = shape->pixels ? shape->pixels[i] : shape->fill;
        opens_any = opens_any || (pixel & STAMP_OPENS);
        opens_all = opens_all && (pixel & (STAMP_OPENS | WC3LOCO_UNWALKABLE));
    }
    if (!opens_any)
        return WC3LOCO_OPENING_NOTHING;
    return opens_all ? WC3LOCO_OPENING_ALL : WC3LOCO_OPENING_BETWEEN_RAILS;
}

static wc3loco_status add_saved_deck(decks *all, grid *live, const wc3loco_rules *rules, const saved_deck *deck)
{
    const height_grid *profile = &deck->rest.profile;
    const wc3loco_deck_def def = {.position = {deck->base.position.x, deck->base.position.y, deck->rest.z},
                                  .texture = deck->base.texture,
                                  .opening = deck->opening,
                                  .profile = {profile->columns, profile->rows, profile->heights},
                                  .elevator = deck->rest.elevator,
                                  .occluder_height = deck->rest.occluder_height,
                                  .enabled = deck->base.enabled,
                                  .user_data = deck->base.user_data};
    return wc3loco__decks_add(all, live, rules, &def, &(wc3loco_deck_id){0});
}

static void read_decks(codec *io, decks *all, grid *live, const wc3loco_rules *rules)
{
    pool saved = {0};
    wc3loco__code_pool(io, &saved, &live->allocator, WC3LOCO_MAX_OBSTACLES);
    for (uint32_t slot = 0; slot < saved.used && codec_ok(io); slot++) {
        saved_deck deck = {.base = wc3loco__prepare_saved_slot(io, live, &all->stamps.ids, &saved, slot)};
        if (pool_in_use(&saved, slot))
            code_deck(io, &deck, &live->allocator);
        if (codec_ok(io))
            wc3loco__codec_try(io, add_saved_deck(all, live, rules, &deck));
        wc3loco__release(&live->allocator, deck.rest.profile.heights);
    }
    if (codec_ok(io))
        FOR_EACH_SLOT (slot, &saved.free_slots)
            wc3loco__decks_remove(all, live, slot);
    wc3loco__pool_free(&saved, &live->allocator);
}

void wc3loco__code_decks(codec *io, decks *all, grid *live, const wc3loco_rules *rules)
{
    if (io->mode == CODEC_HASHING) {
        code_u64(io, &all->stamps.hash);
        code_u64(io, &all->hash);
    } else if (is_reading(io)) {
        read_decks(io, all, live, rules);
    } else {
        wc3loco__code_pool(io, &all->stamps.ids, &live->allocator, WC3LOCO_MAX_OBSTACLES);
        for (uint32_t slot = 0; seek_in_use(&all->stamps.ids, &slot); slot++) {
            const obstacle_record *laid = &all->stamps.items[slot];
            saved_deck deck = {wc3loco__def_of_obstacle(laid), opening_of(&laid->shape), all->items[slot]};
            code_deck(io, &deck, &live->allocator);
        }
    }
}
