
#include "picture/picture.h"

#include <stdlib.h>

#include "picture/terrain_layer.h"

enum { WIDTH_AIM = 1400, HEIGHT_AIM = 1000, MAX_CELL_PIXELS = 32, SMALL_MAP_SIDE = 160 };

static const float FOCUS_MARGIN = 5 * WC3LOCO_CELL_SIZE;
static const wc3loco_vec2 LEAST_HALF_VIEW = {15 * WC3LOCO_CELL_SIZE, 9 * WC3LOCO_CELL_SIZE};

/* Moves both ends outwards onto the grid, and keeps at least one of the map's cells between them. */
static void snap_span(float *from, float *to, float origin, int32_t cells)
{
    const float first = clamp(floorf((*from - origin) / WC3LOCO_CELL_SIZE), 0, (float)cells - 1);
    const float end = clamp(ceilf((*to - origin) / WC3LOCO_CELL_SIZE), first + 1, (float)cells);
    *from = origin + first * WC3LOCO_CELL_SIZE;
    *to = origin + end * WC3LOCO_CELL_SIZE;
}

static wc3loco_rect surroundings(wc3loco_rect focus)
{
    const wc3loco_vec2 centre = rect_centre(focus);
    const wc3loco_rect area =
        including(grown(focus, FOCUS_MARGIN), shifted(centre, LEAST_HALF_VIEW.x, LEAST_HALF_VIEW.y));
    return including(area, shifted(centre, -LEAST_HALF_VIEW.x, -LEAST_HALF_VIEW.y));
}

wc3loco_rect choose_area(const cli_run *run, const cli_options *options, wc3loco_rect focus)
{
    wc3loco_rect area = run_bounds(run);
    if (options->has[OPTION_REGION])
        area = options->region;
    else if (focus.min.x <= focus.max.x && overlap(surroundings(focus), area))
        area = surroundings(focus);
    snap_span(&area.min.x, &area.max.x, run->info.origin.x, run->info.width);
    snap_span(&area.min.y, &area.max.y, run->info.origin.y, run->info.height);
    return area;
}

wc3loco_rect choose_overview(const cli_run *run, const cli_options *options, wc3loco_rect focus)
{
    const bool small = run->info.width <= SMALL_MAP_SIDE && run->info.height <= SMALL_MAP_SIDE;
    return choose_area(run, options, small ? empty_rect() : focus);
}

cli_picture begin_picture(const cli_run *run, wc3loco_rect area)
{
    const int32_t columns = columns_of(area);
    const int32_t rows = rows_of(area);
    const float fitting = fminf(WIDTH_AIM / (float)columns, HEIGHT_AIM / (float)rows);
    const int32_t cell_pixels = (int32_t)clamp(fitting + 0.45f, 1, MAX_CELL_PIXELS);
    cli_picture picture = {.run = run,
                           .area = area,
                           .scale = (float)cell_pixels / WC3LOCO_CELL_SIZE,
                           .canvas = make_canvas(columns * cell_pixels, rows * cell_pixels, PAPER)};
    draw_terrain(&picture);
    return picture;
}

cli_canvas finish_picture(cli_picture *picture, const char *title)
{
    const cli_canvas *drawing = &picture->canvas;
    const wc3loco_rect area = picture->area;
    draw_labels(picture);
    cli_canvas sheet = make_sheet(drawing, title, &picture->legend);
    draw_left_scale(&sheet, (cli_scale){(float)drawing->height, 0, area.min.y, area.max.y});
    draw_bottom_scale(&sheet, drawing, (cli_scale){0, (float)drawing->width, area.min.x, area.max.x});
    free_canvas(&picture->canvas);
    free(picture->clearings.items);
    return sheet;
}

bool save_picture(cli_picture *picture, const char *path, const char *title_format, ...)
{
    va_list arguments;
    va_start(arguments, title_format);
    char *title = format_list(title_format, arguments);
    va_end(arguments);

    cli_canvas sheet = finish_picture(picture, title);
    const bool saved = save_png(&sheet, path);
    free_canvas(&sheet);
    free(title);
    return saved;
}

float body_radius(const cli_picture *picture, wc3loco_body body)
{
    return fmaxf(clamp(body.collision_size + 6, 14, 56) * picture->scale, 3.5f);
}

void draw_body(cli_picture *picture, wc3loco_body body, wc3loco_vec2 position, const float *facing, cli_colour colour)
{
    cli_canvas *canvas = &picture->canvas;
    wc3loco_rect footprint;
    if (wc3loco_get_footprint(picture->run->world, body, position, &footprint) == WC3LOCO_OK) {
        fill_rect(canvas, rect_to_pixels(picture, footprint), colour, 0.25f);
        frame_rect(canvas, rect_to_pixels(picture, footprint), 1, colour, 0.7f);
        keep_clear(picture, rect_to_pixels(picture, footprint));
    }
    const wc3loco_vec2 centre = to_pixels(picture, position);
    const float radius = body_radius(picture, body);
    fill_disc(canvas, centre, radius + 1.5f, WHITE, 1);
    fill_disc(canvas, centre, radius, colour, 1);
    if (facing && radius > 5)
        draw_line(canvas, centre, shifted(centre, cosf(*facing) * radius, -sinf(*facing) * radius), 2.5f, WHITE);
}

void draw_start(cli_picture *picture, wc3loco_vec2 point, cli_colour colour)
{
    fill_disc(&picture->canvas, to_pixels(picture, point), 6, colour, 1);
    fill_disc(&picture->canvas, to_pixels(picture, point), 3.5f, WHITE, 1);
}

void draw_jump(cli_picture *picture, wc3loco_vec2 from, wc3loco_vec2 to, cli_colour colour)
{
    const wc3loco_vec2 start = to_pixels(picture, from);
    const wc3loco_vec2 end = to_pixels(picture, to);
    draw_line(&picture->canvas, start, end, 6, WHITE);
    draw_arrowhead(&picture->canvas, start, between(start, end, 0.6f), 3, colour);
    draw_dashes(&picture->canvas, start, end, 3, colour);
    fill_disc(&picture->canvas, end, 4, colour, 1);
    keep_clear(picture, including((wc3loco_rect){start, start}, end));
}
