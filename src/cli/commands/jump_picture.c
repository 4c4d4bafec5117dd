#include "commands/jump_picture.h"

#include <inttypes.h>
#include <stdlib.h>

#include "picture/picture.h"
#include "picture/scenery_layer.h"

/* One ring search: where it began, how far it went, and what it found. */
typedef struct ring_search {
    wc3loco_vec2 from;
    int32_t rings;
    wc3loco_place place;
} ring_search;

enum { MAX_SEARCHES = 3 };

static ring_search make_search(wc3loco_vec2 from, int32_t limit, wc3loco_place place)
{
    return (ring_search){from, place.found ? place.ring : limit, place};
}

/* The searches that led one body to its place, in order. */
static size_t list_searches(const cli_run *run, const cli_jump *jump, int32_t body, ring_search *searches)
{
    const wc3loco_rules rules = world_info(run).rules;
    const wc3loco_mirror_slot *slot = &jump->bodies.bodies[body];
    size_t count = 0;
    if (jump->refusal != WC3LOCO_REFUSAL_NONE)
        return 0;
    if (jump->bodies.count > 1) {
        searches[count++] = make_search(slot->aim, rules.mirror_first_rings, slot->first);
        searches[count++] = make_search(slot->first.position, rules.mirror_second_rings, slot->second);
    }
    if (jump->bodies.count == 1 || !slot->second.found)
        searches[count++] = make_search(jump->start, rules.relocation_rings, slot->result);
    return count;
}

static wc3loco_rect ring_bounds(const cli_run *run, wc3loco_vec2 from, int32_t ring)
{
    wc3loco_rect cell = {from, from};
    wc3loco_get_footprint(run->world, (wc3loco_body){WC3LOCO_MOVE_FOOT, 0}, from, &cell);
    return grown(cell, (float)ring * WC3LOCO_CELL_SIZE);
}

static wc3loco_rect jump_focus(const cli_run *run, const cli_jump *jump, wc3loco_rect focus)
{
    focus = including(focus, jump->start);
    for (int32_t body = 0; body < jump->bodies.count; body++) {
        ring_search searches[MAX_SEARCHES];
        const size_t count = list_searches(run, jump, body, searches);
        for (size_t i = 0; i < count; i++) {
            const wc3loco_rect rings = ring_bounds(run, searches[i].from, searches[i].rings);
            focus = including(including(focus, rings.min), rings.max);
        }
    }
    return focus;
}

static void draw_rings(cli_picture *picture, const ring_search *search, cli_colour colour)
{
    const float cell = WC3LOCO_CELL_SIZE * picture->scale;
    for (int32_t ring = 0; search->rings > 0 && ring <= search->rings; ring++) {
        const wc3loco_rect pixels = rect_to_pixels(picture, ring_bounds(picture->run, search->from, ring));
        const bool last = ring == search->rings;
        frame_rect(&picture->canvas, pixels, ring == 0 ? cell / 2 : cell, WHITE, ring % 2 ? 0.42f : 0.2f);
        frame_rect(&picture->canvas, pixels, last ? 3 : 1, colour, last ? 1 : 0.6f);
        if (ring > 0 && cell >= TEXT_HEIGHT + 2) {
            char *number = format_text("%" PRId32, ring);
            draw_text(&picture->canvas, shifted(pixels.min, (cell - text_width(number)) / 2 + 1, cell / 2 - 6), colour,
                      number);
            free(number);
        }
        if (last)
            keep_clear(picture, pixels);
        add_key(&picture->legend, SWATCH_FRAME, FAINT_INK, "rings searched");
    }
}

static cli_colour body_colour(int32_t body)
{
    return series_colour(2 * (size_t)body + (size_t)body / 5);
}

static void label_landing(cli_picture *picture, const cli_jump *jump, int32_t body, cli_colour colour)
{
    const wc3loco_place place = jump->bodies.bodies[body].result;
    const float radius = body_radius(picture, picture->run->unit.body);
    if (jump->refusal != WC3LOCO_REFUSAL_NONE)
        add_label(picture, place.position, radius, colour, "the farm is refused");
    else if (!place.found)
        add_label(picture, place.position, radius, colour, "no room: it stays");
    else if (jump->bodies.count > 1)
        add_label(picture, place.position, radius, colour, "%s body", slot_name(jump, body));
    else
        add_label(picture, place.position, radius, colour, "lands on ring %" PRId32, place.ring);
}

static void draw_searches(cli_picture *picture, const cli_jump *jump, int32_t body)
{
    const cli_colour colour = body_colour(body);
    ring_search searches[MAX_SEARCHES];
    const wc3loco_mirror_slot *slot = &jump->bodies.bodies[body];
    const size_t count = list_searches(picture->run, jump, body, searches);
    for (size_t i = 0; i < count; i++)
        draw_rings(picture, &searches[i], colour);
    if (jump->bodies.count > 1) {
        draw_line(&picture->canvas, to_pixels(picture, jump->start), to_pixels(picture, slot->aim), 2, colour);
        if (slot->first.ring != 0 || slot->second.ring != 0)
            add_label(picture, slot->aim, 0, colour, "%s aim", slot_name(jump, body));
    }
    for (size_t i = 0; i < count; i++)
        if (searches[i].place.found && searches[i].rings > 0) {
            draw_jump(picture, searches[i].from, searches[i].place.position, colour);
            draw_start(picture, searches[i].from, colour);
            add_key(&picture->legend, SWATCH_DASHES, FAINT_INK, "jump");
        }
}

static void draw_one_jump(cli_picture *picture, const cli_options *options, const cli_jump *jump)
{
    if (options->has[OPTION_BUILD] && jump->refusal == WC3LOCO_REFUSAL_NONE) {
        fill_rect(&picture->canvas, rect_to_pixels(picture, jump->farm), series_colour(3), 1);
        add_key(&picture->legend, SWATCH_AREA, series_colour(3), "the new farm");
    }
    for (int32_t body = 0; body < jump->bodies.count; body++)
        draw_searches(picture, jump, body);
    for (int32_t body = 0; body < jump->bodies.count; body++) {
        draw_body(picture, picture->run->unit.body, jump->bodies.bodies[body].result.position, NULL, body_colour(body));
        label_landing(picture, jump, body, body_colour(body));
    }
    if (options->has[OPTION_MIRROR]) {
        const float reach = 1.25f * WC3LOCO_CELL_SIZE;
        const wc3loco_vec2 caster = to_pixels(picture, jump->start);
        const wc3loco_vec2 ahead = to_pixels(
            picture, shifted(jump->start, cosf(options->mirror_facing) * reach, sinf(options->mirror_facing) * reach));
        draw_line(&picture->canvas, caster, ahead, 3, INK);
        draw_arrowhead(&picture->canvas, caster, ahead, 3, INK);
        draw_start(picture, jump->start, INK);
        add_label(picture, jump->start, 0, INK, "caster");
    }
}

bool draw_jumps(const cli_run *run, const cli_options *options, const cli_jump *jumps, size_t count)
{
    wc3loco_rect focus = empty_rect();
    for (size_t i = 0; i < count; i++)
        focus = jump_focus(run, &jumps[i], focus);
    cli_picture picture = begin_picture(run, choose_area(run, options, focus));
    draw_scenery(&picture);
    draw_placed_units(&picture);
    for (size_t i = 0; i < count; i++)
        draw_one_jump(&picture, options, &jumps[i]);

    char *title = describe_jump(run, options);
    const bool saved = save_picture(&picture, options->png, "%s", title);
    free(title);
    return saved;
}
