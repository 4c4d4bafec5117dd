/* Closes cells of a fit plane for the length of one search. The plane's labels and version do not notice. */
#ifndef WC3LOCO_ROUTING_OVERLAY_H
#define WC3LOCO_ROUTING_OVERLAY_H

#include "pathing/space.h"

/* Cells that were closed in one row of one of the plane's two copies; bit 0 is cell x. */
typedef struct closed_cells {
    uint64_t bits;
    int16_t x, y;
    bool in_columns;
} closed_cells;

/* A zeroed struct is valid, and has no room until it is reserved. */
typedef struct overlay {
    closed_cells *log;
    int32_t count, most;
    size_t capacity;
} overlay;

/* Makes room to close the cells that so many bodies bar, up to a limit. */
wc3loco_status wc3loco__overlay_reserve(overlay *cover, const wc3loco_allocator *allocator, uint32_t bodies);
void wc3loco__overlay_free(overlay *cover, const wc3loco_allocator *allocator);

/* Whether the log and the work would last for rectangles whose sides sum to `entries`. */
static inline bool overlay_has_room(const overlay *cover, int32_t entries, int32_t work)
{
    return cover->count + entries <= cover->most && entries <= work;
}

/* Cells off the map are dropped. False, with no change, if the log or *work would not last. */
bool wc3loco__overlay_close(overlay *cover, fit_plane *fit, cell_rect centres, int32_t *work);

/* Closes the cells of an area where a unit that counts is in the way, for as long as the log and *work last. */
void wc3loco__overlay_close_units(overlay *cover, const space *room, cell_rect area, int32_t *work);

/* Opens all that was closed. The plane must not have been patched in between. */
void wc3loco__overlay_lift(overlay *cover, fit_plane *fit);

#endif
