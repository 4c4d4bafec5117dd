/* The checks that stb_image leaves out: it takes a cut-off file for a whole one, and names no cause. */
#include "formats/tga.h"

#include "formats/cursor.h"

enum {
    HEADER_SIZE = 18,
    ID_LENGTH_AT = 0,
    PALETTE_AT = 1,
    TYPE_AT = 2,
    WIDTH_AT = 12,
    HEIGHT_AT = 14,
    DEPTH_AT = 16,
    DESCRIPTOR_AT = 17,
    COLOUR_TYPE = 2,
    GREY_TYPE = 3,
    RUN_LENGTH_BIT = 0x08,
    MIRRORED_BIT = 0x10,
    REPEAT_BIT = 0x80
};

static wc3loco_status check_encoding(const cursor *in, const uint8_t *header)
{
    const int32_t type = header[TYPE_AT] & ~RUN_LENGTH_BIT;
    const int32_t depth = header[DEPTH_AT];
    if (header[PALETTE_AT] == 1)
        return wc3loco__fail(in->error, WC3LOCO_UNSUPPORTED_VERSION, cursor_place(in, PALETTE_AT),
                             "the picture has a palette; save it with 24 or 32 bits a pixel");
    if (header[PALETTE_AT] != 0 || (type != COLOUR_TYPE && type != GREY_TYPE))
        return wc3loco__fail(in->error, WC3LOCO_WRONG_FORMAT, cursor_place(in, 0), "the file is not a TGA picture");
    if (type == GREY_TYPE ? depth != 8 : depth != 24 && depth != 32)
        return wc3loco__fail(in->error, WC3LOCO_UNSUPPORTED_VERSION, cursor_place(in, DEPTH_AT),
                             "the picture has %d bits a pixel; save it with 24 or 32", depth);
    return WC3LOCO_OK;
}

static void skip_runs(cursor *in, size_t pixels, size_t pixel_size)
{
    while (pixels > 0 && !in->overrun) {
        const uint8_t packet = cursor_u8(in);
        const size_t stated = (size_t)(packet & ~REPEAT_BIT) + 1;
        const size_t length = stated < pixels ? stated : pixels;
        cursor_skip(in, (packet & REPEAT_BIT ? 1 : length) * pixel_size);
        pixels -= length;
    }
}

wc3loco_status wc3loco__check_tga(wc3loco_bytes tga, picture *image, wc3loco_error *error)
{
    TRY(check_file_size(tga.size, NULL, error));
    cursor in = cursor_on(tga, NULL, error);
    const uint8_t *header = cursor_take(&in, 1, HEADER_SIZE);
    TRY(cursor_check(&in, "its header"));
    TRY(check_encoding(&in, header));
    *image = (picture){.width = u16_at(header + WIDTH_AT),
                       .height = u16_at(header + HEIGHT_AT),
                       .channels = header[DEPTH_AT] / 8,
                       .mirrored = header[DESCRIPTOR_AT] & MIRRORED_BIT};
    if (image->width == 0 || image->height == 0)
        return wc3loco__fail(error, WC3LOCO_DAMAGED, cursor_place(&in, WIDTH_AT), "the picture has no pixels");
    if (image->width > WC3LOCO_MAX_TEXTURE_SIDE || image->height > WC3LOCO_MAX_TEXTURE_SIDE)
        return wc3loco__fail(error, WC3LOCO_LIMIT_EXCEEDED, cursor_place(&in, WIDTH_AT),
                             "%d by %d pixels is past the limit of %d a side", image->width, image->height,
                             WC3LOCO_MAX_TEXTURE_SIDE);
    cursor_skip(&in, header[ID_LENGTH_AT]);
    const size_t pixels = (size_t)image->width * (size_t)image->height;
    if (header[TYPE_AT] & RUN_LENGTH_BIT)
        skip_runs(&in, pixels, (size_t)image->channels);
    else
        cursor_skip(&in, pixels * (size_t)image->channels);
    return cursor_check(&in, "its pixels");
}
