/* The public calls that ask how high something is, and that change decks and fly heights. */
#include "altitude/ground_check.h"
#include "world/units.h"

const char *wc3loco_surface_text(wc3loco_surface surface)
{
    switch (surface) {
    case WC3LOCO_SURFACE_GROUND:
        return "ground";
    case WC3LOCO_SURFACE_WATER:
        return "water";
    case WC3LOCO_SURFACE_DECK:
        return "deck";
    }
    return "unknown";
}

wc3loco_status wc3loco_check_ground(const wc3loco_world *world, wc3loco_body body, wc3loco_vec2 point, float fly_height,
                                    wc3loco_altitude *result)
{
    if (!world || !result || !valid_body(body) || !valid_point(point) || !valid_length(fly_height))
        return WC3LOCO_INVALID_ARGUMENT;
    check_ground(&world->altitude, body, point, fly_height, 1, result);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_get_supports(const wc3loco_world *world, wc3loco_body body, const wc3loco_vec2 *points,
                                    size_t count, float *supports)
{
    if (!world || !valid_body(body) || (count > 0 && (!points || !supports)))
        return WC3LOCO_INVALID_ARGUMENT;
    return wc3loco__find_supports(&world->altitude, body, points, count, supports);
}

wc3loco_status wc3loco_get_location_z(const wc3loco_world *world, wc3loco_vec2 point, float *z)
{
    if (!world || !z || !valid_point(point))
        return WC3LOCO_INVALID_ARGUMENT;
    wc3loco_altitude top; /* Ground, water and decks all carry a hoverer. */
    check_surface(&world->altitude, (wc3loco_body){WC3LOCO_MOVE_HOVER, 0}, point, 0, &top);
    *z = top.support;
    return WC3LOCO_OK;
}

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

wc3loco_status wc3loco_set_unit_fly_height(wc3loco_world *world, wc3loco_unit_id unit, float height, float rate)
{
    if (!valid_length(height) || !valid_size(rate))
        return WC3LOCO_INVALID_ARGUMENT;
    wc3loco_unit_state state;
    TRY(wc3loco_get_unit(world, unit, &state));
    height_change change = {.from = state.fly_height, .to = height};
    if (world->rules.fly_height_has_rate && rate > 0)
        change.seconds = min_f32(fabsf(height - change.from) / rate, WC3LOCO_MAX_LENGTH);
    wc3loco__altitude_change_height(&world->altitude, unit.slot, change);
    return note_change(world, unit.slot, WC3LOCO_CHANGE_HEIGHT);
}

static bool flies(wc3loco_body body)
{
    return body.move_type == WC3LOCO_MOVE_FLY;
}

/* The fly height that keeps a unit at a z, now that it has another support. It never has to rise out of a cliff. */
static float descent_start(const wc3loco_world *world, wc3loco_unit_id unit, float z, float end_height)
{
    wc3loco_unit_state landed;
    wc3loco_get_unit(world, unit, &landed);
    return clamp_f32(z - landed.altitude.support, end_height, WC3LOCO_MAX_LENGTH);
}

static wc3loco_status change_form(wc3loco_world *world, wc3loco_unit_id unit, wc3loco_body body, height_change change)
{
    if (!valid_body(body) || !valid_length(change.to) || !valid_size(change.seconds))
        return WC3LOCO_INVALID_ARGUMENT;
    wc3loco_unit_state before;
    TRY(wc3loco_get_unit(world, unit, &before));
    if (flies(before.body) == flies(body))
        return WC3LOCO_OK;
    TRY(wc3loco_set_unit_body(world, unit, body));
    wc3loco__cancel_orders(world, unit.slot);
    change.from = flies(body) ? 0 : descent_start(world, unit, before.altitude.z, change.to);
    wc3loco__altitude_change_form(&world->altitude, unit.slot, change);
    return note_change(world, unit.slot, WC3LOCO_CHANGE_HEIGHT);
}

wc3loco_status wc3loco_take_off_unit(wc3loco_world *world, wc3loco_unit_id unit, wc3loco_body body, float height,
                                     float seconds)
{
    if (!flies(body))
        return WC3LOCO_INVALID_ARGUMENT;
    return change_form(world, unit, body, (height_change){.to = height, .seconds = seconds});
}

wc3loco_status wc3loco_land_unit(wc3loco_world *world, wc3loco_unit_id unit, wc3loco_body body, float height,
                                 float seconds)
{
    if (flies(body))
        return WC3LOCO_INVALID_ARGUMENT;
    return change_form(world, unit, body, (height_change){.to = height, .seconds = seconds});
}

wc3loco_status wc3loco_set_unit_grounded(wc3loco_world *world, wc3loco_unit_id unit, bool grounded, float seconds)
{
    if (!valid_size(seconds))
        return WC3LOCO_INVALID_ARGUMENT;
    wc3loco_unit_state state;
    TRY(wc3loco_get_unit(world, unit, &state));
    if (!flies(state.body) || state.grounded == grounded)
        return WC3LOCO_OK;
    passage shape = passage_of(unit_at(world, unit.slot));
    shape.grounded = grounded;
    TRY(wc3loco__reshape_unit(world, unit.slot, shape, false));
    const height_change change = {
        .from = state.fly_height, .to = grounded ? 0 : state.default_fly_height, .seconds = seconds};
    wc3loco__altitude_change_height(&world->altitude, unit.slot, change);
    return note_change(world, unit.slot, WC3LOCO_CHANGE_HEIGHT);
}
