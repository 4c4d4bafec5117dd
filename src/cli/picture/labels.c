#include "picture/labels.h"

enum { PADDING = 6, DOT_RADIUS = 7, CLEARANCE = 16, DIRECTIONS = 8, DISTANCES = 8, MAX_CLEARINGS = 8192 };

void add_label(cli_picture *picture, wc3loco_vec2 point, float radius, cli_colour colour, const char *format, ...)
{
    if (picture->label_count == MAX_LABELS || !overlap(square_round(point, 1), picture->area))
        return;
    cli_label *label = &picture->labels[picture->label_count++];
    label->anchor = to_pixels(picture, point);
    label->colour = colour;
    label->gap = fmaxf(radius + 1, DOT_RADIUS);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(label->text, sizeof label->text, format, arguments);
    va_end(arguments);
}

void keep_clear(cli_picture *picture, wc3loco_rect pixels)
{
    if (picture->clearings.count < MAX_CLEARINGS)
        APPEND(picture->clearings, pixels);
}

/* Places round the anchor, nearest first. */
static wc3loco_rect candidate_box(const cli_label *label, int32_t candidate)
{
    static const wc3loco_vec2 WAYS[DIRECTIONS] = {{0, -1}, {0, 1}, {1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}};
    const wc3loco_vec2 way = WAYS[candidate % DIRECTIONS];
    const int32_t gap = (int32_t)label->gap + 14 + 22 * (candidate / DIRECTIONS);
    const wc3loco_vec2 half = {text_width(label->text) / 2 + PADDING, (TEXT_HEIGHT + PADDING) / 2.0f};
    const wc3loco_vec2 centre = {roundf(label->anchor.x + way.x * (half.x + (float)gap)),
                                 roundf(label->anchor.y + way.y * (half.y + (float)gap))};
    return (wc3loco_rect){shifted(centre, -half.x, -half.y), shifted(centre, half.x, half.y)};
}

/* Lower is better. Leaving the picture is worst, then hiding a label or its point, then hiding anything else. */
static int32_t harm_of(const cli_picture *picture, wc3loco_rect box, const wc3loco_rect *taken, size_t taken_count)
{
    int32_t harm = 0;
    if (box.min.x < 0 || box.min.y < 0 || box.max.x > (float)picture->canvas.width ||
        box.max.y > (float)picture->canvas.height)
        harm += 100000;
    for (size_t i = 0; i < picture->label_count; i++)
        if (overlap(box, square_round(picture->labels[i].anchor, CLEARANCE)) ||
            (i < taken_count && overlap(grown(box, 3), taken[i])))
            harm += 1000;
    for (size_t i = 0; i < picture->clearings.count; i++)
        if (overlap(grown(box, 3), picture->clearings.items[i]))
            return harm + 5 * DIRECTIONS;
    return harm;
}

static wc3loco_rect place_label(const cli_picture *picture, size_t index, const wc3loco_rect *taken)
{
    int32_t best = 0;
    int32_t least_harm = INT32_MAX;
    for (int32_t candidate = 0; candidate < DIRECTIONS * DISTANCES && candidate < least_harm; candidate++) {
        const int32_t harm =
            candidate + harm_of(picture, candidate_box(&picture->labels[index], candidate), taken, index);
        if (harm < least_harm) {
            best = candidate;
            least_harm = harm;
        }
    }
    return candidate_box(&picture->labels[index], best);
}

void draw_labels(cli_picture *picture)
{
    wc3loco_rect boxes[MAX_LABELS];
    for (size_t i = 0; i < picture->label_count; i++) {
        const cli_label *label = &picture->labels[i];
        boxes[i] = place_label(picture, i, boxes);
        const wc3loco_vec2 edge = {clamp(label->anchor.x, boxes[i].min.x, boxes[i].max.x),
                                   clamp(label->anchor.y, boxes[i].min.y, boxes[i].max.y)};
        draw_line(&picture->canvas, between(label->anchor, edge, label->gap / distance(label->anchor, edge)), edge,
                  1.5f, label->colour);
    }
    for (size_t i = 0; i < picture->label_count; i++) {
        const cli_label *label = &picture->labels[i];
        fill_rect(&picture->canvas, boxes[i], WHITE, 0.92f);
        frame_rect(&picture->canvas, boxes[i], 1, label->colour, 1);
        draw_text(&picture->canvas, shifted(boxes[i].min, PADDING + 1, PADDING - 2), label->colour, label->text);
    }
}
