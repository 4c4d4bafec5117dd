/* The cheapest path over tiles between two points. */
#ifndef WC3LOCO_MOTION_ROUTES_PRICES_PATHS_H
#define WC3LOCO_MOTION_ROUTES_PRICES_PATHS_H

#include "motion/routes/prices_fields.h"

enum { MOST_PATH_TILES = 192 };

/* Each tile links to the next. */
typedef struct tile_path {
    int32_t count;
    cell tiles[MOST_PATH_TILES];
} tile_path;

/* Descends the field of a ward until the goal is near, and searches the rest. Where that goes wrong, an urgent
 * path is searched for all the way. Both ends lie in the fields' window. False if it finds no way. Adds its price to
 * *work. */
bool wc3loco__find_tile_path(price_fields *fields, int32_t ward, cell start, cell goal, bool is_urgent, tile_path *path,
                             int32_t *work);

#endif
