/* The core's readers. An input is a W3E file followed by a WPM file, or a TGA file. */
#include <math.h>

#include "fuzz.h"

static void read_as_terrain(wc3loco_bytes input)
{
    const size_t split = find_text(input, "MP3W");
    wc3loco_terrain_files files = wc3loco_default_terrain_files();
    files.w3e = (wc3loco_bytes){input.data, split};
    files.wpm = (wc3loco_bytes){input.data + split, input.size - split};
    wc3loco_terrain *terrain = NULL;
    wc3loco_error error = {0};
    if (!accepted(wc3loco_read_terrain(&files, &terrain, &error), &error, input.size))
        return;
    wc3loco_terrain_info info;
    wc3loco_terrain_sample sample;
    REQUIRE(wc3loco_get_terrain_info(terrain, &info) == WC3LOCO_OK);
    REQUIRE((size_t)info.width * (size_t)info.height < files.wpm.size);
    REQUIRE(wc3loco_sample_terrain(terrain, info.origin, &sample) == WC3LOCO_OK);
    REQUIRE(isfinite(sample.ground) && isfinite(sample.water) && sample.wpm == files.wpm.data[16]);
    wc3loco_destroy_terrain(terrain);
}

static void read_as_texture(wc3loco_bytes input)
{
    static wc3loco_cell_flags cells[WC3LOCO_MAX_TEXTURE_SIDE * WC3LOCO_MAX_TEXTURE_SIDE];
    wc3loco_texture texture;
    wc3loco_error error = {0};
    if (!accepted(wc3loco_read_texture(input, cells, sizeof cells, &texture, &error), &error, input.size))
        return;
    REQUIRE(texture.width > 0 && texture.height > 0);
    for (int32_t i = 0; i < texture.width * texture.height; i++)
        REQUIRE(!(cells[i] & ~(WC3LOCO_UNWALKABLE | WC3LOCO_UNFLYABLE | WC3LOCO_UNBUILDABLE)));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    read_as_terrain((wc3loco_bytes){data, size});
    read_as_texture((wc3loco_bytes){data, size});
    return 0;
}
