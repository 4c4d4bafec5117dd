/* MDX models, and the surface that they give. */
#include "fuzz.h"
#include "map/surface.h"

enum { SIDE = 9 };

static void cast_rays_at(const mesh *model, float scale)
{
    const placed_record record = {.position = {100, -50, 10}, .scale = {scale, scale, scale}, .facing = 1};
    const placed_mesh placed = wc3loco__place_mesh(model, &record);
    float hits[SIDE * SIDE];
    float heights[SIDE * SIDE];
    const height_grid grid = {SIDE, SIDE, hits};
    int64_t work = (int64_t)model->count * SIDE * SIDE;
    REQUIRE(wc3loco__cast_rays(&placed, (wc3loco_rect){{-256, -256}, {256, 256}}, &grid, &work));
    (void)wc3loco__spread_hits(&grid, heights);
    REQUIRE(valid_heights(heights, SIDE * SIDE));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    mesh model;
    wc3loco_error error = {0};
    if (accepted(wc3loco__read_mdx((wc3loco_bytes){data, size}, &(wc3loco_allocator){0}, &model, &error), &error,
                 size)) {
        REQUIRE(model.count < size);
        cast_rays_at(&model, 1);
        cast_rays_at(&model, WC3LOCO_MAX_LENGTH);
    }
    free(model.triangles);
    return 0;
}
