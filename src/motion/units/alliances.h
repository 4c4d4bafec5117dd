/* Which owners are allies. */
#ifndef WC3LOCO_MOTION_UNITS_ALLIANCES_H
#define WC3LOCO_MOTION_UNITS_ALLIANCES_H

#include "base/codec.h"
#include "wc3loco/units.h"

/* A zeroed struct has each owner allied only with itself. */
typedef struct alliances {
    uint32_t lower[WC3LOCO_MAX_OWNERS]; /* For each owner, a bit for each ally with a lower number. */
} alliances;

static inline bool owners_are_allied(const alliances *all, int32_t owner, int32_t other)
{
    return owner == other || (all->lower[max_i32(owner, other)] >> min_i32(owner, other) & 1);
}

static inline void set_alliance(alliances *all, int32_t owner, int32_t other, bool allied)
{
    const uint32_t bit = (uint32_t)(owner != other) << min_i32(owner, other);
    uint32_t *row = &all->lower[max_i32(owner, other)];
    *row = allied ? *row | bit : *row & ~bit;
}

static inline void code_alliances(codec *io, alliances *all)
{
    for (int32_t owner = 1; owner < WC3LOCO_MAX_OWNERS; owner++) {
        code_u32(io, &all->lower[owner]);
        codec_require(io, all->lower[owner] >> owner == 0, "an alliance is astray");
    }
}

#endif
