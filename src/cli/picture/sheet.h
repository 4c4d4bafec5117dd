/* The page round a drawing: its title, scales and legend. */
#ifndef CLI_SHEET_H
#define CLI_SHEET_H

#include "picture/palette.h"

typedef enum cli_swatch { SWATCH_AREA, SWATCH_HATCH, SWATCH_FRAME, SWATCH_DISC, SWATCH_LINE, SWATCH_DASHES } cli_swatch;

typedef struct cli_key {
    cli_swatch swatch;
    cli_colour colour;
    char text[64];
} cli_key;

typedef struct cli_legend {
    cli_key keys[32];
    size_t count;
} cli_legend;

/* Leaves out a key whose text is there already, or for which there is no room. */
PRINTS(4) void add_key(cli_legend *legend, cli_swatch swatch, cli_colour colour, const char *format, ...);

/* Whether a pixel lies on a stripe of the hatching that marks blocked cells. */
bool on_hatching(int32_t x, int32_t y);

/* Where the drawing lies on its sheet. */
enum { SHEET_LEFT = 96, SHEET_TOP = 56 };

/* A titled sheet with the drawing on it, and room for scales on its left and under it. */
cli_canvas make_sheet(const cli_canvas *drawing, const char *title, const cli_legend *legend);

/* A stretch of a sheet's drawing, in its pixels, and the values at the two ends. */
typedef struct cli_scale {
    float from_pixel, to_pixel;
    float from_value, to_value;
} cli_scale;

float scale_pixel(cli_scale scale, float value);
void draw_left_scale(cli_canvas *sheet, cli_scale scale);
void draw_bottom_scale(cli_canvas *sheet, const cli_canvas *drawing, cli_scale scale);

#endif
