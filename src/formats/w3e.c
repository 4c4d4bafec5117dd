#include "formats/w3e.h"

#include "base/cells.h"
#include "base/valid.h"
#include "formats/cursor.h"

enum {
    NARROW_VERSION = 11, /* Version 12 has two more bits of texture index, which moves all behind them. */
    WIDE_VERSION = 12,
    NARROW_VERTEX_SIZE = 7,
    WIDE_VERTEX_SIZE = 8,
    MAX_VERTICES_A_SIDE = WC3LOCO_MAX_MAP_SIDE / CELLS_PER_TILE + 1,
    ZERO_HEIGHT = 8192,
    ZERO_LEVEL = 2,
    WATER_HEIGHT_MASK = 0x3FFF,
    CLIFF_LEVEL_MASK = 0x0F,
    RAMP_BIT = 0x10,
    WATER_BIT = 0x40
};

static wc3loco_status read_extent(cursor *in, w3e_file *w3e)
{
    const file_place place = cursor_place(in, in->at);
    w3e->columns = cursor_i32(in);
    w3e->rows = cursor_i32(in);
    w3e->origin.x = cursor_f32(in);
    w3e->origin.y = cursor_f32(in);
    TRY(cursor_check(in, "its header"));
    if (w3e->columns < 2 || w3e->rows < 2)
        return wc3loco__fail(in->error, WC3LOCO_DAMAGED, place, "%d by %d vertices make no map", w3e->columns,
                             w3e->rows);
    if (w3e->columns > MAX_VERTICES_A_SIDE || w3e->rows > MAX_VERTICES_A_SIDE)
        return wc3loco__fail(in->error, WC3LOCO_LIMIT_EXCEEDED, place, "%d by %d tiles is past the limit of %d a side",
                             w3e->columns - 1, w3e->rows - 1, MAX_VERTICES_A_SIDE - 1);
    const frame map = {w3e->origin, (w3e->columns - 1) * CELLS_PER_TILE, (w3e->rows - 1) * CELLS_PER_TILE};
    if (!valid_rect(frame_bounds(&map)))
        return wc3loco__fail(in->error, WC3LOCO_DAMAGED, place, "the map's origin is out of range");
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__read_w3e(wc3loco_bytes bytes, w3e_file *w3e, wc3loco_error *error)
{
    cursor in = cursor_on(bytes, W3E_NAME, error);
    TRY(cursor_begin(&in, "W3E!"));
    const int32_t version = cursor_i32(&in);
    TRY(cursor_check(&in, "its header"));
    if (version != NARROW_VERSION && version != WIDE_VERSION)
        return wc3loco__fail(error, WC3LOCO_UNSUPPORTED_VERSION, cursor_place(&in, 4),
                             "version %d; only 11 and 12 can be read", version);
    w3e->vertex_size = version == WIDE_VERSION ? WIDE_VERTEX_SIZE : NARROW_VERTEX_SIZE;
    w3e->tileset = (char)cursor_u8(&in);
    cursor_skip(&in, 4);                    /* Whether the tile list is custom. */
    cursor_skip_list(&in, sizeof(type_id)); /* Ground tiles. */
    cursor_skip_list(&in, sizeof(type_id)); /* Cliff tiles. */
    TRY(read_extent(&in, w3e));
    w3e->vertices = cursor_take(&in, (size_t)w3e->columns * (size_t)w3e->rows, w3e->vertex_size);
    TRY(cursor_check(&in, "its vertices"));
    /* A wrong size or version would garble every row, and this is how it shows. */
    if (cursor_left(&in) >= (size_t)min_i32(w3e->columns, w3e->rows))
        return wc3loco__fail(error, WC3LOCO_DAMAGED, cursor_place(&in, in.at),
                             "the file holds more than the %d by %d vertices of its header", w3e->columns, w3e->rows);
    return WC3LOCO_OK;
}

static float decode_height(int32_t stored)
{
    return (float)(stored - ZERO_HEIGHT) / 4;
}

w3e_vertex wc3loco__w3e_vertex(const w3e_file *w3e, size_t index)
{
    const uint8_t *bytes = w3e->vertices + index * w3e->vertex_size;
    const int32_t marks = w3e->vertex_size == WIDE_VERTEX_SIZE ? u16_at(bytes + 4) >> 2 : bytes[4];
    const int32_t level = bytes[w3e->vertex_size - 1] & CLIFF_LEVEL_MASK;
    return (w3e_vertex){.ground = decode_height(u16_at(bytes)) + WC3LOCO_TILE_SIZE * (float)(level - ZERO_LEVEL),
                        .water = decode_height(u16_at(bytes + 2) & WATER_HEIGHT_MASK),
                        .cliff_level = (uint8_t)level,
                        .flags = (uint8_t)((marks & WATER_BIT ? WC3LOCO_VERTEX_WATER : 0) |
                                           (marks & RAMP_BIT ? WC3LOCO_VERTEX_RAMP : 0))};
}

float wc3loco__stock_water_offset(char tileset)
{
    switch (tileset) {
    case 'A': /* Ashenvale. */
    case 'G': /* Underground. */
        return -0.6f * WC3LOCO_TILE_SIZE;
    case 'D': /* Dungeon. */
        return -0.75f * WC3LOCO_TILE_SIZE;
    case 'O': /* Outland. */
        return -1.5f * WC3LOCO_TILE_SIZE;
    default:
        return -0.7f * WC3LOCO_TILE_SIZE;
    }
}
