#ifndef CLI_LABELS_H
#define CLI_LABELS_H

#include "picture/viewport.h"

/* Labels go on last, where they hide neither each other, nor bodies, nor the points that they name. `radius` is that of
 * the disc at the point, in pixels, or 0 for a dot. */
PRINTS(5)
void add_label(cli_picture *picture, wc3loco_vec2 point, float radius, cli_colour colour, const char *format, ...);
void keep_clear(cli_picture *picture, wc3loco_rect pixels);
void draw_labels(cli_picture *picture);

#endif
