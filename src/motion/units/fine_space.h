/* What the game's fine search sees for a unit, under either mover. */
#ifndef WC3LOCO_MOTION_UNITS_FINE_SPACE_H
#define WC3LOCO_MOTION_UNITS_FINE_SPACE_H

#include "motion/units/unit.h"
#include "routing/fine_sight.h"

static inline fine_space fine_space_among(const motion_context *context, const unit_record *self, stance firmness)
{
    return (fine_space){.room = space_among(context, self, firmness),
                        .open = wc3loco__grid_open_cells(context->grid, flags_that_block(self))};
}

#endif
