/* Traffic prices. In a large crowd, movers put tolls on the ground that they use, and now and then each trades its
 * route for one that is cheaper with those tolls. */
#ifndef WC3LOCO_MOTION_ROUTES_PRICES_H
#define WC3LOCO_MOTION_ROUTES_PRICES_H

#include "base/codec.h"
#include "motion/routes/prices_tolls.h"

/* Fewer movers on the ground than this keep their direct routes. */
enum { FEWEST_PRICED_MOVERS = 256 };

/* Null until a world with so many units has an order. */
typedef struct prices prices;

/* At each order, and before each step. It allocates when a world first has enough units for a crowd, or has more, or a
 * new kind of body. */
wc3loco_status wc3loco__prices_reserve(const motion_context *context);
void wc3loco__prices_destroy(prices *all, const wc3loco_allocator *allocator);

/* On every step: tolls fade, and movers add to them. */
void wc3loco__measure_traffic(const motion_context *context);

/* After that, with the work that the planner has left. Counts *work down. */
void wc3loco__reprice_routes(const motion_context *context, int32_t *work);

/* Follows a change to the flags of some cells. */
void wc3loco__patch_prices(const motion_context *context, cell_rect changed);

void wc3loco__code_prices(codec *io, const motion_context *context);

/* False unless the unit is part of a crowd. */
bool wc3loco__find_priced_ground(const motion_context *context, const unit_record *self, priced_ground *ground);

#endif
