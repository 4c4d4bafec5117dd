#include "picture/terrain_layer.h"

/* Slopes are measured across this many world units each way, which hides the creases between tiles. */
static const float SLOPE_REACH = 40;
static const float DEEPEST_SHADE = 140;

typedef struct height_range {
    float low, high;
} height_range;

static wc3loco_terrain_sample sample_at(const cli_run *run, wc3loco_vec2 point)
{
    wc3loco_terrain_sample sample = {0};
    wc3loco_sample_terrain(run->terrain, point, &sample);
    return sample;
}

static float depth_of(const wc3loco_terrain_sample *sample)
{
    return sample->has_water ? sample->water - sample->ground : 0;
}

/* Of the dry ground in an area. */
static height_range measure_heights(const cli_run *run, wc3loco_rect area)
{
    height_range range = {INFINITY, -INFINITY};
    for (int32_t row = 0; row < rows_of(area); row += 4)
        for (int32_t column = 0; column < columns_of(area); column += 4) {
            const wc3loco_terrain_sample sample = sample_at(run, cell_centre(area.min, column, row));
            if (depth_of(&sample) <= 0)
                range = (height_range){fminf(range.low, sample.ground), fmaxf(range.high, sample.ground)};
        }
    return range;
}

/* The sun stands in the north-west. */
static cli_colour shade(const cli_run *run, wc3loco_vec2 point, cli_colour colour)
{
    const float towards_sun = sample_at(run, shifted(point, -SLOPE_REACH, SLOPE_REACH)).ground;
    const float away = sample_at(run, shifted(point, SLOPE_REACH, -SLOPE_REACH)).ground;
    const float light = clamp((away - towards_sun) / (3 * SLOPE_REACH), -0.4f, 0.4f);
    return light > 0 ? mix(colour, WHITE, light) : mix(colour, INK, -light * 0.55f);
}

static cli_colour terrain_colour(const cli_run *run, wc3loco_vec2 point, height_range range, float depth, float ground)
{
    cli_colour land = FLAT_GROUND;
    if (range.high - range.low >= 1)
        land = shade(run, point, mix(LOW_GROUND, HIGH_GROUND, (ground - range.low) / (range.high - range.low)));
    return depth > 0 ? mix(land, mix(SHALLOW_WATER, DEEP_WATER, depth / DEEPEST_SHADE), depth / 2) : land;
}

/* Gives whether any of the cell is under water. */
static bool draw_cell(cli_picture *picture, wc3loco_vec2 centre, height_range range, bool blocked)
{
    const wc3loco_rect pixels = rect_to_pixels(picture, cell_round(centre));
    const int32_t side = (int32_t)roundf(WC3LOCO_CELL_SIZE * picture->scale);
    const int32_t left = (int32_t)roundf(pixels.min.x);
    const int32_t top = (int32_t)roundf(pixels.min.y);
    bool wet = false;
    for (int32_t y = top; y < top + side; y++)
        for (int32_t x = left; x < left + side; x++) {
            const wc3loco_vec2 point = {picture->area.min.x + ((float)x + 0.5f) / picture->scale,
                                        picture->area.max.y - ((float)y + 0.5f) / picture->scale};
            const wc3loco_terrain_sample sample = sample_at(picture->run, point);
            const float depth = depth_of(&sample);
            cli_colour colour = terrain_colour(picture->run, point, range, depth, sample.ground);
            if (blocked && depth > 0)
                colour = mix(colour, INK, on_hatching(x, y) ? 0.34f : 0.1f);
            else if (blocked)
                colour = mix(colour, BLOCKED, on_hatching(x, y) ? 0.8f : 0.55f);
            if (side >= 12 && (x == left || y == top))
                colour = mix(colour, INK, side >= 16 ? 0.09f : 0.035f);
            blend_pixel(&picture->canvas, x, y, colour, 1);
            wet |= depth > 0;
        }
    return wet;
}

void draw_terrain(cli_picture *picture)
{
    const cli_run *run = picture->run;
    /* The whole map sets the colours, so that a place looks the same in every picture. */
    const height_range range = measure_heights(run, run_bounds(run));
    const wc3loco_move_type move_type = run->unit.body.move_type;
    bool any_wet = false;
    bool any_blocked = false;
    for (int32_t row = 0; row < rows_of(picture->area); row++)
        for (int32_t column = 0; column < columns_of(picture->area); column++) {
            const wc3loco_vec2 centre = cell_centre(picture->area.min, column, row);
            wc3loco_cell_flags flags = 0;
            wc3loco_get_cell_flags(run->world, (wc3loco_filter){.terrain = true}, centre, &flags);
            const bool blocked = flags & wc3loco_blocking_flags(move_type);
            any_wet |= draw_cell(picture, centre, range, blocked);
            any_blocked |= blocked;
        }

    const height_range shown = measure_heights(run, picture->area);
    if (range.high - range.low >= 1 && shown.high - shown.low > (range.high - range.low) / 4) {
        add_key(&picture->legend, SWATCH_AREA, LOW_GROUND, "low ground");
        add_key(&picture->legend, SWATCH_AREA, HIGH_GROUND, "high ground");
    }
    if (any_wet)
        add_key(&picture->legend, SWATCH_AREA, DEEP_WATER, "water");
    if (any_blocked)
        add_key(&picture->legend, SWATCH_HATCH, BLOCKED, "blocked for %s", wc3loco_move_type_text(move_type));
}
