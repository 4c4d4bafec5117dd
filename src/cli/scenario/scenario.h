/* A scenario while it plays. Every function that gives a bool or a pointer prints a message when it fails. */
#ifndef CLI_SCENARIO_H
#define CLI_SCENARIO_H

#include "picture/recording.h"
#include "scenario/fields.h"

/* Something with a name. It is in the world for as long as one of its ids is valid. */
typedef struct cli_actor {
    char *name;
    wc3loco_unit_id unit;
    wc3loco_obstacle_id obstacle;
    wc3loco_obstacle_id remains; /* What blocks while a destructable is dead. */
    wc3loco_deck_id deck;
    bool unmade;                            /* Its site was refused, or it had no room. */
    bool placed;                            /* By the map. */
    bool destructable;                      /* A placed one. */
    size_t track, obstacle_prop, deck_prop; /* Each is 1 more than an index in the recording, or 0. */
} cli_actor;

typedef ARRAY(cli_actor *) cli_actors;

typedef struct cli_scenario {
    const cli_options *options;
    cli_place place;
    json_t *root;
    cli_stage stage;
    wc3loco_terrain *flat_terrain;
    wc3loco_cell_flags *texture_cells; /* Of the last texture file. */
    ARRAY(char *) paths;               /* Made by resolve_path(). */

    cli_actors actors;
    cli_actors units;   /* Those that are or were units. */
    cli_actors touched; /* Those that the current step may have changed. */
    json_t *by_name;    /* Indexes into `actors`. */
    json_t *by_unit_id; /* Names. */
    json_t *groups;     /* Lists of names. */

    json_t *events; /* Since the last report. */
    size_t reports;
    bool records; /* A picture is wanted, so the recording is kept up. */
    cli_recording recording;
    size_t colours_used;
} cli_scenario;

static inline bool same_unit(wc3loco_unit_id one, wc3loco_unit_id other)
{
    return one.slot == other.slot && one.generation == other.generation;
}

/* Opens the map that the root names, under its rules. */
bool set_up_stage(cli_scenario *scenario);
bool read_rules(cli_scenario *scenario, wc3loco_map_def *def);

/* A path in the scenario is relative to the scenario's file. The scenario owns the result. */
const char *resolve_path(cli_scenario *scenario, const char *path);

/* As check(), with the place of the current step. */
bool check_step(const cli_scenario *scenario, wc3loco_status status, const char *action);

/* Names what the map placed. */
void cast_placed_objects(cli_scenario *scenario);
void free_cast(cli_scenario *scenario);

bool check_new_name(const cli_scenario *scenario, const char *name);
bool is_unit(const cli_scenario *scenario, const cli_actor *actor);
bool is_in_world(const cli_scenario *scenario, const cli_actor *actor);
bool is_unmade(const cli_scenario *scenario, const char *name);

/* The actor of that name, made if there is none. */
cli_actor *name_actor(cli_scenario *scenario, const char *name);

/* `group` must outlive the scenario, or be null. */
void cast_unit(cli_scenario *scenario, cli_actor *actor, wc3loco_unit_id unit, const char *group);
const char *unit_name(const cli_scenario *scenario, wc3loco_unit_id unit);

/* Each looks for an actor that is in the world. `key` is the key of the step that holds its name. */
cli_actor *find_actor(cli_scenario *scenario, const json_t *step, const char *key);
cli_actor *find_unit(cli_scenario *scenario, const json_t *step, const char *key);
cli_actor *find_named_unit(cli_scenario *scenario, const char *name);

typedef ARRAY(wc3loco_unit_id) cli_unit_ids;

/* The step's "units", with groups spelled out. The caller frees the items, also after a failure. */
bool find_units(cli_scenario *scenario, const json_t *step, cli_unit_ids *units);

/* Brings the recording up to date with the touched actors, and with all units after a tick. */
void record_touched(cli_scenario *scenario);
void record_tick(cli_scenario *scenario);

/* Makes a new unit's trail begin with a jump from a point. */
void record_origin(cli_scenario *scenario, const cli_actor *actor, wc3loco_vec2 origin);

bool print_report(cli_scenario *scenario, const char *label);

enum { MAX_STEP_FIELDS = 14 };

/* A list of step kinds ends with one that has no name. */
typedef struct cli_step_kind {
    const char *name;
    bool (*play)(cli_scenario *scenario, const json_t *step);
    cli_field fields[MAX_STEP_FIELDS];
} cli_step_kind;

extern const cli_step_kind UNIT_STEPS[], SCENERY_STEPS[], ORDER_STEPS[], TIME_STEPS[], SNAPSHOT_STEPS[];

#endif
