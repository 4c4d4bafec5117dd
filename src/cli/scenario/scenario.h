/* A scenario while it plays. Every function that gives a bool or a pointer prints a message when it fails. */
#ifndef CLI_SCENARIO_H
#define CLI_SCENARIO_H

#include "picture/recording.h"
#include "scenario/fields.h"

/* Something with a name. It is in the world for as long as one of its ids is valid. */
typedef struct cli_entity {
    char *name;
    wc3loco_unit_id unit;
    wc3loco_obstacle_id obstacle;
    wc3loco_obstacle_id remains; /* What blocks while a destructable is dead. */
    wc3loco_deck_id deck;
    wc3loco_gate_id gate;
    wc3loco_sensor_id sensor;
    bool unmade;                                       /* Its site was refused, or it had no room. */
    bool placed;                                       /* By the map. */
    bool destructable;                                 /* A placed one. */
    size_t track, obstacle_prop, deck_prop, zone_prop; /* Each is 1 more than an index in the recording, or 0. */
} cli_entity;

typedef ARRAY(cli_entity *) cli_entities;

typedef struct cli_scenario {
    const cli_options *options;
    cli_place place;
    json_t *root;
    cli_run run;
    wc3loco_terrain *flat_terrain;
    wc3loco_cell_flags *texture_cells; /* Of the last texture file. */
    ARRAY(char *) paths;               /* Made by resolve_path(). */

    cli_entities entities;
    cli_entities units;   /* Those that are or were units. */
    cli_entities touched; /* Those that the current step may have changed. */
    json_t *by_name;      /* Indexes into `entities`. */
    json_t *by_id;        /* Names. */
    json_t *groups;       /* Lists of names. */

    json_t *events, *crossings; /* Since the last report. */
    size_t reports;
    bool records; /* A picture is wanted, so the recording is kept up. */
    cli_recording recording;
    size_t colours_used;
} cli_scenario;

/* As check(), with the place of the current step. */
static inline bool check_step(const cli_scenario *scenario, wc3loco_status status, const char *action)
{
    return status == WC3LOCO_OK || fail_at(&scenario->place, "cannot %s: %s", action, wc3loco_status_text(status));
}

/* The same for a call that adds one of at most `most` things, such as "units". */
static inline bool check_addition(const cli_scenario *scenario, wc3loco_status status, int most, const char *things)
{
    if (status == WC3LOCO_LIMIT_EXCEEDED)
        return fail_at(&scenario->place, "a world holds at most %d %s", most, things);
    return check_step(scenario, status, "add it");
}

static inline bool same_unit(wc3loco_unit_id one, wc3loco_unit_id other)
{
    return one.slot == other.slot && one.generation == other.generation;
}

#endif
