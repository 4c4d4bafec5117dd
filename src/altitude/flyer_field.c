#include "altitude/flyer_field.h"

#include "base/memory.h"
#include "base/result.h"
#include "base/valid.h"

/* The game's `MaximizeRadius`, in cells, and `SmoothLevels`. */
enum { MAXIMIZE_RADIUS = 6, SMOOTH_LEVELS = 3 };

static wc3loco_status check_landmarks(const wc3loco_world_def *def)
{
    if (def->landmark_count > 0 && !def->landmarks)
        return WC3LOCO_INVALID_ARGUMENT;
    if (def->landmark_count > WC3LOCO_MAX_OBSTACLES)
        return WC3LOCO_LIMIT_EXCEEDED;
    for (size_t i = 0; i < def->landmark_count; i++) {
        const wc3loco_landmark *mark = &def->landmarks[i];
        if (!valid_point(mark->position) || !valid_length(mark->clearance) || mark->width < 1 || mark->height < 1)
            return WC3LOCO_INVALID_ARGUMENT;
        if (max_i32(mark->width, mark->height) > WC3LOCO_MAX_TEXTURE_SIDE)
            return WC3LOCO_LIMIT_EXCEEDED;
    }
    return WC3LOCO_OK;
}

static void mark_clearance(height_grid *cells, const frame *map, const wc3loco_landmark *mark)
{
    cell_rect under = rect_centred(cell_of(map, mark->position), mark->width, mark->height);
    under.max = (cell){under.max.x + 1, under.max.y + 1}; /* The game includes one more row and column. */
    under = rect_intersection(under, frame_cells(map));
    for (int32_t y = under.min.y; y <= under.max.y; y++) {
        float *row = cells->heights + (ptrdiff_t)y * cells->columns;
        for (int32_t x = under.min.x; x <= under.max.x; x++)
            row[x] = max_f32(row[x], mark->clearance);
    }
}

static void add_terrain(height_grid *cells, const wc3loco_terrain *terrain)
{
    float *height = cells->heights;
    for (int32_t y = 0; y < cells->rows; y++) {
        for (int32_t x = 0; x < cells->columns; x++, height++) {
            const int32_t vertex = terrain_vertex_near(terrain, (cell){x, y});
            *height += terrain->ground[vertex];
            if ((terrain->vertex_flags[vertex] & WC3LOCO_VERTEX_WATER) && terrain->has_water)
                *height = max_f32(*height, terrain->water[vertex]);
        }
    }
}

/* Each round doubles how far a value has spread, so the work grows with the logarithm of the radius. */
void wc3loco__spread_maxima(float *values, int32_t count, int32_t stride, int32_t radius)
{
    for (int32_t reach = 0; reach < radius;) {
        const int32_t step = min_i32(reach + 1, radius - reach);
        const int32_t shift = step * stride;
        for (int32_t i = shift; i < count; i++)
            values[i - shift] = max_f32(values[i - shift], values[i]);
        for (int32_t i = count - 1; i >= shift; i--)
            values[i] = max_f32(values[i], values[i - shift]);
        reach += step;
    }
}

/* Averages blocks of 2 by 2, in place. An odd last row or column stands in for its missing partner. */
static void halve(height_grid *samples)
{
    const height_grid fine = *samples;
    samples->columns = (fine.columns + 1) / 2;
    samples->rows = (fine.rows + 1) / 2;
    float *mean = samples->heights;
    for (int32_t y = 0; y < fine.rows; y += 2)
        for (int32_t x = 0; x < fine.columns; x += 2)
            *mean++ = height_at(&fine, (grid_span){x, min_i32(x + 1, fine.columns - 1), 0.5f},
                                (grid_span){y, min_i32(y + 1, fine.rows - 1), 0.5f});
}

static void shape_field(height_grid *cells, const wc3loco_world_def *def)
{
    for (size_t i = 0; i < def->landmark_count; i++)
        mark_clearance(cells, &def->terrain->map, &def->landmarks[i]);
    add_terrain(cells, def->terrain);
    for (int32_t y = 0; y < cells->rows; y++)
        wc3loco__spread_maxima(cells->heights + (ptrdiff_t)y * cells->columns, cells->columns, 1, MAXIMIZE_RADIUS);
    wc3loco__spread_maxima(cells->heights, cells->columns * cells->rows, cells->columns, MAXIMIZE_RADIUS);
    for (int32_t level = 0; level < SMOOTH_LEVELS; level++)
        halve(cells);
}

wc3loco_status wc3loco__flyer_field_init(height_grid *field, const wc3loco_world_def *def)
{
    TRY(check_landmarks(def));
    if (!def->rules.flyers_follow_field)
        return WC3LOCO_OK;
    height_grid cells = {.columns = def->terrain->map.width, .rows = def->terrain->map.height};
    cells.heights = wc3loco__allocate(&def->allocator, height_count(&cells), sizeof(float));
    if (!cells.heights)
        return WC3LOCO_OUT_OF_MEMORY;
    shape_field(&cells, def);
    *field = cells;
    field->heights = wc3loco__duplicate(&def->allocator, cells.heights, height_count(&cells), sizeof(float));
    wc3loco__release(&def->allocator, cells.heights);
    return field->heights ? WC3LOCO_OK : WC3LOCO_OUT_OF_MEMORY;
}
