/* A turn of a route, and the blocked cells that a string pulled tight across it would catch on. */
#ifndef WC3LOCO_ROUTING_BEND_H
#define WC3LOCO_ROUTING_BEND_H

#include "pathing/fit_plane.h"

/* All three points are on the map. */
typedef struct bend {
    vec2 from;
    cell at, to;
} bend;

/* Whether a blocked cell beside the turn, and inside it, already holds it in place. */
bool wc3loco__bend_is_held(const fit_plane *fit, bend turn);

/* The cell just outside the first corner that the string would catch on. False if the bend's triangle touches no
 * blocked cell, or *work does not cover the search. The cell may not be in sight. */
bool wc3loco__first_catch(const fit_plane *fit, bend turn, cell *caught, int32_t *work);

#endif
