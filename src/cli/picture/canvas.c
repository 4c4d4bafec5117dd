
#include "picture/canvas.h"

#include <stb/stb_image_write.h>
#include <stdlib.h>

enum { CHANNELS = 3 };

/* Pixels from `left` and `top` up to, but without, `right` and `bottom`. */
typedef struct pixel_box {
    int32_t left, top, right, bottom;
} pixel_box;

static pixel_box pixels_under(const cli_canvas *canvas, wc3loco_rect rect)
{
    const float width = (float)canvas->width;
    const float height = (float)canvas->height;
    return (pixel_box){(int32_t)clamp(rect.min.x, 0, width), (int32_t)clamp(rect.min.y, 0, height),
                       (int32_t)ceilf(clamp(rect.max.x, 0, width)), (int32_t)ceilf(clamp(rect.max.y, 0, height))};
}

static uint8_t *pixel_at(const cli_canvas *canvas, int32_t x, int32_t y)
{
    return canvas->pixels + ((size_t)y * (size_t)canvas->width + (size_t)x) * CHANNELS;
}

static cli_colour colour_at(const cli_canvas *canvas, int32_t x, int32_t y)
{
    const uint8_t *pixel = pixel_at(canvas, x, y);
    return (cli_colour)pixel[0] << 16 | (cli_colour)pixel[1] << 8 | pixel[2];
}

cli_canvas make_canvas(int32_t width, int32_t height, cli_colour colour)
{
    cli_canvas canvas = {width, height, allocate_zeroed((size_t)width * (size_t)height, CHANNELS)};
    fill_rect(&canvas, (wc3loco_rect){{0, 0}, {(float)width, (float)height}}, colour, 1);
    return canvas;
}

void free_canvas(cli_canvas *canvas)
{
    free(canvas->pixels);
    canvas->pixels = NULL;
}

static void collect_bytes(void *context, void *bytes, int size)
{
    cli_buffer *buffer = context;
    for (int i = 0; i < size; i++)
        APPEND(*buffer, ((const uint8_t *)bytes)[i]);
}

cli_buffer encode_png(const cli_canvas *canvas)
{
    cli_buffer png = {0};
    stbi_write_png_to_func(collect_bytes, &png, canvas->width, canvas->height, CHANNELS, canvas->pixels, 0);
    require_memory(png.items);
    return png;
}

bool save_png(const cli_canvas *canvas, const char *path)
{
    const cli_buffer png = encode_png(canvas);
    const bool saved = write_file(path, png.items, png.count);
    free(png.items);
    return saved;
}

cli_colour mix(cli_colour from, cli_colour to, float share)
{
    const uint32_t weight = (uint32_t)(clamp(share, 0, 1) * 256);
    cli_colour mixed = 0;
    for (int shift = 0; shift < 24; shift += 8)
        mixed |= (((from >> shift & 0xFF) * (256 - weight) + (to >> shift & 0xFF) * weight) >> 8) << shift;
    return mixed;
}

void blend_pixel(cli_canvas *canvas, int32_t x, int32_t y, cli_colour colour, float opacity)
{
    if (x < 0 || y < 0 || x >= canvas->width || y >= canvas->height || opacity <= 0)
        return;
    const cli_colour mixed = opacity >= 1 ? colour : mix(colour_at(canvas, x, y), colour, opacity);
    uint8_t *pixel = pixel_at(canvas, x, y);
    pixel[0] = (uint8_t)(mixed >> 16);
    pixel[1] = (uint8_t)(mixed >> 8);
    pixel[2] = (uint8_t)mixed;
}

void paste_canvas(cli_canvas *canvas, const cli_canvas *part, int32_t left, int32_t top)
{
    for (int32_t y = 0; y < part->height; y++)
        for (int32_t x = 0; x < part->width; x++)
            blend_pixel(canvas, left + x, top + y, colour_at(part, x, y), 1);
}

/* How much of a pixel lies between two edges. */
static float coverage(int32_t pixel, float from, float to)
{
    return clamp(to - (float)pixel, 0, 1) - clamp(from - (float)pixel, 0, 1);
}

void fill_rect(cli_canvas *canvas, wc3loco_rect rect, cli_colour colour, float opacity)
{
    const pixel_box box = pixels_under(canvas, rect);
    for (int32_t y = box.top; y < box.bottom; y++)
        for (int32_t x = box.left; x < box.right; x++)
            blend_pixel(canvas, x, y, colour,
                        opacity * coverage(x, rect.min.x, rect.max.x) * coverage(y, rect.min.y, rect.max.y));
}

void frame_rect(cli_canvas *canvas, wc3loco_rect rect, float width, cli_colour colour, float opacity)
{
    const wc3loco_rect inner = grown(rect, -width);
    fill_rect(canvas, (wc3loco_rect){rect.min, {rect.max.x, inner.min.y}}, colour, opacity);
    fill_rect(canvas, (wc3loco_rect){{rect.min.x, inner.max.y}, rect.max}, colour, opacity);
    fill_rect(canvas, (wc3loco_rect){{rect.min.x, inner.min.y}, {inner.min.x, inner.max.y}}, colour, opacity);
    fill_rect(canvas, (wc3loco_rect){{inner.max.x, inner.min.y}, {rect.max.x, inner.max.y}}, colour, opacity);
}

/* All within `radius` of a segment. */
static void fill_capsule(cli_canvas *canvas, wc3loco_vec2 from, wc3loco_vec2 to, float radius, cli_colour colour,
                         float opacity)
{
    const pixel_box box = pixels_under(canvas, grown(including((wc3loco_rect){from, from}, to), radius + 1));
    const wc3loco_vec2 along = {to.x - from.x, to.y - from.y};
    const float length_squared = fmaxf(along.x * along.x + along.y * along.y, 1e-6f);
    for (int32_t y = box.top; y < box.bottom; y++)
        for (int32_t x = box.left; x < box.right; x++) {
            const wc3loco_vec2 pixel = {(float)x + 0.5f, (float)y + 0.5f};
            const float share = ((pixel.x - from.x) * along.x + (pixel.y - from.y) * along.y) / length_squared;
            const float gap = distance(pixel, between(from, to, clamp(share, 0, 1)));
            blend_pixel(canvas, x, y, colour, opacity * clamp(radius + 0.5f - gap, 0, 1));
        }
}

void fill_disc(cli_canvas *canvas, wc3loco_vec2 centre, float radius, cli_colour colour, float opacity)
{
    fill_capsule(canvas, centre, centre, radius, colour, opacity);
}

/* Short pieces keep a long diagonal from visiting every pixel of its box. `inked` is the share of each that is drawn.
 */
static void draw_pieces(cli_canvas *canvas, wc3loco_vec2 from, wc3loco_vec2 to, float width, cli_colour colour,
                        float inked)
{
    const int32_t pieces = (int32_t)(distance(from, to) / 12) + 1;
    for (int32_t i = 0; i < pieces; i++)
        fill_capsule(canvas, between(from, to, (float)i / (float)pieces),
                     between(from, to, ((float)i + inked) / (float)pieces), width / 2, colour, 1);
}

void draw_line(cli_canvas *canvas, wc3loco_vec2 from, wc3loco_vec2 to, float width, cli_colour colour)
{
    draw_pieces(canvas, from, to, width, colour, 1);
}

void draw_dashes(cli_canvas *canvas, wc3loco_vec2 from, wc3loco_vec2 to, float width, cli_colour colour)
{
    draw_pieces(canvas, from, to, width, colour, 0.4f);
}

void draw_arrowhead(cli_canvas *canvas, wc3loco_vec2 from, wc3loco_vec2 to, float width, cli_colour colour)
{
    const float length = distance(from, to);
    if (length < 1)
        return;
    const float size = (4 + 2 * width) / length;
    const wc3loco_vec2 base = between(to, from, size);
    const wc3loco_vec2 side = {(to.y - from.y) * size * 0.6f, (from.x - to.x) * size * 0.6f};
    draw_line(canvas, to, shifted(base, side.x, side.y), width, colour);
    draw_line(canvas, to, shifted(base, -side.x, -side.y), width, colour);
}
