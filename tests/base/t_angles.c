/* The library's own trigonometry against libm's, in doubles. */
#include "base/angles.h"
#include "support/test.h"

enum { SAMPLES = 50000 };

static const double TOLERANCE = 1e-6;
static const double TURN = 6.28318530717958647692;

/* Half lie within two turns, and half anywhere in the range that a host may give. */
static float any_angle(uint64_t *seed, int32_t sample)
{
    const float reach = sample % 2 ? WC3LOCO_MAX_LENGTH : 2 * FULL_TURN;
    return random_between(seed, -reach, reach);
}

TEST(a_direction_is_the_cosine_and_the_sine)
{
    uint64_t seed = 1;
    for (int32_t i = 0; i < SAMPLES; i++) {
        const float angle = any_angle(&seed, i);
        const vec2 direction = wc3loco__direction(angle);
        assert_near(direction.x, cos((double)angle), TOLERANCE);
        assert_near(direction.y, sin((double)angle), TOLERANCE);
    }
}

TEST(a_right_angle_points_exactly_along_an_axis)
{
    const vec2 axes[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (int32_t quarters = -4; quarters <= 4; quarters++) {
        const vec2 direction = wc3loco__direction((float)quarters * (PI / 2));
        assert_memory_equal(&direction, &axes[(quarters + 4) % 4], sizeof direction);
    }
}

TEST(the_angle_of_a_vector_is_its_arc_tangent_at_any_scale)
{
    uint64_t seed = 2;
    for (int32_t i = 0; i < SAMPLES; i++) {
        const float x = random_between(&seed, -1, 1);
        const float y = random_between(&seed, -1, 1);
        const vec2 v = {ldexpf(x, i % 41 - 20), ldexpf(y, i % 43 - 21)};
        assert_near(wc3loco__angle_of(v), atan2((double)v.y, (double)v.x), TOLERANCE);
    }
    assert_near(wc3loco__angle_of((vec2){0, 0}), 0, 0);
}

static void check_wrap(float angle)
{
    const float wrapped = wc3loco__wrap_angle(angle);
    assert_true(wrapped >= 0 && wrapped < FULL_TURN);
    assert_near(remainder((double)wrapped - angle, TURN), 0, TOLERANCE);
}

TEST(a_wrapped_angle_is_the_same_direction_below_a_full_turn)
{
    uint64_t seed = 3;
    for (int32_t i = 0; i < SAMPLES; i++)
        check_wrap(any_angle(&seed, i));
    check_wrap(-1e-10f);
    check_wrap(FULL_TURN);
    check_wrap(-FULL_TURN);
}

TEST(a_turn_goes_the_shorter_way)
{
    assert_near(turn_between(DEGREES(350), DEGREES(10)), DEGREES(20), TOLERANCE);
    assert_near(turn_between(DEGREES(10), DEGREES(350)), DEGREES(-20), TOLERANCE);
    assert_near(turn_between(DEGREES(350), DEGREES(-170)), DEGREES(-160), TOLERANCE);
}

TEST(an_octant_reaches_a_sixteenth_of_a_turn_each_way)
{
    for (int32_t degrees = 0; degrees < 360; degrees++)
        assert_int_equal(octant_of((vec2){cosf(DEGREES(degrees)), sinf(DEGREES(degrees))}), (degrees + 22) / 45 % 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_direction_is_the_cosine_and_the_sine),
        RUN(a_right_angle_points_exactly_along_an_axis),
        RUN(the_angle_of_a_vector_is_its_arc_tangent_at_any_scale),
        RUN(a_wrapped_angle_is_the_same_direction_below_a_full_turn),
        RUN(a_turn_goes_the_shorter_way),
        RUN(an_octant_reaches_a_sixteenth_of_a_turn_each_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
