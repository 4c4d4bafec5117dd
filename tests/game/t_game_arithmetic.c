/* The game's arithmetic, against its definitions and against libm. */
#include "base/game_arithmetic.h"
#include "support/test.h"

static const double HALF_TURN = 3.14159265358979323846;

static const game_tables *tables(void)
{
    static game_tables made;
    if (made.sine[1] == 0)
        wc3loco__make_game_tables(&made);
    return &made;
}

static float any_single(uint64_t *seed)
{
    const float significand = random_between(seed, -2, 2);
    return ldexpf(significand, random_below(seed, 30) - 15);
}

static float towards_zero(double exact)
{
    const float nearest = (float)exact;
    return fabsf(nearest) > fabs(exact) ? nextafterf(nearest, 0) : nearest;
}

TEST(the_tables_are_those_that_libm_gives_for_their_formulas)
{
    for (int i = 0; i <= 1024; i++) {
        assert_int_equal(tables()->sine[i], fmin(INT32_MAX, floor(0x1p31 * sin(i * HALF_TURN / 2048))));
        assert_int_equal(tables()->arc_cosine[i], floor(0x1p29 * acos(i / 1024.0)));
    }
    for (int i = 0; i <= GAME_STEEP_STEPS; i++) {
        const double last_depths[] = {0x1p-22, 0x1p-23, 0x1p-24, 0x1p-24, 0, 0, 0};
        const double depth = i < 120 ? ldexp(16 - i % 8, -11 - i / 8) : last_depths[(i - 120) / 4];
        assert_int_equal(tables()->steep_arc_cosine[i], fmin(INT32_MAX, floor(0x1p34 * (float)acos(1 - depth))));
    }
}

TEST(a_product_is_cut_towards_zero)
{
    uint64_t seed = 1;
    for (int i = 0; i < 100000; i++) {
        const float a = any_single(&seed);
        const float b = any_single(&seed);
        assert_true(wc3loco__game_multiply(a, b) == towards_zero((double)a * b));
    }
    assert_true(wc3loco_game_radians(90) == nextafterf(DEGREES(90), 0));
}

TEST(a_sum_rounds_the_smaller_term_down_to_half_a_bit_of_the_larger_and_is_then_cut)
{
    uint64_t seed = 2;
    for (int i = 0; i < 100000; i++) {
        const float a = any_single(&seed);
        const float b = any_single(&seed);
        const float larger = fabsf(a) >= fabsf(b) ? a : b;
        const float smaller = fabsf(a) >= fabsf(b) ? b : a;
        const double half_bit = ldexp(1, ilogbf(larger) - 24);
        const bool is_lost = smaller == 0 || ilogbf(larger) - ilogbf(smaller) >= 23;
        assert_true(wc3loco__game_add(a, b) ==
                    (is_lost ? larger : towards_zero(larger + floor(smaller / half_bit) * half_bit)));
    }
    assert_true(wc3loco__game_add(1, 0x1p-23f) == 1);
    assert_true(wc3loco__game_add(1, 0x1p-22f) > 1);
}

TEST(roots_and_quotients_are_near_but_not_exact)
{
    assert_true(wc3loco__game_root(9) == 3.0000577f);
    assert_true(wc3loco__game_root(0) == 0);
    uint64_t seed = 3;
    for (int i = 0; i < 100000; i++) {
        const float value = any_single(&seed);
        if (value == 0)
            continue;
        assert_true(wc3loco__game_divide(value, value) == 1);
        assert_near(wc3loco__game_reciprocal(value) * (double)value, 1, 1e-6);
        assert_near(wc3loco__game_root(fabsf(value)) / sqrtf(fabsf(value)), 1, 5e-5);
    }
}

TEST(headings_and_bearings_follow_the_circle)
{
    for (int i = -3000; i < 9400; i++) {
        const float angle = (float)i / 1000;
        const vec2 heading = wc3loco__game_heading(tables(), angle);
        assert_near(heading.x, cosf(angle), 2e-5);
        assert_near(heading.y, sinf(angle), 2e-5);
        const float bearing = wc3loco__game_bearing(tables(), vec_scale(heading, 7));
        assert_true(bearing >= 0 && bearing <= DEGREES(360));
        assert_near(remainder(bearing - angle, 2 * HALF_TURN), 0, fabsf(sinf(angle)) > 0.1 ? 5e-4 : 0.01);
        assert_near(remainder(wc3loco__game_wrap(angle) - angle, 2 * HALF_TURN), 0, 1e-5);
    }
}

TEST(due_east_is_not_always_0)
{
    float most = 0;
    for (int i = 1; i < 1000; i++)
        most = fmaxf(most, wc3loco__game_bearing(tables(), xy((float)i / 8, 0)));
    assert_true(most >= 0.0043f && most < 0.01f);
    assert_true(wc3loco__game_bearing(tables(), xy(0, 0.000009f)) == 0);
}

TEST(a_turn_goes_the_shorter_way_and_a_tiny_one_is_none)
{
    assert_near(wc3loco__game_turn(1, 2), 1, 0);
    assert_near(wc3loco__game_turn(6, 0.5f), 2 * HALF_TURN - 5.5, 1e-6);
    assert_near(wc3loco__game_turn(0.5f, 6), 5.5 - 2 * HALF_TURN, 1e-6);
    assert_true(wc3loco__game_turn(1, nextafterf(1, 2)) == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(the_tables_are_those_that_libm_gives_for_their_formulas),
        RUN(a_product_is_cut_towards_zero),
        RUN(a_sum_rounds_the_smaller_term_down_to_half_a_bit_of_the_larger_and_is_then_cut),
        RUN(roots_and_quotients_are_near_but_not_exact),
        RUN(headings_and_bearings_follow_the_circle),
        RUN(due_east_is_not_always_0),
        RUN(a_turn_goes_the_shorter_way_and_a_tiny_one_is_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
