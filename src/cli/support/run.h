/* An open map and the body that the options describe: what every command works on. */
#ifndef CLI_RUN_H
#define CLI_RUN_H

#include "support/options.h"

/* The user data of an obstacle that the map placed is its object's index. A scenario's obstacles have this. */
#define NOT_PLACED UINT64_MAX

typedef struct cli_run {
    const char *name;
    wc3loco_map *map;
    wc3loco_world *world;
    const wc3loco_terrain *terrain;
    wc3loco_terrain_info info;
    bool has_game;
    wc3loco_unit_def unit; /* From --unit, --move, --collision and --fly-height. */
} cli_run;

/* The map at `path` as the options ask for it. It points into the options. */
wc3loco_map_def map_def_from_options(const char *path, const cli_options *options);

/* With the name of a map, the source is its campaign. */
void choose_source(wc3loco_map_def *def, wc3loco_source source, const char *campaign_map);

/* False after a message. Close the run either way. */
bool open_run(const wc3loco_map_def *def, const cli_options *options, cli_run *run);
void close_run(cli_run *run);

/* Passes on what the load left out or guessed. */
void warn_of_gaps(const cli_run *run);

/* `place` opens the message. */
void warn_if_off_map(const cli_run *run, const char *place, wc3loco_vec2 point);

wc3loco_rect run_bounds(const cli_run *run);
wc3loco_world_info world_info(const cli_run *run);

/* Such as "building". */
const char *kind_text(wc3loco_object_kind kind);

/* What a scenario calls a placed object, such as "LTlt#12" or "gate#3". The caller frees it. */
char *object_name(const wc3loco_map_object *object);

#endif
