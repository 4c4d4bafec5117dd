/* One strip for each unit: its z against the distance that it has come, over the ground, water and decks on its way. */
#include <stdlib.h>

#include "picture/recording.h"

enum { STRIP_WIDTH = 1280, STRIP_HEIGHT = 200, TALL_STRIP_HEIGHT = 300, STRIP_GAP = 14, MAX_STRIPS = 12 };
enum { DECK_THICKNESS = 9, EARTH = 0xCDBF9B, SKY = 0xF1F6F8 };

typedef struct side_strip {
    const cli_track *track;
    float length;    /* Of the unit's way. */
    float low, high; /* What the strip must show. */
    cli_scale along, up;
} side_strip;

static side_strip measure_track(const cli_track *track)
{
    side_strip strip = {.track = track, .low = INFINITY, .high = -INFINITY};
    for (size_t i = 0; i < track->samples.count; i++) {
        const cli_sample *sample = &track->samples.items[i];
        strip.length += i > 0 ? distance(sample[-1].position, sample->position) : 0;
        strip.low = fminf(strip.low, fminf(sample->ground, sample->z));
        strip.high = fmaxf(strip.high, fmaxf(fmaxf(sample->ground, sample->z), fmaxf(sample->water, sample->deck)));
    }
    return strip;
}

static float blend_height(float from, float to, float share)
{
    if (isinf(from) || isinf(to))
        return share < 0.5f ? from : to;
    return from + (to - from) * share;
}

static void fill_column(cli_canvas *canvas, int32_t x, float top, float bottom, cli_colour colour)
{
    if (top < bottom)
        fill_rect(canvas, (wc3loco_rect){{(float)x, top}, {(float)x + 1, bottom}}, colour, 1);
}

/* The scenery under the stretch that ends at `sample`. */
static void draw_section(cli_canvas *canvas, const side_strip *strip, const cli_sample *sample, float left, float right)
{
    for (int32_t x = (int32_t)ceilf(left); (float)x < right; x++) {
        const float share = ((float)x - left) / (right - left);
        const float ground = scale_pixel(strip->up, blend_height(sample[-1].ground, sample->ground, share));
        const float water = scale_pixel(strip->up, blend_height(sample[-1].water, sample->water, share));
        const float deck = scale_pixel(strip->up, blend_height(sample[-1].deck, sample->deck, share));
        fill_column(canvas, x, water, ground + (water < ground ? 1 : 0), mix(SHALLOW_WATER, DEEP_WATER, 0.5f));
        fill_column(canvas, x, ground, strip->up.from_pixel, EARTH);
        fill_column(canvas, x, deck, deck + DECK_THICKNESS, RAIL);
    }
}

static void draw_strip(cli_canvas *canvas, const side_strip *strip)
{
    const cli_track *track = strip->track;
    const wc3loco_rect box = {{0, strip->up.to_pixel}, {STRIP_WIDTH, strip->up.from_pixel}};
    fill_rect(canvas, box, SKY, 1);
    /* The line goes over all of the scenery, so it takes a second pass. */
    for (int32_t pass = 0; pass < 2; pass++) {
        float come = 0;
        for (size_t i = 1; i < track->samples.count; i++) {
            const cli_sample *sample = &track->samples.items[i];
            const wc3loco_vec2 from = {scale_pixel(strip->along, come), scale_pixel(strip->up, sample[-1].z)};
            come += distance(sample[-1].position, sample->position);
            const wc3loco_vec2 to = {scale_pixel(strip->along, come), scale_pixel(strip->up, sample->z)};
            if (pass == 0)
                draw_section(canvas, strip, sample, from.x, to.x);
            else
                (sample->jumped ? draw_dashes : draw_line)(canvas, from, to, 4, track->colour);
        }
    }
    fill_disc(canvas, (wc3loco_vec2){0, scale_pixel(strip->up, track->samples.items[0].z)}, 5, track->colour, 1);
    char *caption = format_text("%.40s (%s)", track->name, wc3loco_move_type_text(track->body.move_type));
    draw_text(canvas, shifted(box.min, 10, 8), track->colour, caption);
    free(caption);
}

static size_t choose_strips(const cli_recording *recording, side_strip *strips)
{
    size_t count = 0;
    for (size_t i = 0; i < recording->tracks.count; i++) {
        const cli_track *track = &recording->tracks.items[i];
        if (!track->scripted && track->samples.count < 2)
            continue;
        if (count == MAX_STRIPS) {
            warn("the side view shows only the first %d units", MAX_STRIPS);
            break;
        }
        strips[count++] = measure_track(track);
    }
    return count;
}

/* All strips share their scales, so that they can be compared. Gives the height of the drawing. */
static int32_t lay_out(side_strip *strips, size_t count)
{
    side_strip all = {.length = WC3LOCO_TILE_SIZE, .low = INFINITY, .high = -INFINITY};
    for (size_t i = 0; i < count; i++) {
        all.length = fmaxf(all.length, strips[i].length);
        all.low = fminf(all.low, strips[i].low);
        all.high = fmaxf(all.high, strips[i].high);
    }
    const float margin = fmaxf(all.high - all.low, WC3LOCO_TILE_SIZE) / 8;
    const float height = count > 2 ? STRIP_HEIGHT : TALL_STRIP_HEIGHT;
    for (size_t i = 0; i < count; i++) {
        const float top = (float)i * (height + STRIP_GAP);
        strips[i].along = (cli_scale){0, STRIP_WIDTH, 0, all.length};
        strips[i].up = (cli_scale){top + height, top, all.low - margin, all.high + 2 * margin};
    }
    return (int32_t)strips[count - 1].up.from_pixel;
}

bool save_side_view(const cli_options *options, const cli_recording *recording, const char *title)
{
    side_strip strips[MAX_STRIPS];
    const size_t count = choose_strips(recording, strips);
    if (count == 0)
        return fail("%s: a side view needs a unit; add a \"unit\" step to the scenario", options->side);

    cli_canvas drawing = make_canvas(STRIP_WIDTH, lay_out(strips, count), PAPER);
    for (size_t i = 0; i < count; i++)
        draw_strip(&drawing, &strips[i]);
    cli_legend legend = {0};
    add_key(&legend, SWATCH_LINE, FAINT_INK, "z, against the distance travelled");
    add_key(&legend, SWATCH_AREA, EARTH, "ground");
    add_key(&legend, SWATCH_AREA, mix(SHALLOW_WATER, DEEP_WATER, 0.5f), "water");
    add_key(&legend, SWATCH_AREA, RAIL, "deck");

    cli_canvas sheet = make_sheet(&drawing, title, &legend);
    for (size_t i = 0; i < count; i++)
        draw_left_scale(&sheet, strips[i].up);
    draw_bottom_scale(&sheet, &drawing, strips[0].along);
    const bool saved = save_png(&sheet, options->side);
    free_canvas(&sheet);
    free_canvas(&drawing);
    return saved;
}
