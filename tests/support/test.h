/* What every suite includes. */
#ifndef TEST_H
#define TEST_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "support/random.h"
#include "support/scene.h"
#include "wc3loco/wc3loco.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define DEGREES(angle) ((float)((angle)*3.14159265358979323846 / 180))

/* Declares a test. Terrains and worlds made through support/scene.h are destroyed after it. */
#define TEST(name) static void name(void **state __attribute__((unused)))
#define RUN(name) cmocka_unit_test_teardown(name, destroy_scenes)

#define assert_ok(call) assert_int_equal(call, WC3LOCO_OK)

/* Unlike cmocka's own float test, it fails for a value that is not a number. */
#define assert_near(actual, expected, tolerance) check_near(actual, expected, tolerance, __FILE__, __LINE__)
#define assert_point(actual, x, y) check_point(actual, x, y, __FILE__, __LINE__)

static inline void check_near(double actual, double expected, double tolerance, const char *file, int line)
{
    if (fabs(actual - expected) <= tolerance)
        return;
    print_error("%.6f is not within %g of %.6f\n", actual, tolerance, expected);
    _fail(file, line);
}

static inline void check_point(wc3loco_vec2 actual, double x, double y, const char *file, int line)
{
    if (fabs(actual.x - x) <= 0.01 && fabs(actual.y - y) <= 0.01)
        return;
    print_error("(%.3f, %.3f) is not (%.3f, %.3f)\n", actual.x, actual.y, x, y);
    _fail(file, line);
}

#endif
