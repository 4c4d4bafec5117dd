
#include "support/output.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

json_t *number_json(float value)
{
    if (value == floorf(value))
        return json_integer((json_int_t)value);
    char text[32];
    for (int digits = FLT_DIG; digits <= FLT_DECIMAL_DIG; digits++) {
        (void)snprintf(text, sizeof text, "%.*g", digits, (double)value);
        if (strtof(text, NULL) == value)
            break;
    }
    return json_real(strtod(text, NULL));
}

json_t *point_json(wc3loco_vec2 point)
{
    return json_pack("[oo]", number_json(point.x), number_json(point.y));
}

void print_json(json_t *object)
{
    json_dumpf(require_memory(object), stdout, JSON_REAL_PRECISION(DBL_DIG));
    putchar('\n');
    json_decref(object);
}
