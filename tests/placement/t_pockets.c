/* The flood that measures a pocket, against a plain one. */
#include "placement/pockets.h"

#include "lanes.h"
#include "world/world.h"

enum { SIDE = 90 };

typedef struct flood {
    int32_t places;
    int32_t furthest; /* In rings from its start. */
} flood;

static flood plain_flood(wc3loco_world *world, wc3loco_body body, wc3loco_filter filter, cell from)
{
    static cell queue[SIDE * SIDE];
    bool seen[SIDE][SIDE] = {{false}};
    flood result = {.places = 1};
    queue[0] = from;
    seen[from.y][from.x] = true;
    for (int32_t i = 0; i < result.places; i++) {
        const cell at = queue[i];
        result.furthest = max_i32(result.furthest, ring_distance(from, at));
        const cell steps[] = {{at.x - 1, at.y}, {at.x + 1, at.y}, {at.x, at.y - 1}, {at.x, at.y + 1}};
        for (size_t j = 0; j < COUNT(steps); j++) {
            const cell to = steps[j];
            if (fits_at(world, body, filter, centre(to.x, to.y)) && !seen[to.y][to.x]) {
                seen[to.y][to.x] = true;
                queue[result.places++] = to;
            }
        }
    }
    return result;
}

static cell random_cell(uint64_t *seed)
{
    const int32_t x = random_below(seed, SIDE);
    return (cell){x, random_below(seed, SIDE)};
}

TEST(units_shut_a_body_in_only_when_they_do_so_nearby)
{
    uint64_t seed = 31;
    int32_t shut_in = 0;
    int32_t open = 0;
    for (int32_t round = 0; round < 40; round++, destroy_scenes(NULL)) {
        wc3loco_world *world = open_world(SIDE, SIDE, NULL);
        for (int32_t i = 100 + random_below(&seed, 1200); i > 0; i--) {
            const cell at = random_cell(&seed);
            if (i % 2)
                add_unit_at(world, SMALL, centre(at.x, at.y));
            else
                block_cells(world, at.x, at.y, at.x, at.y);
        }
        const wc3loco_body body = {WC3LOCO_MOVE_FOOT, 16 * (float)(round % 4)};
        space room;
        assert_ok(wc3loco__query_space(world, body, wc3loco_default_filter(), &room));
        assert_ok(wc3loco__prepare_regions(room.fit, &world->allocator));
        for (int32_t i = 0; i < 20; i++) {
            const cell from = random_cell(&seed);
            if (!space_has(&room, from))
                continue;
            const flood among_units = plain_flood(world, body, wc3loco_default_filter(), from);
            const flood alone = plain_flood(world, body, wc3loco_static_filter(), from);
            const int32_t places = wc3loco__places_in_reach(&room, from);
            if (among_units.furthest < 31)
                assert_int_equal(places, among_units.places);
            else /* Near the map's west edge the window reaches further east, and can still hold the whole pocket. */
                assert_true(places == alone.places || (among_units.furthest < 63 && places == among_units.places));
            shut_in += places < alone.places;
            open += among_units.furthest >= 63;
        }
    }
    assert_true(shut_in > 20 && open > 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(units_shut_a_body_in_only_when_they_do_so_nearby),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
