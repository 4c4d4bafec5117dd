#include <stdlib.h>

#include "commands/commands.h"
#include "picture/picture.h"
#include "picture/scenery_layer.h"
#include "support/output.h"

enum { USUAL_POINTS = 1024 };

typedef struct found_route {
    bool reached;
    wc3loco_path path;
    wc3loco_vec2 *points;
    bool *jumps; /* For each point: whether a way gate leads from it to the next. */
} found_route;

static wc3loco_status search(const cli_run *run, const wc3loco_path_def *def, size_t capacity, found_route *route)
{
    free(route->points);
    route->points = allocate_zeroed(capacity, sizeof *route->points);
    return wc3loco_find_path(run->world, def, route->points, capacity, &route->path);
}

static void mark_jumps(const cli_run *run, found_route *route)
{
    size_t count = route->path.jump_count;
    wc3loco_path_jump *jumps = allocate_zeroed(count + 1, sizeof *jumps);
    route->jumps = allocate_zeroed(route->path.count + 1, sizeof *route->jumps);
    if (count > 0 && wc3loco_get_path_jumps(run->world, jumps, count, &count) == WC3LOCO_OK)
        for (size_t i = 0; i < count; i++)
            route->jumps[jumps[i].point] = true;
    free(jumps);
}

static bool find_route(const cli_run *run, const cli_options *options, found_route *route)
{
    wc3loco_path_def def = wc3loco_default_path_def();
    def.body = run->unit.body;
    def.filter.units = options->has[OPTION_PLACED_UNITS];
    def.from = options->from;
    def.to = options->to;
    def.smooth = !options->has[OPTION_NO_SMOOTH];

    wc3loco_status status = search(run, &def, USUAL_POINTS, route);
    if (status == WC3LOCO_BUFFER_TOO_SMALL)
        status = search(run, &def, route->path.count, route);
    mark_jumps(run, route);
    route->reached = status == WC3LOCO_OK && route->path.end == WC3LOCO_PATH_REACHED;
    return status == WC3LOCO_NO_ROOM || check(status, "search for a route");
}

static void print_route_json(const found_route *route)
{
    json_t *points = json_array();
    json_t *jumps = json_array();
    for (size_t i = 0; i < route->path.count; i++) {
        json_array_append_new(points, point_json(route->points[i]));
        if (route->jumps[i])
            json_array_append_new(jumps, json_integer((json_int_t)i));
    }
    print_json(json_pack("{sb so so so}", "reached", route->reached, "length", number_json(route->path.length),
                         "points", points, "jumps", jumps));
}

static void print_route(const found_route *route)
{
    if (route->path.count == 0) {
        puts("reached  no; the body fits nowhere on this map");
        return;
    }
    printf("reached  %s\n", route->reached ? "yes" : "no; the route ends as near as the body can get");
    printf("length   %.1f\n\n%9s %9s\n", (double)route->path.length, "x", "y");
    for (size_t i = 0; i < route->path.count; i++)
        printf("%9.1f %9.1f%s\n", (double)route->points[i].x, (double)route->points[i].y,
               route->jumps[i] ? "  takes a way gate" : "");
}

static void draw_legs(cli_picture *picture, const found_route *route, float width, cli_colour colour)
{
    for (size_t i = 1; i < route->path.count; i++) {
        const wc3loco_vec2 corner = to_pixels(picture, route->points[i]);
        (route->jumps[i - 1] ? draw_dashes : draw_line)(&picture->canvas, to_pixels(picture, route->points[i - 1]),
                                                        corner, width, colour);
        fill_disc(&picture->canvas, corner, width / 2 + 2, colour, 1);
    }
}

static bool draw_route(const cli_run *run, const cli_options *options, const found_route *route)
{
    wc3loco_rect focus = including(including(empty_rect(), options->from), options->to);
    for (size_t i = 0; i < route->path.count; i++)
        focus = including(focus, route->points[i]);
    cli_picture picture = begin_picture(run, choose_overview(run, options, focus));
    draw_scenery(&picture);
    draw_placed_units(&picture);

    draw_legs(&picture, route, 7, WHITE);
    draw_legs(&picture, route, 4, ALERT);
    draw_start(&picture, options->from, ALERT);
    draw_start(&picture, options->to, ALERT);
    add_key(&picture.legend, SWATCH_LINE, ALERT, "route");
    if (route->path.jump_count > 0)
        add_key(&picture.legend, SWATCH_DASHES, ALERT, "through a way gate");
    add_label(&picture, options->from, 0, ALERT, "start");
    add_label(&picture, options->to, route->reached ? body_radius(&picture, run->unit.body) : 0, ALERT, "%s",
              route->reached ? "goal" : "goal, out of reach");
    if (route->path.count > 0)
        draw_body(&picture, run->unit.body, route->points[route->path.count - 1], NULL, ALERT);
    return save_picture(&picture, options->png, "Route for %s with collision size %g: %.0f long",
                        wc3loco_move_type_text(run->unit.body.move_type), (double)run->unit.body.collision_size,
                        (double)route->path.length);
}

static void warn_if_moved(const cli_run *run, wc3loco_vec2 from, const found_route *route)
{
    if (route->path.count > 0 && distance(from, route->points[0]) > 0)
        warn("%s: the body does not fit at %g,%g, so the route starts at %g,%g", run->name, (double)from.x,
             (double)from.y, (double)route->points[0].x, (double)route->points[0].y);
}

bool answer_path(const cli_run *run, const cli_options *options)
{
    warn_if_off_map(run, run->name, options->from);
    warn_if_off_map(run, run->name, options->to);
    found_route route = {0};
    bool answered = find_route(run, options, &route);
    if (answered) {
        warn_if_moved(run, options->from, &route);
        (options->has[OPTION_JSON] ? print_route_json : print_route)(&route);
        answered = !options->png || draw_route(run, options, &route);
    }
    free(route.jumps);
    free(route.points);
    return answered;
}
