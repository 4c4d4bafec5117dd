
#include "picture/recording.h"

#include <stdlib.h>

enum { MAX_LOOSE_SAMPLES = 4096, MAX_NAMED_UNITS = 12 };

static cli_sample sample_unit(const cli_run *run, const wc3loco_unit_state *unit)
{
    wc3loco_terrain_sample terrain = {0};
    wc3loco_altitude walker = {0};
    wc3loco_sample_terrain(run->terrain, unit->position, &terrain);
    wc3loco_check_ground(run->world, (wc3loco_body){WC3LOCO_MOVE_FOOT, unit->body.collision_size}, unit->position, 0,
                         &walker);
    return (cli_sample){.position = unit->position,
                        .facing = unit->facing,
                        .z = unit->altitude.z,
                        .ground = terrain.ground,
                        .water = terrain.has_water ? terrain.water : -INFINITY,
                        .deck = walker.surface == WC3LOCO_SURFACE_DECK ? walker.support : -INFINITY,
                        .present = true};
}

static bool same_place(const cli_sample *one, const cli_sample *other)
{
    return one->position.x == other->position.x && one->position.y == other->position.y;
}

static void thin_out(cli_track *track)
{
    size_t count = 0;
    size_t seen = 0;
    for (size_t i = 0; i < track->samples.count; i++)
        if (track->samples.items[i].kept || i + 1 == track->samples.count || seen++ % 2)
            track->samples.items[count++] = track->samples.items[i];
    track->samples.count = count;
    track->loose /= 2;
    track->spacing = 2 * track->spacing + 1;
}

static void add_sample(cli_track *track, cli_sample sample)
{
    cli_sample *samples = track->samples.items;
    const size_t count = track->samples.count;
    if (!sample.kept && count > 1 && !samples[count - 1].kept &&
        sample.frame - samples[count - 2].frame <= track->spacing) {
        samples[count - 1] = sample;
        return;
    }
    APPEND(track->samples, sample);
    if (!sample.kept && ++track->loose > MAX_LOOSE_SAMPLES)
        thin_out(track);
}

/* Marks the end of a rest, so that the move after it does not seem to have begun long before. */
static void hold_until(cli_track *track, uint64_t frame, bool kept)
{
    cli_sample *last = &track->samples.items[track->samples.count - 1];
    if (last->frame >= frame) {
        last->kept |= kept;
        return;
    }
    cli_sample held = *last;
    held.frame = frame;
    held.jumped = false;
    held.kept = kept;
    add_sample(track, held);
}

void record_unit(const cli_run *run, wc3loco_unit_id unit, uint64_t frame, bool at_once, cli_track *track)
{
    const cli_sample last = track->samples.count ? track->samples.items[track->samples.count - 1] : (cli_sample){0};
    cli_sample sample = last;
    sample.present = false;
    wc3loco_unit_state state;
    if (wc3loco_get_unit(run->world, unit, &state) == WC3LOCO_OK && (!state.hidden || track->samples.count == 0)) {
        sample = sample_unit(run, &state);
        track->body = state.body;
    }
    if (sample.present == last.present && same_place(&sample, &last) && sample.facing == last.facing &&
        sample.z == last.z)
        return;

    sample.frame = frame;
    sample.kept = at_once;
    sample.jumped = at_once && track->samples.count > 0 && !same_place(&sample, &last);
    if (track->samples.count > 0)
        hold_until(track, at_once ? frame : frame - 1, at_once);
    add_sample(track, sample);
}

void record_prop(cli_recording *recording, const cli_prop *shape, size_t *prop)
{
    if (*prop) {
        cli_prop *standing = &recording->props.items[*prop - 1];
        if (shape && distance(shape->bounds.min, standing->bounds.min) == 0 &&
            distance(shape->bounds.max, standing->bounds.max) == 0)
            return;
        standing->until = recording->frame;
        *prop = 0;
    }
    if (shape) {
        const cli_prop raised = {shape->bounds, shape->rounding,  shape->colour,
                                 shape->deck,   recording->frame, UINT64_MAX};
        APPEND(recording->props, raised);
        *prop = recording->props.count;
    }
}

void free_recording(cli_recording *recording)
{
    for (size_t i = 0; i < recording->tracks.count; i++)
        free(recording->tracks.items[i].samples.items);
    for (size_t i = 0; i < recording->marks.count; i++)
        free(recording->marks.items[i].text);
    free(recording->tracks.items);
    free(recording->props.items);
    free(recording->marks.items);
}

wc3loco_rect recorded_area(const cli_run *run, const cli_options *options, const cli_recording *recording)
{
    wc3loco_rect focus = empty_rect();
    for (size_t i = 0; i < recording->tracks.count; i++) {
        const cli_track *track = &recording->tracks.items[i];
        if (track->scripted || track->samples.count > 1)
            for (size_t n = 0; n < track->samples.count; n++)
                focus = including(focus, track->samples.items[n].position);
    }
    return choose_overview(run, options, focus);
}

bool has_room_for_names(const cli_recording *recording)
{
    size_t count = 0;
    for (size_t i = 0; i < recording->tracks.count; i++)
        count += recording->tracks.items[i].scripted && !recording->tracks.items[i].group;
    return count <= MAX_NAMED_UNITS;
}

void add_track_keys(cli_legend *legend, const cli_recording *recording)
{
    const bool named = has_room_for_names(recording);
    for (size_t i = 0; i < recording->tracks.count; i++) {
        const cli_track *track = &recording->tracks.items[i];
        if (!track->scripted)
            add_key(legend, SWATCH_DISC, track->colour, "placed unit");
        else if (track->group || named)
            add_key(legend, SWATCH_DISC, track->colour, "%s", track->group ? track->group : track->name);
    }
}
