#include "routing/crowded_plane.h"

#include <string.h>

#include "base/result.h"

static bool row_has_units(const space *room, int32_t y)
{
    const bitplane *bodies = bodies_at_least(&room->units->layers[room->layer], room->firmness);
    const uint64_t *words = plane_word(bodies, -PLANE_MARGIN, y);
    uint64_t any = 0;
    for (int32_t i = 0; i < bodies->stride; i++)
        any |= words[i];
    return any != 0;
}

static void copy_row(const space *room, int32_t y, bool near_units, fit_plane *copy)
{
    const bitplane *rows = &room->fit->rows;
    const size_t bytes = (size_t)(rows->stride - 1) * sizeof *rows->words;
    if (!near_units && memcmp(plane_word(rows, 0, y), plane_word(&copy->rows, 0, y), bytes) == 0)
        return;
    for (int32_t x = 0; x < rows->width; x += WORD_BITS) {
        const uint64_t wanted = near_units ? wc3loco__space_row(room, x, y) : *plane_word(rows, x, y);
        const uint64_t differing = wanted ^ *plane_word(&copy->rows, x, y);
        if (!differing)
            continue;
        fit_flip(copy, x, y, differing);
        copy->version++;
        wc3loco__regions_touch(&copy->labels,
                               (cell_rect){{x + lowest_bit(differing), y}, {x + highest_bit(differing), y}});
    }
}

wc3loco_status wc3loco__copy_space(const space *room, const wc3loco_allocator *allocator, fit_plane **copy)
{
    const fit_plane *fit = room->fit;
    if (!*copy)
        TRY(wc3loco__fit_create(allocator, &fit->map, &fit->rows, 1, copy));
    const int32_t reach = body_cells((cell){0, 0}, fit->side).max.y;
    int32_t rows_since_units = fit->side;
    for (int32_t y = -fit->side; y < fit->map.height; y++) {
        rows_since_units = row_has_units(room, y + reach) ? 0 : rows_since_units + 1;
        if (y >= 0)
            copy_row(room, y, rows_since_units < fit->side, *copy);
    }
    return WC3LOCO_OK;
}
