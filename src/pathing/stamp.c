#include "pathing/stamp.h"

#include "base/memory.h"
#include "base/result.h"
#include "base/valid.h"

static wc3loco_status check_def(const stamp_def *def)
{
    if (def->texture.width < 1 || def->texture.height < 1 || !valid_point(def->position) ||
        !valid_between(def->quarter_turns, 0, 3) || (uint32_t)def->opening > WC3LOCO_OPENING_NOTHING)
        return WC3LOCO_INVALID_ARGUMENT;
    if (def->texture.width > WC3LOCO_MAX_TEXTURE_SIDE || def->texture.height > WC3LOCO_MAX_TEXTURE_SIDE)
        return WC3LOCO_LIMIT_EXCEEDED;
    return WC3LOCO_OK;
}

static uint8_t pixel_effect(const stamp_def *def, wc3loco_cell_flags flags)
{
    const uint8_t kept = flags & TEXTURE_FLAGS;
    if (kept & WC3LOCO_UNWALKABLE)
        return def->red_stops_boats ? kept | WC3LOCO_UNSWIMMABLE : kept;
    return def->opening == WC3LOCO_OPENING_ALL ? kept | STAMP_OPENS : kept;
}

static bool is_uniform(const wc3loco_texture *texture)
{
    for (int32_t i = 1; texture->cells && i < texture->width * texture->height; i++)
        if ((texture->cells[i] ^ texture->cells[0]) & TEXTURE_FLAGS)
            return false;
    return true;
}

static cell turned_pixel(const stamp_def *def, int32_t x, int32_t y)
{
    const int32_t from_east = def->texture.width - 1 - x;
    const int32_t from_north = def->texture.height - 1 - y;
    const cell turned[] = {{x, y}, {from_north, x}, {from_east, from_north}, {y, from_east}};
    return turned[def->quarter_turns];
}

/* Opens the clear pixels between the first and the last rail of one row or column. */
static void open_between_rails(uint8_t *line, ptrdiff_t step, int32_t count)
{
    int32_t first = 0;
    int32_t last = count - 1;
    while (first < last && !(line[first * step] & WC3LOCO_UNWALKABLE))
        first++;
    while (last > first && !(line[last * step] & WC3LOCO_UNWALKABLE))
        last--;
    for (int32_t i = first + 1; i < last; i++)
        if (!(line[i * step] & WC3LOCO_UNWALKABLE))
            line[i * step] |= STAMP_OPENS;
}

static void draw_pixels(uint8_t *pixels, int32_t width, int32_t height, const stamp_def *def)
{
    for (int32_t y = 0; y < def->texture.height; y++) {
        for (int32_t x = 0; x < def->texture.width; x++) {
            const cell to = turned_pixel(def, x, y);
            pixels[to.y * width + to.x] = pixel_effect(def, def->texture.cells[y * def->texture.width + x]);
        }
    }
    if (def->opening != WC3LOCO_OPENING_BETWEEN_RAILS)
        return;
    for (int32_t y = 0; y < height; y++)
        open_between_rails(pixels + (ptrdiff_t)y * width, 1, width);
    for (int32_t x = 0; x < width; x++)
        open_between_rails(pixels + x, width, height);
}

static void note_walls(stamp *made)
{
    const int32_t width = rect_width(made->cells);
    for (int32_t y = 0; y < rect_height(made->cells); y++) {
        uint64_t *words = stamp_wall_row(made, y);
        for (int32_t x = 0; x < width; x++) {
            const bool is_wall = made->pixels[y * width + x] & WC3LOCO_UNWALKABLE;
            words[x / WORD_BITS] |= (uint64_t)is_wall << x % WORD_BITS;
            made->has_wall_bits |= is_wall;
        }
    }
}

wc3loco_status wc3loco__stamp_init(stamp *made, const wc3loco_allocator *allocator, const frame *map,
                                   const stamp_def *def)
{
    TRY(check_def(def));
    const cell size = turned_size(&def->texture, def->quarter_turns);
    *made = (stamp){.cells = rect_centred(cell_of(map, def->position), size.x, size.y)};
    if (is_uniform(&def->texture)) {
        made->fill = pixel_effect(def, def->texture.cells ? def->texture.cells[0] : def->texture.fill);
        return WC3LOCO_OK;
    }
    made->pixels = wc3loco__allocate(allocator, stamp_wall_offset(made, size.y), sizeof(uint64_t));
    if (!made->pixels)
        return WC3LOCO_OUT_OF_MEMORY;
    draw_pixels(made->pixels, size.x, size.y, def);
    note_walls(made);
    return WC3LOCO_OK;
}

void wc3loco__stamp_free(stamp *laid, const wc3loco_allocator *allocator)
{
    wc3loco__release(allocator, laid->pixels);
    laid->pixels = NULL;
}

cell_rect wc3loco__stamp_solid_part(const stamp *laid)
{
    cell_rect solid = {laid->cells.max, laid->cells.min};
    bool has_any = false;
    for (int32_t y = laid->cells.min.y; laid->pixels && y <= laid->cells.max.y; y++) {
        for (int32_t x = laid->cells.min.x; x <= laid->cells.max.x; x++) {
            if (stamp_pixel(laid, (cell){x, y}) & WC3LOCO_UNWALKABLE) {
                solid = rect_union(solid, rect_of_cell((cell){x, y}));
                has_any = true;
            }
        }
    }
    return has_any ? solid : laid->cells;
}

bool wc3loco__stamp_marks(const stamp *laid, cell_rect cells, wc3loco_cell_flags flags)
{
    const cell_rect covered = rect_intersection(cells, laid->cells);
    for (int32_t y = covered.min.y; y <= covered.max.y; y++)
        for (int32_t x = covered.min.x; x <= covered.max.x; x++)
            if (pixel_flags(stamp_pixel(laid, (cell){x, y})) & flags)
                return true;
    return false;
}

uint32_t wc3loco__stamp_pixel_row(const stamp *laid, wc3loco_cell_flags blocked_by, int32_t side, cell first)
{
    const cell_rect swept = swept_cells((cell_rect){first, {first.x + STAMP_ROW_CELLS - 1, first.y}}, side);
    const cell_rect covered = rect_intersection(swept, laid->cells);
    uint64_t columns = 0;
    for (int32_t y = covered.min.y; y <= covered.max.y; y++)
        for (int32_t x = covered.min.x; x <= covered.max.x; x++)
            columns |= (uint64_t)((pixel_flags(stamp_pixel(laid, (cell){x, y})) & blocked_by) != 0)
                       << (x - swept.min.x);
    uint64_t blocked = 0;
    for (int32_t shift = 0; shift < side; shift++)
        blocked |= columns >> shift;
    return (uint32_t)blocked;
}
