
#include "picture/sheet.h"

#include <stdlib.h>
#include <string.h>

enum { MARGIN = 44, SCALE_HEIGHT = 52, KEY_HEIGHT = 32, SWATCH_WIDTH = 30, KEY_GAP = 30, MIN_SHEET_WIDTH = 760 };

void add_key(cli_legend *legend, cli_swatch swatch, cli_colour colour, const char *format, ...)
{
    cli_key key = {swatch, colour, ""};
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(key.text, sizeof key.text, format, arguments);
    va_end(arguments);

    for (size_t i = 0; i < legend->count; i++)
        if (strcmp(legend->keys[i].text, key.text) == 0)
            return;
    if (legend->count < COUNT(legend->keys))
        legend->keys[legend->count++] = key;
}

bool on_hatching(int32_t x, int32_t y)
{
    return (x + y) % 8 < 2;
}

static void draw_swatch(cli_canvas *sheet, const cli_key *key, wc3loco_vec2 top_left)
{
    const wc3loco_rect box = {shifted(top_left, 0, -2), shifted(top_left, SWATCH_WIDTH, TEXT_HEIGHT)};
    const wc3loco_vec2 centre = rect_centre(box);
    const wc3loco_vec2 left = {box.min.x + 2, centre.y};
    const wc3loco_vec2 right = {box.max.x - 2, centre.y};
    switch (key->swatch) {
    case SWATCH_AREA:
        fill_rect(sheet, box, key->colour, 1);
        frame_rect(sheet, box, 1, INK, 0.4f);
        break;
    case SWATCH_HATCH:
        for (int32_t y = (int32_t)box.min.y; y < (int32_t)box.max.y; y++)
            for (int32_t x = (int32_t)box.min.x; x < (int32_t)box.max.x; x++)
                blend_pixel(sheet, x, y, key->colour, on_hatching(x, y) ? 0.8f : 0.4f);
        break;
    case SWATCH_FRAME:
        frame_rect(sheet, square_round(centre, 10), 2, key->colour, 1);
        break;
    case SWATCH_DISC:
        fill_disc(sheet, centre, 9, key->colour, 1);
        break;
    case SWATCH_LINE:
        draw_line(sheet, left, right, 4, key->colour);
        break;
    case SWATCH_DASHES:
        draw_dashes(sheet, left, shifted(right, 4, 0), 3, key->colour);
        break;
    }
}

/* Sets the keys in rows from `top`, on the sheet if there is one, and gives the bottom of the last row. */
static float set_legend(cli_canvas *sheet, const cli_legend *legend, int32_t sheet_width, float top)
{
    wc3loco_vec2 pen = {SHEET_LEFT, top};
    for (size_t i = 0; i < legend->count; i++) {
        const cli_key *key = &legend->keys[i];
        const float width = SWATCH_WIDTH + 10 + text_width(key->text);
        if (i > 0 && pen.x + width > (float)(sheet_width - MARGIN))
            pen = (wc3loco_vec2){SHEET_LEFT, pen.y + KEY_HEIGHT};
        if (sheet) {
            draw_swatch(sheet, key, pen);
            draw_text(sheet, shifted(pen, SWATCH_WIDTH + 10, 0), INK, key->text);
        }
        pen.x += width + KEY_GAP;
    }
    return pen.y + KEY_HEIGHT;
}

cli_canvas make_sheet(const cli_canvas *drawing, const char *title, const cli_legend *legend)
{
    const wc3loco_vec2 corner = {SHEET_LEFT, SHEET_TOP};
    const wc3loco_rect place = {corner, shifted(corner, (float)drawing->width, (float)drawing->height)};
    const int32_t width = (int32_t)fmaxf(fmaxf(place.max.x, corner.x + text_width(title)) + MARGIN, MIN_SHEET_WIDTH);
    const float legend_top = place.max.y + SCALE_HEIGHT;

    cli_canvas sheet = make_canvas(width, (int32_t)set_legend(NULL, legend, width, legend_top) + 6, PAPER);
    draw_text(&sheet, (wc3loco_vec2){SHEET_LEFT, 20}, INK, title);
    frame_rect(&sheet, grown(place, 1), 1, FAINT_INK, 1);
    paste_canvas(&sheet, drawing, SHEET_LEFT, SHEET_TOP);
    set_legend(&sheet, legend, width, legend_top);
    return sheet;
}

float scale_pixel(cli_scale scale, float value)
{
    const float share = (value - scale.from_value) / (scale.to_value - scale.from_value);
    return scale.from_pixel + share * (scale.to_pixel - scale.from_pixel);
}

/* A power of two, as the game's lengths are, that keeps marks `spacing` pixels apart. */
static int32_t mark_interval(cli_scale scale, float spacing)
{
    const float least = spacing * (scale.to_value - scale.from_value) / fabsf(scale.to_pixel - scale.from_pixel);
    int32_t interval = 1;
    while ((float)interval < least && interval < 1 << 30)
        interval *= 2;
    return interval;
}

/* `bottom` is the drawing's lower edge for a scale under it, and 0 for one on its left. */
static void draw_scale(cli_canvas *sheet, cli_scale scale, float bottom)
{
    const float interval = (float)mark_interval(scale, bottom > 0 ? 120 : 36);
    for (int32_t mark = (int32_t)ceilf(scale.from_value / interval); (float)mark * interval <= scale.to_value; mark++) {
        const float pixel = scale_pixel(scale, (float)mark * interval);
        char *text = format_text("%.0f", (double)((float)mark * interval));
        if (bottom > 0) {
            const wc3loco_vec2 foot = {SHEET_LEFT + pixel, bottom};
            draw_line(sheet, foot, shifted(foot, 0, 6), 1.5f, FAINT_INK);
            draw_text(sheet, shifted(foot, -text_width(text) / 2, 12), FAINT_INK, text);
        } else {
            const wc3loco_vec2 foot = {SHEET_LEFT, SHEET_TOP + pixel};
            draw_line(sheet, foot, shifted(foot, -6, 0), 1.5f, FAINT_INK);
            draw_text(sheet, shifted(foot, -10 - text_width(text), -7), FAINT_INK, text);
        }
        free(text);
    }
}

void draw_left_scale(cli_canvas *sheet, cli_scale scale)
{
    draw_scale(sheet, scale, 0);
}

void draw_bottom_scale(cli_canvas *sheet, const cli_canvas *drawing, cli_scale scale)
{
    draw_scale(sheet, scale, (float)(SHEET_TOP + drawing->height));
}
