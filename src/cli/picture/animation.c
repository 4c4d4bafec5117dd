/* An SVG file that plays a scenario in a loop. It has no script, and its still parts are one embedded picture. */
#include <inttypes.h>
#include <stdlib.h>

#include "picture/recording.h"
#include "picture/scenery_layer.h"
#include "support/files.h"
#include "support/progress.h"

/* The last frame stays for this many seconds before the loop starts again. */
static const double FINAL_PAUSE = 1.5;

typedef struct svg_writer {
    FILE *file;
    const cli_picture *picture;
    double tick, seconds;
} svg_writer;

PRINTS(2) static void put(const svg_writer *svg, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vfprintf(svg->file, format, arguments); /* close_file() reports a failure. */
    va_end(arguments);
}

static void put_text(const svg_writer *svg, const char *text)
{
    for (const unsigned char *letter = (const unsigned char *)text; *letter; letter++) {
        if (*letter == '<' || *letter == '>' || *letter == '&')
            put(svg, "&#%d;", *letter);
        else if (letter[0] == 0xEF && letter[1] == 0xBF && letter[2] >= 0xBE)
            letter += 2; /* XML forbids U+FFFE and U+FFFF. */
        else
            put(svg, "%c", *letter < ' ' ? '?' : *letter);
    }
}

static void put_base64(const svg_writer *svg, const cli_buffer *bytes)
{
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t i = 0; i < bytes->count; i += 3) {
        const size_t left = bytes->count - i;
        uint32_t bits = 0;
        for (size_t n = 0; n < 3; n++)
            bits = bits << 8 | (n < left ? bytes->items[i + n] : 0U);
        put(svg, "%c%c%c%c", DIGITS[bits >> 18], DIGITS[bits >> 12 & 63], left > 1 ? DIGITS[bits >> 6 & 63] : '=',
            left > 2 ? DIGITS[bits & 63] : '=');
    }
}

static double share_of_loop(const svg_writer *svg, uint64_t frame)
{
    return fmin((double)frame * svg->tick / svg->seconds, 1);
}

static void end_animation(const svg_writer *svg)
{
    put(svg, "\" dur=\"%.3fs\" repeatCount=\"indefinite\"/>", svg->seconds);
}

static void put_prop(const svg_writer *svg, const cli_prop *prop)
{
    if (!overlap(prop->bounds, svg->picture->area))
        return;
    const wc3loco_rect box = rect_to_pixels(svg->picture, prop->bounds);
    const double width = (double)(box.max.x - box.min.x);
    put(svg, "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" rx=\"%.1f\" fill=\"#%06" PRIX32 "\">",
        (double)box.min.x, (double)box.min.y, width, (double)(box.max.y - box.min.y),
        (double)((prop->colour == TREE ? WC3LOCO_CELL_SIZE : prop->rounding) * svg->picture->scale), prop->colour);
    if (prop->from > 0 || prop->until != UINT64_MAX) {
        put(svg,
            "<animate attributeName=\"visibility\" calcMode=\"discrete\" values=\"hidden;visible;hidden\" "
            "keyTimes=\"0;%.6f;%.6f",
            share_of_loop(svg, prop->from), share_of_loop(svg, prop->until));
        end_animation(svg);
    }
    put(svg, "</rect>\n");
}

static void put_props(const svg_writer *svg, const cli_recording *recording, bool decks)
{
    put(svg, "<g stroke=\"#%06X\" stroke-opacity=\"0.6\" stroke-width=\"%.2f\">\n", INK,
        (double)fminf(3 * svg->picture->scale, 1.5f));
    for (size_t i = 0; i < recording->props.count; i++)
        if (recording->props.items[i].deck == decks)
            put_prop(svg, &recording->props.items[i]);
    put(svg, "</g>\n");
}

/* One sample as the browser needs it. The angle runs on past a full turn, so that no unit spins the long way round. */
typedef struct key_frame {
    double time;
    wc3loco_vec2 pixel;
    float angle;
    bool present;
} key_frame;

typedef ARRAY(key_frame) key_frames;

/* Whether going on from `from` as towards `next` misses `to` by enough to see. */
static bool strays(const key_frame *from, const key_frame *next, const key_frame *to)
{
    if (next->time <= from->time || next->present != to->present || next->present != from->present)
        return true;
    const float share = (float)((to->time - from->time) / (next->time - from->time));
    return distance(between(from->pixel, next->pixel, share), to->pixel) > 0.5f ||
           fabsf(from->angle + (next->angle - from->angle) * share - to->angle) > 4;
}

static key_frames choose_keys(const svg_writer *svg, const cli_track *track)
{
    key_frames all = {0};
    float angle = 0;
    for (size_t i = 0; i < track->samples.count; i++) {
        const cli_sample *sample = &track->samples.items[i];
        angle += remainderf(-(float)to_degrees(sample->facing) - angle, 360);
        const key_frame key = {share_of_loop(svg, sample->frame), to_pixels(svg->picture, sample->position), angle,
                               sample->present};
        if (i == 0) {
            const key_frame before = {0, key.pixel, angle, false};
            APPEND(all, before);
        }
        APPEND(all, key);
        if (i + 1 == track->samples.count) {
            const key_frame after = {1, key.pixel, angle, key.present};
            APPEND(all, after);
        }
    }

    key_frames keys = {0};
    for (size_t i = 0, last = 0; i < all.count; i++)
        if (i == 0 || i + 1 == all.count || strays(&all.items[last], &all.items[last + 1], &all.items[i + 1])) {
            APPEND(keys, all.items[i]);
            last = i;
        }
    free(all.items);
    return keys;
}

static void put_key_times(const svg_writer *svg, const key_frames *keys)
{
    put(svg, "\" keyTimes=\"");
    for (size_t i = 0; i < keys->count; i++)
        put(svg, "%s%.6f", i ? ";" : "", keys->items[i].time);
    end_animation(svg);
}

static void put_motion(const svg_writer *svg, const key_frames *keys)
{
    put(svg, "<animateTransform attributeName=\"transform\" type=\"translate\" values=\"");
    for (size_t i = 0; i < keys->count; i++)
        put(svg, "%s%.1f %.1f", i ? ";" : "", (double)keys->items[i].pixel.x, (double)keys->items[i].pixel.y);
    put_key_times(svg, keys);
    put(svg, "<animate attributeName=\"opacity\" calcMode=\"discrete\" values=\"");
    for (size_t i = 0; i < keys->count; i++)
        put(svg, "%s%d", i ? ";" : "", keys->items[i].present);
    put_key_times(svg, keys);
}

static void put_unit(const svg_writer *svg, const cli_track *track, bool named)
{
    const key_frames keys = choose_keys(svg, track);
    const wc3loco_vec2 start = to_pixels(svg->picture, track->samples.items[0].position);
    const double radius = (double)body_radius(svg->picture, track->body);
    put(svg, "<g transform=\"translate(%.1f %.1f)\" fill=\"#%06" PRIX32 "\"><title>", (double)start.x, (double)start.y,
        track->colour);
    put_text(svg, track->name);
    put(svg, "</title>");
    put_motion(svg, &keys);
    put(svg, "<circle r=\"%.1f\"/><line x2=\"%.1f\">", radius, radius);
    put(svg, "<animateTransform attributeName=\"transform\" type=\"rotate\" values=\"");
    for (size_t i = 0; i < keys.count; i++)
        put(svg, "%s%.0f", i ? ";" : "", (double)keys.items[i].angle);
    put_key_times(svg, &keys);
    put(svg, "</line>");
    if (named) {
        put(svg, "<text y=\"%.1f\" stroke-width=\"4\" paint-order=\"stroke\">", -radius - 7);
        put_text(svg, track->name);
        put(svg, "</text>");
    }
    put(svg, "</g>\n");
    free(keys.items);
}

static void put_document(const svg_writer *svg, const cli_canvas *sheet, const cli_recording *recording)
{
    const cli_canvas *drawing = &svg->picture->canvas;
    const cli_buffer png = encode_png(sheet);
    put(svg, "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %" PRId32 " %" PRId32 "\">\n", sheet->width,
        sheet->height);
    put(svg, "<image width=\"%" PRId32 "\" height=\"%" PRId32 "\" href=\"data:image/png;base64,", sheet->width,
        sheet->height);
    put_base64(svg, &png);
    free(png.items);
    put(svg, "\"/>\n<svg x=\"%d\" y=\"%d\" width=\"%" PRId32 "\" height=\"%" PRId32 "\">\n", SHEET_LEFT, SHEET_TOP,
        drawing->width, drawing->height);
    put_props(svg, recording, true);
    put_props(svg, recording, false);

    put(svg, "<g stroke=\"white\" stroke-width=\"2\" font-family=\"sans-serif\" font-size=\"18\" font-weight=\"bold\" "
             "text-anchor=\"middle\">\n");
    const bool few = has_room_for_names(recording);
    for (size_t i = 0; i < recording->tracks.count; i++) {
        const cli_track *track = &recording->tracks.items[i];
        show_progress("animating unit %zu of %zu", i, recording->tracks.count);
        put_unit(svg, track, few && track->scripted && !track->group);
    }
    clear_progress();
    put(svg, "</g>\n<rect height=\"5\" fill=\"#%06X\"><animate attributeName=\"width\" values=\"0;%" PRId32, INK,
        drawing->width);
    end_animation(svg);
    put(svg, "</rect>\n</svg>\n</svg>\n");
}

bool save_animation(const cli_run *run, const cli_options *options, const cli_recording *recording, const char *title)
{
    FILE *file = create_file(options->svg);
    if (!file)
        return false;
    cli_picture picture = begin_picture(run, recorded_area(run, options, recording));
    for (size_t i = 0; i < recording->props.count; i++)
        add_scenery_key(&picture.legend, recording->props.items[i].colour);
    add_track_keys(&picture.legend, recording);
    cli_canvas sheet = finish_picture(&picture, title);

    const double tick = (double)world_info(run).rules.tick;
    const svg_writer svg = {file, &picture, tick, (double)recording->frame * tick + FINAL_PAUSE};
    put_document(&svg, &sheet, recording);
    free_canvas(&sheet);
    return close_file(file, options->svg);
}
