#include "formats/speed_limits.h"

#include "base/vector.h"
#include "formats/profile.h"

static const char KEYS[SPEED_LIMIT_COUNT][13] = {"MinUnitSpeed", "MaxUnitSpeed", "MinBldgSpeed", "MaxBldgSpeed"};

/* Like the game, it lets other lines hold anything. */
static wc3loco_status take_limit(const profile_reader *profile, speed_limit limit, speed_limits *limits)
{
    if (!wc3loco__span_starts_with(profile->key, KEYS[limit]))
        return WC3LOCO_OK;
    span key = profile->key;
    const span value = profile->value.text ? profile->value : wc3loco__split(profile->key, ':', &key);
    if (!value.text)
        return wc3loco__profile_refuse(profile, key, "is not a setting; write it like MaxUnitSpeed=522");
    if (!wc3loco__span_is(key, KEYS[limit]))
        return WC3LOCO_OK;
    if (profile->section.length == 0)
        return wc3loco__profile_refuse(profile, key, "is in no section; put [Misc] above it");
    if (!wc3loco__span_is(profile->section, "Misc"))
        return WC3LOCO_OK;
    float speed = 0;
    if (!wc3loco__parse_number(wc3loco__unquote(value), &speed))
        return wc3loco__profile_refuse(profile, value, "is not a speed; write it like 522 or 522.5");
    limits->given[limit] = true;
    limits->values[limit] = clamp_f32(speed, 0, WC3LOCO_MAX_LENGTH);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__read_speed_limits(wc3loco_bytes text, speed_limits *limits, wc3loco_error *error)
{
    speed_limits read = *limits;
    profile_reader profile;
    TRY(wc3loco__profile_first(text, &profile, error));
    while (!profile.ended) {
        for (speed_limit limit = 0; limit < SPEED_LIMIT_COUNT; limit++)
            TRY(take_limit(&profile, limit, &read));
        TRY(wc3loco__profile_next(&profile));
    }
    *limits = read;
    return WC3LOCO_OK;
}
