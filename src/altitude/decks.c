#include "altitude/decks.h"

#include "base/hash.h"
#include "base/result.h"
#include "base/valid.h"

static wc3loco_status check_profile(const wc3loco_deck_profile *profile)
{
    if (!profile->heights)
        return WC3LOCO_OK;
    if (profile->column_count < 1 || profile->row_count < 1)
        return WC3LOCO_INVALID_ARGUMENT;
    if (max_i32(profile->column_count, profile->row_count) > WC3LOCO_MAX_TEXTURE_SIDE + 1)
        return WC3LOCO_LIMIT_EXCEEDED;
    return valid_heights(profile->heights, profile->column_count * profile->row_count) ? WC3LOCO_OK
                                                                                       : WC3LOCO_INVALID_ARGUMENT;
}

static wc3loco_status copy_profile(deck_record *deck, const wc3loco_allocator *allocator,
                                   const wc3loco_deck_profile *profile)
{
    deck->profile_peak = -INFINITY;
    if (!profile->heights)
        return WC3LOCO_OK;
    deck->profile = (height_grid){.columns = profile->column_count, .rows = profile->row_count};
    const size_t count = height_count(&deck->profile);
    deck->profile.heights = wc3loco__duplicate(allocator, profile->heights, count, sizeof(float));
    deck->profile_hash = XXH64(profile->heights, count * sizeof(float), (uint64_t)profile->column_count);
    for (size_t i = 0; i < count; i++)
        deck->profile_peak = max_f32(deck->profile_peak, profile->heights[i]);
    return deck->profile.heights ? WC3LOCO_OK : WC3LOCO_OUT_OF_MEMORY;
}

static void free_record(deck_record *deck, const wc3loco_allocator *allocator)
{
    wc3loco__release(allocator, deck->profile.heights);
    wc3loco__release(allocator, deck->links);
    *deck = (deck_record){0};
}

static deck_outline outline_of(const deck_record *deck, const obstacle_record *laid, wc3loco_deck_id id)
{
    return (deck_outline){.bounds = deck_bounds(laid),
                          .peak = max_f32(deck->z, deck->profile_peak) + deck_lift(deck),
                          .height = deck->z + deck_lift(deck),
                          .id = id,
                          .widening = deck->elevator ? 1 : 0,
                          .has_profile = deck->profile.heights != NULL};
}

static uint64_t hash_record(const deck_record *deck, uint32_t slot)
{
    const float fields[] = {(float)slot, deck->z, deck->occluder_height, (float)deck->elevator};
    return XXH64(fields, sizeof fields, deck->profile_hash);
}

/* A deck is withdrawn from the hash and the index before any change, and published after it. */
static void publish(decks *all, const wc3loco_terrain *terrain, uint32_t slot)
{
    const deck_record *deck = &all->items[slot];
    const wc3loco_deck_id id = {slot, all->stamps.ids.generations[slot]};
    const deck_outline outline = outline_of(deck, &all->stamps.items[slot], id);
    all->hash += hash_record(deck, slot);
    if (all->stamps.items[slot].enabled)
        wc3loco__deck_index_enter(&all->index, terrain, &outline, deck->links);
}

static void withdraw(decks *all, const wc3loco_terrain *terrain, uint32_t slot)
{
    all->hash -= hash_record(&all->items[slot], slot);
    if (all->stamps.items[slot].enabled)
        wc3loco__deck_index_leave(terrain, all->items[slot].links);
}

wc3loco_status wc3loco__deck_init(deck_slot *made, const grid *live, const wc3loco_rules *rules,
                                  const wc3loco_deck_def *def)
{
    if (!valid_point3(def->position) || !valid_length(def->occluder_height) ||
        (uint32_t)def->opening > WC3LOCO_OPENING_NOTHING)
        return WC3LOCO_INVALID_ARGUMENT;
    TRY(check_profile(&def->profile));
    const stamp_def shape = {.texture = def->texture,
                             .position = {def->position.x, def->position.y},
                             .quarter_turns = def->quarter_turns,
                             .red_stops_boats = rules->boats_stand_on_decks,
                             .opening = rules->decks_open_cells ? def->opening : WC3LOCO_OPENING_NOTHING};
    made->laid.item =
        (obstacle_record){.position = shape.position, .enabled = def->enabled, .user_data = def->user_data};
    made->rest =
        (deck_record){.z = def->position.z, .occluder_height = def->occluder_height, .elevator = def->elevator};
    TRY(copy_profile(&made->rest, &live->allocator, &def->profile));
    return wc3loco__stamp_init(&made->laid.item.shape, &live->allocator, &live->map, &shape);
}

void wc3loco__deck_free(deck_slot *held, const wc3loco_allocator *allocator)
{
    free_record(&held->rest, allocator);
    wc3loco__stamp_free(&held->laid.item.shape, allocator);
}

wc3loco_status wc3loco__decks_exchange(decks *all, grid *live, deck_slot *other)
{
    const uint32_t slot = other->laid.slot;
    TRY(RESERVE(&live->allocator, all->items, all->capacity, (size_t)slot + 1));
    if (holds_obstacle(&other->laid) && !other->rest.links) {
        const deck_outline outline = outline_of(&other->rest, &other->laid.item, (wc3loco_deck_id){0});
        TRY(wc3loco__deck_index_reserve(&all->index, &live->allocator, live->terrain, &outline, &other->rest.links));
    }
    if (pool_in_use(&all->stamps.ids, slot))
        withdraw(all, live->terrain, slot);
    const wc3loco_status status = wc3loco__obstacles_exchange(&all->stamps, live, &other->laid);
    if (status == WC3LOCO_OK) {
        const deck_record former = all->items[slot];
        all->items[slot] = other->rest;
        other->rest = former;
    }
    if (pool_in_use(&all->stamps.ids, slot))
        publish(all, live->terrain, slot);
    return status;
}

wc3loco_status wc3loco__decks_add(decks *all, grid *live, const wc3loco_rules *rules, const wc3loco_deck_def *def,
                                  wc3loco_deck_id *id)
{
    deck_slot added = {0};
    wc3loco_status status = wc3loco__deck_init(&added, live, rules, def);
    if (status == WC3LOCO_OK)
        status = wc3loco__obstacles_admit(&all->stamps, live, &added.laid);
    if (status == WC3LOCO_OK)
        status = wc3loco__decks_exchange(all, live, &added);
    if (status == WC3LOCO_OK)
        *id = (wc3loco_deck_id){added.laid.slot, all->stamps.ids.generations[added.laid.slot]};
    wc3loco__deck_free(&added, &live->allocator);
    return status;
}

void wc3loco__decks_remove(decks *all, grid *live, uint32_t slot)
{
    deck_slot removed = {.laid = vacated_slot(&all->stamps, slot)};
    (void)wc3loco__decks_exchange(all, live, &removed);
    wc3loco__deck_free(&removed, &live->allocator);
}

void wc3loco__decks_enable(decks *all, grid *live, uint32_t slot, bool enabled)
{
    withdraw(all, live->terrain, slot);
    wc3loco__obstacles_enable(&all->stamps, live, slot, enabled);
    publish(all, live->terrain, slot);
}

void wc3loco__decks_set_occluder_height(decks *all, const wc3loco_terrain *terrain, uint32_t slot, float height)
{
    withdraw(all, terrain, slot);
    all->items[slot].occluder_height = height;
    publish(all, terrain, slot);
}

void wc3loco__decks_free(decks *all, const wc3loco_allocator *allocator)
{
    for (size_t slot = 0; slot < all->capacity; slot++)
        free_record(&all->items[slot], allocator);
    wc3loco__release(allocator, all->items);
    wc3loco__deck_index_free(&all->index, allocator);
    wc3loco__obstacles_free(&all->stamps, allocator);
}
