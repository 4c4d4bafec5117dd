/* The covered cells of bodies in a heap, against counts for each cell. */
#include "pathing/occupancy.h"
#include "support/test.h"

enum { MAP_SIDE = 12, BODIES = 14 };

static const wc3loco_allocator MALLOC = {0};

/* On few cells, which lie across the border of a bin or else across the map's edge. */
static void enter_anywhere(occupancy *units, uint32_t slot, int32_t first, uint64_t *seed)
{
    const int32_t x = first + random_below(seed, 2);
    const int32_t y = first + random_below(seed, 2);
    const int32_t side = 1 + random_below(seed, MAX_BODY_SIDE);
    wc3loco__occupancy_enter(units, slot, LAYER_AIR, side, (cell){x, y}, (stance)random_below(seed, STANCE_COUNT));
}

static int32_t bodies_on(const occupancy *units, uint32_t count, cell at, stance firmness)
{
    int32_t found = 0;
    for (const occupant *body = units->occupants; body < units->occupants + count; body++)
        found += body->stance >= firmness && rect_contains(occupant_cells(body), at);
    return found;
}

static void check_planes(const occupancy *units, uint32_t count)
{
    const occupancy_layer *layer = &units->layers[LAYER_AIR];
    int32_t shared = 0;
    for (int32_t i = 0; i < MAP_SIDE * MAP_SIDE; i++) {
        const cell at = {i % MAP_SIDE, i / MAP_SIDE};
        assert_int_equal(plane_contains(&layer->covered, at), bodies_on(units, count, at, STANCE_MOVING) > 0);
        assert_int_equal(plane_contains(&layer->standing, at), bodies_on(units, count, at, STANCE_STANDING) > 0);
        const bool is_shared = bodies_on(units, count, at, STANCE_MOVING) > 1;
        assert_int_equal(plane_contains(&layer->shared, at), is_shared);
        shared += is_shared;
    }
    assert_int_equal(layer->shared_count, shared);
}

TEST(a_body_that_leaves_a_heap_uncovers_only_what_it_alone_covered)
{
    uint64_t seed = 1;
    for (int32_t round = 0; round < 200; round++) {
        const int32_t first = round % 2 ? BIN_SIDE - 1 : -1;
        occupancy units;
        wc3loco__occupancy_init(&units, &(frame){.width = MAP_SIDE, .height = MAP_SIDE});
        assert_ok(wc3loco__occupancy_reserve_slots(&units, &MALLOC, BODIES));
        assert_ok(wc3loco__occupancy_reserve_layer(&units, &MALLOC, LAYER_AIR));
        for (uint32_t slot = 0; slot < BODIES; slot++)
            enter_anywhere(&units, slot, first, &seed);
        for (uint32_t count = BODIES; count > 0; count--) {
            const uint32_t moved = (uint32_t)random_below(&seed, (int32_t)count);
            wc3loco__occupancy_leave(&units, moved);
            enter_anywhere(&units, moved, first, &seed);
            wc3loco__occupancy_leave(&units, count - 1);
            check_planes(&units, count - 1);
        }
        wc3loco__occupancy_free(&units, &MALLOC);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_body_that_leaves_a_heap_uncovers_only_what_it_alone_covered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
