/* A texture as it lies on the grid: turned, centred, and with what each pixel does. */
#ifndef WC3LOCO_PATHING_STAMP_H
#define WC3LOCO_PATHING_STAMP_H

#include "pathing/footprint.h"
#include "wc3loco/altitude.h"

enum {
    TEXTURE_FLAGS = WC3LOCO_UNWALKABLE | WC3LOCO_UNFLYABLE | WC3LOCO_UNBUILDABLE,
    STAMP_OPENS = 0x01, /* The pixel makes the terrain under it walkable. */
    STAMP_FLAGS = TEXTURE_FLAGS | WC3LOCO_UNSWIMMABLE | STAMP_OPENS,
    STAMP_ROW_CELLS = 32
};

typedef struct stamp {
    cell_rect cells; /* They may reach off the map. */
    uint8_t *pixels; /* STAMP_FLAGS, row by row from the south. Null if all are `fill`. */
    uint8_t fill;
    bool has_wall_bits; /* Words of a bit for each unwalkable pixel follow the pixels, and some bit is set. */
    bool breakable;
} stamp;

typedef struct stamp_def {
    wc3loco_texture texture;
    vec2 position;
    int32_t quarter_turns;
    bool red_stops_boats;
    wc3loco_deck_opening opening;
} stamp_def;

/* Checks the def, which may come straight from the host. */
wc3loco_status wc3loco__stamp_init(stamp *made, const wc3loco_allocator *allocator, const frame *map,
                                   const stamp_def *def);
void wc3loco__stamp_free(stamp *laid, const wc3loco_allocator *allocator);

/* The nearest point of its unwalkable cells or, if it has none, of its rectangle. Ties go south, then west. It looks
 * only at the rows that could hold a nearer point, and at 64 cells of each at a time. */
vec2 wc3loco__stamp_nearest_point(const stamp *laid, const frame *map, vec2 from);

/* The same, if that lies within `reach`. Else some point beyond it, which is found sooner. */
vec2 wc3loco__stamp_nearest_within(const stamp *laid, const frame *map, vec2 from, float reach);

/* The rectangle round its unwalkable cells or, if it has none, round all of them. */
cell_rect wc3loco__stamp_solid_part(const stamp *laid);

/* Whether any of some cells has a pixel with one of these flags. */
bool wc3loco__stamp_marks(const stamp *laid, cell_rect cells, wc3loco_cell_flags flags);

/* Use stamp_blocked_row(). */
uint32_t wc3loco__stamp_pixel_row(const stamp *laid, wc3loco_cell_flags blocked_by, int32_t side, cell first);

/* A texture's width and height once it is turned. */
static inline cell turned_size(const wc3loco_texture *texture, int32_t quarter_turns)
{
    return quarter_turns % 2 == 1 ? (cell){texture->height, texture->width} : (cell){texture->width, texture->height};
}

/* The cell must be one of the stamp's. */
static inline uint8_t stamp_pixel(const stamp *laid, cell at)
{
    return laid->pixels ? laid->pixels[(at.y - laid->cells.min.y) * rect_width(laid->cells) + at.x - laid->cells.min.x]
                        : laid->fill;
}

/* The wall bits of a row, counted from 0. That of the height is the end of the stamp's memory. */
static inline size_t stamp_wall_offset(const stamp *laid, int32_t row)
{
    enum { WORD_BYTES = sizeof(uint64_t) };
    const int32_t width = rect_width(laid->cells);
    const int32_t pixel_words = (width * rect_height(laid->cells) + WORD_BYTES - 1) / WORD_BYTES;
    return (size_t)pixel_words + (size_t)row * (size_t)((width + WORD_BITS - 1) / WORD_BITS);
}

static inline uint64_t *stamp_wall_row(const stamp *laid, int32_t row)
{
    return (uint64_t *)(void *)laid->pixels + stamp_wall_offset(laid, row);
}

/* The flags that a pixel gives its cell. */
static inline wc3loco_cell_flags pixel_flags(uint8_t pixel)
{
    return (wc3loco_cell_flags)((pixel & ~STAMP_OPENS) | (pixel & WC3LOCO_UNWALKABLE ? WC3LOCO_UNAMPHIBIOUS : 0));
}

/* A bit for each of STAMP_ROW_CELLS cells of a row where the stamp is in the way of a body. */
static inline uint32_t stamp_blocked_row(const stamp *laid, wc3loco_cell_flags blocked_by, int32_t side, cell first)
{
    if (laid->pixels)
        return wc3loco__stamp_pixel_row(laid, blocked_by, side, first);
    const cell_rect row = {first, {first.x + STAMP_ROW_CELLS - 1, first.y}};
    const cell_rect part = rect_intersection(centres_touching(laid->cells, side), row);
    if (rect_is_empty(part) || !(pixel_flags(laid->fill) & blocked_by))
        return 0;
    return (uint32_t)(low_bits(rect_width(part)) << (part.min.x - first.x));
}

#endif
