/* The public calls that turn pictures into pathing textures. */
#include "base/result.h"
#include "formats/tga.h"
#include "wc3loco/pathing.h"

enum { RGBA_CHANNELS = 4, HALF_BRIGHT = 128 };

/* Any red blocks, but green and blue count from half brightness, as in the engine of the altitude contract. */
static wc3loco_cell_flags flags_of_pixel(const uint8_t *pixel, int32_t channels)
{
    const size_t step = channels == 1 ? 0 : 1;
    return (wc3loco_cell_flags)((pixel[0] > 0 ? WC3LOCO_UNWALKABLE : 0) |
                                (pixel[step] >= HALF_BRIGHT ? WC3LOCO_UNFLYABLE : 0) |
                                (pixel[2 * step] >= HALF_BRIGHT ? WC3LOCO_UNBUILDABLE : 0));
}

static size_t pixel_count(const picture *image)
{
    return (size_t)image->width * (size_t)image->height;
}

static wc3loco_texture convert(const picture *image, wc3loco_cell_flags *cells)
{
    const uint8_t *pixel = image->pixels;
    for (int32_t y = image->height - 1; y >= 0; y--) {
        for (int32_t x = 0; x < image->width; x++, pixel += image->channels) {
            const int32_t column = image->mirrored ? image->width - 1 - x : x;
            cells[y * image->width + column] = flags_of_pixel(pixel, image->channels);
        }
    }
    return (wc3loco_texture){.width = image->width, .height = image->height, .cells = cells};
}

wc3loco_status wc3loco_read_texture(wc3loco_bytes tga, wc3loco_cell_flags *cells, size_t capacity,
                                    wc3loco_texture *texture, wc3loco_error *error)
{
    if ((!tga.data && tga.size > 0) || (!cells && capacity > 0) || !texture)
        return wc3loco__fail(error, WC3LOCO_INVALID_ARGUMENT, NO_FILE_PLACE, "a pointer is null");
    picture image;
    TRY(wc3loco__check_tga(tga, &image, error));
    if (!cells || capacity < pixel_count(&image)) {
        *texture = (wc3loco_texture){.width = image.width, .height = image.height};
        return wc3loco__fail(error, WC3LOCO_BUFFER_TOO_SMALL, NO_FILE_PLACE,
                             "the texture needs room for %d by %d cells", image.width, image.height);
    }
    uint8_t *pixels = wc3loco__decode_tga(tga);
    if (!pixels)
        return wc3loco__fail(error, WC3LOCO_OUT_OF_MEMORY, NO_FILE_PLACE, "out of memory");
    image.pixels = pixels;
    *texture = convert(&image, cells);
    wc3loco__release_pixels(pixels);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_convert_pixels(wc3loco_bytes rgba, int32_t width, int32_t height, wc3loco_cell_flags *cells,
                                      size_t capacity, wc3loco_texture *texture)
{
    if (!rgba.data || width < 1 || height < 1 || (!cells && capacity > 0) || !texture)
        return WC3LOCO_INVALID_ARGUMENT;
    if (width > WC3LOCO_MAX_TEXTURE_SIDE || height > WC3LOCO_MAX_TEXTURE_SIDE)
        return WC3LOCO_LIMIT_EXCEEDED;
    const picture image = {.width = width, .height = height, .channels = RGBA_CHANNELS, .pixels = rgba.data};
    if (rgba.size / RGBA_CHANNELS < pixel_count(&image))
        return WC3LOCO_INVALID_ARGUMENT;
    if (!cells || capacity < pixel_count(&image))
        return WC3LOCO_BUFFER_TOO_SMALL;
    *texture = convert(&image, cells);
    return WC3LOCO_OK;
}
