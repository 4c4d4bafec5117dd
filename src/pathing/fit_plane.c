#include "pathing/fit_plane.h"

#include "base/memory.h"
#include "pathing/regions_copy.h"

/* The fit bits of 64 cells of a row. */
static uint64_t fitting_cells(const bitplane *open, int32_t side, int32_t x, int32_t y)
{
    const cell_rect square = body_cells((cell){x, y}, side);
    uint64_t fitting = UINT64_MAX;
    for (int32_t row = square.min.y; row <= square.max.y; row++)
        for (int32_t column = square.min.x; column <= square.max.x; column++)
            fitting &= plane_read(open, column, row);
    return fitting;
}

wc3loco_status wc3loco__fit_create(const wc3loco_allocator *allocator, const frame *map, const bitplane *open,
                                   int32_t side, fit_plane **fit)
{
    fit_plane *made = wc3loco__allocate(allocator, 1, sizeof *made);
    if (!made || wc3loco__plane_init(&made->rows, allocator, map->width, map->height) != WC3LOCO_OK ||
        wc3loco__plane_init(&made->columns, allocator, map->height, map->width) != WC3LOCO_OK) {
        wc3loco__fit_destroy(made, allocator);
        return WC3LOCO_OUT_OF_MEMORY;
    }
    made->map = *map;
    made->side = side;
    for (int32_t y = 0; y < map->height; y++)
        for (int32_t x = 0; x < map->width; x += WORD_BITS)
            *plane_word(&made->rows, x, y) = fitting_cells(open, side, x, y);
    wc3loco__plane_transpose(&made->rows, &made->columns);
    *fit = made;
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__fit_copy(const wc3loco_allocator *allocator, const fit_plane *source, fit_plane **fit)
{
    fit_plane *made = wc3loco__allocate(allocator, 1, sizeof *made);
    if (!made || wc3loco__plane_copy(&made->rows, allocator, &source->rows) != WC3LOCO_OK ||
        wc3loco__plane_copy(&made->columns, allocator, &source->columns) != WC3LOCO_OK ||
        wc3loco__regions_copy(&made->labels, allocator, &source->labels) != WC3LOCO_OK) {
        wc3loco__fit_destroy(made, allocator);
        return WC3LOCO_OUT_OF_MEMORY;
    }
    made->map = source->map;
    made->side = source->side;
    *fit = made;
    return WC3LOCO_OK;
}

void wc3loco__fit_destroy(fit_plane *fit, const wc3loco_allocator *allocator)
{
    if (!fit)
        return;
    wc3loco__plane_free(&fit->rows, allocator);
    wc3loco__plane_free(&fit->columns, allocator);
    wc3loco__regions_free(&fit->labels, allocator);
    wc3loco__release(allocator, fit);
}

void wc3loco__fit_patch(fit_plane *fit, const bitplane *open, cell_rect changed)
{
    const cell_rect centres = rect_intersection(centres_touching(changed, fit->side), frame_cells(&fit->map));
    uint64_t any_flipped = 0;
    for (int32_t y = centres.min.y; y <= centres.max.y; y++) {
        for (int32_t x = centres.min.x; x <= centres.max.x; x += WORD_BITS) {
            const uint64_t flipped = fitting_cells(open, fit->side, x, y) ^ plane_read(&fit->rows, x, y);
            fit_flip(fit, x, y, flipped);
            any_flipped |= flipped;
        }
    }
    if (any_flipped) {
        fit->version++;
        wc3loco__regions_touch(&fit->labels, centres);
    }
}
