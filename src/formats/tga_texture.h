/* What the colours of a picture mean for pathing. */
#ifndef WC3LOCO_FORMATS_TGA_TEXTURE_H
#define WC3LOCO_FORMATS_TGA_TEXTURE_H

#include "formats/tga.h"
#include "wc3loco/pathing.h"

static inline size_t pixel_count(const picture *image)
{
    return (size_t)image->width * (size_t)image->height;
}

/* `cells` has room for every pixel. */
wc3loco_texture wc3loco__texture_of_picture(const picture *image, wc3loco_cell_flags *cells);

#endif
