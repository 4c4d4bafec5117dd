/* TGA pictures, as pathing textures use them. */
#ifndef WC3LOCO_FORMATS_TGA_H
#define WC3LOCO_FORMATS_TGA_H

#include "wc3loco/base.h"

/* Rows run from the top. A pixel is grey, or red, green, blue and perhaps alpha. */
typedef struct picture {
    int32_t width, height;
    int32_t channels; /* 1, 3 or 4. */
    bool mirrored;    /* Rows run from the right. */
    const uint8_t *pixels;
} picture;

/* Checks the whole file, and gives all but the pixels. */
wc3loco_status wc3loco__check_tga(wc3loco_bytes tga, picture *image, wc3loco_error *error);

/* The pixels of a file that passed the check; null if memory ran out. They come from malloc, because stb_image has no
 * way to pass an allocator along. */
uint8_t *wc3loco__decode_tga(wc3loco_bytes tga);
void wc3loco__release_pixels(uint8_t *pixels);

#endif
