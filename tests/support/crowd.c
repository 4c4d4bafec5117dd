#include "support/crowd.h"

#include <stdlib.h>
#include <string.h>

#include "support/shared.h"
#include "support/test.h"

enum { MAX_MEMBERS = 4096 };

crowd *crowd_in(wc3loco_world *world)
{
    static crowd all;
    static crowd_member members[MAX_MEMBERS];
    static wc3loco_unit_id ids[MAX_MEMBERS];
    free(all.covered_at);
    wc3loco_world_info info;
    assert_ok(wc3loco_get_world_info(world, &info));
    all = (crowd){.world = world, .rules = info.rules, .members = members, .ids = ids};
    assert_ok(wc3loco_get_terrain_info(info.terrain, &all.map));
    all.covered_at = calloc(2 * (size_t)all.map.width * (size_t)all.map.height, sizeof *all.covered_at);
    assert_non_null(all.covered_at);
    return &all;
}

int crowd_add_def(crowd *all, wc3loco_unit_def def)
{
    assert_true(all->count < MAX_MEMBERS);
    def.user_data = (uint64_t)all->count;
    assert_ok(wc3loco_add_unit(all->world, &def, &all->ids[all->count]));
    all->members[all->count] = (crowd_member){.id = all->ids[all->count], .outcome = NO_OUTCOME};
    crowd_refresh(all, all->count);
    return all->count++;
}

int crowd_add(crowd *all, wc3loco_body body, wc3loco_vec2 position, float speed)
{
    wc3loco_unit_def def = wc3loco_default_unit_def();
    def.body = body;
    def.position = position;
    def.gait.speed = speed;
    return crowd_add_def(all, def);
}

void crowd_refresh(crowd *all, int index)
{
    all->members[index].state = unit_state(all->world, all->ids[index]);
}

static void note_order(crowd *all, int index)
{
    all->members[index].open_orders++;
    all->members[index].outcome = NO_OUTCOME;
    all->open_orders++;
}

void crowd_order(crowd *all, int index, wc3loco_order order)
{
    assert_ok(wc3loco_order_unit(all->world, all->ids[index], order));
    note_order(all, index);
}

void crowd_order_group(crowd *all, int first, int count, wc3loco_order order)
{
    assert_ok(wc3loco_order_group(all->world, all->ids + first, (size_t)count, order));
    for (int i = first; i < first + count; i++)
        note_order(all, i);
}

/* It works out the square and reads the cells' flags itself, so that it does not rest on the planes that it checks. */
static void check_cells(crowd *all, int index)
{
    const wc3loco_unit_state *state = &all->members[index].state;
    const bool flies = state->body.move_type == WC3LOCO_MOVE_FLY;
    const bool collides = !state->ignores_units && (!flies || all->rules.flyers_block_flyers);
    const int side = (int)fminf(state->body.collision_size / 16 + 1, 4);
    const int west = (int)floor(((double)state->position.x - all->map.origin.x) / 32) - side / 2;
    const int south = (int)floor(((double)state->position.y - all->map.origin.y) / 32) - side / 2;
    for (int i = 0; i < side * side; i++) {
        const int x = west + i % side;
        const int y = south + i / side;
        const wc3loco_vec2 point = xy(all->map.origin.x + centre(x, y).x, all->map.origin.y + centre(x, y).y);
        wc3loco_cell_flags flags = 0;
        wc3loco_get_cell_flags(all->world, (wc3loco_filter){.terrain = true, .obstacles = true}, point, &flags);
        if (flags & wc3loco_blocking_flags(state->body.move_type))
            fail_msg("tick %u: unit %d covers the blocked cell (%d, %d)", all->ticks, index, x, y);
        uint32_t *covered_at = &all->covered_at[(flies * all->map.height + y) * all->map.width + x];
        if (collides && *covered_at == all->ticks)
            fail_msg("tick %u: unit %d shares cell (%d, %d)", all->ticks, index, x, y);
        *covered_at = collides ? all->ticks : *covered_at;
    }
}

static void check_member(crowd *all, int index)
{
    crowd_member *member = &all->members[index];
    const wc3loco_unit_state before = member->state;
    crowd_refresh(all, index);
    const wc3loco_unit_state *state = &member->state;
    const float moved = hypotf(state->position.x - before.position.x, state->position.y - before.position.y);
    member->walked += moved;
    const bool may_drift = state->body.move_type == WC3LOCO_MOVE_FLY && !all->rules.flyers_block_flyers;
    const float most = before.has_order || member->open_orders > 0 || member->ended_at == all->seconds
                           ? fmaxf(before.speed, state->speed) * all->rules.tick + 0.01f
                           : 0;
    if (!may_drift && !(moved <= most))
        fail_msg("tick %u: unit %d moved %g, not at most %g", all->ticks, index, moved, most);
    if (member->open_orders != (int)(state->has_order + state->queued_orders))
        fail_msg("tick %u: unit %d has %d orders without an event", all->ticks, index, member->open_orders);
    if (!member->exempt)
        check_cells(all, index);
}

static void read_events(crowd *all)
{
    const wc3loco_events events = wc3loco_get_events(all->world);
    for (size_t i = 0; i < events.count; i++) {
        crowd_member *member = &all->members[events.items[i].user_data];
        member->open_orders--;
        member->outcome = (int)events.items[i].kind;
        member->ended_at = all->seconds;
        all->open_orders--;
        all->arrivals += events.items[i].kind == WC3LOCO_EVENT_ARRIVED;
    }
}

void crowd_step(crowd *all)
{
    assert_ok(wc3loco_step(all->world));
    all->seconds = (float)++all->ticks * all->rules.tick;
    assert_ok(wc3loco_get_counters(all->world, &all->last));
    assert_in_range(all->last.work, 0, all->rules.work_budget);
    all->total.routes += all->last.routes;
    all->total.searches += all->last.searches;
    all->total.fields += all->last.fields;
    all->total.detours += all->last.detours;
    read_events(all);
    for (int i = 0; i < all->count; i++)
        check_member(all, i);
}

void crowd_wait(crowd *all, float seconds)
{
    for (const float end = all->seconds + seconds; all->seconds < end;)
        crowd_step(all);
}

bool crowd_finish(crowd *all, float seconds)
{
    for (const float end = all->seconds + seconds; all->open_orders > 0 && all->seconds < end;)
        crowd_step(all);
    return all->open_orders == 0;
}

int crowd_count_outcome(const crowd *all, wc3loco_event_kind kind)
{
    int count = 0;
    for (int i = 0; i < all->count; i++)
        count += all->members[i].outcome == (int)kind;
    return count;
}

void crowd_assert_still(crowd *all)
{
    for (int i = 0; i < all->count; i++) {
        const wc3loco_unit_state before = all->members[i].state;
        crowd_step(all);
        crowd_step(all);
        const wc3loco_unit_state *after = &all->members[i].state;
        assert_true(before.position.x == after->position.x && before.position.y == after->position.y &&
                    before.facing == after->facing);
        assert_int_equal(all->last.units_stepped, 0);
    }
}

wc3loco_world *benchmark_world(const char *name, const wc3loco_rules *rules)
{
    enum { SIDE = 512, HEADER_LINES = 4 };
    static uint8_t cells[SIDE * SIDE];
    FILE *file = fopen(shared_path("movingai/%s.map", name), "r");
    char line[SIDE + 4];
    for (int row = -HEADER_LINES; row < SIDE; row++) {
        assert_non_null(fgets(line, sizeof line, file));
        for (int x = 0; row >= 0 && x < SIDE; x++)
            cells[row * SIDE + x] = strchr(".GS", line[x]) ? 0 : WC3LOCO_UNWALKABLE;
    }
    (void)fclose(file);
    wc3loco_terrain_def def = wc3loco_default_terrain_def();
    def.width = def.height = SIDE;
    def.cells = cells;
    return world_from_terrain(&def, rules);
}

wc3loco_vec2 random_place(const crowd *all, uint64_t *seed, wc3loco_body body, const wc3loco_vec2 *reached_from)
{
    for (;;) {
        const int32_t x = random_below(seed, all->map.width);
        const int32_t y = random_below(seed, all->map.height);
        const wc3loco_vec2 point = xy(all->map.origin.x + centre(x, y).x, all->map.origin.y + centre(x, y).y);
        bool good = false;
        if (reached_from)
            assert_ok(wc3loco_test_reachable(all->world, body, *reached_from, point, &good));
        else
            assert_ok(wc3loco_test_point(all->world, body, wc3loco_default_filter(), point, &good));
        if (good)
            return point;
    }
}
