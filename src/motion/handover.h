/* Turning what a search or a field has found into a unit's route. Each call counts *work down. */
#ifndef WC3LOCO_MOTION_HANDOVER_H
#define WC3LOCO_MOTION_HANDOVER_H

#include "motion/motion.h"

/* False if the errand's end is not in sight of its start. */
bool wc3loco__hand_over_straight(const scene *world, unit_record *self, const errand *trip, int32_t *work);

/* `corners` run from the errand's start, and reach its goal if they are complete. */
void wc3loco__hand_over_corners(const scene *world, unit_record *self, const errand *trip, const cell *corners,
                                int32_t corner_count, bool complete, int32_t *work);

/* Whether walls leave a straight line between two points. */
bool wc3loco__sees(const unit_record *self, vec2 from, vec2 to, int32_t *work);

static inline void spend(int32_t *work, int32_t amount)
{
    *work -= min_i32(*work, amount);
}

#endif
