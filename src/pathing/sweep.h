/* Straight moves. One is legal when the body fits in every cell that its centre crosses, and beside every corner. */
#ifndef WC3LOCO_PATHING_SWEEP_H
#define WC3LOCO_PATHING_SWEEP_H

#include "pathing/space.h"

/* Both ends count. */
bool wc3loco__line_is_clear(const space *room, vec2 from, vec2 to);

typedef struct sweep_result {
    bool clear;
    vec2 end;         /* The last free point. */
    cell stopped_by;  /* If not clear, the cell that the centre could not enter. */
    uint32_t blocker; /* The unit that is in the way there, or NO_SLOT. */
} sweep_result;

/* Unlike a line test, it lets a body leave blocked cells for free ones, and draw away from units that it overlaps. */
sweep_result wc3loco__sweep(const space *room, vec2 from, vec2 to);

#endif
