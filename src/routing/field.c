#include "routing/field.h"

#include <string.h>

#include "base/memory.h"
#include "base/result.h"
#include "routing/scan.h"

enum {
    BASE_STEP = 60000,
    /* A cell this far behind the sweep has no neighbour left to improve, so a new page can treat it as a wall. */
    SETTLED_MARGIN = 4 * FIELD_DIAGONAL,
    WINDOW_BITS = 32,
    ALL_SEEDED = -1
};

static int32_t windows_along(int32_t cells)
{
    return (cells - 1) / WINDOW_PITCH + 3;
}

static size_t least_size(size_t a, uint64_t b)
{
    return a < b ? a : (size_t)b;
}

static wc3loco_status reserve_pages(field *flow, const wc3loco_allocator *allocator, size_t pages)
{
    const size_t chunks = (pages + CHUNK_PAGES - 1) / CHUNK_PAGES;
    TRY(RESERVE(allocator, flow->chunks, flow->chunk_capacity, chunks)); // NOLINT(bugprone-sizeof-expression)
    for (; flow->chunk_count < chunks; flow->chunk_count++) {
        flow->chunks[flow->chunk_count] = wc3loco__allocate(allocator, CHUNK_PAGES, sizeof(field_page));
        if (!flow->chunks[flow->chunk_count])
            return WC3LOCO_OUT_OF_MEMORY;
    }
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__field_reserve(field *flow, const wc3loco_allocator *allocator, const frame *map, int32_t work,
                                      bool resuming)
{
    const size_t windows = (size_t)windows_along(map->width) * (size_t)windows_along(map->height);
    const uint64_t bases = (uint64_t)map->width * (uint64_t)map->height * FIELD_DIAGONAL / BASE_STEP + 2;
    const size_t visits = (size_t)(work / FIELD_VISIT_WORK);
    const size_t pages = least_size(visits + (resuming ? flow->page_count : 0), windows * bases) + 2;
    const size_t queued = (SIDE_COUNT + 1) * visits + (resuming ? flow->queue.count : 0) + 2;
    TRY(RESERVE(allocator, flow->windows, flow->window_capacity, windows));
    TRY(reserve_pages(flow, allocator, pages));
    TRY(RESERVE(allocator, flow->queue.keys, flow->queue.capacity, queued));
    flow->width = map->width;
    flow->height = map->height;
    flow->stride = windows_along(map->width);
    flow->window_count = windows;
    return WC3LOCO_OK;
}

void wc3loco__field_free(field *flow, const wc3loco_allocator *allocator)
{
    wc3loco__release(allocator, flow->windows);
    for (size_t i = 0; i < flow->chunk_count; i++)
        wc3loco__release(allocator, flow->chunks[i]);
    wc3loco__release(allocator, flow->chunks);
    wc3loco__release(allocator, flow->queue.keys);
    wc3loco__release(allocator, flow->gates);
    *flow = (field){0};
}

static void enqueue(field *flow, uint32_t index, uint32_t due)
{
    if (due >= flow->windows[index].due)
        return;
    flow->windows[index].due = due;
    heap_push(&flow->queue, (uint64_t)due << WINDOW_BITS | index);
}

void wc3loco__field_begin(field *flow, cell goal)
{
    for (size_t i = 0; i < flow->window_count; i++)
        flow->windows[i] = (field_window){NO_PAGE, FIELD_UNREACHED};
    field_page *pages = flow->chunks[0];
    pages[NO_PAGE] = (field_page){0};
    memset(&pages[NO_PAGE].distances, UINT8_MAX, sizeof(window));
    /* The copies of the columns stay FAR, so that a goal on an edge is news to the western window. */
    pages[1] = pages[NO_PAGE];
    pages[1].distances.rows[goal.y % WINDOW_PITCH].at[goal.x % WINDOW_PITCH] = 0;
    flow->page_count = 2;
    flow->goal = goal;
    flow->work_done = 0;
    flow->gate_count = 0;
    flow->queue.count = 0;
    const uint32_t index = field_window_of(flow, goal);
    flow->windows[index].page = 1;
    enqueue(flow, index, 0);
    /* The first row has no such copy, so the southern window must be told. */
    if (goal.y % WINDOW_PITCH == 0 && goal.y > 0)
        enqueue(flow, index_across(index, SIDE_SOUTH, flow->stride), 1);
}

wc3loco_status wc3loco__field_reserve_gates(field *flow, const wc3loco_allocator *allocator, const gates *links)
{
    return RESERVE(allocator, flow->gates, flow->gate_capacity, (size_t)links->enabled_count);
}

void wc3loco__field_admit_gates(field *flow, fit_plane *fit, const gates *links)
{
    for (uint32_t slot = 0; slot < links->ids.used; slot++) {
        gate_link link;
        if (wc3loco__link_gate(links, slot, fit, &link))
            flow->gates[flow->gate_count++] =
                (field_gate){link, field_window_of(flow, link.landing_cell), .distance = FIELD_UNREACHED};
    }
}

/* Distances that the new base cannot hold become FAR. */
static window_line rebased(const window_line *line, uint32_t from, uint32_t to)
{
    window_line moved;
    for (int32_t i = 0; i < WINDOW_SIDE; i++) {
        const uint32_t distance = from + line->at[i] - to;
        moved.at[i] = line->at[i] == FAR || distance > FAR ? FAR : (uint16_t)distance;
    }
    return moved;
}

static void turn_page(field *flow, field_window *place, uint32_t base)
{
    const field_page *old = page_of(flow, place->page);
    field_page *page = page_of(flow, flow->page_count);
    page->base = base;
    page->older = place->page;
    place->page = flow->page_count++;
    if (page->older == NO_PAGE)
        return;
    for (int32_t y = 0; y < WINDOW_SIDE; y++)
        page->distances.rows[y] = rebased(&old->distances.rows[y], old->base, base);
    page->distances.west = rebased(&old->distances.west, old->base, base);
    page->distances.east = rebased(&old->distances.east, old->base, base);
}

static void read_open(const bitplane *plane, int32_t x, int32_t y, uint16_t open[WINDOW_SIDE])
{
    const scan_place corner = place_in(plane, x, y);
    for (int32_t i = 0; i < WINDOW_SIDE; i++)
        open[i] = (uint16_t)read_from(corner, i);
}

static void close_settled_cells(const field *flow, const field_page *page, window_job *job)
{
    for (uint32_t i = page->older; i != NO_PAGE; i = page_of(flow, i)->older) {
        for (int32_t y = 0; y < WINDOW_SIDE; y++) {
            for (int32_t x = 0; x < WINDOW_SIDE; x++) {
                if (page_of(flow, i)->distances.rows[y].at[x] != FAR && page->distances.rows[y].at[x] == FAR) {
                    job->open_rows[y] &= (uint16_t) ~(1U << x);
                    job->open_columns[x] &= (uint16_t) ~(1U << y);
                }
            }
        }
    }
}

static void pass_on(field *flow, uint32_t index, cell corner, uint32_t due, window_news news)
{
    const uint32_t base = page_of(flow, flow->windows[index].page)->base;
    const bool has_neighbour[SIDE_COUNT] = {
        [SIDE_SOUTH] = corner.y > 0, [SIDE_NORTH] = true, [SIDE_WEST] = corner.x > 0, [SIDE_EAST] = true};
    for (int32_t side = 0; side < SIDE_COUNT; side++)
        if (news.least[side] != FAR && has_neighbour[side])
            enqueue(flow, index_across(index, side, flow->stride), base + news.least[side]);
    if (news.unsettled)
        enqueue(flow, index, due);
    else if (news.overflowing)
        enqueue(flow, index, base + FAR - FIELD_DIAGONAL);
}

static void seed_gate(window_job *job, cell corner, cell_rect entry, uint16_t distance)
{
    if (job->fresh)
        memset(job->distances, UINT8_MAX, sizeof *job->distances);
    job->fresh = false;
    const cell_rect cells = {corner, {corner.x + WINDOW_PITCH, corner.y + WINDOW_PITCH}};
    const cell_rect part = rect_intersection(entry, cells);
    for (int32_t y = part.min.y - corner.y; y <= part.max.y - corner.y; y++)
        for (int32_t x = part.min.x - corner.x; x <= part.max.x - corner.x; x++)
            if ((job->open_rows[y] >> x & 1) && distance < job->distances->rows[y].at[x])
                job->distances->rows[y].at[x] = distance;
}

static void note_landings(field *flow, uint32_t index)
{
    for (size_t i = 0; i < flow->gate_count; i++) {
        field_gate *gate = &flow->gates[i];
        const uint32_t distance =
            gate->landing_window == index ? field_distance(flow, gate->link.landing_cell) : FIELD_UNREACHED;
        if (distance != FIELD_UNREACHED && gate->seeded == 0)
            gate->distance = distance + FIELD_STRAIGHT;
    }
}

/* `gate` is null unless the visit is to seed one. */
static void visit(field *flow, const fit_plane *fit, uint32_t index, const field_gate *gate)
{
    field_window *place = &flow->windows[index];
    const uint32_t due = gate ? gate->distance : place->due;
    const uint32_t base = due < SETTLED_MARGIN ? 0 : (due - SETTLED_MARGIN) / BASE_STEP * BASE_STEP;
    place->due = FIELD_UNREACHED;
    window_job job;
    job.fresh = place->page == NO_PAGE;
    if (job.fresh || page_of(flow, place->page)->base < base)
        turn_page(flow, place, base);
    field_page *page = page_of(flow, place->page);
    job.distances = &page->distances;

    const cell corner = {((int32_t)index % flow->stride - 1) * WINDOW_PITCH,
                         ((int32_t)index / flow->stride - 1) * WINDOW_PITCH};
    read_open(&fit->rows, corner.x, corner.y, job.open_rows);
    read_open(&fit->columns, corner.y, corner.x, job.open_columns);
    close_settled_cells(flow, page, &job);
    if (gate)
        seed_gate(&job, corner, gate->link.entry, (uint16_t)(due - page->base));

    window_line moved[SIDE_COUNT];
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        const field_page *other = page_of(flow, flow->windows[index_across(index, side, flow->stride)].page);
        job.beside[side] = window_edge(&other->distances, opposite_side(side));
        if (other->base != page->base) {
            moved[side] = rebased(job.beside[side], other->base, page->base);
            job.beside[side] = &moved[side];
        }
    }
    pass_on(flow, index, corner, due, BEST_KERNEL(wc3loco__sweep_window)(&job));
    note_landings(flow, index);
}

/* As columns and rows. A cell on an edge that windows share is in each of them. */
static cell_rect windows_over(cell_rect cells)
{
    return (cell_rect){{(cells.min.x - 1) / WINDOW_PITCH + 1, (cells.min.y - 1) / WINDOW_PITCH + 1},
                       {cells.max.x / WINDOW_PITCH + 1, cells.max.y / WINDOW_PITCH + 1}};
}

static void visit_gate(field *flow, const fit_plane *fit, field_gate *gate)
{
    const cell_rect windows = windows_over(gate->link.entry);
    const cell next = {windows.min.x + gate->seeded % rect_width(windows),
                       windows.min.y + gate->seeded / rect_width(windows)};
    gate->seeded = cell_equal(next, windows.max) ? ALL_SEEDED : gate->seeded + 1;
    visit(flow, fit, (uint32_t)(next.y * flow->stride + next.x), gate);
}

/* The gate that is to be seeded before any window is visited, or null. By then its distance is final. */
static field_gate *due_gate(const field *flow)
{
    field_gate *first = NULL;
    uint64_t least = flow->queue.count > 0 ? flow->queue.keys[0] >> WINDOW_BITS : FIELD_UNREACHED;
    for (size_t i = 0; i < flow->gate_count; i++) {
        if (flow->gates[i].seeded != ALL_SEEDED && flow->gates[i].distance < least) {
            first = &flow->gates[i];
            least = first->distance;
        }
    }
    return first;
}

/* A window that was queued again at a shorter distance has left an entry behind. */
static bool is_outdated(const field *flow, uint64_t key)
{
    return flow->windows[(uint32_t)key].due != key >> WINDOW_BITS;
}

bool wc3loco__field_run(field *flow, const fit_plane *fit, int32_t *work)
{
    for (field_gate *gate; (gate = due_gate(flow)) != NULL || flow->queue.count > 0;) {
        if (*work < FIELD_VISIT_WORK)
            return false;
        if (gate)
            visit_gate(flow, fit, gate);
        else
            visit(flow, fit, (uint32_t)heap_pop(&flow->queue), NULL);
        *work -= FIELD_VISIT_WORK;
        flow->work_done += FIELD_VISIT_WORK;
        while (flow->queue.count > 0 && is_outdated(flow, flow->queue.keys[0]))
            heap_pop(&flow->queue);
    }
    return true;
}
