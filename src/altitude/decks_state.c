#include "altitude/decks_state.h"

#include "altitude/height_grid_state.h"
#include "base/result.h"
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
    const int32_t count = shape->pixels ? rect_area(shape->cells) : 1;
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

static wc3loco_status init_saved_deck(deck_slot *made, const grid *live, const wc3loco_rules *rules,
                                      const saved_deck *deck)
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
    return wc3loco__deck_init(made, live, rules, &def);
}

static bool same_record(const deck_record *a, const deck_record *b)
{
    const height_grid *x = &a->profile;
    const height_grid *y = &b->profile;
    return same_bits(a->z, b->z) && same_bits(a->occluder_height, b->occluder_height) && a->elevator == b->elevator &&
           x->columns == y->columns && x->rows == y->rows &&
           (!x->heights || memcmp(x->heights, y->heights, height_count(x) * sizeof(float)) == 0);
}

/* The rules shape a deck's stamp, so it is compared only once it is made. */
static bool is_there(const decks *all, const deck_slot *wanted)
{
    if (!has_generation(&all->stamps, &wanted->laid))
        return false;
    if (!holds_obstacle(&wanted->laid))
        return true;
    const wc3loco_obstacle_def def = wc3loco__def_of_obstacle(&wanted->laid.item);
    const wc3loco_obstacle_def present = wc3loco__def_of_obstacle(&all->stamps.items[wanted->laid.slot]);
    return wc3loco__same_obstacle_def(&def, &present) && same_record(&wanted->rest, &all->items[wanted->laid.slot]);
}

/* It takes the records, if it succeeds. */
static wc3loco_status displace(decks *all, grid *live, deck_slot *wanted)
{
    TRY(RESERVE(&live->allocator, all->displaced, all->displaced_capacity, all->displaced_count + 1));
    TRY(wc3loco__decks_exchange(all, live, wanted));
    all->displaced[all->displaced_count++] = *wanted;
    *wanted = (deck_slot){0};
    return WC3LOCO_OK;
}

static void read_decks(codec *io, decks *all, grid *live, const wc3loco_rules *rules)
{
    saved_slots saved = wc3loco__read_slots(io, &all->stamps);
    for (deck_slot wanted = {0}; codec_ok(io) && next_saved_slot(&saved, &wanted.laid);) {
        if (holds_obstacle(&wanted.laid)) {
            saved_deck deck = {0};
            code_deck(io, &deck, &live->allocator);
            if (codec_ok(io))
                wc3loco__codec_try(io, init_saved_deck(&wanted, live, rules, &deck));
            wc3loco__release(&live->allocator, deck.rest.profile.heights);
        }
        if (codec_ok(io) && !is_there(all, &wanted))
            wc3loco__codec_try(io, displace(all, live, &wanted));
        wc3loco__deck_free(&wanted, &live->allocator);
    }
}

void wc3loco__settle_decks(decks *all, grid *live, bool accepted)
{
    while (all->displaced_count > 0) {
        deck_slot *last = &all->displaced[--all->displaced_count];
        if (!accepted)
            (void)wc3loco__decks_exchange(all, live, last);
        wc3loco__deck_free(last, &live->allocator);
    }
    wc3loco__release(&live->allocator, all->displaced);
    all->displaced = NULL;
    all->displaced_capacity = 0;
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
