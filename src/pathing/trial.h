/* Changes a fit plane for the length of one question, as if obstacles had come or gone. The labels follow. The version
 * does not, so what was made from the plane before stays good after. */
#ifndef WC3LOCO_PATHING_TRIAL_H
#define WC3LOCO_PATHING_TRIAL_H

#include "pathing/fit_plane.h"
#include "pathing/stamp.h"

typedef struct flipped_cells {
    uint64_t bits;
    cell first;
} flipped_cells;

/* A zeroed struct has changed nothing. */
typedef struct trial {
    flipped_cells *log;
    size_t count, capacity;
} trial;

/* Inverts the cells of a row that `bits` names. Undo the trial also after a failure, here and below. */
wc3loco_status wc3loco__trial_flip(trial *changes, const wc3loco_allocator *allocator, fit_plane *fit, cell first,
                                   uint64_t bits);

/* Closes what a stamp would close to a body that this flag blocks. */
wc3loco_status wc3loco__trial_lay(trial *changes, const wc3loco_allocator *allocator, fit_plane *fit,
                                  const stamp *shape, wc3loco_cell_flags blocked_by);

void wc3loco__trial_undo(trial *changes, fit_plane *fit);
void wc3loco__trial_free(trial *changes, const wc3loco_allocator *allocator);

#endif
