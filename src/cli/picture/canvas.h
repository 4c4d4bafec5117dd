/* Pixels, and smooth shapes and text on them. x runs right and y down. */
#ifndef CLI_CANVAS_H
#define CLI_CANVAS_H

#include "support/files.h"
#include "support/geometry.h"

/* 0xRRGGBB. */
typedef uint32_t cli_colour;

enum { TEXT_HEIGHT = 18, MAX_TEXT_LETTERS = 160 };

typedef struct cli_canvas {
    int32_t width, height;
    uint8_t *pixels; /* Red, green and blue. */
} cli_canvas;

cli_canvas make_canvas(int32_t width, int32_t height, cli_colour colour);
void free_canvas(cli_canvas *canvas);

/* The caller frees the items. */
cli_buffer encode_png(const cli_canvas *canvas);
bool save_png(const cli_canvas *canvas, const char *path);

cli_colour mix(cli_colour from, cli_colour to, float share);

/* All of these clip to the canvas. */
void blend_pixel(cli_canvas *canvas, int32_t x, int32_t y, cli_colour colour, float opacity);
void paste_canvas(cli_canvas *canvas, const cli_canvas *part, int32_t left, int32_t top);
void fill_rect(cli_canvas *canvas, wc3loco_rect rect, cli_colour colour, float opacity);
void frame_rect(cli_canvas *canvas, wc3loco_rect rect, float width, cli_colour colour, float opacity);
void fill_disc(cli_canvas *canvas, wc3loco_vec2 centre, float radius, cli_colour colour, float opacity);
void draw_line(cli_canvas *canvas, wc3loco_vec2 from, wc3loco_vec2 to, float width, cli_colour colour);
void draw_dashes(cli_canvas *canvas, wc3loco_vec2 from, wc3loco_vec2 to, float width, cli_colour colour);
void draw_arrowhead(cli_canvas *canvas, wc3loco_vec2 from, wc3loco_vec2 to, float width, cli_colour colour);

/* Letters outside ASCII are drawn as '?', and those past MAX_TEXT_LETTERS not at all. */
void draw_text(cli_canvas *canvas, wc3loco_vec2 top_left, cli_colour colour, const char *text);
float text_width(const char *text);

#endif
