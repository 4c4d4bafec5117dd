/* stb_image, compiled in with private symbols so that it cannot clash with the copy of a host. */
#include "formats/tga.h"

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_TGA
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_SIMD
#define STBI_NO_FAILURE_STRINGS
#define STBI_NO_THREAD_LOCALS
#define STBI_ASSERT(condition) ((void)0)

/* It declares the calls of the formats that are left out, and compilers report that at the end of this file. */
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb/stb_image.h>

uint8_t *wc3loco__decode_tga(wc3loco_bytes tga)
{
    int width = 0;
    int height = 0;
    int channels = 0;
    return stbi_load_from_memory(tga.data, (int)tga.size, &width, &height, &channels, 0);
}

void wc3loco__release_pixels(uint8_t *pixels)
{
    stbi_image_free(pixels);
}
