/* SLK tables and the text profiles of types and of speed limits. */
#include "base/valid.h"
#include "formats/slk.h"
#include "formats/speed_limits.h"
#include "formats/type_table.h"
#include "fuzz.h"

static void read_as_table(wc3loco_bytes input, bool is_profile)
{
    type_table table = {0};
    wc3loco_error error = {0};
    const wc3loco_status status =
        (is_profile ? wc3loco__read_profile_types : wc3loco__read_slk_types)(input, FAMILY_UNIT, &table, &error);
    if (accepted(status, &error, input.size)) {
        const type_id footman = type_id_at("hfoo");
        REQUIRE((is_profile || table.columns != 0) && table.values.count <= input.size &&
                table.text_size <= input.size);
        REQUIRE(table.id_count == 0 || !(is_profile || wc3loco__slk_is_empty(input)));
        if (wc3loco__has_field(&table, footman, FIELD_SPEED))
            REQUIRE(isfinite(wc3loco__get_number(&table, footman, FIELD_SPEED)));
    }
    wc3loco__release_type_table(&table);
}

static void read_as_limits(wc3loco_bytes input)
{
    speed_limits limits = {0};
    wc3loco_error error = {0};
    const bool read = accepted(wc3loco__read_speed_limits(input, &limits, &error), &error, input.size);
    for (size_t i = 0; i < SPEED_LIMIT_COUNT; i++)
        REQUIRE(valid_size(limits.values[i]) && (read || !limits.given[i]));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    read_as_table((wc3loco_bytes){data, size}, false);
    read_as_table((wc3loco_bytes){data, size}, true);
    read_as_limits((wc3loco_bytes){data, size});
    return 0;
}
