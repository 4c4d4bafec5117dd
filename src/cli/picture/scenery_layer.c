#include "picture/scenery_layer.h"

enum { LARGEST_TREE = 4 };

static wc3loco_cell_flags stamped_flags(const cli_run *run, wc3loco_vec2 point)
{
    wc3loco_cell_flags flags = 0;
    if (overlap(square_round(point, 1), run_bounds(run)))
        wc3loco_get_cell_flags(run->world, (wc3loco_filter){.obstacles = true}, point, &flags);
    return flags;
}

wc3loco_rect blocked_part(const cli_run *run, wc3loco_rect bounds, bool *solid)
{
    wc3loco_rect part = empty_rect();
    int32_t count = 0;
    for (int32_t row = 0; row < rows_of(bounds); row++)
        for (int32_t column = 0; column < columns_of(bounds); column++) {
            const wc3loco_vec2 centre = cell_centre(bounds.min, column, row);
            if (stamped_flags(run, centre) & WC3LOCO_UNWALKABLE) {
                part = including(part, centre);
                count++;
            }
        }
    part = grown(part, WC3LOCO_CELL_SIZE / 2);
    *solid = count > 0 && count == columns_of(part) * rows_of(part);
    return part;
}

void add_scenery_key(cli_legend *legend, cli_colour colour)
{
    if (colour == TREE)
        add_key(legend, SWATCH_DISC, colour, "tree or gate");
    else if (colour == BUILDING)
        add_key(legend, SWATCH_AREA, colour, "building");
    else if (colour == WAY_GATE || colour == SENSOR)
        add_key(legend, SWATCH_AREA, colour, "%s", colour == SENSOR ? "sensor" : "way gate");
    else
        add_key(legend, SWATCH_AREA, colour, "%s", colour == ELEVATOR ? "elevator" : "bridge");
}

/* Paints the cells of `bounds` on which something has stamped any of `flags`. */
static void fill_stamped(cli_picture *picture, wc3loco_rect bounds, wc3loco_cell_flags flags, cli_colour colour,
                         float opacity)
{
    for (int32_t row = 0; row < rows_of(bounds); row++)
        for (int32_t column = 0; column < columns_of(bounds); column++) {
            const wc3loco_vec2 centre = cell_centre(bounds.min, column, row);
            if (stamped_flags(picture->run, centre) & flags)
                fill_rect(&picture->canvas, rect_to_pixels(picture, cell_round(centre)), colour, opacity);
        }
}

static void draw_planks(cli_picture *picture, wc3loco_rect bounds)
{
    const bool lengthwise = columns_of(bounds) >= rows_of(bounds);
    for (int32_t plank = 1; plank < (lengthwise ? columns_of(bounds) : rows_of(bounds)); plank++) {
        wc3loco_rect seam = bounds;
        if (lengthwise)
            seam.min.x = seam.max.x = bounds.min.x + (float)plank * WC3LOCO_CELL_SIZE;
        else
            seam.min.y = seam.max.y = bounds.min.y + (float)plank * WC3LOCO_CELL_SIZE;
        fill_rect(&picture->canvas, rect_to_pixels(picture, grown(seam, 1.5f)), RAIL, 0.25f);
    }
}

static void draw_deck(cli_picture *picture, const wc3loco_deck_state *deck)
{
    const wc3loco_rect pixels = rect_to_pixels(picture, deck->bounds);
    const cli_colour colour = deck->elevator ? ELEVATOR : DECK;
    fill_rect(&picture->canvas, rect_to_pixels(picture, grown(deck->bounds, 6)), INK, 0.2f);
    fill_rect(&picture->canvas, pixels, colour, 1);
    if (deck->elevator)
        frame_rect(&picture->canvas, grown(pixels, -24 * picture->scale), 4 * picture->scale, INK, 0.3f);
    else
        draw_planks(picture, deck->bounds);
    fill_stamped(picture, deck->bounds, WC3LOCO_UNWALKABLE, RAIL, 1);
    frame_rect(&picture->canvas, pixels, 1, INK, 0.6f);
    add_scenery_key(&picture->legend, colour);
}

static void draw_tree(cli_picture *picture, wc3loco_rect pixels)
{
    const float radius = (pixels.max.x - pixels.min.x) / 2;
    const wc3loco_vec2 centre = rect_centre(pixels);
    fill_disc(&picture->canvas, centre, radius, mix(TREE, INK, 0.3f), 1);
    fill_disc(&picture->canvas, shifted(centre, -radius / 12, -radius / 12), radius * 0.85f, TREE, 1);
    fill_disc(&picture->canvas, shifted(centre, -radius / 4, -radius / 4), radius * 0.45f, WHITE, 0.13f);
}

static void draw_roof(cli_picture *picture, wc3loco_rect pixels)
{
    wc3loco_rect sunny = pixels;
    sunny.max.y = rect_centre(pixels).y;
    fill_rect(&picture->canvas, sunny, WHITE, 0.18f);
    frame_rect(&picture->canvas, pixels, clamp(4 * picture->scale, 0.4f, 2), RAIL, 1);
}

static void draw_obstacle(cli_picture *picture, wc3loco_rect bounds, bool destructable)
{
    bool solid = false;
    const wc3loco_rect part = blocked_part(picture->run, bounds, &solid);
    const cli_colour colour = destructable ? TREE : BUILDING;
    const bool tree = destructable && solid && columns_of(part) == rows_of(part) && rows_of(part) <= LARGEST_TREE;
    fill_stamped(picture, bounds, WC3LOCO_UNWALKABLE | WC3LOCO_UNFLYABLE | WC3LOCO_UNBUILDABLE, colour, 0.2f);
    fill_stamped(picture, bounds, WC3LOCO_UNWALKABLE, colour, tree ? 0.3f : 1);
    if (tree)
        draw_tree(picture, rect_to_pixels(picture, part));
    else if (solid && !destructable)
        draw_roof(picture, rect_to_pixels(picture, part));
    add_scenery_key(&picture->legend, colour);
}

static bool is_destructable(const cli_run *run, const wc3loco_obstacle_state *obstacle)
{
    wc3loco_map_object object;
    return obstacle->user_data != NOT_PLACED &&
           wc3loco_get_map_object(run->map, (size_t)obstacle->user_data, &object) == WC3LOCO_OK &&
           object.kind == WC3LOCO_OBJECT_DESTRUCTABLE;
}

static void draw_zone(cli_picture *picture, wc3loco_area area, cli_colour colour)
{
    if (!overlap(grown(area.rect, area.radius), picture->area))
        return;
    const wc3loco_rect core = rect_to_pixels(picture, area.rect);
    const float radius = area.radius * picture->scale + 0.5f;
    const wc3loco_rect box = grown(core, radius);
    const float width = (float)picture->canvas.width;
    const float height = (float)picture->canvas.height;
    for (int32_t y = (int32_t)clamp(box.min.y, 0, height); (float)y < fminf(box.max.y, height); y++) {
        for (int32_t x = (int32_t)clamp(box.min.x, 0, width); (float)x < fminf(box.max.x, width); x++) {
            const wc3loco_vec2 pixel = {(float)x + 0.5f, (float)y + 0.5f};
            const wc3loco_vec2 nearest = {clamp(pixel.x, core.min.x, core.max.x),
                                          clamp(pixel.y, core.min.y, core.max.y)};
            blend_pixel(&picture->canvas, x, y, colour, 0.6f * clamp(radius + 0.5f - distance(pixel, nearest), 0, 1));
        }
    }
    add_scenery_key(&picture->legend, colour);
}

static void draw_zones(cli_picture *picture)
{
    const wc3loco_world *world = picture->run->world;
    wc3loco_sensor_def sensor;
    for (wc3loco_sensor_id id = {0}; wc3loco_next_sensor(world, &id);)
        if (wc3loco_get_sensor(world, id, &sensor) == WC3LOCO_OK)
            draw_zone(picture, sensor.area, SENSOR);
    wc3loco_gate_def gate;
    for (wc3loco_gate_id id = {0}; wc3loco_next_gate(world, &id);)
        if (wc3loco_get_gate(world, id, &gate) == WC3LOCO_OK && gate.enabled)
            draw_zone(picture, wc3loco_rect_area(gate.area), WAY_GATE);
}

void draw_scenery(cli_picture *picture)
{
    const wc3loco_world *world = picture->run->world;
    wc3loco_deck_state deck;
    for (wc3loco_deck_id id = {0}; wc3loco_next_deck(world, &id);)
        if (wc3loco_get_deck(world, id, &deck) == WC3LOCO_OK && deck.enabled && overlap(deck.bounds, picture->area))
            draw_deck(picture, &deck);

    draw_zones(picture);
    wc3loco_obstacle_state obstacle;
    for (wc3loco_obstacle_id id = {0}; wc3loco_next_obstacle(world, &id);)
        if (wc3loco_get_obstacle(world, id, &obstacle) == WC3LOCO_OK && obstacle.enabled &&
            overlap(obstacle.bounds, picture->area))
            draw_obstacle(picture, obstacle.bounds, is_destructable(picture->run, &obstacle));
}

void draw_placed_units(cli_picture *picture)
{
    const wc3loco_world *world = picture->run->world;
    wc3loco_unit_state unit;
    for (wc3loco_unit_id id = {0}; wc3loco_next_unit(world, &id);)
        if (wc3loco_get_unit(world, id, &unit) == WC3LOCO_OK && overlap(cell_round(unit.position), picture->area)) {
            draw_body(picture, unit.body, unit.position, &unit.facing, INK);
            add_key(&picture->legend, SWATCH_DISC, INK, "placed unit");
        }
}
