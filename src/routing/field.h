/* A flow field: every cell's distance to one goal, found window by window, nearest first.
 *
 * Windows overlap by one cell, so that every step lies inside one. A page holds a window's distances in 16 bits, above
 * a base. When the sweep has moved far beyond that base, the window gets a new page, and the old one keeps the cells
 * that it has settled. When the sweep has passed the far end of a gate, it seeds the gate's cells in their turn.
 */
#ifndef WC3LOCO_ROUTING_FIELD_H
#define WC3LOCO_ROUTING_FIELD_H

#include "routing/gate_network.h"
#include "routing/heap.h"
#include "routing/window.h"

enum { WINDOW_PITCH = WINDOW_SIDE - 1, NO_PAGE = 0, CHUNK_PAGES = 64, FIELD_VISIT_WORK = 100 };

#define FIELD_UNREACHED UINT32_MAX

typedef struct field_page {
    window distances;
    uint32_t base;
    uint32_t older; /* The window's page before this one. */
} field_page;

typedef struct field_window {
    uint32_t page;
    uint32_t due; /* The distance at which it is queued, or FIELD_UNREACHED. */
} field_window;

typedef struct field_gate {
    gate_link link;
    uint32_t landing_window;
    uint32_t distance; /* Of its cells, by the jump; or FIELD_UNREACHED. */
    int32_t seeded;    /* How many of the windows over its cells have been given that distance. */
} field_gate;

/* A zeroed struct is valid. */
typedef struct field {
    cell goal;
    int64_t work_done; /* Running this much from the beginning, in any slices, gives the same state. */
    int32_t width, height;
    int32_t stride;        /* Windows a row. */
    field_window *windows; /* Inside a border that is never reached. */
    field_page **chunks;   /* Pages never move, so growing costs only what is added. Page NO_PAGE is all FAR. */
    uint32_t page_count;
    heap queue;
    field_gate *gates;
    size_t gate_count, window_count, window_capacity, chunk_count, chunk_capacity, gate_capacity;
} field;

/* Makes room for `work` on a fresh field or, when resuming, on top of the unfinished one. */
wc3loco_status wc3loco__field_reserve(field *flow, const wc3loco_allocator *allocator, const frame *map, int32_t work,
                                      bool resuming);
void wc3loco__field_free(field *flow, const wc3loco_allocator *allocator);

/* The body must fit at the goal. */
void wc3loco__field_begin(field *flow, cell goal);

/* Makes room for these gates, and lets a field that has just begun take them. */
wc3loco_status wc3loco__field_reserve_gates(field *flow, const wc3loco_allocator *allocator, const gates *links);
void wc3loco__field_admit_gates(field *flow, fit_plane *fit, const gates *links);

/* Counts *work down in whole visits. True when the field is finished. It ends even if the plane changes. */
bool wc3loco__field_run(field *flow, const fit_plane *fit, int32_t *work);

/* The direction of a best step from a cell, or NO_DIRECTION. */
int32_t wc3loco__field_direction(const field *flow, const fit_plane *fit, cell at);

/* The jump that is the best way on from a cell, if no step is as good. */
gate_hop wc3loco__field_hop(const field *flow, const fit_plane *fit, cell at);

/* Writes the start and the turning cells of the way down a finished field, and returns their number: 0 if there is no
 * way. It stops short, with *complete false, at a jump, or if `corners` is full, *work runs out or the plane has
 * closed the way. */
int32_t wc3loco__field_corners(const field *flow, const fit_plane *fit, cell start, cell *corners, int32_t capacity,
                               bool *complete, int32_t *work);

static inline size_t field_bytes(const field *flow)
{
    return flow->window_capacity * sizeof *flow->windows + flow->chunk_count * CHUNK_PAGES * sizeof(field_page) +
           flow->queue.capacity * sizeof *flow->queue.keys + flow->gate_capacity * sizeof *flow->gates;
}

static inline field_page *page_of(const field *flow, uint32_t number)
{
    return &flow->chunks[number / CHUNK_PAGES][number % CHUNK_PAGES];
}

/* The cell must be on the map. */
static inline uint32_t field_window_of(const field *flow, cell at)
{
    return ((uint32_t)at.y / WINDOW_PITCH + 1) * (uint32_t)flow->stride + (uint32_t)at.x / WINDOW_PITCH + 1;
}

/* FIELD_STRAIGHT to a cell, or FIELD_UNREACHED. */
static inline uint32_t field_distance(const field *flow, cell at)
{
    if ((uint32_t)at.x >= (uint32_t)flow->width || (uint32_t)at.y >= (uint32_t)flow->height)
        return FIELD_UNREACHED;
    for (uint32_t i = flow->windows[field_window_of(flow, at)].page; i != NO_PAGE;) {
        const field_page *page = page_of(flow, i);
        const uint16_t distance = page->distances.rows[(uint32_t)at.y % WINDOW_PITCH].at[(uint32_t)at.x % WINDOW_PITCH];
        if (distance != FAR)
            return page->base + distance;
        i = page->older;
    }
    return FIELD_UNREACHED;
}

#endif
