/* The public calls that add, change and describe decks. */
#include "world/world.h"

static const float ELEVATOR_LEVEL_HEIGHT = 128;
enum { ELEVATOR_LEVELS = 3 };

wc3loco_deck_def wc3loco_default_deck_def(void)
{
    return (wc3loco_deck_def){.texture = {.width = 4, .height = 4}, .enabled = true};
}

static wc3loco_status check_deck(const wc3loco_world *world, wc3loco_deck_id id)
{
    if (!world)
        return WC3LOCO_INVALID_ARGUMENT;
    return pool_has(&world->altitude.decks.stamps.ids, id.slot, id.generation) ? WC3LOCO_OK : WC3LOCO_STALE_ID;
}

wc3loco_status wc3loco_add_deck(wc3loco_world *world, const wc3loco_deck_def *def, wc3loco_deck_id *deck)
{
    if (!world || !def || !deck)
        return WC3LOCO_INVALID_ARGUMENT;
    return wc3loco__decks_add(&world->altitude.decks, &world->grid, &world->rules, def, deck);
}

wc3loco_status wc3loco_remove_deck(wc3loco_world *world, wc3loco_deck_id deck)
{
    TRY(check_deck(world, deck));
    wc3loco__decks_remove(&world->altitude.decks, &world->grid, deck.slot);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_set_deck_enabled(wc3loco_world *world, wc3loco_deck_id deck, bool enabled)
{
    TRY(check_deck(world, deck));
    wc3loco__decks_enable(&world->altitude.decks, &world->grid, deck.slot, enabled);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_set_deck_user_data(wc3loco_world *world, wc3loco_deck_id deck, uint64_t user_data)
{
    TRY(check_deck(world, deck));
    wc3loco__obstacles_set_user_data(&world->altitude.decks.stamps, deck.slot, user_data);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_set_deck_occluder_height(wc3loco_world *world, wc3loco_deck_id deck, float height)
{
    if (!valid_length(height))
        return WC3LOCO_INVALID_ARGUMENT;
    TRY(check_deck(world, deck));
    wc3loco__decks_set_occluder_height(&world->altitude.decks, world->terrain, deck.slot, height);
    return WC3LOCO_OK;
}

/* As in the game's script, a height that is no level reads as the first. */
static int32_t elevator_level(float occluder_height)
{
    const int32_t level = 1 + (int32_t)(occluder_height / ELEVATOR_LEVEL_HEIGHT);
    return valid_between(level, 1, ELEVATOR_LEVELS) ? level : 1;
}

wc3loco_status wc3loco_get_deck(const wc3loco_world *world, wc3loco_deck_id deck, wc3loco_deck_state *state)
{
    if (!state)
        return WC3LOCO_INVALID_ARGUMENT;
    TRY(check_deck(world, deck));
    const obstacle_record *laid = &world->altitude.decks.stamps.items[deck.slot];
    const deck_record *item = &world->altitude.decks.items[deck.slot];
    *state = (wc3loco_deck_state){.position = {laid->position.x, laid->position.y, item->z},
                                  .bounds = deck_bounds(laid),
                                  .elevator = item->elevator,
                                  .occluder_height = item->occluder_height,
                                  .level = elevator_level(item->occluder_height),
                                  .enabled = laid->enabled,
                                  .user_data = laid->user_data};
    return WC3LOCO_OK;
}

bool wc3loco_next_deck(const wc3loco_world *world, wc3loco_deck_id *deck)
{
    return world && deck && wc3loco__pool_next(&world->altitude.decks.stamps.ids, &deck->slot, &deck->generation);
}
