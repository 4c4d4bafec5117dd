/* Begins and ends a picture of the map, and draws bodies on it. Its calls take world units. */
#ifndef CLI_PICTURE_H
#define CLI_PICTURE_H

#include "picture/labels.h"

/* The whole cells of --region, or else of `focus` and its surroundings, on the map. An empty focus is the whole map. */
wc3loco_rect choose_area(const cli_run *run, const cli_options *options, wc3loco_rect focus);

/* As choose_area(), but a small map is shown whole. */
wc3loco_rect choose_overview(const cli_run *run, const cli_options *options, wc3loco_rect focus);

/* Begins with the terrain, and the cells of it that block the run's body. */
cli_picture begin_picture(const cli_run *run, wc3loco_rect area);

/* Gives the finished sheet, and frees the picture's own canvas. */
cli_canvas finish_picture(cli_picture *picture, const char *title);

/* Finishes the picture and writes it. */
PRINTS(3) bool save_picture(cli_picture *picture, const char *path, const char *title_format, ...);

/* The radius in pixels of the disc that stands for a body. */
float body_radius(const cli_picture *picture, wc3loco_body body);

/* A disc on the body's cells. `facing` may be null. */
void draw_body(cli_picture *picture, wc3loco_body body, wc3loco_vec2 position, const float *facing, cli_colour colour);

/* A small ring, for where something began. */
void draw_start(cli_picture *picture, wc3loco_vec2 point, cli_colour colour);

/* A dashed arrow, for a move that takes no time. */
void draw_jump(cli_picture *picture, wc3loco_vec2 from, wc3loco_vec2 to, cli_colour colour);

#endif
