/* A part of the map from above, with north up. Its calls take world units. */
#ifndef CLI_PICTURE_H
#define CLI_PICTURE_H

#include "picture/sheet.h"
#include "stage.h"

enum { MAX_LABELS = 48 };

typedef struct cli_label {
    wc3loco_vec2 anchor; /* Pixels. */
    float gap;           /* Between the anchor and its leader line. */
    cli_colour colour;
    char text[48];
} cli_label;

typedef struct cli_picture {
    const cli_stage *stage;
    wc3loco_rect area; /* Whole cells. */
    float scale;       /* Pixels to a world unit. */
    cli_canvas canvas;
    cli_legend legend;
    cli_label labels[MAX_LABELS];
    size_t label_count;
    ARRAY(wc3loco_rect) clearings; /* Pixels that labels should not hide. */
} cli_picture;

/* The whole cells of --region, or else of `focus` and its surroundings, on the map. An empty focus is the whole map. */
wc3loco_rect choose_area(const cli_stage *stage, const cli_options *options, wc3loco_rect focus);

/* As choose_area(), but a small map is shown whole. */
wc3loco_rect choose_overview(const cli_stage *stage, const cli_options *options, wc3loco_rect focus);

/* Begins with the terrain, and the cells of it that block the stage's body. */
cli_picture begin_picture(const cli_stage *stage, wc3loco_rect area);

/* Gives the finished sheet, and frees the picture's own canvas. */
cli_canvas finish_picture(cli_picture *picture, const char *title);

/* Finishes the picture and writes it. */
PRINTS(3) bool save_picture(cli_picture *picture, const char *path, const char *title_format, ...);

wc3loco_vec2 to_pixels(const cli_picture *picture, wc3loco_vec2 point);
wc3loco_rect rect_to_pixels(const cli_picture *picture, wc3loco_rect rect);

void draw_terrain(cli_picture *picture);

/* Decks, trees and buildings. */
void draw_scenery(cli_picture *picture);

/* The key for TREE, BUILDING, DECK or ELEVATOR. */
void add_scenery_key(cli_legend *legend, cli_colour colour);

/* The units that the map placed. */
void draw_placed_units(cli_picture *picture);

/* The box round the cells in `bounds` that obstacles make unwalkable, or empty. *solid says if they fill it. */
wc3loco_rect blocked_part(const cli_stage *stage, wc3loco_rect bounds, bool *solid);

/* The radius in pixels of the disc that stands for a body. */
float body_radius(const cli_picture *picture, wc3loco_body body);

/* A disc on the body's cells. `facing` may be null. */
void draw_body(cli_picture *picture, wc3loco_body body, wc3loco_vec2 position, const float *facing, cli_colour colour);

/* A small ring, for where something began. */
void draw_start(cli_picture *picture, wc3loco_vec2 point, cli_colour colour);

/* A dashed arrow, for a move that takes no time. */
void draw_jump(cli_picture *picture, wc3loco_vec2 from, wc3loco_vec2 to, cli_colour colour);

/* Labels go on last, where they hide neither each other, nor bodies, nor the points that they name. `radius` is that of
 * the disc at the point, in pixels, or 0 for a dot. */
PRINTS(5)
void add_label(cli_picture *picture, wc3loco_vec2 point, float radius, cli_colour colour, const char *format, ...);
void keep_clear(cli_picture *picture, wc3loco_rect pixels);
void draw_labels(cli_picture *picture);

#endif
