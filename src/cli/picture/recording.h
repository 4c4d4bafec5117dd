/* What a scenario's pictures are drawn from. A frame is a tick of the scenario, and loading a snapshot never turns it
 * back. */
#ifndef CLI_RECORDING_H
#define CLI_RECORDING_H

#include "picture/picture.h"

/* A unit at one frame, and what lay under it. */
typedef struct cli_sample {
    uint64_t frame;
    wc3loco_vec2 position;
    float facing, z;
    float ground, water, deck; /* `water` and `deck` are -INFINITY where there is none. */
    bool present;
    bool jumped; /* It got here from the sample before in no time. */
    bool kept;   /* Thinning leaves it. */
} cli_sample;

typedef struct cli_track {
    const char *name;
    const char *group; /* Null for a unit of its own. */
    bool scripted;     /* Not placed by the map. */
    cli_colour colour;
    wc3loco_body body;
    ARRAY(cli_sample) samples;
    uint64_t spacing; /* Frames between samples. It grows, so that a long run takes bounded memory. */
    size_t loose;     /* Samples that thinning may drop. */
} cli_track;

/* An obstacle, or something flat such as a deck, for as long as it stood. */
typedef struct cli_prop {
    wc3loco_rect bounds;
    float rounding; /* Of its corners. */
    cli_colour colour;
    bool deck;
    uint64_t from, until; /* `until` is UINT64_MAX while it stands. */
} cli_prop;

/* A dot with words beside it. */
typedef struct cli_mark {
    wc3loco_vec2 position;
    cli_colour colour;
    char *text; /* The recording owns it. */
} cli_mark;

typedef struct cli_recording {
    uint64_t frame;
    ARRAY(cli_track) tracks;
    ARRAY(cli_prop) props;
    ARRAY(cli_mark) marks;
} cli_recording;

/* `at_once` is for a change between two ticks. */
void record_unit(const cli_run *run, wc3loco_unit_id unit, uint64_t frame, bool at_once, cli_track *track);

/* *prop is 1 more than the index of the thing's standing prop, or 0. `shape` is null if the thing is gone. */
void record_prop(cli_recording *recording, const cli_prop *shape, size_t *prop);

void free_recording(cli_recording *recording);

/* The part of the map that shows the scenario. */
wc3loco_rect recorded_area(const cli_run *run, const cli_options *options, const cli_recording *recording);

/* Few enough scripted units that each can carry its name. */
bool has_room_for_names(const cli_recording *recording);
void add_track_keys(cli_legend *legend, const cli_recording *recording);

bool save_trails(const cli_run *run, const cli_options *options, const cli_recording *recording, const char *title);
bool save_animation(const cli_run *run, const cli_options *options, const cli_recording *recording, const char *title);
bool save_side_view(const cli_options *options, const cli_recording *recording, const char *title);

#endif
