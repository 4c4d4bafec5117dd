#include <stb/stb_easy_font.h>

#include "picture/canvas.h"

enum { FONT_SCALE = 2, MAX_STROKES = 32 };

/* The vertices that stb_easy_font writes, four to a stroke. */
typedef struct font_vertex {
    float x, y, z;
    uint8_t colour[4];
} font_vertex;

/* Draws on the canvas, if there is one, and gives the width. */
static float set_text(cli_canvas *canvas, wc3loco_vec2 top_left, cli_colour colour, const char *text)
{
    float width = 0;
    for (size_t i = 0; text[i] && i < MAX_TEXT_LETTERS; i++) {
        const unsigned char byte = (unsigned char)text[i];
        if ((byte & 0xC0) == 0x80)
            continue; /* The rest of a UTF-8 letter. */
        char letter[] = {(char)(byte >= ' ' && byte <= '~' ? byte : '?'), '\0'};
        if (byte == '0')
            letter[0] = 'O'; /* The font's slashed zero is hard to tell from an eight. */
        font_vertex strokes[MAX_STROKES][4];
        const int count = canvas ? stb_easy_font_print(0, 0, letter, NULL, strokes, sizeof strokes) : 0;
        const wc3loco_vec2 pen = {roundf(top_left.x) + width, roundf(top_left.y)};
        for (int stroke = 0; stroke < count; stroke++) {
            const font_vertex *corners = strokes[stroke];
            const wc3loco_rect ink = {shifted(pen, corners[0].x * FONT_SCALE, corners[0].y * FONT_SCALE),
                                      shifted(pen, corners[2].x * FONT_SCALE, corners[2].y * FONT_SCALE)};
            fill_rect(canvas, ink, colour, 1);
        }
        width += (float)(stb_easy_font_width(letter) * FONT_SCALE);
    }
    return width;
}

void draw_text(cli_canvas *canvas, wc3loco_vec2 top_left, cli_colour colour, const char *text)
{
    set_text(canvas, top_left, colour, text);
}

float text_width(const char *text)
{
    return set_text(NULL, (wc3loco_vec2){0, 0}, 0, text);
}
