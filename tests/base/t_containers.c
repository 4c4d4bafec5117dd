/* Pools, slot sets, growing arrays and the sort. */
#include <stdlib.h>
#include <string.h>

#include "base/pool.h"
#include "base/sort.h"
#include "support/starve.h"

enum { SLOTS = 200 };

static const wc3loco_allocator MALLOC = {0};

static uint32_t take(pool *ids)
{
    assert_ok(wc3loco__pool_reserve(ids, &MALLOC, 1, SLOTS));
    return wc3loco__pool_take(ids);
}

static void assert_walk_visits(const pool *ids, const bool in_use[SLOTS])
{
    wc3loco_unit_id id = {0};
    for (uint32_t slot = 0; slot < SLOTS; slot++) {
        assert_int_equal(pool_in_use(ids, slot), in_use[slot]);
        if (!in_use[slot])
            continue;
        assert_true(wc3loco__pool_next(ids, &id.slot, &id.generation));
        assert_int_equal(id.slot, slot);
        assert_true(pool_has(ids, id.slot, id.generation));
    }
    assert_false(wc3loco__pool_next(ids, &id.slot, &id.generation));
}

TEST(a_pool_always_gives_its_lowest_free_slot)
{
    pool ids = {0};
    bool in_use[SLOTS] = {0};
    uint64_t seed = 1;
    for (int32_t i = 0; i < 2000; i++) {
        const uint32_t drawn = (uint32_t)random_below(&seed, SLOTS);
        if (in_use[drawn]) {
            wc3loco__pool_give_back(&ids, drawn);
            in_use[drawn] = false;
        } else {
            uint32_t lowest = 0;
            while (in_use[lowest])
                lowest++;
            assert_int_equal(take(&ids), lowest);
            in_use[lowest] = true;
        }
        assert_walk_visits(&ids, in_use);
    }
    wc3loco__pool_free(&ids, &MALLOC);
}

TEST(an_id_stays_stale_when_its_slot_is_taken_again)
{
    pool ids = {0};
    const uint32_t slot = take(&ids);
    const uint32_t generation = ids.generations[slot];
    assert_false(pool_has(&ids, 0, 0));
    wc3loco__pool_give_back(&ids, slot);
    assert_false(pool_has(&ids, slot, generation));
    assert_int_equal(take(&ids), slot);
    assert_false(pool_has(&ids, slot, generation));
    assert_false(pool_has(&ids, NO_SLOT, generation));
    wc3loco__pool_free(&ids, &MALLOC);
}

TEST(a_pool_counts_only_the_slots_in_use_against_its_limit)
{
    pool ids = {0};
    for (int32_t i = 0; i < SLOTS; i++)
        take(&ids);
    assert_int_equal(wc3loco__pool_reserve(&ids, &MALLOC, 1, SLOTS), WC3LOCO_LIMIT_EXCEEDED);
    wc3loco__pool_give_back(&ids, 5);
    assert_int_equal(wc3loco__pool_reserve(&ids, &MALLOC, UINT32_MAX, SLOTS), WC3LOCO_LIMIT_EXCEEDED);
    assert_int_equal(take(&ids), 5);
    wc3loco__pool_free(&ids, &MALLOC);
}

TEST(a_slot_set_is_walked_in_rising_order_across_its_words)
{
    const uint32_t members[] = {0, 63, 64, 191, 511};
    slot_set set = {0};
    assert_ok(slot_set_reserve(&set, &MALLOC, 512));
    for (size_t i = COUNT(members); i-- > 0;)
        slot_set_put(&set, members[i], true);
    size_t seen = 0;
    FOR_EACH_SLOT (slot, &set) {
        assert_int_equal(slot, members[seen++]);
        slot_set_put(&set, slot, false);
    }
    assert_int_equal(seen, COUNT(members));
    assert_int_equal(slot_set_next(&set, 0), NO_SLOT);
    assert_false(slot_set_has(&set, NO_SLOT));
    slot_set_free(&set, &MALLOC);
}

TEST(a_grown_array_keeps_its_items_and_zeroes_the_rest)
{
    ledger book = {0};
    const wc3loco_allocator allocator = ledger_allocator(&book);
    size_t *items = NULL;
    size_t capacity = 0;
    for (size_t count = 1; count <= SLOTS; count++) {
        for (famine tries = {.book = &book}; starve(&tries);)
            tries.status = RESERVE(&allocator, items, capacity, count);
        for (size_t i = 0; i < capacity; i++)
            assert_int_equal(items[i], i + 1 < count ? i + 1 : 0);
        items[count - 1] = count;
    }
    wc3loco__release(&allocator, items);
    assert_int_equal(book.blocks, 0);
}

TEST(a_size_that_overflows_gets_no_memory)
{
    assert_null(wc3loco__allocate(&MALLOC, SIZE_MAX / 8 + 2, 8));
}

static int compare_keys(const void *first, const void *second)
{
    const uint64_t a = *(const uint64_t *)first;
    const uint64_t b = *(const uint64_t *)second;
    return (a > b) - (a < b);
}

TEST(keys_sort_as_the_c_library_sorts_them)
{
    uint64_t seed = 2;
    for (size_t count = 0; count <= SLOTS; count++) {
        uint64_t keys[SLOTS] = {0};
        uint64_t expected[SLOTS];
        for (size_t i = 0; i < count; i++)
            keys[i] = random_bits(&seed) >> (count % 2 ? 60 : 0); /* Odd counts have many ties. */
        memcpy(expected, keys, sizeof keys);
        qsort(expected, count, sizeof *expected, compare_keys);
        wc3loco__sort_keys(keys, count);
        assert_memory_equal(keys, expected, sizeof keys);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_pool_always_gives_its_lowest_free_slot),
        RUN(an_id_stays_stale_when_its_slot_is_taken_again),
        RUN(a_pool_counts_only_the_slots_in_use_against_its_limit),
        RUN(a_slot_set_is_walked_in_rising_order_across_its_words),
        RUN(a_grown_array_keeps_its_items_and_zeroes_the_rest),
        RUN(a_size_that_overflows_gets_no_memory),
        RUN(keys_sort_as_the_c_library_sorts_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
