/* What traffic adds to the price of walking on each tile. */
#ifndef WC3LOCO_MOTION_ROUTES_PRICES_TOLLS_H
#define WC3LOCO_MOTION_ROUTES_PRICES_TOLLS_H

#include "base/codec.h"
#include "motion/routes/prices_tiles.h"
#include "motion/units/unit.h"

/* Of walking one cell. */
enum { PLAIN_PRICE = 256, MOST_TOLL = 100 * PLAIN_PRICE };

/* A direction costs the mean, less the flow along it. So it is cheap to go with the traffic and dear to go against it,
 * and streams part into lanes. Neither part of the flow exceeds the mean. */
typedef struct toll {
    int16_t mean;
    int16_t flow_x, flow_y;
} toll;

typedef struct toll_map {
    toll *tolls; /* By tile. */
    int32_t tile_count;
    slot_set charged; /* The tiles whose toll is not 0. */
    int32_t charged_count;
} toll_map;

/* The ground as one kind of body finds it. */
typedef struct priced_ground {
    const tile_graph *graph;
    const toll_map *traffic;
} priced_ground;

static inline toll toll_at(const priced_ground *ground, cell at)
{
    return ground->traffic->tolls[at.y * ground->graph->columns + at.x];
}

wc3loco_status wc3loco__tolls_reserve(toll_map *traffic, const wc3loco_allocator *allocator, const frame *map);
void wc3loco__tolls_free(toll_map *traffic, const wc3loco_allocator *allocator);

/* A reader must have reserved them. */
void wc3loco__code_tolls(codec *io, toll_map *traffic);

/* Call it on every step. Each toll loses three tenths in a second. */
void wc3loco__fade_tolls(const motion_context *context, toll_map *traffic);

/* Adds a second's worth of a mover, where it is and along the next part of its route. */
void wc3loco__charge_for_mover(const motion_context *context, toll_map *traffic, const tile_graph *graph,
                               const unit_record *self);

#endif
