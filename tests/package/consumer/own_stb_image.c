/* A host whose stb_image reads only PNG. Neither copy may clash with the other, or stand in for it. */
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#include <stb/stb_image.h>
#include <wc3loco/wc3loco.h>

#include "play.h"

int main(void)
{
    const uint8_t red_pixel[] = {0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 24, 0, 0, 0, 255};
    int width, height, channels;
    const bool host_refuses = !stbi_load_from_memory(red_pixel, sizeof red_pixel, &width, &height, &channels, 0);

    const wc3loco_bytes tga = {red_pixel, sizeof red_pixel};
    wc3loco_cell_flags cell = 0;
    wc3loco_texture texture;
    const bool library_reads = wc3loco_read_texture(tga, &cell, 1, &texture, NULL) == WC3LOCO_OK;
    return host_refuses && library_reads && cell == WC3LOCO_UNWALKABLE && play() ? 0 : 1;
}
