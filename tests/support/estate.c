#include "support/estate.h"

#include "support/test.h"

wc3loco_vec2 estate_point(estate *land)
{
    const int32_t x = random_below(&land->seed, land->width * 4 + 8) - 4;
    return xy((float)x * 8, (float)(random_below(&land->seed, land->height * 4 + 8) - 4) * 8);
}

/* Farms, walls, buildings with a walkable border, and ragged shapes. */
wc3loco_obstacle_def estate_draw_obstacle(estate *land, holding *drawn)
{
    const int32_t kind = random_below(&land->seed, 10);
    drawn->width = 1 + random_below(&land->seed, kind == 0 ? MAX_HOLDING_SIDE : 6);
    drawn->height = 1 + random_below(&land->seed, kind == 1 ? MAX_HOLDING_SIDE : 6);
    const wc3loco_cell_flags solid = random_below(&land->seed, 4) ? 0x0E : 0x0A;
    for (int32_t i = 0; i < drawn->width * drawn->height; i++) {
        const spot at = {i % drawn->width, i / drawn->width};
        const bool on_border = at.x == 0 || at.y == 0 || at.x == drawn->width - 1 || at.y == drawn->height - 1;
        drawn->cells[i] = kind == 2 && on_border ? WC3LOCO_UNBUILDABLE : solid;
        if (kind == 3 && random_below(&land->seed, 2))
            drawn->cells[i] = 0;
    }
    wc3loco_obstacle_def def = wc3loco_default_obstacle_def();
    def.position = estate_point(land);
    def.texture = (wc3loco_texture){drawn->width, drawn->height, drawn->cells, 0};
    def.enabled = drawn->enabled = random_below(&land->seed, 16) > 0;
    def.break_cost = drawn->break_cost = random_below(&land->seed, 8) ? random_between(&land->seed, 20, 900) : 0;
    drawn->corner = (spot){(int32_t)floorf(def.position.x / 32) - drawn->width / 2,
                           (int32_t)floorf(def.position.y / 32) - drawn->height / 2};
    return def;
}

bool holding_blocks(const estate *land, const holding *held, spot at)
{
    const int32_t side = (int32_t)land->body.collision_size / 16 + 1;
    const wc3loco_cell_flags stopping =
        land->body.move_type == WC3LOCO_MOVE_FLY ? WC3LOCO_UNFLYABLE : WC3LOCO_UNWALKABLE;
    for (int32_t i = 0; held->enabled && i < side * side; i++)
        if (holding_flags(held, (spot){at.x - side / 2 + i % side, at.y - side / 2 + i / side}) & stopping)
            return true;
    return false;
}

static void add_cliffs_and_decks(estate *land)
{
    for (int32_t i = random_below(&land->seed, 8); i > 0; i--) {
        const int32_t x = random_below(&land->seed, land->width);
        const int32_t y = random_below(&land->seed, land->height);
        const int32_t length = random_below(&land->seed, 40);
        const int32_t east = x + (i % 2 ? length : 2);
        const int32_t north = y + (i % 2 ? 2 : length);
        forbid_cells(land->world, x, y, east < land->width ? east : land->width - 1,
                     north < land->height ? north : land->height - 1, 0xCE);
        wc3loco_deck_def deck = wc3loco_default_deck_def();
        const wc3loco_vec2 at = estate_point(land);
        deck.position = (wc3loco_vec3){at.x, at.y, 10};
        deck.texture = (wc3loco_texture){.width = 3 + i, .height = 6, .fill = i == 3 ? WC3LOCO_UNWALKABLE : 0};
        deck.opening = WC3LOCO_OPENING_ALL;
        assert_ok(wc3loco_add_deck(land->world, &deck, &(wc3loco_deck_id){0}));
    }
}

static void change_one(estate *land)
{
    holding *held = &land->holdings[random_below(&land->seed, land->holding_count)];
    const int32_t kind = random_below(&land->seed, 3);
    if (kind == 0) {
        assert_ok(wc3loco_remove_obstacle(land->world, held->id));
        *held = land->holdings[--land->holding_count];
    } else if (kind == 1) {
        held->enabled = !held->enabled;
        assert_ok(wc3loco_set_obstacle_enabled(land->world, held->id, held->enabled));
    } else {
        held->break_cost = held->break_cost > 400 ? 0 : held->break_cost + 100;
        assert_ok(wc3loco_set_obstacle_break_cost(land->world, held->id, held->break_cost));
    }
}

estate *estate_open(int32_t number, int32_t gates)
{
    static const wc3loco_move_type TYPES[] = {WC3LOCO_MOVE_FOOT, WC3LOCO_MOVE_FLY, WC3LOCO_MOVE_FOOT,
                                              WC3LOCO_MOVE_FLOAT, WC3LOCO_MOVE_AMPH};
    estate *land = must_allocate(1, sizeof *land);
    land->seed = (uint64_t)number;
    land->body = (wc3loco_body){TYPES[number % 5], (float)(number % 4) * 16};
    land->width = 12 + random_below(&land->seed, 60);
    land->height = 12 + random_below(&land->seed, 60);
    land->world = open_world(land->width, land->height, NULL);
    add_cliffs_and_decks(land);
    /* So that the planes of a breach have to follow what comes next. */
    wc3loco_breach_def early = wc3loco_default_breach_def();
    early.body = land->body;
    if (number % 2)
        (void)wc3loco_find_breach(land->world, &early, NULL, 0, &(wc3loco_breach){0});
    const int32_t most = land->width * land->height / 20;
    for (int32_t i = random_below(&land->seed, most < MAX_HOLDINGS ? most : MAX_HOLDINGS); i >= 0; i--) {
        holding *held = &land->holdings[land->holding_count++];
        const wc3loco_obstacle_def def = estate_draw_obstacle(land, held);
        assert_ok(wc3loco_add_obstacle(land->world, &def, &held->id));
        if (i % 5 == 4)
            change_one(land);
    }
    for (int32_t i = 0; i < gates; i++) {
        wc3loco_gate_def gate = wc3loco_default_gate_def();
        gate.area.min = estate_point(land);
        gate.area.max = xy(gate.area.min.x + 100, gate.area.min.y + 100);
        gate.destination = estate_point(land);
        assert_ok(wc3loco_add_gate(land->world, &gate, &(wc3loco_gate_id){0}));
    }
    return land;
}
