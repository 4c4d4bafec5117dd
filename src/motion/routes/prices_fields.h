/* The cheapest ways to eight beacons at once, over a window of tiles. The map is divided into districts, and each of
 * those into eight wards with a beacon each. Fields are scratch: none outlasts the step that sweeps it. */
#ifndef WC3LOCO_MOTION_ROUTES_PRICES_FIELDS_H
#define WC3LOCO_MOTION_ROUTES_PRICES_FIELDS_H

#include "base/lanes.h"
#include "motion/routes/prices_tolls.h"

/* In tiles. */
enum { WARD_SIDE = 4, DISTRICT_WIDTH = 4 * WARD_SIDE, DISTRICT_HEIGHT = 2 * WARD_SIDE, WINDOW_REACH = 48 };

/* A field's costs have fewer bits than prices: each counts this much. */
enum { PRICE_PER_COST = PLAIN_PRICE / 2, NO_WAY = INT16_MAX };

/* It counts only for the search that wrote it. */
typedef struct tile_visit {
    uint32_t search;
    uint16_t cost;  /* To the goal. */
    uint8_t onward; /* The octant that leads there. */
    bool is_closed;
} tile_visit;

typedef struct price_fields {
    cell_rect window;
    int32_t stride;  /* The arrays have a rim of one tile. */
    uint8_t *memory; /* That of the costs, which need a stricter alignment than an allocator's. */
    i16x8 *costs;    /* A lane for each ward. */
    tile_visit *visits;
    i16x8 *steps;      /* The cost of a step from a tile into each octant, or NO_WAY. */
    uint32_t searches; /* Since the window was laid. */
} price_fields;

static inline int32_t diagonal_cost(int32_t straight)
{
    return (straight * 181 + 64) / 128;
}

static inline cell_rect district_round(cell at)
{
    const cell corner = {at.x - at.x % DISTRICT_WIDTH, at.y - at.y % DISTRICT_HEIGHT};
    return (cell_rect){corner, {corner.x + DISTRICT_WIDTH - 1, corner.y + DISTRICT_HEIGHT - 1}};
}

static inline int32_t ward_of(cell at)
{
    return at.y % DISTRICT_HEIGHT / WARD_SIDE * (DISTRICT_WIDTH / WARD_SIDE) + at.x % DISTRICT_WIDTH / WARD_SIDE;
}

static inline int32_t window_index(const price_fields *fields, cell at)
{
    return (at.y - fields->window.min.y + 1) * fields->stride + at.x - fields->window.min.x + 1;
}

static inline int32_t cost_to_beacon(const price_fields *fields, cell at, int32_t ward)
{
    return fields->costs[window_index(fields, at)][ward];
}

wc3loco_status wc3loco__price_fields_reserve(price_fields *fields, const wc3loco_allocator *allocator,
                                             const frame *map);
void wc3loco__price_fields_free(price_fields *fields, const wc3loco_allocator *allocator);

/* The window lies on the map, holds all of the district that does, and reaches at most WINDOW_REACH beyond it. */
void wc3loco__sweep_price_fields(price_fields *fields, const priced_ground *ground, cell_rect district,
                                 cell_rect window);

/* Moves one tile towards a ward's beacon. False on the beacon, and where no way is known. */
bool wc3loco__descend_price_field(const price_fields *fields, int32_t ward, cell *at);

#endif
