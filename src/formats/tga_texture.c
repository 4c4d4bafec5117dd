#include "formats/tga_texture.h"

enum { HALF_BRIGHT = 128 };

/* Any red blocks, but green and blue count from half brightness, as in the engine of the altitude contract. */
static wc3loco_cell_flags flags_of_pixel(const uint8_t *pixel, int32_t channels)
{
    const size_t step = channels == 1 ? 0 : 1;
    return (wc3loco_cell_flags)((pixel[0] > 0 ? WC3LOCO_UNWALKABLE : 0) |
                                (pixel[step] >= HALF_BRIGHT ? WC3LOCO_UNFLYABLE : 0) |
                                (pixel[2 * step] >= HALF_BRIGHT ? WC3LOCO_UNBUILDABLE : 0));
}

wc3loco_texture wc3loco__texture_of_picture(const picture *image, wc3loco_cell_flags *cells)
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
