/* The speed limits in MiscGame.txt and war3mapMisc.txt. */
#ifndef WC3LOCO_FORMATS_SPEED_LIMITS_H
#define WC3LOCO_FORMATS_SPEED_LIMITS_H

#include "wc3loco/base.h"

typedef enum speed_limit {
    MIN_UNIT_SPEED,
    MAX_UNIT_SPEED,
    MIN_BUILDING_SPEED,
    MAX_BUILDING_SPEED,
    SPEED_LIMIT_COUNT
} speed_limit;

typedef struct speed_limits {
    bool given[SPEED_LIMIT_COUNT];
    float values[SPEED_LIMIT_COUNT]; /* From 0 to WC3LOCO_MAX_LENGTH. */
} speed_limits;

/* Replaces the limits that the file gives, and leaves the others. */
wc3loco_status wc3loco__read_speed_limits(wc3loco_bytes text, speed_limits *limits, wc3loco_error *error);

#endif
