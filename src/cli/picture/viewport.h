/* What every layer of a picture draws on: a part of the map from above, with north up. */
#ifndef CLI_VIEWPORT_H
#define CLI_VIEWPORT_H

#include "picture/sheet.h"
#include "support/run.h"

enum { MAX_LABELS = 48 };

typedef struct cli_label {
    wc3loco_vec2 anchor; /* Pixels. */
    float gap;           /* Between the anchor and its leader line. */
    cli_colour colour;
    char text[48];
} cli_label;

typedef struct cli_picture {
    const cli_run *run;
    wc3loco_rect area; /* Whole cells. */
    float scale;       /* Pixels to a world unit. */
    cli_canvas canvas;
    cli_legend legend;
    cli_label labels[MAX_LABELS];
    size_t label_count;
    ARRAY(wc3loco_rect) clearings; /* Pixels that labels should not hide. */
} cli_picture;

static inline wc3loco_vec2 to_pixels(const cli_picture *picture, wc3loco_vec2 point)
{
    return (wc3loco_vec2){(point.x - picture->area.min.x) * picture->scale,
                          (picture->area.max.y - point.y) * picture->scale};
}

static inline wc3loco_rect rect_to_pixels(const cli_picture *picture, wc3loco_rect rect)
{
    return (wc3loco_rect){to_pixels(picture, (wc3loco_vec2){rect.min.x, rect.max.y}),
                          to_pixels(picture, (wc3loco_vec2){rect.max.x, rect.min.y})};
}

#endif
