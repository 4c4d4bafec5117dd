/* Bit planes against an array of booleans. */
#include "base/bitplane.h"
#include "support/test.h"

enum { LONGEST = 130 };

static const wc3loco_allocator MALLOC = {0};
static const cell SIZES[] = {{1, 1}, {63, 65}, {64, 64}, {LONGEST, 7}, {7, LONGEST}};

typedef struct twins {
    bitplane plane;
    bool cells[LONGEST][LONGEST];
    uint64_t seed;
} twins;

static bool plain_get(const twins *both, int32_t x, int32_t y)
{
    return x >= 0 && x < both->plane.width && y >= 0 && y < both->plane.height && both->cells[y][x];
}

static void change_a_run(twins *both)
{
    const int32_t x = random_below(&both->seed, both->plane.width);
    const int32_t y = random_below(&both->seed, both->plane.height);
    const uint64_t bits = random_bits(&both->seed) & low_bits(both->plane.width - x);
    const bool sets = random_below(&both->seed, 3) > 0;
    (sets ? plane_set : plane_clear)(&both->plane, x, y, bits);
    for (int32_t i = 0; i < WORD_BITS; i++)
        if (bits >> i & 1)
            both->cells[y][x + i] = sets;
}

static void for_each_size(void (*check)(twins *))
{
    for (size_t i = 0; i < COUNT(SIZES); i++) {
        twins both = {.seed = i};
        assert_ok(wc3loco__plane_init(&both.plane, &MALLOC, SIZES[i].x, SIZES[i].y));
        for (int32_t change = 0; change < 600; change++)
            change_a_run(&both);
        check(&both);
        wc3loco__plane_free(&both.plane, &MALLOC);
    }
}

static void check_reads(twins *both)
{
    for (int32_t y = -PLANE_MARGIN; y < both->plane.height + PLANE_MARGIN; y++) {
        uint64_t expected = 0;
        for (int32_t x = both->plane.width + PLANE_MARGIN - 1; x >= -PLANE_MARGIN; x--) {
            expected = expected << 1 | plain_get(both, x, y);
            assert_int_equal(plane_get(&both->plane, x, y), expected & 1);
            assert_int_equal(plane_contains(&both->plane, (cell){x, y}), expected & 1);
            assert_int_equal(plane_read(&both->plane, x, y), expected);
            assert_int_equal(plane_peek(&both->plane, x, y) & low_bits(PEEK_CELLS), expected & low_bits(PEEK_CELLS));
        }
    }
    assert_false(plane_contains(&both->plane, (cell){INT32_MIN, 0}));
    assert_false(plane_contains(&both->plane, (cell){0, INT32_MAX}));
}

TEST(every_read_gives_what_was_written_and_zeros_in_the_margin)
{
    for_each_size(check_reads);
}

static void check_rectangles(twins *both)
{
    for (int32_t i = 0; i < 2000; i++) {
        const int32_t west = random_below(&both->seed, both->plane.width + 8) - 4;
        const int32_t south = random_below(&both->seed, both->plane.height + 8) - 4;
        const cell_rect cells = rect_centred((cell){west, south}, 1 + i % (i % 2 ? PEEK_CELLS : 5), 1 + i % 4);
        int32_t set = 0;
        for (int32_t y = cells.min.y; y <= cells.max.y; y++)
            for (int32_t x = cells.min.x; x <= cells.max.x; x++)
                set += plain_get(both, x, y);
        assert_int_equal(plane_is_all(&both->plane, cells, true), set == rect_width(cells) * rect_height(cells));
        assert_int_equal(plane_is_all(&both->plane, cells, false), set == 0);
    }
}

TEST(a_rectangle_is_all_one_value_when_each_of_its_cells_is)
{
    for_each_size(check_rectangles);
}

static void check_transpose(twins *both)
{
    bitplane turned;
    assert_ok(wc3loco__plane_init(&turned, &MALLOC, both->plane.height, both->plane.width));
    wc3loco__plane_transpose(&both->plane, &turned);
    for (int32_t row = -PLANE_MARGIN; row < turned.height + PLANE_MARGIN; row++)
        for (int32_t column = -PLANE_MARGIN; column < turned.width + PLANE_MARGIN; column++)
            assert_int_equal(plane_get(&turned, column, row), plain_get(both, row, column));
    wc3loco__plane_free(&turned, &MALLOC);
}

TEST(a_transpose_swaps_rows_and_columns_and_leaves_the_margin_empty)
{
    for_each_size(check_transpose);
}

TEST(a_seed_fills_its_whole_run_and_no_other)
{
    uint64_t seed = 1;
    for (int32_t i = 0; i < 2000; i++) {
        uint64_t open = 0;
        uint64_t seeds = UINT64_MAX;
        for (int32_t draw = 0; draw <= i % 8; draw++) {
            open |= random_bits(&seed);
            seeds &= random_bits(&seed);
        }
        uint64_t expected = seeds & open;
        for (int32_t step = 0; step < WORD_BITS; step++)
            expected |= (expected << 1 | expected >> 1) & open;
        assert_int_equal(runs_holding(seeds, open), expected);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(every_read_gives_what_was_written_and_zeros_in_the_margin),
        RUN(a_rectangle_is_all_one_value_when_each_of_its_cells_is),
        RUN(a_transpose_swaps_rows_and_columns_and_leaves_the_margin_empty),
        RUN(a_seed_fills_its_whole_run_and_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
