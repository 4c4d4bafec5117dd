/* The ground of a world: what is too large to build again for each load. That is the grid with its planes and labels,
 * the obstacles, the decks, and the planes that units are drawn on. A load lends it to a fresh world, and patches it.
 */
#ifndef WC3LOCO_WORLD_GROUND_H
#define WC3LOCO_WORLD_GROUND_H

#include "world/world.h"

/* What a refused load has to put back, besides what the modules note themselves. */
typedef struct ground_loan {
    wc3loco_world *lender, *borrower;
    uint32_t lifted_bodies;
    uint64_t versions[BLOCKING_KINDS][MAX_BODY_SIDE];
    grid_change changes[MAX_GRID_CHANGES];
    int32_t change_count;
} ground_loan;

/* The borrower has no ground and no units. */
void wc3loco__lend_ground(ground_loan *loan, wc3loco_world *lender, wc3loco_world *borrower);

/* Gives it back as it was. It cannot fail. */
void wc3loco__return_ground(const ground_loan *loan);

/* Keeps what a reader has changed. */
void wc3loco__keep_ground(wc3loco_world *world);

#endif
