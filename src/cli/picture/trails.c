#include "picture/recording.h"
#include "picture/scenery_layer.h"
#include "support/progress.h"

static void draw_walks(cli_picture *picture, const cli_track *track, float width, cli_colour colour)
{
    for (size_t i = 1; i < track->samples.count; i++) {
        const cli_sample *sample = &track->samples.items[i];
        if (!sample->jumped)
            draw_line(&picture->canvas, to_pixels(picture, sample[-1].position), to_pixels(picture, sample->position),
                      width, colour);
    }
}

static void draw_trail(cli_picture *picture, const cli_track *track, bool bold)
{
    if (track->samples.count < 2)
        return;
    if (bold)
        draw_walks(picture, track, 6, WHITE);
    draw_walks(picture, track, bold ? 3.5f : 1.2f, bold ? track->colour : mix(track->colour, WHITE, 0.3f));
    for (size_t i = 1; i < track->samples.count; i++) {
        const cli_sample *sample = &track->samples.items[i];
        if (bold)
            keep_clear(picture, square_round(to_pixels(picture, sample->position), 3));
        if (sample->jumped && sample[-1].present) {
            draw_jump(picture, sample[-1].position, sample->position, track->colour);
            add_key(&picture->legend, SWATCH_DASHES, FAINT_INK, "jump");
        }
    }
    draw_start(picture, track->samples.items[0].position, track->colour);
    add_key(&picture->legend, SWATCH_LINE, FAINT_INK, "trail");
}

static void draw_unit(cli_picture *picture, const cli_track *track, bool named)
{
    const cli_sample *last = &track->samples.items[track->samples.count - 1];
    if (!last->present)
        return;
    draw_body(picture, track->body, last->position, &last->facing, track->colour);
    if (named)
        add_label(picture, last->position, body_radius(picture, track->body), track->colour, "%s", track->name);
}

static void draw_marks(cli_picture *picture, const cli_recording *recording)
{
    for (size_t i = 0; i < recording->marks.count; i++) {
        const cli_mark *mark = &recording->marks.items[i];
        fill_disc(&picture->canvas, to_pixels(picture, mark->position), 7, WHITE, 1);
        fill_disc(&picture->canvas, to_pixels(picture, mark->position), 5.5f, mark->colour, 1);
        add_label(picture, mark->position, 0, mark->colour, "%s", mark->text);
    }
}

bool save_trails(const cli_run *run, const cli_options *options, const cli_recording *recording, const char *title)
{
    cli_picture picture = begin_picture(run, recorded_area(run, options, recording));
    const cli_track *tracks = recording->tracks.items;
    const bool few = has_room_for_names(recording);
    draw_scenery(&picture);
    add_track_keys(&picture.legend, recording);
    for (size_t i = 0; i < recording->tracks.count; i++) {
        show_progress("drawing trail %zu of %zu", i, recording->tracks.count);
        draw_trail(&picture, &tracks[i], few && !tracks[i].group);
    }
    clear_progress();
    for (size_t i = 0; i < recording->tracks.count; i++)
        draw_unit(&picture, &tracks[i], few && tracks[i].scripted && !tracks[i].group);
    draw_marks(&picture, recording);
    return save_picture(&picture, options->png, "%s", title);
}
